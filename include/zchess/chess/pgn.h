/* One game in Portable Game Notation: tags, main line, comments and result. */
#ifndef ZCHESS_CHESS_PGN_H
#define ZCHESS_CHESS_PGN_H

#include "zchess/base/buf.h"
#include "zchess/base/fault.h"
#include "zchess/chess/history.h"

#define PGN_TAG_NAME_CHARS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

enum {
    PGN_GAME_LIMIT = 4 * 1024 * 1024, /* bytes */
    PGN_VARIATION_LIMIT = 256,        /* deep */
    PGN_PLY_LIMIT = 20000,            /* more than the 75-move rule lets any game have */
    PGN_TAG_LIMIT = 256,
    PGN_LINE_COLUMNS = 79,
};

enum pgn_result {
    PGN_UNFINISHED,
    PGN_WHITE_WINS,
    PGN_BLACK_WINS,
    PGN_DRAW,
};

struct pgn_tag {
    char *name;
    char *value;
};

struct pgn_comment {
    int ply; /* it follows this many moves, so 0 is before the first */
    char *text;
};

/* Owns all that it points to. Tag values and comments are UTF-8, safe to show, each on one line. */
struct pgn_game {
    struct history history;
    enum pgn_result result;
    struct pgn_tag *tags;
    size_t tag_count;
    struct pgn_comment *comments; /* in order of ply; a ply may have several */
    size_t comment_count;
};

/* An unfinished game with no tags and a copy of `history`; NULL means the usual start. */
void pgn_init(struct pgn_game *game, const struct history *history);
/* Safe on a zeroed struct, and safe to repeat. */
void pgn_free(struct pgn_game *game);

/* NULL when there is no such tag. The case of a name does not matter. */
const char *pgn_tag(const struct pgn_game *game, const char *name);
/* Adds or replaces a tag. `name` is letters, digits and underscores; `value` may be any text. */
void pgn_set_tag(struct pgn_game *game, const char *name, const char *value);
/* Adds any text after the other comments of that ply; one that is blank is dropped. */
void pgn_add_comment(struct pgn_game *game, int ply, const char *text);

/* "*", "1-0", "0-1" or "1/2-1/2" */
const char *pgn_result_text(enum pgn_result result);
/* False, leaving `*out` alone, unless `text` is one of those four. */
bool pgn_result_from_text(const char *text, enum pgn_result *out);

/* Reads the first game of `text`; pgn_stream.h reads them all. Variations and NAGs are not kept,
 * and a null move in the main line is refused. Initialises `*out`, which the caller frees; on
 * STATUS_REFUSED it holds nothing, and the fault names the line and the move. */
enum status pgn_read(const char *text, size_t len, struct pgn_game *out, struct fault *fault);

/* Adds the game in export format, and the blank line after it. The seven roster tags come first,
 * "?" where missing. Result, SetUp, FEN and Chess960's Variant are made from the game itself, not
 * from its tags. Only a tag pair, which cannot be folded, may exceed PGN_LINE_COLUMNS. Comments
 * past the last ply are left out. */
void pgn_write(const struct pgn_game *game, struct buf *out);

#endif
