/* rlogin, by which other boards send their users to this door. */
#ifndef ZCHESS_SERVER_RLOGIN_H
#define ZCHESS_SERVER_RLOGIN_H

#include "server.h"
#include "zchess/base/caller.h"

enum {
    RLOGIN_FIELD_BYTES = NAME_BYTES, /* with its NUL */
};

struct calling_board {
    char tag[BOARD_TAG_CHARS + 1]; /* in upper case */
    struct network from;
};

struct calling_boards {
    struct calling_board *rows; /* free() it */
    size_t count;
};

/* Adds those of the rlogin_boards setting to `out`. */
enum status calling_boards_parse(const char *list, struct calling_boards *out, struct fault *fault);
/* The first that may call from there, or NULL. */
const struct calling_board *calling_boards_find(const struct calling_boards *boards,
                                                const struct address *peer);

/* These point into the bytes that were parsed. */
struct rlogin_greeting {
    const char *name;
    const char *terminal; /* "TYPE/SPEED", or a request such as "xtrn=CODE" */
    size_t len;           /* of the greeting; what follows is typing */
};

enum rlogin_result {
    RLOGIN_WHOLE,
    RLOGIN_PARTIAL,
    RLOGIN_BAD,
};

enum rlogin_result rlogin_parse(const char *bytes, size_t len, struct rlogin_greeting *out);

/* What comes after the greeting is typing, with the window's size among it. */
struct rlogin_piece {
    size_t len; /* 0 for the start of a size whose end has not come */
    bool is_size;
    int columns, rows;
};

struct rlogin_piece rlogin_next_piece(const char *bytes, size_t len);

#endif
