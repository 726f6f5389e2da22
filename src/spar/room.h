/* The sparring room's screens, and what they share. */
#ifndef ZCHESS_SPAR_ROOM_H
#define ZCHESS_SPAR_ROOM_H

#include "engine.h"
#include "records.h"
#include "view.h"

struct level {
    const char *name;
    struct effort effort;
    int slips; /* moves in a hundred that are made at random */
};

/* A game against the engine. It is kept nowhere else. */
struct bout {
    struct record record;
    const struct level *level; /* NULL before the first */
    enum side side;            /* the caller's */
    bool resigned;
};

struct room {
    const struct inplay *inplay;
    struct view view;
    struct engine engine;
    int think_ms; /* for each position of an analysis */
    struct bout bout;
};

/* room.c */

void room_menu(struct room *room);

/* bout.c */

/* Asks for a level and a side, and replaces the bout. False if the caller goes back, or if the
 * position belongs to a game in progress, which the notice then says. */
bool bout_begin(struct room *room, const struct position *start);
/* True if the caller has ended it and wants it analysed. */
bool bout_play(struct room *room);

/* review.c */

/* Analyses the game and lets the caller go through it. True if a new bout has begun from one of its
 * positions. The notice says why an analysis was refused. */
bool review_game(struct room *room, const struct record *record, enum side bottom);

/* graph.c */

struct verdict {
    struct evaluation evaluation; /* of the position */
    enum flaw flaw;               /* of the move that led to it */
};

/* A click on the graph is KEY_CLICK with this as its rune and the ply as its x. */
#define CLICK_ON_PLY 'P'

/* At the pen: `half` rows on each side of the axis, and one for move numbers or, unless `cursor` is
 * negative, for a pointer at that ply. There is a verdict for each position of `history`. */
void graph_draw(struct view *view, const struct history *history, const struct verdict *verdicts,
                int half, int cursor);
struct style flaw_style(enum flaw flaw);

#endif
