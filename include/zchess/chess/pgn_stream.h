/* Reading every game of a PGN file of any size, in constant memory.
 * A stream cuts the bytes into batches of whole games, and the games are read from each batch.
 * Batches do not depend on one another, so several threads may each read one. */
#ifndef ZCHESS_CHESS_PGN_STREAM_H
#define ZCHESS_CHESS_PGN_STREAM_H

#include "zchess/chess/pgn.h"

enum {
    PGN_BATCH_BYTES = 64 * 1024, /* only a batch with a long game in it is larger */
    PGN_MOVE_BYTES = 48,
};

/* What to keep of a game, beyond replaying it and all its variations. Add them with |. */
enum pgn_keep {
    PGN_KEEP_NOTHING = 0,
    PGN_KEEP_GAME = 1,
    PGN_KEEP_EXPORT = 2,
};

/* One game of a file. Of a bad one, only the first four fields mean anything. */
struct pgn_entry {
    size_t line; /* where it starts, from 1 */
    char *fault; /* NULL, or "line 4, move 2... Nf3: No black knight can reach f3." */
    size_t fault_line;
    char fault_move[PGN_MOVE_BYTES]; /* "2... Nf3"; empty if no move is at fault */

    int plies;            /* of the main line, null moves included */
    struct position last; /* at its end */
    /* The result and the start. With PGN_KEEP_GAME also the tags, the main line and its comments.
     * A history cannot hold a null move, so it stops at the first and is shorter than `plies`. */
    struct pgn_game game;
    /* With PGN_KEEP_EXPORT: as pgn_write gives it, with the variations and NAGs as well. */
    struct buf export;
};

void pgn_entry_free(struct pgn_entry *entry);

struct pgn_batch {
    const char *text; /* what is still to be read */
    size_t len;
    size_t line;  /* that `text` is on */
    bool starved; /* more text could have changed how the last game was read */
};

/* Reads the next game, good or bad, into `*out`, which the caller frees. False when none is left.
 * `keep` is a sum of enum pgn_keep. */
bool pgn_batch_read(struct pgn_batch *batch, unsigned keep, struct pgn_entry *out);

enum pgn_encoding {
    PGN_UNREAD,
    PGN_BYTES, /* UTF-8 or Latin-1 */
    PGN_UTF16_LITTLE,
    PGN_UTF16_BIG,
};

/* Set `read` and `source`, and zero the rest. */
struct pgn_stream {
    /* Like fread: gives fewer than `len` bytes only at the end. */
    size_t (*read)(void *source, char *bytes, size_t len);
    void *source;

    enum pgn_encoding encoding;
    struct buf text;
    size_t used;   /* bytes of `text` that were handed out */
    size_t lines;  /* line ends that were passed */
    bool ended;    /* the source has no more */
    bool overlong; /* the rest of a game that is too long comes next */
};

/* False at the end. The batch points into the stream, and is valid until the next call. */
bool pgn_stream_next(struct pgn_stream *stream, struct pgn_batch *out);
void pgn_stream_free(struct pgn_stream *stream);

#endif
