/* Putting the values into a screen. */
#include "art_parts.h"

#include "zchess/base/text.h"

#include <string.h>

struct writer {
    struct screen *screen;
    int x, y;
    struct style style;
};

static void write_text(void *context, const char *text, bool is_field)
{
    struct writer *writer = context;

    (void)is_field;
    art_reach(writer->screen, writer->y);
    for (uint32_t rune; (rune = text_next(&text)); writer->x += rune_width(rune))
        screen_put(writer->screen, writer->x, writer->y, rune, writer->style);
}

static void write_colour(void *context, int colour)
{
    struct writer *writer = context;

    writer->style.ink = (uint8_t)colour;
}

static void write_line_end(void *context)
{
    struct writer *writer = context;

    writer->x = 0;
    writer->y++;
}

/* Gathers the values of ANSI art's placeholders, each ended by a NUL. */
static void gather_text(void *context, const char *text, bool is_field)
{
    if (!is_field && strcmp(text, SLOT_END) == 0)
        buf_add_char(context, '\0');
    else
        buf_add_text(context, text);
}

static void gather_colour(void *context, int colour)
{
    (void)context;
    (void)colour;
}

static void gather_line_end(void *context)
{
    (void)context;
}

/* Words close behind a placeholder move with its length. Art, and words further on, stay put. */
static bool stays_put(const struct cell *row, int x)
{
    return rune_is_drawing(row[x].rune) ||
           (x >= 2 && row[x].rune != ' ' && row[x - 1].rune == ' ' && row[x - 2].rune == ' ');
}

/* Pads or cuts what has been written, so that it ends at `x`. */
static void settle(struct writer *writer, int x, struct style blank)
{
    for (int at = x; at < writer->x && at < writer->screen->width; at++) {
        if (screen_cell(writer->screen, at, writer->y)->rune != ' ')
            screen_put(writer->screen, x - 1, writer->y, '>', writer->style);
    }
    screen_fill(writer->screen, (struct area){writer->x, writer->y, x - writer->x, 1}, ' ', blank);
    writer->x = x;
}

/* Returns the values that are left. */
static const char *fill_row(const struct screen *picture, struct writer *writer, const char *values)
{
    const struct cell *row = screen_cell(picture, 0, writer->y);

    for (int x = 0; x < picture->width;) {
        int len = art_slot_length(picture, x, writer->y);

        if (x > 0 && stays_put(row, x))
            settle(writer, x, row[x - 1].style);
        if (len > 0) {
            writer->style = row[x].style;
            write_text(writer, values, true);
            values += strlen(values) + 1;
            x += len;
        } else {
            screen_put(writer->screen, writer->x++, writer->y, row[x].rune, row[x].style);
            x++;
        }
    }
    settle(writer, picture->width, row[picture->width - 1].style);
    return values;
}

static void fill_picture(const struct art *art, const struct template_values *values,
                         struct screen *out)
{
    struct buf gathered = {0};
    const char *next;

    template_fill(
        art->template, values,
        &(struct template_sink){gather_text, gather_colour, NULL, gather_line_end, &gathered});
    screen_reset(out, art->picture.width, art->picture.height);
    next = buf_text(&gathered);
    for (int y = 0; y < out->height; y++)
        next = fill_row(&art->picture, &(struct writer){out, .y = y}, next);
    buf_free(&gathered);
}

void art_fill(const struct art *art, const struct template_values *values, struct screen *out)
{
    struct writer writer = {out, .style = STYLE_PLAIN};

    if (art->picture.cells) {
        fill_picture(art, values, out);
        return;
    }
    screen_reset(out, ART_COLUMNS, 1);
    template_fill(art->template, values,
                  &(struct template_sink){write_text, write_colour, NULL, write_line_end, &writer});
    art_trim(out);
}
