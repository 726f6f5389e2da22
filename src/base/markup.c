#include "zchess/base/markup.h"

#include "zchess/base/text.h"

#include <string.h>

void markup_add_text(struct buf *out, const char *text)
{
    static const char specials[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};

    for (uint32_t rune; (rune = text_next(&text));) {
        const char *special = rune < 0x80 ? strchr(specials, (int)rune) : NULL;

        if (special)
            buf_add_text(out, entities[special - specials]);
        else
            buf_add_rune(out, rune == '\n' || rune_is_printable(rune) ? rune : '?');
    }
}

void markup_begin_page(struct buf *out, const char *title, const char *style)
{
    buf_add_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                      "<title>");
    markup_add_text(out, title);
    buf_printf(out, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", style);
}

void markup_end_page(struct buf *out)
{
    buf_add_text(out, "</body>\n</html>\n");
}
