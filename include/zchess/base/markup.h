/* Text inside a web page. */
#ifndef ZCHESS_BASE_MARKUP_H
#define ZCHESS_BASE_MARKUP_H

#include "zchess/base/buf.h"

/* Adds `text` so that it stays text, in an element or in a quoted attribute. */
void markup_add_text(struct buf *out, const char *text);

/* A whole page in UTF-8 that fits a phone. `style` is our own CSS. */
void markup_begin_page(struct buf *out, const char *title, const char *style);
void markup_end_page(struct buf *out);

#endif
