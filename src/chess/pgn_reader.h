/* The state of reading one game, which its tags and its moves share. Private to this module. */
#ifndef ZCHESS_CHESS_PGN_READER_H
#define ZCHESS_CHESS_PGN_READER_H

#include "pgn_fill.h"
#include "pgn_scan.h"
#include "zchess/chess/pgn_stream.h"

struct reader {
    struct scanner scanner;
    struct token token; /* the next one to use */
    const char *used;   /* the end of the one before it */
    size_t first_line;  /* that the scanner starts on */
    unsigned keep;
    struct pgn_entry *entry;
    struct filler filler;
};

static inline void reader_advance(struct reader *reader)
{
    reader->used = reader->scanner.at;
    scan_next(&reader->scanner, &reader->token);
}

/* Marks the game as bad, unless it is so already. Reading goes on, to find where it ends. */
void reader_refuse(struct reader *reader, const char *place, const char *cause);
/* The same, at the present token: "more than LIMIT THINGS". */
void reader_refuse_excess(struct reader *reader, int limit, const char *things);
/* Keeps the present token, as far as comments are wanted. */
void reader_keep_comment(struct reader *reader, bool main_line);

/* Reads the tags and the comments among them, and sets up the start that they describe. Returns
 * whether there were any tags. */
bool reader_read_tags(struct reader *reader);
/* Reads past the result, or up to the next game's tags or the end. */
void reader_read_moves(struct reader *reader);

#endif
