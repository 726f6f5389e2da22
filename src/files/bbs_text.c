#include "zchess/files/bbs_text.h"

#include "zchess/base/cp437.h"
#include "zchess/base/text.h"

#include <ctype.h>
#include <string.h>

#define CP437_UPRIGHT '\xB3'

void bbs_text_add(struct buf *out, const char *text)
{
    for (uint32_t rune; (rune = text_next(&text));) {
        for (int cell = 0; cell < rune_width(rune); cell++)
            buf_add_char(out, (char)cp437_nearest(rune));
    }
}

void bbs_text_add_inert(struct buf *out, const char *text)
{
    size_t start = out->len;

    bbs_text_add(out, text);
    for (size_t i = start; i < out->len; i++) {
        char *at = &out->data[i];

        if (*at == '|')
            *at = CP437_UPRIGHT;
        else if ((*at == '@' && at[1 + strcspn(at + 1, "@ ")] == '@') ||
                 (*at == '%' && isupper((unsigned char)at[1]) && isupper((unsigned char)at[2])))
            *at = '?';
    }
}
