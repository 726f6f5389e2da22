#include "rip_pen.h"

#include <assert.h>
#include <string.h>

enum {
    BASE = 36,
    LINE_FULL = 64, /* no command starts beyond this column */
    LEFT_MARGIN = 4,
};

struct pen pen_begin(struct buf *out)
{
    return (struct pen){.out = out, .colour = -1, .fill = -1};
}

void pen_end(struct pen *pen)
{
    if (pen->line_is_open)
        buf_add_text(pen->out, "\r\n");
    pen->line_is_open = false;
}

void pen_command(struct pen *pen, const char *command)
{
    if (pen->line_is_open && pen->out->len - pen->line_start > LINE_FULL)
        pen_end(pen);
    if (!pen->line_is_open) {
        pen->line_start = pen->out->len;
        pen->line_is_open = true;
        buf_add_char(pen->out, '!');
    }
    buf_printf(pen->out, "|%s", command);
}

void pen_number(struct pen *pen, int number)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    assert(number >= 0 && number < BASE * BASE);
    buf_add_char(pen->out, digits[number / BASE]);
    buf_add_char(pen->out, digits[number % BASE]);
}

void pen_box(struct pen *pen, struct box box)
{
    pen_number(pen, box.left);
    pen_number(pen, box.top);
    pen_number(pen, box.right);
    pen_number(pen, box.bottom);
}

static void choose(struct pen *pen, const char *command, int *present, int wanted)
{
    if (*present == wanted)
        return;
    pen_command(pen, command);
    pen_number(pen, wanted);
    *present = wanted;
}

void pen_colour(struct pen *pen, int colour)
{
    choose(pen, "c", &pen->colour, colour);
}

void pen_fill(struct pen *pen, int colour)
{
    choose(pen, "S01", &pen->fill, colour);
}

void pen_bar(struct pen *pen, struct box box, int colour)
{
    pen_fill(pen, colour);
    pen_command(pen, "B");
    pen_box(pen, box);
}

void pen_frame(struct pen *pen, struct box box, int colour)
{
    pen_colour(pen, colour);
    pen_command(pen, "R");
    pen_box(pen, box);
}

void pen_text(struct pen *pen, int x, int y, int colour, const char *bytes, size_t len)
{
    pen_colour(pen, colour);
    for (size_t i = 0; i < len; i++) {
        unsigned char byte = (unsigned char)bytes[i];

        /* RIP 2.00 acts on a $VARIABLE$ in text, so no command may hold anything after a '$'. */
        if (i == 0 || bytes[i - 1] == '$') {
            pen_command(pen, "@");
            pen_number(pen, x + (int)i * GLYPH_SIZE);
            pen_number(pen, y);
        }
        if (byte == '!' || byte == '|' || byte == '\\')
            buf_add_char(pen->out, '\\');
        buf_add_char(pen->out, (char)(byte < ' ' ? '?' : byte));
    }
}

/* ANSI and EGA have red and blue the other way round. */
int ega_of_ink(int ink)
{
    return (ink & (INK_DARK_GREY | INK_GREEN)) | (ink & INK_RED ? EGA_RED : 0) |
           (ink & INK_BLUE ? EGA_BLUE : 0);
}

struct box box_of_cells(struct area area)
{
    return (struct box){LEFT_MARGIN + area.x * CELL_WIDTH, area.y * CELL_HEIGHT,
                        LEFT_MARGIN + (area.x + area.width) * CELL_WIDTH - 1,
                        (area.y + area.height) * CELL_HEIGHT - 1};
}

struct box box_grown(struct box box, int across, int down)
{
    return (struct box){box.left - across, box.top - down, box.right + across, box.bottom + down};
}
