/* Adding notes to a game that is kept as PGN text, with its variations. */
#ifndef ZCHESS_FILES_PGN_NOTES_H
#define ZCHESS_FILES_PGN_NOTES_H

#include "zchess/store/talk.h"

/* Adds `pgn`, which is in export format, with a comment for each note that is not by `annotator`.
 */
void pgn_notes_add(struct buf *out, const char *pgn, const struct remarks *notes,
                   int64_t annotator);

#endif
