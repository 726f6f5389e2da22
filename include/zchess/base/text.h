/* UTF-8 text. Inside the program all text is UTF-8; other encodings stop at the edges. */
#ifndef ZCHESS_BASE_TEXT_H
#define ZCHESS_BASE_TEXT_H

#include "zchess/base/buf.h"

#include <stdbool.h>

/* A byte order mark. */
#define UTF8_MARK "\xEF\xBB\xBF"

enum {
    NAME_CHARS = 64, /* of a player */
    NAME_BYTES = NAME_CHARS * 4 + 1,
    REMARK_CHARS = 2000, /* of a message or a note */
    NO_BREAK_SPACE = 0xA0,
    RUNE_INVALID = 0xFFFD,
};

/* Returns the character at `*text` and steps past it; 0 at the end, where it stays.
 * A byte that is not UTF-8 gives RUNE_INVALID. */
uint32_t text_next(const char **text);
bool text_is_utf8(const char *bytes, size_t len);
/* Characters, not bytes. */
size_t text_length(const char *text);

/* False for control and format characters, which could steer a terminal or reorder a line. */
bool rune_is_printable(uint32_t rune);
bool text_is_printable(const char *text);
/* Terminal cells: 0, 1 or 2. */
int rune_width(uint32_t rune);
int text_width(const char *text);

/* Like snprintf, but cut only between characters. Both return `out`. */
char *text_copy(char *out, size_t size, const char *text);
char *text_format(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The start of `text`, for quoting in a message: "%.40s" could split a character. `most_bytes` is a
 * constant, and the result lasts to the end of the enclosing block. */
#define TEXT_START(text, most_bytes) text_copy((char[(most_bytes) + 1]){0}, (most_bytes) + 1, text)

/* Adds bytes of unknown origin: as they are if valid UTF-8, else read as CP437. */
void text_add_decoded(struct buf *out, const char *bytes, size_t len);

/* Adds UTF-16 as UTF-8. Half a pair becomes RUNE_INVALID. */
void text_add_utf16(struct buf *out, const char *bytes, size_t len, bool big_endian);

/* Adds `text` made safe to show and store: decoded as above, composed, trimmed, each run of white
 * space one blank, invisible format characters dropped and each control character a '?'. */
void text_add_clean(struct buf *out, const char *text);

/* Adds the form under which two names count as one: cleaned, without case or variant forms. */
void text_add_folded(struct buf *out, const char *text);

/* Adds `text` as one word for a POSIX shell, in quotes if it needs them. */
void text_add_shell_word(struct buf *out, const char *text);

/* Cuts blanks and tabs from both ends, in place; returns the new start. */
char *text_trim(char *text);

/* Reads a whole decimal number with an optional sign. One beyond 64 bits is clamped. */
bool text_to_number(const char *text, int64_t *number);

/* Finds the first line of `text` when wrapped at `width` cells. Returns its length in bytes and
 * sets `*rest` to the start of the next. Breaks at '\n', else at a blank where it can. */
size_t text_wrap(const char *text, int width, const char **rest);

/* Edits between two short words, ignoring case, a swap of neighbours counting as one. */
int text_distance(const char *a, const char *b);

/* "" for one, else "s". */
const char *text_plural(int64_t count);

#endif
