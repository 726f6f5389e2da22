#include "dutch_field.h"

#include "zchess/base/memory.h"

#include <stdlib.h>

static enum side other_colour(enum side colour)
{
    return colour == WHITE ? BLACK : WHITE;
}

static int score_before(const struct event *event, int player, int round)
{
    return event_score(event, player, round - 1) + event_outing(event, player, round).bonus;
}

static enum drift drift_in(const struct event *event, int player, int round)
{
    struct outing outing = event_outing(event, player, round);
    int lead;

    if (!outing_is_played(outing.kind))
        return event->points[outing.kind] > event->points[OUTING_LOSS] ? FLOATED_DOWN : FLOATED_NOT;
    lead = score_before(event, player, round) - score_before(event, outing.opponent, round);
    return lead > 0 ? FLOATED_DOWN : lead < 0 ? FLOATED_UP : FLOATED_NOT;
}

static void set_wish(struct dutch_player *player, int games, int more_whites)
{
    player->imbalance = abs(more_whites);
    if (player->imbalance > 1 || (player->imbalance == 1 && !player->run))
        player->wanted = more_whites > 0 ? BLACK : WHITE;
    else
        player->wanted = other_colour(player->last_colour);
    if (player->imbalance > 1 || player->run)
        player->wish = WISH_ABSOLUTE;
    else if (games > 0)
        player->wish = player->imbalance ? WISH_STRONG : WISH_MILD;
}

static struct dutch_player describe(const struct event *event, int index, int round)
{
    struct dutch_player player = {.index = index,
                                  .score = score_before(event, index, round),
                                  .points = event_score(event, index, round - 1),
                                  .may_have_bye = true};
    int games = 0, more_whites = 0;

    for (int past = 1; past < round; past++) {
        struct outing outing = event_outing(event, index, past);

        if (outing_is_played(outing.kind)) {
            player.run = games++ > 0 && outing.colour == player.last_colour;
            player.last_colour = outing.colour;
            more_whites += outing.colour == WHITE ? 1 : -1;
        } else if (outing.kind == OUTING_PAIRING_BYE ||
                   event->points[outing.kind] >= event->points[OUTING_WIN]) {
            player.may_have_bye = false;
        }
    }
    set_wish(&player, games, more_whites);
    player.unplayed = round - 1 - games;
    for (int ago = 1; ago <= FLOATS_REMEMBERED && ago < round; ago++)
        player.floated[ago - 1] = drift_in(event, index, round - ago);
    player.topscorer = event->rounds && round >= event->rounds &&
                       2 * player.score > (round - 1) * event->points[OUTING_WIN];
    return player;
}

static int by_score(const void *one, const void *other)
{
    const struct dutch_player *a = one, *b = other;

    return a->score != b->score ? b->score - a->score : a->seed - b->seed;
}

static void bar(struct dutch_field *field, int a, int b)
{
    int count = field->event->player_count;

    field->barred[a * count + b] = field->barred[b * count + a] = true;
}

static void bar_pairs(struct dutch_field *field)
{
    const struct event *event = field->event;

    for (int player = 0; player < event->player_count; player++) {
        for (int past = 1; past < field->round; past++) {
            struct outing outing = event_outing(event, player, past);

            if (outing_is_played(outing.kind))
                bar(field, player, outing.opponent);
        }
    }
    for (size_t i = 0; i < event->forbidden_count; i++) {
        struct forbidden_pair pair = event->forbidden[i];

        if (pair.first <= field->round && field->round <= pair.last)
            bar(field, pair.a, pair.b);
    }
}

void dutch_field_make(const struct event *event, int round, struct dutch_field *out)
{
    size_t entered = (size_t)event->player_count;
    bool coming = round > event_paired_rounds(event);
    int seed = 0;

    *out = (struct dutch_field){.event = event,
                                .round = round,
                                .players = memory_new(entered, sizeof *out->players),
                                .barred = memory_new(entered * entered, sizeof *out->barred)};
    for (int index = 0; index < event->player_count; index++) {
        struct outing outing = event_outing(event, index, round);
        bool present = coming ? outing.kind == OUTING_NONE && !event->players[index].withdrawn
                              : outing_is_paired(outing);

        if (present) {
            out->players[out->count] = describe(event, index, round);
            out->players[out->count++].seed = seed;
        }
        seed += present || event_was_paired(event, index, round);
    }
    qsort(out->players, (size_t)out->count, sizeof *out->players, by_score);
    bar_pairs(out);
}

void dutch_field_free(struct dutch_field *field)
{
    free(field->players);
    free(field->barred);
}

/* The latest round before `round` in which the player had a game; 0 if none. */
static int game_before(const struct event *event, int player, int round)
{
    do
        round--;
    while (round > 0 && !outing_is_played(event_outing(event, player, round).kind));
    return round;
}

/* Finds what `a` had when the two last had different colours, counting back game by game. */
static bool last_difference(const struct dutch_field *field, int a, int b, enum side *had)
{
    const struct event *event = field->event;
    int round_a = field->round, round_b = field->round;

    while ((round_a = game_before(event, a, round_a)) > 0 &&
           (round_b = game_before(event, b, round_b)) > 0) {
        *had = event_outing(event, a, round_a).colour;
        if (*had != event_outing(event, b, round_b).colour)
            return true;
    }
    return false;
}

bool dutch_first_has_white(const struct dutch_field *field, const struct dutch_player *a,
                           const struct dutch_player *b)
{
    int claim = a->wish != b->wish ? (int)a->wish - (int)b->wish : a->imbalance - b->imbalance;
    enum side had;

    if (a->wish == WISH_NONE && b->wish == WISH_NONE)
        return (field->event->initial_colour == WHITE) == (a->seed % 2 == 0);
    if (claim < 0)
        return b->wanted == BLACK;
    if (claim == 0 && a->wanted == b->wanted && last_difference(field, a->index, b->index, &had))
        return had == BLACK;
    return a->wanted == WHITE;
}
