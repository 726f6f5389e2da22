/* The board, at the left of a frame. */
#ifndef ZCHESS_SPAR_DIAGRAM_H
#define ZCHESS_SPAR_DIAGRAM_H

#include "view.h"
#include "zchess/chess/history.h"

/* A click on a square is KEY_CLICK with this as its rune and the square as its x. */
#define CLICK_ON_SQUARE 'S'

struct diagram {
    const struct history *history;
    int ply;
    enum side bottom;
    uint64_t marked; /* squares to point out, besides those of the last move */
};

/* Starts a frame, and leaves the pen on the panel beside the board. */
void diagram_draw(struct view *view, const struct diagram *diagram);
/* A row each, however long the names. */
void diagram_say_players(struct view *view, const char names[SIDE_COUNT][NAME_BYTES]);
/* Two ranks of pieces at the pen, as an ornament, where there are colours and room. */
void diagram_draw_banner(struct view *view);
/* Tells a screen reader where every piece stands. */
void diagram_say(struct view *view, const struct diagram *diagram);
/* Adds "12... Nf6", or for a screen reader the move in words. */
void diagram_add_move(const struct view *view, const struct position *before, struct move move,
                      struct buf *out);

uint64_t diagram_squares_of(struct move move);

#endif
