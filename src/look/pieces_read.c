/* A piece set's file: headings like [7x3] or [7x3 black], each followed by its rows of art. */
#include "zchess/look/pieces.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_WIDTH = 5,
    LEAST_HEIGHT = 3,
};

struct reader {
    struct piece_sets *sets;
    struct piece_set *set; /* of the last heading */
    enum side first, last; /* whose pieces it is for */
    int rows_due;
    struct fault cause;
};

static struct piece_set *set_of_size(struct piece_sets *sets, int width, int height)
{
    for (size_t i = 0; i < sets->count; i++) {
        if (sets->sizes[i].width == width && sets->sizes[i].height == height)
            return &sets->sizes[i];
    }
    sets->sizes = memory_resize(sets->sizes, sets->count + 1, sizeof *sets->sizes);
    sets->sizes[sets->count] = (struct piece_set){.width = width, .height = height};
    return &sets->sizes[sets->count++];
}

static enum status read_heading(struct reader *reader, char *text)
{
    long width = strtol(text + 1, &text, 10);
    long height = strtol(text + strspn(text, " \txX"), &text, 10);
    const char *side = text_trim(strsep(&text, "]"));

    if (!text || (*side && strcasecmp(side, "white") != 0 && strcasecmp(side, "black") != 0))
        return fault_set(&reader->cause, STATUS_REFUSED,
                         "a heading is like [7x3], [7x3 white] or [7x3 black]");
    if ((width != 1 || height != 1) && (width < LEAST_WIDTH || width > PIECE_MOST_WIDTH ||
                                        height < LEAST_HEIGHT || height > PIECE_MOST_HEIGHT))
        return fault_set(&reader->cause, STATUS_REFUSED, "a size is 1x1, or from %dx%d to %dx%d",
                         LEAST_WIDTH, LEAST_HEIGHT, PIECE_MOST_WIDTH, PIECE_MOST_HEIGHT);
    reader->set = set_of_size(reader->sets, (int)width, (int)height);
    reader->first = strcasecmp(side, "black") == 0 ? BLACK : WHITE;
    reader->last = strcasecmp(side, "white") == 0 ? WHITE : BLACK;
    reader->rows_due = (int)height;
    return STATUS_OK;
}

/* Bars are found by their place, so a piece may be drawn with bars too. */
static enum status read_row(struct reader *reader, const char *text)
{
    struct piece_set *set = reader->set;
    int row = set->height - reader->rows_due--;
    bool fits = text_length(text) == (size_t)PIECE_KINDS * (size_t)(set->width + 1) + 1;

    for (int place = 0; fits && *text; place++) {
        uint32_t rune = text_next(&text);
        int kind = place / (set->width + 1);
        int column = place % (set->width + 1) - 1;

        if (!rune_is_printable(rune) || rune_width(rune) != 1 || rune > UINT16_MAX)
            return fault_set(&reader->cause, STATUS_REFUSED,
                             "character %d of the row does not fill exactly one cell", place + 1);
        fits = column >= 0 || rune == '|';
        for (enum side side = reader->first; column >= 0 && side <= reader->last; side++)
            set->runes[side][kind][row][column] = (uint16_t)rune;
    }
    if (!fits)
        return fault_set(&reader->cause, STATUS_REFUSED,
                         "a row is six pieces, each %d wide, between bars", set->width);
    return STATUS_OK;
}

static enum status refuse_short(struct reader *reader)
{
    return fault_set(&reader->cause, STATUS_REFUSED, "[%dx%d] needs %d more row%s",
                     reader->set->width, reader->set->height, reader->rows_due,
                     text_plural(reader->rows_due));
}

static enum status read_line(struct reader *reader, const char *line)
{
    char *copy = memory_copy_text(line);
    char *text = text_trim(copy);
    enum status status = STATUS_OK;

    if (*text == '[')
        status = reader->rows_due > 0 ? refuse_short(reader) : read_heading(reader, text);
    else if (*text && *text != ';' && *text != '#')
        status = reader->rows_due > 0
                     ? read_row(reader, text)
                     : fault_set(&reader->cause, STATUS_REFUSED, "expected a heading like [7x3]");
    free(copy);
    return status;
}

static enum status check_whole(struct reader *reader)
{
    if (reader->rows_due > 0)
        return refuse_short(reader);
    for (size_t i = 0; i < reader->sets->count; i++) {
        const struct piece_set *set = &reader->sets->sizes[i];

        for (enum side side = WHITE; side <= BLACK; side++) {
            if (!set->runes[side][0][0][0])
                return fault_set(&reader->cause, STATUS_REFUSED, "[%dx%d] has no pieces for %s",
                                 set->width, set->height, side_name(side));
        }
    }
    return STATUS_OK;
}

enum status pieces_parse(const struct lines *lines, const char *origin, struct piece_sets *out,
                         struct fault *fault)
{
    struct reader reader = {.sets = out};
    enum status status = STATUS_OK;
    size_t line = 0;

    *out = (struct piece_sets){0};
    while (status == STATUS_OK && line < lines->count)
        status = read_line(&reader, lines->line[line++]);
    if (status == STATUS_OK && out->count == 0)
        return fault_set(fault, STATUS_REFUSED, "%s has no pieces", origin);
    if (status == STATUS_OK)
        status = check_whole(&reader);
    if (status == STATUS_OK)
        return status;
    return fault_set(fault, status, "%s line %zu: %s", origin, line, reader.cause.text);
}
