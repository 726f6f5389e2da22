/* The kinds of terminal. */
#ifndef ZCHESS_TERM_TERM_H
#define ZCHESS_TERM_TERM_H

#include <stdbool.h>

enum term_kind {
    TERM_CP437,  /* ANSI colour in the IBM PC character set, as BBS terminals have it */
    TERM_UTF8,   /* ANSI colour in UTF-8 */
    TERM_ASCII,  /* no escape codes; pages scroll */
    TERM_READER, /* no escape codes; whole sentences for a screen reader */
    TERM_RIP,    /* RIPscrip graphics, with text in the IBM PC character set */
};

/* "cp437", "utf8", "ascii", "reader" or "rip", in any case. */
bool term_kind_from_name(const char *name, enum term_kind *out);

/* True where text can only be added at the end, never placed. */
static inline bool term_scrolls(enum term_kind kind)
{
    return kind == TERM_ASCII || kind == TERM_READER;
}

#endif
