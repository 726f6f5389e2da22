/* Cutting PGN text into tokens, which point into it. Private to this module. */
#ifndef ZCHESS_CHESS_PGN_SCAN_H
#define ZCHESS_CHESS_PGN_SCAN_H

#include <stdbool.h>
#include <stddef.h>

enum token_kind {
    TOKEN_END,
    TOKEN_TAG,     /* `name`, and as `text` the value with its escapes */
    TOKEN_COMMENT, /* without its braces or semicolon */
    TOKEN_OPEN,    /* of a variation */
    TOKEN_CLOSE,
    TOKEN_WORD, /* a move, a result or an annotation; move numbers are passed over */
    TOKEN_BAD_TAG,
    TOKEN_OPEN_COMMENT, /* one that runs into the next game or the end */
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
    bool saw_end; /* a comment was followed to `end`, though `at` may have gone back since */
};

static inline bool scan_is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

void scan_next(struct scanner *scanner, struct token *token);

/* The line ends from `from` up to `to`, in a text that stops at `end`. A line ends in LF, CR LF,
 * CR CR LF or CR. */
size_t scan_count_lines(const char *from, const char *to, const char *end);

/* The token's text as UTF-8, without a tag's escapes. The caller frees it. */
char *scan_decode(const struct token *token) __attribute__((returns_nonnull));

#endif
