/* Paints the cells that have changed: their paper, then the buttons, then each colour of ink in
 * turn, so that colours are seldom switched. */
#include "rip_parts.h"
#include "zchess/base/memory.h"

#include <string.h>

enum {
    GLYPH_TOP = 3,   /* in its cell */
    REWRITE_GAP = 8, /* cells that cost less to send again than to start new commands after */
};

struct job {
    struct pen *pen;
    const struct sheet *shown;
    const struct sheet *wanted;
    bool due[RIP_ROWS][RIP_COLUMNS];
};

/* The font is shorter than a cell, so the characters that must join up are drawn as bars. */
static const struct shape {
    unsigned char byte;
    struct box box; /* within the cell */
} shapes[] = {
    {0xB3, {3, 0, 4, 13}}, {0xC4, {0, 7, 7, 7}},  {0xDC, {0, 7, 7, 13}},
    {0xDD, {0, 0, 3, 13}}, {0xDE, {4, 0, 7, 13}}, {0xDF, {0, 0, 7, 6}},
};

static const struct shape *shape_of(unsigned char byte)
{
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (shapes[i].byte == byte)
            return &shapes[i];
    }
    return NULL;
}

/* The shades and the double upright, which fill a cell when written twice. */
static bool is_tall(unsigned char byte)
{
    return (byte >= 0xB0 && byte <= 0xB2) || byte == 0xBA;
}

static struct box box_of_run(int first, int last, int y)
{
    return box_of_cells((struct area){first, y, last - first + 1, 1});
}

static int button_end(const struct glyph *row, int x)
{
    while (row[x].part != BUTTON_END)
        x++;
    return x;
}

static void find_due(struct job *job, int y)
{
    const struct glyph *shown = job->shown->rows[y];
    const struct glyph *row = job->wanted->rows[y];
    int gap_from = -1; /* after a changed cell, with no button since */

    for (int x = 0; x < RIP_COLUMNS; x++) {
        int last = row[x].part == BUTTON_START ? button_end(row, x) : x;
        bool changed = memcmp(&shown[x], &row[x], (size_t)(last - x + 1) * sizeof *row) != 0;
        bool plain = row[x].part == NO_BUTTON;
        int first = plain && gap_from >= 0 && x - gap_from <= REWRITE_GAP ? gap_from : x;

        for (int at = first; changed && at <= last; at++)
            job->due[y][at] = true;
        gap_from = !plain ? -1 : changed ? x + 1 : gap_from;
        x = last;
    }
}

/* Black shows between buttons. */
static int paper_of(const struct glyph *glyph)
{
    return glyph->part == NO_BUTTON ? glyph->paper : EGA_BLACK;
}

/* Whether the cell must be wiped before anything is written on it. */
static bool needs_paper(const struct job *job, int x, int y)
{
    const struct glyph *shown = &job->shown->rows[y][x];
    const struct glyph *wanted = &job->wanted->rows[y][x];

    if (wanted->part == NO_BUTTON && memcmp(shown, wanted, sizeof *shown) == 0)
        return false;
    return shown->byte != ' ' || shown->part != NO_BUTTON || shown->paper != paper_of(wanted);
}

static void paint_paper(const struct job *job, int y, int paper)
{
    const struct glyph *row = job->wanted->rows[y];

    for (int x = 0; x < RIP_COLUMNS; x++) {
        int last = x;

        if (!job->due[y][x] || paper_of(&row[x]) != paper || !needs_paper(job, x, y))
            continue;
        for (int at = x; at < RIP_COLUMNS && job->due[y][at] && paper_of(&row[at]) == paper; at++)
            last = needs_paper(job, at, y) ? at : last;
        pen_bar(job->pen, box_of_run(x, last, y), paper);
        x = last;
    }
}

void rip_set_button_style(struct pen *pen)
{
    /* Plain, of any size, with a bevel of one pixel in white and dark grey around light grey. */
    pen_command(pen, "1B00000200LC0100000F080700000007000000");
}

/* A button has no label or command of its own, where more characters are special than in text. */
static void paint_buttons(const struct job *job, int y)
{
    const struct glyph *row = job->wanted->rows[y];

    for (int x = 0; x < RIP_COLUMNS; x++) {
        struct box face;

        if (!job->due[y][x] || row[x].part != BUTTON_START)
            continue;
        face = box_grown(box_of_run(x, button_end(row, x), y), -3, -1);
        face.bottom--;
        pen_command(job->pen, "1U");
        pen_box(job->pen, face);
        buf_add_text(job->pen->out, "0000<><>");
        job->pen->colour = job->pen->fill = -1;
        if (row[x].paper != EGA_GREY)
            pen_bar(job->pen, face, row[x].paper);
    }
}

/* Each of these two returns the last cell that it has painted. */
static int paint_shape(const struct job *job, int x, int y)
{
    const struct glyph *row = job->wanted->rows[y];
    struct box part = shape_of(row[x].byte)->box;
    bool joins = part.right - part.left == CELL_WIDTH - 1;
    int last = x;
    struct box run;

    while (joins && last + 1 < RIP_COLUMNS && job->due[y][last + 1] &&
           row[last + 1].byte == row[x].byte && row[last + 1].ink == row[x].ink)
        last++;
    run = box_of_run(x, last, y);
    pen_bar(job->pen,
            (struct box){run.left + part.left, run.top + part.top,
                         run.right - (CELL_WIDTH - 1) + part.right, run.top + part.bottom},
            row[x].ink);
    return last;
}

static int paint_words(const struct job *job, int x, int y)
{
    const struct glyph *row = job->wanted->rows[y];
    struct box cell = box_of_run(x, x, y);
    bool tall = is_tall(row[x].byte);
    char bytes[RIP_COLUMNS];
    int last = x;
    size_t len;

    for (int at = x; at < RIP_COLUMNS && job->due[y][at] && at - last < REWRITE_GAP; at++) {
        unsigned char byte = row[at].byte;

        if (byte != ' ' && (row[at].ink != row[x].ink || shape_of(byte) || is_tall(byte) != tall))
            break;
        bytes[at - x] = (char)byte;
        last = byte == ' ' ? last : at;
    }
    len = (size_t)(last - x) + 1;
    pen_text(job->pen, cell.left, cell.top + (tall ? 0 : GLYPH_TOP), row[x].ink, bytes, len);
    if (tall)
        pen_text(job->pen, cell.left, cell.top + CELL_HEIGHT - GLYPH_SIZE, row[x].ink, bytes, len);
    return last;
}

static void paint_ink(const struct job *job, int y, int ink)
{
    const struct glyph *row = job->wanted->rows[y];

    for (int x = 0; x < RIP_COLUMNS; x++) {
        if (job->due[y][x] && row[x].byte != ' ' && row[x].ink == ink)
            x = shape_of(row[x].byte) ? paint_shape(job, x, y) : paint_words(job, x, y);
    }
}

void rip_paint_text(struct pen *pen, const struct sheet *shown, const struct sheet *wanted)
{
    struct job job = {.pen = pen, .shown = shown, .wanted = wanted};

    for (int y = 0; y < RIP_ROWS; y++)
        find_due(&job, y);
    for (int paper = 0; paper < EGA_COLOURS; paper++) {
        for (int y = 0; y < RIP_ROWS; y++)
            paint_paper(&job, y, paper);
    }
    for (int y = 0; y < RIP_ROWS; y++)
        paint_buttons(&job, y);
    for (int ink = 0; ink < EGA_COLOURS; ink++) {
        for (int y = 0; y < RIP_ROWS; y++)
            paint_ink(&job, y, ink);
    }
}
