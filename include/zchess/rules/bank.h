/* A time bank: days that each side may spend on its moves as it likes. */
#ifndef ZCHESS_RULES_BANK_H
#define ZCHESS_RULES_BANK_H

#include "zchess/base/clock.h"
#include "zchess/rules/game.h"

enum {
    BANK_LEAST_SECONDS = DAY_SECONDS /* so that every turn can be seen before it is lost */
};

/* That of a new game. A section with clocks has none. */
struct bank bank_of(const struct section *section);

/* Never negative. Leave that is still to come is not counted. */
int64_t bank_left_seconds(const struct game *game, enum side side, int64_t now);

/* After a move or a take-back has turned `before` into `game`: charges the side that had the move,
 * and gives or takes away what the moves earn. */
void bank_follow(struct game *game, const struct game *before, int64_t now);

/* Adds "10 moves in 50 days", or "30 days each, plus 3 days a move". */
void bank_add_control(struct buf *out, const struct bank *bank);
/* Adds "48 days", or "48 days for 7 moves". */
void bank_add_left(struct buf *out, const struct game *game, enum side side, int64_t now);
/* Adds "White 48 days, Black 50 days". */
void bank_add_both(struct buf *out, const struct game *game, int64_t now);
/* PGN's TimeControl: "10/4320000" or "2592000+259200". Returns `out`. */
char *bank_format_tag(const struct bank *bank, char out[TIME_BYTES]);

#endif
