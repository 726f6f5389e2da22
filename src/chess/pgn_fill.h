/* Writing the parts of a game in export format. Private to this module. */
#ifndef ZCHESS_CHESS_PGN_FILL_H
#define ZCHESS_CHESS_PGN_FILL_H

#include "zchess/chess/pgn.h"

/* The moves and comments, filled into lines. Columns are counted in bytes, which never makes a line
 * too wide. Set `out`, and zero the rest. */
struct filler {
    struct buf *out;
    bool whole_words; /* a word of a comment that no line can hold is not to be broken */
    size_t column;
    bool opening;    /* a variation's bracket is still to be written */
    bool after_move; /* Black's move needs no number */
    bool takes_nag;  /* the line has a move, and no variation has come since */
};

/* `pos` is the position before the move. */
void fill_move(struct filler *filler, const struct position *pos, const char *san);
/* `text` is as pgn_clean_text gives it. */
void fill_comment(struct filler *filler, const char *text);
void fill_nag(struct filler *filler, int nag);
void fill_open(struct filler *filler);
void fill_close(struct filler *filler);
/* Ends the game, with the blank line after it. */
void fill_result(struct filler *filler, enum pgn_result result);

/* The tags, with the blank line after them. */
void pgn_write_tags(const struct pgn_game *game, struct buf *out);

/* `text` as a game holds it. The caller frees it. */
char *pgn_clean_text(const char *text) __attribute__((returns_nonnull));

#endif
