/* What was played from a position, and how it scored. */
#include "sightings.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/club/archive.h"

#include <stdlib.h>

static void count(struct tally *tally, enum game_result result)
{
    tally->games[result]++;
    tally->total++;
}

static struct tally *tally_of(struct exploration *found, struct move move)
{
    for (size_t i = 0; i < found->count; i++) {
        if (move_equal(found->moves[i].move, move))
            return &found->moves[i];
    }
    found->moves = memory_grow(found->moves, found->count, sizeof *found->moves);
    found->moves[found->count].move = move;
    return &found->moves[found->count++];
}

static int compare_tallies(const void *a, const void *b)
{
    const struct tally *left = a;
    const struct tally *right = b;

    if (left->total != right->total)
        return left->total > right->total ? -1 : 1;
    return left->move.bits - right->move.bits;
}

/* Such as a forfeit, whose result says nothing of the position. */
static bool has_no_moves(struct club *club, int64_t id)
{
    struct game game;

    return store_get_game(club->store, club->home_id, id, &game) && game.ply == 0;
}

enum club_result club_explore(struct club *club, const struct player *viewer,
                              const struct position *position, struct exploration *out)
{
    struct section_names sections = sections_in_view(club, viewer, NULL);
    struct sightings seen;

    *out = (struct exploration){0};
    store_read_begin(club->store);
    seen = sightings_of(club, position);
    for (size_t i = 0; i < seen.count; i++) {
        bool goes_on = legal_allows(position, seen.rows[i].next);
        enum game_result result;

        if (!store_played_result(club->store, club->home_id, &sections, seen.rows[i].game,
                                 &result) ||
            (!goes_on && has_no_moves(club, seen.rows[i].game)))
            continue;
        count(&out->all, result);
        if (goes_on)
            count(tally_of(out, seen.rows[i].next), result);
    }
    store_read_end(club->store);
    if (out->moves)
        qsort(out->moves, out->count, sizeof *out->moves, compare_tallies);
    free(seen.rows);
    free(sections.name);
    return club_checked(club, CLUB_OK);
}

int tally_white_score(const struct tally *tally)
{
    int64_t decided = tally->total - tally->games[RESULT_NONE];
    int64_t points = 100 * tally->games[RESULT_WHITE_WINS] + 50 * tally->games[RESULT_DRAW];

    return decided > 0 ? (int)((points + decided / 2) / decided) : -1;
}
