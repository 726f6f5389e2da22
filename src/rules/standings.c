#include "zchess/rules/standings.h"

#include "tally.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

enum {
    UNPLACED = -1, /* a key below every figure */
};

/* A row while it is being ranked. */
struct contender {
    struct placing row;
    int64_t key;   /* more is better */
    int64_t reach; /* in direct encounter, the key if every missing game were won */
};

static int by_key(const void *one, const void *other)
{
    const struct contender *a = one, *b = other;

    if (a->key != b->key)
        return a->key > b->key ? -1 : 1;
    return a->row.player - b->row.player;
}

/* Splits players who share a place by their keys. False if those are all equal. */
static bool split(struct contender *tied, int count)
{
    int first = tied[0].row.place;

    qsort(tied, (size_t)count, sizeof *tied, by_key);
    for (int i = 1; i < count; i++)
        tied[i].row.place = tied[i].key == tied[i - 1].key ? tied[i - 1].row.place : first + i;
    return tied[count - 1].row.place != first;
}

/* With games missing, only leaders whom nobody below could catch keep their keys. */
static void keep_sure_leaders(struct contender *tied, int count)
{
    bool sure = true;

    qsort(tied, (size_t)count, sizeof *tied, by_key);
    for (int i = 0; i < count; i++) {
        for (int rival = i + 1; sure && rival < count; rival++)
            sure = tied[i].key > tied[rival].reach;
        if (!sure)
            tied[i].key = UNPLACED;
    }
}

static void key_by_encounter(struct tally *tally, struct contender *tied, int count)
{
    bool all_met = true;

    for (int i = 0; i < count; i++)
        tally->players[tied[i].row.player].tie = tied[i].row.place;
    for (int i = 0; i < count; i++) {
        struct placing *row = &tied[i].row;
        int64_t missing = count - 1 - tally_rivals_met(tally, row->player);

        tied[i].key = tally_figure(tally, row->player, TIEBREAK_DIRECT_ENCOUNTER);
        tied[i].reach = tied[i].key + missing * tally->event->points[OUTING_WIN];
        all_met = all_met && missing == 0;
        if (!row->tie) {
            row->tie = row->place;
            row->figure[TIEBREAK_DIRECT_ENCOUNTER] = tied[i].key;
        }
    }
    for (int i = 0; i < count; i++)
        tally->players[tied[i].row.player].tie = 0;
    if (!all_met)
        keep_sure_leaders(tied, count);
}

static int count_tied(const struct contender *from, int most)
{
    int count = 1;

    while (count < most && from[count].row.place == from->row.place)
        count++;
    return count;
}

/* A group that splits is looked at again, since direct encounter repeats within its parts. */
static void apply(struct tally *tally, enum tiebreak tiebreak, struct contender *all, int count)
{
    for (int at = 0; at < count;) {
        struct contender *tied = all + at;
        int size = count_tied(tied, count - at);

        for (int i = 0; i < size; i++)
            tied[i].key = tied[i].row.figure[tiebreak];
        if (tiebreak == TIEBREAK_DIRECT_ENCOUNTER && size > 1)
            key_by_encounter(tally, tied, size);
        if (!split(tied, size))
            at += size;
    }
}

static struct contender contender_for(const struct tally *tally, int player)
{
    const struct tally_player *sums = &tally->players[player];
    struct contender contender = {
        .row = {.player = player, .place = 1, .points = sums->points, .pending = sums->pending},
        .key = sums->left ? UNPLACED : sums->points};

    for (enum tiebreak tiebreak = 0; tiebreak < TIEBREAK_KINDS; tiebreak++)
        contender.row.figure[tiebreak] = tally_figure(tally, player, tiebreak);
    return contender;
}

void standings_compute(const struct event *event, const struct tiebreak_order *order,
                       struct placings *out)
{
    int count = event->player_count, ranked = 0;
    struct tally tally = tally_make(event);
    struct contender *all = memory_new((size_t)count, sizeof *all);

    for (int player = 0; player < count; player++) {
        all[player] = contender_for(&tally, player);
        ranked += !tally.players[player].left;
    }
    if (count > 0)
        split(all, count);
    for (int i = 0; i < order->count; i++)
        apply(&tally, order->list[i], all, ranked);

    *out = (struct placings){memory_new((size_t)count, sizeof *out->rows), count};
    for (int i = 0; i < count; i++) {
        out->rows[i] = all[i].row;
        if (i >= ranked)
            out->rows[i].place = 0;
        else if (i > 0 && all[i].row.place == all[i - 1].row.place)
            out->rows[i].shared = out->rows[i - 1].shared = true;
    }
    free(all);
    free(tally.players);
}

const struct placing *standings_of(const struct placings *standings, int player)
{
    const struct placing *row = standings->rows;

    while (row->player != player)
        row++;
    return row;
}

void standings_free(struct placings *standings)
{
    free(standings->rows);
    *standings = (struct placings){0};
}

int standings_terms(const struct event *event, const struct placings *standings, int player,
                    enum tiebreak tiebreak, struct tiebreak_term out[EVENT_MAX_ROUNDS])
{
    struct tally tally = tally_make(event);
    int count;

    for (int i = 0; i < standings->count; i++)
        tally.players[standings->rows[i].player].tie = standings->rows[i].tie;
    count = tally_terms(&tally, player, tiebreak, out);
    free(tally.players);
    return count;
}

const char *term_basis_words(enum term_basis basis)
{
    static const char *const words[] = {
        [BASIS_RESULT] = "",
        [BASIS_OPPONENT] = "opponent's score",
        [BASIS_ADJUSTED] = "opponent's score, last absences as draws",
        [BASIS_OWN_SCORE] = "own score, as no game was played",
        [BASIS_OWN_CAPPED] = "own score, capped, as no game was played",
    };

    return words[basis];
}
