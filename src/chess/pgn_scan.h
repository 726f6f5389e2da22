/* Cutting PGN text into tokens, which point into it. Private to this module. */
#ifndef ZCHESS_CHESS_PGN_SCAN_H
#define ZCHESS_CHESS_PGN_SCAN_H

#include <stddef.h>

enum token_kind {
    TOKEN_END,
    TOKEN_TAG,     /* `name`, and as `text` the value with its escapes */
    TOKEN_COMMENT, /* without its braces or semicolon */
    TOKEN_OPEN,    /* of a variation */
    TOKEN_CLOSE,
    TOKEN_WORD, /* a move or a result; move numbers and annotations are passed over */
    TOKEN_BAD_TAG,
    TOKEN_OPEN_COMMENT, /* one that the text ends in */
};

struct token {
    enum token_kind kind;
    const char *start; /* of the whole token */
    const char *text;
    size_t len;
    const char *name;
    size_t name_len;
};

struct scanner {
    const char *start;
    const char *at;
    const char *end;
};

/* Passes over a byte order mark. */
struct scanner scan_begin(const char *text, size_t len);
struct token scan_next(struct scanner *scanner);
/* The line that holds `place`, from 1. Lines end in LF, CR LF or CR. */
size_t scan_line_of(const struct scanner *scanner, const char *place);

#endif
