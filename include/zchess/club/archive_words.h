/* The archive's figures as text, the same in the door and on the command line. */
#ifndef ZCHESS_CLUB_ARCHIVE_WORDS_H
#define ZCHESS_CLUB_ARCHIVE_WORDS_H

#include "zchess/club/archive.h"

#define TALLY_HEADING "Move     Games    1-0  Drawn    0-1  White"

/* A row under TALLY_HEADING. */
void tally_add_row(struct buf *out, const char *move, const struct tally *tally);
/* "3 games: White won 2, 1 drawn, Black won 0." */
void tally_add_sentence(struct buf *out, const struct tally *tally);

/* "From 1400 on 2026-01-05 to 1432 on 2026-12-25. Highest 1448, lowest 1384." */
void ratings_add_sentence(struct buf *out, const struct rating_history *history);
/* Lines of at most `columns` cells, with a scale at the left. Without `blocks` they are ASCII. */
void ratings_add_graph(struct buf *out, const struct rating_history *history, int columns, int rows,
                       bool blocks);

#endif
