/* A timed game for the door's tests. Its clocks are so long that no load can run them out, and a
 * test that wants one low says so. */
#ifndef ZCHESS_TESTS_BLITZ_H
#define ZCHESS_TESTS_BLITZ_H

#include "door.h"

enum {
    BLITZ = 2 /* the game's id */
};

/* door_setup_game, and Ada against Bo in REAL1 with 20 minutes each. */
int door_setup_blitz(void **state);

/* Plays 1.e4 e5 as if so long ago that White has this much time left. */
void blitz_begin(struct door *door, int64_t left_ms);

/* Ada's or Bo's board in another kind of terminal, as soon as it shows `phrase`. */
struct standin *blitz_board(struct door *door, const char *name, const char *term,
                            const char *phrase);

#endif
