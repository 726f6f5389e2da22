/* A growing string of bytes. A zeroed struct is an empty one. */
#ifndef ZCHESS_BASE_BUF_H
#define ZCHESS_BASE_BUF_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

struct buf {
    char *data; /* NULL until something is added, then NUL-ended */
    size_t len;
    size_t room;
};

void buf_add(struct buf *buf, const void *bytes, size_t len);
void buf_add_text(struct buf *buf, const char *text);
void buf_add_char(struct buf *buf, char byte);
/* Adds one Unicode character as UTF-8. */
void buf_add_rune(struct buf *buf, uint32_t rune);
void buf_printf(struct buf *buf, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buf_vprintf(struct buf *buf, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));

/* Never NULL. Valid until the next change. */
const char *buf_text(const struct buf *buf) __attribute__((returns_nonnull));
/* Keeps the first `len` bytes. */
void buf_cut(struct buf *buf, size_t len);
/* Hands the text to the caller, who frees it, and leaves `buf` empty. */
char *buf_take(struct buf *buf) __attribute__((returns_nonnull));
void buf_free(struct buf *buf);

#endif
