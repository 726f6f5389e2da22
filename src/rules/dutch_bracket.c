/* The quality criteria C6 to C21, then FIDE's order among equally good pairings. Each is a cost on
 * the edges a-b, where a is the earlier. */
#include "dutch_bracket.h"

#include "zchess/base/memory.h"

/* A bracket, and which case of a criterion is being applied to it. */
struct trial {
    struct bracket bracket;
    int ago; /* 0 for the last round */
};

static int leaves_bracket(const void *context, int a, int b)
{
    const struct trial *t = context;

    return a < t->bracket.end && b >= t->bracket.end;
}

static int leaves_next_bracket(const void *context, int a, int b)
{
    const struct trial *t = context;

    return a < t->bracket.next_end && b >= t->bracket.next_end;
}

static int unplayed_rounds_of_leaver(const void *context, int a, int b)
{
    const struct trial *t = context;

    return leaves_bracket(t, a, b) ? t->bracket.players[a]->unplayed : 0;
}

static bool clash(const struct trial *t, int a, int b, enum wish at_least)
{
    return b < t->bracket.end &&
           dutch_want_same(t->bracket.players[a], t->bracket.players[b], at_least);
}

static int widens_imbalance(const void *context, int a, int b)
{
    const struct trial *t = context;

    return clash(t, a, b, WISH_ABSOLUTE) && t->bracket.players[a]->imbalance > 1 &&
           t->bracket.players[b]->imbalance > 1;
}

/* The one with the smaller imbalance gives way. With equal ones it is enough that either can. */
static int makes_three_running(const void *context, int a, int b)
{
    const struct trial *t = context;
    const struct dutch_player *one, *other;

    if (!clash(t, a, b, WISH_ABSOLUTE))
        return 0;
    one = t->bracket.players[a];
    other = t->bracket.players[b];
    if (one->imbalance == other->imbalance)
        return one->run && other->run && one->last_colour == other->last_colour;
    if (other->imbalance < one->imbalance)
        one = other;
    return one->run && one->last_colour != one->wanted;
}

static int denies_wish(const void *context, int a, int b)
{
    return clash(context, a, b, WISH_MILD);
}

static int denies_strong_wish(const void *context, int a, int b)
{
    return clash(context, a, b, WISH_STRONG) && !clash(context, a, b, WISH_ABSOLUTE);
}

static int floats_down_again(const void *context, int a, int b)
{
    const struct trial *t = context;

    return leaves_bracket(t, a, b) && t->bracket.players[a]->floated[t->ago] == FLOATED_DOWN;
}

static int resident_floats_down_again(const void *context, int a, int b)
{
    const struct trial *t = context;

    return a >= t->bracket.movers_end && floats_down_again(t, a, b);
}

static int floats_up_again(const void *context, int a, int b)
{
    const struct trial *t = context;

    return a < t->bracket.movers_end && b < t->bracket.end &&
           t->bracket.players[b]->floated[t->ago] == FLOATED_UP;
}

/* The parts of the bracket whose players' edges can have a cost. */
enum reach {
    MOVERS,
    MEMBERS,
    WITH_NEXT,
};

static const struct criterion {
    matching_cost *cost;
    enum reach reach;
    bool by_score; /* applied to each score in turn, from the highest */
    bool for_bye;  /* applied only if the bracket's one leftover gets the bye */
    int ago;
} criteria[] = {
    {leaves_bracket, .reach = MEMBERS},                      /* C6 */
    {leaves_bracket, MOVERS, .by_score = true},              /* C7 */
    {leaves_next_bracket, .reach = WITH_NEXT},               /* C8 */
    {leaves_next_bracket, MEMBERS, .by_score = true},        /* C8 */
    {unplayed_rounds_of_leaver, MEMBERS, .for_bye = true},   /* C9 */
    {widens_imbalance, .reach = MEMBERS},                    /* C10 */
    {makes_three_running, .reach = MEMBERS},                 /* C11 */
    {denies_wish, .reach = MEMBERS},                         /* C12 */
    {denies_strong_wish, .reach = MEMBERS},                  /* C13 */
    {resident_floats_down_again, MEMBERS, .ago = 0},         /* C14 */
    {floats_up_again, MOVERS, .ago = 0},                     /* C15 */
    {resident_floats_down_again, MEMBERS, .ago = 1},         /* C16 */
    {floats_up_again, MOVERS, .ago = 1},                     /* C17 */
    {floats_down_again, MOVERS, .by_score = true, .ago = 0}, /* C18 */
    {floats_up_again, MOVERS, .by_score = true, .ago = 0},   /* C19 */
    {floats_down_again, MOVERS, .by_score = true, .ago = 1}, /* C20 */
    {floats_up_again, MOVERS, .by_score = true, .ago = 1},   /* C21 */
};

/* A criterion that counts only from one vertex on. */
struct part {
    struct trial trial;
    matching_cost *cost;
    int first;
};

static int cost_in_part(const void *context, int a, int b)
{
    const struct part *part = context;

    return a >= part->first ? part->cost(&part->trial, a, b) : 0;
}

static int count_leavers(const struct bracket *bracket, const struct matching *matching)
{
    int count = 0;

    for (int vertex = 0; vertex < bracket->end; vertex++)
        count += matching_mate(matching, vertex) >= bracket->end;
    return count;
}

static void apply(const struct criterion *criterion, const struct bracket *bracket,
                  struct matching *matching)
{
    const int ends[] = {
        [MOVERS] = bracket->movers_end, [MEMBERS] = bracket->end, [WITH_NEXT] = bracket->next_end};
    struct part part = {{.bracket = *bracket, .ago = criterion->ago}, criterion->cost, 0};
    int limit = ends[criterion->reach];

    if (criterion->for_bye && !(bracket->holds_bye && count_leavers(bracket, matching) == 1))
        return;
    if (!criterion->by_score) {
        matching_minimise(matching, limit, criterion->cost, &part.trial);
        return;
    }
    for (int end = 1; end <= limit; end++) {
        if (end == limit || bracket->players[end]->score != bracket->players[part.first]->score) {
            matching_minimise(matching, end, cost_in_part, &part);
            part.first = end;
        }
    }
}

/* The earliest of those moved down are paired if they can be, each with the earliest resident. */
static void pair_movers(const struct bracket *bracket, struct matching *matching)
{
    struct trial trial = {.bracket = *bracket};

    for (int mover = 0; mover < bracket->movers_end; mover++)
        matching_minimise_at(matching, mover, leaves_bracket, &trial);
    for (int mover = 0; mover < bracket->movers_end; mover++) {
        if (matching_mate(matching, mover) < bracket->end)
            matching_take_earliest(matching, mover);
    }
}

void dutch_pair_bracket(const struct bracket *bracket, struct matching *matching)
{
    for (size_t i = 0; i < COUNT_OF(criteria); i++)
        apply(&criteria[i], bracket, matching);
    pair_movers(bracket, matching);
    dutch_pair_remainder(bracket, matching);
}
