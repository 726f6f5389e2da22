#include "zchess/base/buf.h"

#include "zchess/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static void reserve(struct buf *buf, size_t more)
{
    if (buf->data && buf->len + more < buf->room)
        return;
    buf->room = (buf->len + more) * 2 + 64;
    buf->data = memory_resize(buf->data, buf->room, 1);
}

void buf_add(struct buf *buf, const void *bytes, size_t len)
{
    reserve(buf, len);
    if (len > 0)
        memcpy(buf->data + buf->len, bytes, len);
    buf->len += len;
    buf->data[buf->len] = '\0';
}

void buf_add_text(struct buf *buf, const char *text)
{
    buf_add(buf, text, strlen(text));
}

void buf_add_char(struct buf *buf, char byte)
{
    buf_add(buf, &byte, 1);
}

void buf_add_rune(struct buf *buf, uint32_t rune)
{
    utf8proc_uint8_t bytes[4];

    buf_add(buf, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)rune, bytes));
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    char brief[256];
    char *text = brief;
    va_list again;
    int len;

    va_copy(again, args);
    len = vsnprintf(brief, sizeof brief, format, args);
    if (len >= (int)sizeof brief)
        len = vasprintf(&text, format, again);
    va_end(again);
    if (len < 0)
        memory_exhausted();
    buf_add(buf, text, (size_t)len);
    if (text != brief)
        free(text);
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

const char *buf_text(const struct buf *buf)
{
    return buf->data ? buf->data : "";
}

void buf_cut(struct buf *buf, size_t len)
{
    if (len < buf->len) {
        buf->len = len;
        buf->data[len] = '\0';
    }
}

char *buf_take(struct buf *buf)
{
    char *text = buf->data ? buf->data : memory_copy_text("");

    *buf = (struct buf){0};
    return text;
}

void buf_free(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}
