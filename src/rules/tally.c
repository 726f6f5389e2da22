#include "tally.h"

#include "zchess/base/memory.h"

static bool is_swiss(const struct tally *tally)
{
    return tally->event->system == EVENT_SWISS;
}

/* FIDE's "voluntary unplayed round". */
static bool is_voluntary(enum outing_kind kind)
{
    return kind == OUTING_NONE || kind == OUTING_ABSENT || kind == OUTING_HALF_BYE ||
           kind == OUTING_FORFEIT_LOSS;
}

static bool has_left(const struct tally *tally, int player)
{
    int games = 0, completed = 0;

    if (is_swiss(tally) || !tally->event->players[player].withdrawn)
        return false;
    for (int round = 1; round <= tally->rounds; round++) {
        struct outing outing = event_outing(tally->event, player, round);

        games += outing.opponent != NOBODY;
        completed += outing_is_played(outing.kind) || outing.kind == OUTING_FORFEIT_WIN;
    }
    return 2 * completed < games;
}

/* The round as it counts once withdrawals from a round-robin are allowed for. */
static struct outing counted(const struct tally *tally, int player, int round)
{
    const struct entrant *players = tally->event->players;
    struct outing outing = event_outing(tally->event, player, round);

    if (is_swiss(tally) || outing.opponent == NOBODY)
        return outing;
    if (tally->players[player].left || tally->players[outing.opponent].left)
        return (struct outing){.kind = OUTING_NONE, .opponent = NOBODY};
    if (outing.kind == OUTING_PENDING && players[player].withdrawn)
        outing.kind = OUTING_FORFEIT_LOSS;
    else if (outing.kind == OUTING_PENDING && players[outing.opponent].withdrawn)
        outing.kind = OUTING_FORFEIT_WIN;
    return outing;
}

static void add_up(struct tally *tally, int player)
{
    const int *points = tally->event->points;
    struct tally_player *sums = &tally->players[player];
    bool gone = is_swiss(tally); /* only voluntary rounds from here to the last */

    for (int round = tally->rounds; round >= 1; round--) {
        enum outing_kind kind = counted(tally, player, round).kind;

        gone = gone && is_voluntary(kind);
        sums->points += points[kind];
        sums->adjusted += points[gone && kind != OUTING_FORFEIT_LOSS ? OUTING_DRAW : kind];
        sums->pending += kind == OUTING_PENDING;
    }
}

struct tally tally_make(const struct event *event)
{
    struct tally tally = {event, event_paired_rounds(event),
                          memory_new((size_t)event->player_count, sizeof *tally.players)};

    for (int player = 0; player < event->player_count; player++)
        tally.players[player].left = has_left(&tally, player);
    for (int player = 0; player < event->player_count; player++)
        add_up(&tally, player);
    return tally;
}

/* A game that took place, or any decided game of a round-robin. */
static bool is_encounter(const struct tally *tally, const struct tiebreak_term *term)
{
    return term->opponent != NOBODY && (outing_is_played(term->kind) || !is_swiss(tally));
}

static void weigh_opponent(const struct tally *tally, int player, struct tiebreak_term *term)
{
    int own = tally->players[player].points;
    int theirs = term->opponent == NOBODY ? tally->rounds * tally->event->points[OUTING_DRAW]
                                          : tally->players[term->opponent].adjusted;

    term->worth = theirs;
    if (is_encounter(tally, term)) {
        term->basis =
            theirs == tally->players[term->opponent].points ? BASIS_OPPONENT : BASIS_ADJUSTED;
    } else if (own > theirs) {
        term->basis = BASIS_OWN_CAPPED;
    } else {
        term->basis = BASIS_OWN_SCORE;
        term->worth = own;
    }
}

/* Fills in what the round adds. False if it has no part in this tie-break. */
static bool weigh(const struct tally *tally, int player, enum tiebreak tiebreak,
                  struct tiebreak_term *term)
{
    int tie = tally->players[player].tie;

    switch (tiebreak) {
    case TIEBREAK_WINS:
        term->value = EVENT_POINT;
        return term->earned >= tally->event->points[OUTING_WIN];
    case TIEBREAK_GAMES_WON:
        term->value = EVENT_POINT;
        return term->kind == OUTING_WIN;
    case TIEBREAK_DIRECT_ENCOUNTER:
        term->value = term->earned;
        return tie && is_encounter(tally, term) && tally->players[term->opponent].tie == tie;
    default:
        weigh_opponent(tally, player, term);
        term->value = term->worth;
        if (tiebreak == TIEBREAK_SONNEBORN_BERGER)
            term->value = term->value * term->earned / EVENT_POINT;
        return is_swiss(tally) || term->opponent != NOBODY;
    }
}

/* The smallest voluntary round goes, or without any the smallest of all. */
static void cut_least(struct tiebreak_term *terms, int count)
{
    struct tiebreak_term *least = terms;

    for (struct tiebreak_term *term = terms; term < terms + count; term++) {
        int sooner = is_voluntary(term->kind) - is_voluntary(least->kind);

        if (sooner > 0 || (sooner == 0 && term->value < least->value))
            least = term;
    }
    if (count > 0)
        least->cut = true;
}

static int games_against(const struct tiebreak_term *terms, int count, int opponent)
{
    int games = 0;

    for (int i = 0; i < count; i++)
        games += terms[i].opponent == opponent;
    return games;
}

static void average_by_opponent(struct tiebreak_term *terms, int count)
{
    for (int i = 0; i < count; i++) {
        int games = games_against(terms, count, terms[i].opponent);

        if (games > 1)
            terms[i].value /= games;
    }
}

int tally_terms(const struct tally *tally, int player, enum tiebreak tiebreak,
                struct tiebreak_term out[EVENT_MAX_ROUNDS])
{
    int count = 0;

    for (int round = 1; round <= tally->rounds; round++) {
        struct outing outing = counted(tally, player, round);
        struct tiebreak_term term = {.round = round,
                                     .opponent = outing.opponent,
                                     .kind = outing.kind,
                                     .earned = tally->event->points[outing.kind]};

        if (outing.kind != OUTING_PENDING && weigh(tally, player, tiebreak, &term))
            out[count++] = term;
    }
    if (tiebreak == TIEBREAK_BUCHHOLZ_CUT1)
        cut_least(out, count);
    if (tiebreak == TIEBREAK_DIRECT_ENCOUNTER)
        average_by_opponent(out, count);
    return count;
}

int64_t tally_figure(const struct tally *tally, int player, enum tiebreak tiebreak)
{
    struct tiebreak_term terms[EVENT_MAX_ROUNDS];
    int count = tally_terms(tally, player, tiebreak, terms);
    int64_t figure = 0;

    for (int i = 0; i < count; i++)
        figure += terms[i].cut ? 0 : terms[i].value;
    return figure;
}

int tally_rivals_met(const struct tally *tally, int player)
{
    struct tiebreak_term terms[EVENT_MAX_ROUNDS];
    int count = tally_terms(tally, player, TIEBREAK_DIRECT_ENCOUNTER, terms);
    int met = 0;

    for (int i = 0; i < count; i++)
        met += games_against(terms, i, terms[i].opponent) == 0;
    return met;
}
