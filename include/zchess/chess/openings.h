/* The names of openings, found by position so that transpositions count. */
#ifndef ZCHESS_CHESS_OPENINGS_H
#define ZCHESS_CHESS_OPENINGS_H

#include "zchess/chess/history.h"

struct openings;

/* The strings last as long as the openings do. All are empty for an opening with no name. */
struct opening {
    const char *code; /* "B90" */
    const char *name;
    const char *variation;
};

/* From PGN with the tags ECO, Opening and Variation. A game that cannot be read is passed over. */
struct openings *openings_read(const char *text, size_t len);
/* Takes NULL. */
void openings_free(struct openings *openings);

/* That of the last named position up to `ply`. */
struct opening openings_find(const struct openings *openings, const struct history *history,
                             int ply);

/* Adds "B90 Sicilian, Najdorf". */
void opening_add_title(struct buf *out, struct opening opening);

#endif
