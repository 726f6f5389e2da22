/* The clocks of a timed game. What is stored is each side's time at one instant; every reading is
 * worked out from that. */
#ifndef ZCHESS_RULES_CLOCKS_H
#define ZCHESS_RULES_CLOCKS_H

#include "zchess/base/clock.h"
#include "zchess/rules/game.h"

#define CLOCKS_NEVER (INT64_MAX / 4)

enum {
    FIRST_MOVE_MS = 60 * 1000,
    PAIRED_FIRST_MOVE_MS = 10 * FIRST_MOVE_MS, /* the sysop's pairing may find the players away */
    MEETING_MS = 60 * 1000, /* stopped clocks start when both players come within this */
    TENTHS_UNDER_MS = 10000,
};

/* The stored state, unless the game is not being played or the machine has restarted. */
enum clocks_state clocks_state(const struct game *game, struct instant now);
/* Whether they are stopped until both players are at the board. */
bool clocks_are_held(const struct game *game, struct instant now);
/* Whether the game is being played against the time: its first moves, or with a clock running. */
bool clocks_are_live(const struct game *game, struct instant now);

/* Never negative. */
int64_t clocks_left_ms(const struct game *game, enum side side, struct instant now);
/* When the flag falls or the wait for a first move ends, in `now`'s boot; or CLOCKS_NEVER. */
int64_t clocks_due_ms(const struct game *game, struct instant now);
bool clocks_have_run_out(const struct game *game, struct instant now);

/* Sets the clocks of a game that starts. */
void clocks_begin(struct game *game, struct instant now);
/* Brings the clocks into line with a move, take-back or ending that has turned `before` into
 * `game`. The time from its arrival until `now` is charged to nobody. */
void clocks_follow(struct game *game, const struct game *before, struct instant arrived,
                   struct instant now);
/* Whether the player is at the board of a game whose clocks are held. */
bool clocks_is_waiting(const struct game *game, int64_t player, struct instant now);
/* Notes that a player is at the board, which starts held clocks if the other one is too. */
void clocks_attend(struct game *game, int64_t player, struct instant now);

/* The time that the rest of a game may take, both sides together, if it has 40 more moves. */
int64_t clocks_span_ms(const struct time_control *control, int64_t both_left_ms);

/* "1:05:00", "4:59" or "0:09.7", rounded down. Returns `out`. */
char *clocks_format(int64_t left_ms, bool tenths, char out[TIME_BYTES]);
/* Adds "4 minutes 59 seconds". */
void clocks_add_spoken(struct buf *out, int64_t left_ms);
/* Adds "5 minutes each, plus 3 seconds a move". */
void clocks_add_control(struct buf *out, const struct time_control *control);
struct time_control clocks_control_of(const struct section *section);

#endif
