/* The position that a section's games start from. */
#ifndef ZCHESS_RULES_START_H
#define ZCHESS_RULES_START_H

#include "zchess/base/section.h"
#include "zchess/chess/position.h"

enum {
    CHESS960_STARTS = 960,
};

/* By Scharnagl's numbers, from 0. */
struct position start_chess960(int number);

/* `lot`, below CHESS960_STARTS, counts in a Chess960 section that has no start_fen. Refuses a
 * start_fen that cannot be played from. */
enum status start_of_section(const struct section *section, int lot, struct position *out,
                             struct fault *fault);

#endif
