/* The colours of everything but the board. Each is a role, which the caller's theme turns into an
 * ink and a paper as the frame is sent. */
#ifndef ZCHESS_DOOR_THEME_H
#define ZCHESS_DOOR_THEME_H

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

#define RUNE_RULE u'─'
#define RUNE_POINTER u'»'

#endif
