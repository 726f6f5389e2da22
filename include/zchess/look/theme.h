/* Colour themes. Text is drawn in roles, which the caller's theme turns into an ink and a paper as
 * the frame is sent. */
#ifndef ZCHESS_LOOK_THEME_H
#define ZCHESS_LOOK_THEME_H

#include "zchess/base/lines.h"
#include "zchess/chess/square.h"
#include "zchess/term/screen.h"

enum role {
    ROLE_STRONG,
    ROLE_QUIET,
    ROLE_HEADING,
    ROLE_KEY,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_TALK,
    ROLE_BAR,
    ROLE_BAR_QUIET,
    ROLE_SELECTED,
    ROLE_ALERT,
    ROLE_HURRY,
    ROLES,
};

enum {
    PAPER_OF_ROLE = 255 /* marks a style whose ink is a role */
};

#define STYLE_STRONG STYLE(ROLE_STRONG, PAPER_OF_ROLE)
#define STYLE_QUIET STYLE(ROLE_QUIET, PAPER_OF_ROLE)
#define STYLE_HEADING STYLE(ROLE_HEADING, PAPER_OF_ROLE)
#define STYLE_KEY STYLE(ROLE_KEY, PAPER_OF_ROLE)
#define STYLE_GOOD STYLE(ROLE_GOOD, PAPER_OF_ROLE)
#define STYLE_BAD STYLE(ROLE_BAD, PAPER_OF_ROLE)
#define STYLE_TALK STYLE(ROLE_TALK, PAPER_OF_ROLE)
#define STYLE_BAR STYLE(ROLE_BAR, PAPER_OF_ROLE)
#define STYLE_BAR_QUIET STYLE(ROLE_BAR_QUIET, PAPER_OF_ROLE)
#define STYLE_SELECTED STYLE(ROLE_SELECTED, PAPER_OF_ROLE)
#define STYLE_ALERT STYLE(ROLE_ALERT, PAPER_OF_ROLE)
#define STYLE_HURRY STYLE(ROLE_HURRY, PAPER_OF_ROLE)

enum square_state {
    SQUARE_PLAIN,
    SQUARE_LAST_MOVE,
    SQUARE_CHOSEN, /* picked, or under the cursor */
    SQUARE_CHECK,
    SQUARE_STATES,
};

struct square_colours {
    uint8_t paper;
    uint8_t piece[SIDE_COUNT];
    uint8_t label;
    uint8_t mark;
};

struct theme {
    struct style roles[ROLES];
    /* With 16 colours, then with 256; dark, then light. */
    struct square_colours squares[2][SQUARE_STATES][2];
};

/* Changes what the lines name, and leaves the rest of `theme`. A mistake is STATUS_REFUSED, naming
 * `origin` and the line. */
enum status theme_parse(const struct lines *lines, const char *origin, struct theme *theme,
                        struct fault *fault);

#endif
