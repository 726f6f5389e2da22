#include "menu_item.h"

struct menu_item menu_item(char key, const char *format, ...)
{
    struct menu_item made = {.key = key};
    struct buf label = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&label, format, args);
    va_end(args);
    text_copy(made.label, sizeof made.label, buf_text(&label));
    buf_free(&label);
    return made;
}
