/* The players of the round that is being paired, as the Dutch system sees them. */
#ifndef ZCHESS_RULES_DUTCH_FIELD_H
#define ZCHESS_RULES_DUTCH_FIELD_H

#include "zchess/rules/dutch.h"

enum {
    FLOATS_REMEMBERED = 2,
};

/* How much a player wants a colour. */
enum wish {
    WISH_NONE,
    WISH_MILD,
    WISH_STRONG,
    WISH_ABSOLUTE,
};

enum drift {
    FLOATED_NOT,
    FLOATED_DOWN,
    FLOATED_UP,
};

struct dutch_player {
    int index;  /* in the event */
    int seed;   /* from 0, among those who are paired now or have been */
    int score;  /* with acceleration */
    int points; /* without */
    int unplayed;
    enum wish wish;
    enum side wanted;
    int imbalance; /* between Whites and Blacks, either way */
    bool run;      /* the last two games had one colour */
    enum side last_colour;
    enum drift floated[FLOATS_REMEMBERED]; /* last round, and the one before */
    bool may_have_bye;
    bool topscorer; /* only in the last round */
};

struct dutch_field {
    const struct event *event;
    int round;
    struct dutch_player *players; /* by score, then by seed */
    int count;
    bool *barred; /* for two indexes in the event: they have played, or are forbidden to */
};

void dutch_field_make(const struct event *event, int round, struct dutch_field *out);
void dutch_field_free(struct dutch_field *field);

static inline bool dutch_want_same(const struct dutch_player *a, const struct dutch_player *b,
                                   enum wish at_least)
{
    return a->wish >= at_least && b->wish >= at_least && a->wanted == b->wanted;
}

/* The absolute criteria C1 and C3. */
static inline bool dutch_may_meet(const struct dutch_field *field, const struct dutch_player *a,
                                  const struct dutch_player *b)
{
    return !field->barred[a->index * field->event->player_count + b->index] &&
           (!dutch_want_same(a, b, WISH_ABSOLUTE) || a->topscorer || b->topscorer);
}

/* `a` comes before `b` in the field. */
bool dutch_first_has_white(const struct dutch_field *field, const struct dutch_player *a,
                           const struct dutch_player *b);

#endif
