/* The theme and piece set that one terminal is shown in. Each file is read when it is first needed,
 * and once. A mistake goes to the log, and the default is used. */
#ifndef ZCHESS_LOOK_LOOK_H
#define ZCHESS_LOOK_LOOK_H

#include "zchess/look/folder.h"
#include "zchess/look/pieces.h"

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

void look_log_mistake(const struct home *home, const char *mistake);
/* Adds a line for each of the home's themes and piece sets that has a mistake. */
void look_add_mistakes(const struct home *home, struct buf *mistakes);

/* The name of the one in use. */
const char *look_name(struct look *look, enum look_kind kind);
const struct theme *look_theme(struct look *look);
const struct piece_sets *look_pieces(struct look *look);
/* As pieces_largest, but the standard set is tried if the one in use has none that fit. */
const struct piece_set *look_large_pieces(struct look *look, int width, int height);

/* Turns the roles in a frame into colours. */
void look_colour(struct look *look, struct screen *frame);

#endif
