#include "zchess/rules/event.h"

#include "zchess/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const struct outing no_outing = {.kind = OUTING_NONE, .opponent = NOBODY};

void event_init(struct event *event, enum event_system system, int rounds)
{
    *event = (struct event){
        .system = system,
        .rounds = rounds,
        .initial_colour = WHITE,
        .points = {[OUTING_WIN] = EVENT_POINT,
                   [OUTING_FORFEIT_WIN] = EVENT_POINT,
                   [OUTING_PAIRING_BYE] = EVENT_POINT,
                   [OUTING_FULL_BYE] = EVENT_POINT,
                   [OUTING_DRAW] = EVENT_POINT / 2,
                   [OUTING_HALF_BYE] = EVENT_POINT / 2},
    };
}

void event_free(struct event *event)
{
    for (int i = 0; i < event->player_count; i++)
        free(event->players[i].outings);
    free(event->players);
    free(event->forbidden);
    *event = (struct event){0};
}

int event_add_player(struct event *event, const char *name, int rating)
{
    int index = event->player_count++;
    struct entrant *player;

    assert(index < EVENT_MAX_PLAYERS);
    event->players = memory_grow(event->players, (size_t)index, sizeof *event->players);
    player = &event->players[index];
    player->number = index + 1;
    player->rating = rating;
    text_copy(player->name, sizeof player->name, name);
    return index;
}

void event_forbid(struct event *event, struct forbidden_pair pair)
{
    event->forbidden = memory_grow(event->forbidden, event->forbidden_count, sizeof pair);
    event->forbidden[event->forbidden_count++] = pair;
}

struct outing event_outing(const struct event *event, int player, int round)
{
    const struct entrant *entrant = &event->players[player];

    return round >= 1 && round <= entrant->outing_count ? entrant->outings[round - 1] : no_outing;
}

struct outing *event_entry(struct event *event, int player, int round)
{
    struct entrant *entrant = &event->players[player];

    assert(round >= 1 && round <= EVENT_MAX_ROUNDS);
    while (entrant->outing_count < round) {
        entrant->outings =
            memory_grow(entrant->outings, (size_t)entrant->outing_count, sizeof no_outing);
        entrant->outings[entrant->outing_count++] = no_outing;
    }
    return &entrant->outings[round - 1];
}

static void enter(struct outing *entry, enum outing_kind kind, int opponent, enum side colour)
{
    *entry = (struct outing){
        .kind = kind, .opponent = opponent, .colour = colour, .bonus = entry->bonus};
}

void event_set_game(struct event *event, int round, struct board_pair pair,
                    enum outing_kind for_white, enum outing_kind for_black)
{
    enter(event_entry(event, pair.white, round), for_white, pair.black, WHITE);
    enter(event_entry(event, pair.black, round), for_black, pair.white, BLACK);
}

void event_set_bye(struct event *event, int round, int player, enum outing_kind kind)
{
    enter(event_entry(event, player, round), kind, NOBODY, WHITE);
}

int event_paired_rounds(const struct event *event)
{
    int last = 0;

    for (int i = 0; i < event->player_count; i++) {
        for (int round = event->players[i].outing_count; round > last; round--) {
            if (outing_is_paired(event_outing(event, i, round)))
                last = round;
        }
    }
    return last;
}

bool event_was_paired(const struct event *event, int player, int last)
{
    while (last > 0 && !outing_is_paired(event_outing(event, player, last)))
        last--;
    return last > 0;
}

bool event_find_unfinished(const struct event *event, int last, int *player, int *round)
{
    for (*round = 1; *round <= last; ++*round) {
        for (*player = 0; *player < event->player_count; ++*player) {
            if (event_outing(event, *player, *round).kind == OUTING_PENDING)
                return true;
        }
    }
    return false;
}

int event_score(const struct event *event, int player, int last)
{
    int score = 0;

    for (int round = 1; round <= last; round++)
        score += event->points[event_outing(event, player, round).kind];
    return score;
}

bool outing_is_played(enum outing_kind kind)
{
    return kind == OUTING_WIN || kind == OUTING_DRAW || kind == OUTING_LOSS;
}

bool outing_is_paired(struct outing outing)
{
    return outing.opponent != NOBODY || outing.kind == OUTING_PAIRING_BYE;
}

const char *outing_words(enum outing_kind kind)
{
    static const char *const words[OUTING_KINDS] = {
        [OUTING_NONE] = "not paired",
        [OUTING_PENDING] = "unfinished",
        [OUTING_WIN] = "win",
        [OUTING_DRAW] = "draw",
        [OUTING_LOSS] = "loss",
        [OUTING_FORFEIT_WIN] = "forfeit win",
        [OUTING_FORFEIT_LOSS] = "forfeit loss",
        [OUTING_PAIRING_BYE] = "bye",
        [OUTING_FULL_BYE] = "full-point bye",
        [OUTING_HALF_BYE] = "half-point bye",
        [OUTING_ABSENT] = "absent",
    };

    return words[kind];
}

char *score_text(int64_t score, char out[SCORE_TEXT_BYTES])
{
    size_t len = strlen(text_format(out, SCORE_TEXT_BYTES, "%.2f", (double)score / EVENT_POINT));

    while (out[len - 1] == '0')
        len--;
    out[out[len - 1] == '.' ? len - 1 : len] = '\0';
    return out;
}
