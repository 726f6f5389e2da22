/* What one terminal is shown in: a theme, a piece set and the sysop's screens. Each file is read
 * when it is first needed, and once. A mistake goes to the log, and the default is used. */
#ifndef ZCHESS_DOOR_LOOK_H
#define ZCHESS_DOOR_LOOK_H

#include "look_files.h"
#include "zchess/door/looks.h"

struct look;

/* It has what is built in until it is given a home, which must outlive it. */
struct look *look_new(void) __attribute__((returns_nonnull));
void look_free(struct look *look);
void look_set_home(struct look *look, const struct home *home);
/* For a look whose mistakes are shown, and not logged. */
void look_keep_quiet(struct look *look);

/* "" is the sysop's choice. */
void look_choose(struct look *look, enum look_kind kind, const char *name);
/* Why that one cannot be used, or NULL. */
const char *look_mistake(struct look *look, enum look_kind kind, const char *name);

const struct theme *look_theme(struct look *look);
const struct piece_sets *look_pieces(struct look *look);
const struct piece_sets *look_standard_pieces(struct look *look);

enum own_screen {
    OWN_OPENING,
    OWN_MENU,
    OWN_HELP,
    OWN_GOODBYE,
    OWN_SCREENS,
};

/* The .ANS, else the .TXT; the other way round for `plain`. NULL if there is neither. */
const struct art *look_art(struct look *look, enum own_screen which, bool plain);

/* Turns the roles in a frame into colours. */
void look_colour(struct look *look, struct screen *frame);

#endif
