/* The text sources of a set of icons. A mistake in one ends the program, naming its line. */
#ifndef ZCHESS_ICONS_ART_H
#define ZCHESS_ICONS_ART_H

#include "zchess/term/icon.h"

#define ART_INKS "#o+-="

struct art {
    char pixels[sizeof ICON_PIECES - 1][ICON_HEIGHT]
               [ICON_WIDTH];             /* '.' for the square, or an ink */
    int colours[2][sizeof ART_INKS - 1]; /* White's, then Black's */
};

void art_read(struct art *art, const char *pieces_path, const char *colours_path);

/* `line` is 0 where there is none. */
_Noreturn void art_fail(const char *path, int line, const char *why);

#endif
