#include "zchess/term/ansi.h"

#include "zchess/base/cp437.h"

#include <string.h>

#define CSI "\x1b["

enum {
    BRIGHT = 8,
    PALETTE_START = 16,
    REWRITE_GAP = 6, /* unchanged cells that cost less to send again than to jump over */
};

/* The ink of a blank cannot be seen. */
static bool looks_like(const struct cell *cell, uint32_t rune, struct style style)
{
    return cell->rune == rune && cell->style.paper == style.paper &&
           (rune == ' ' || cell->style.ink == style.ink);
}

static bool is_shown(const struct ansi *ansi, const struct screen *screen, int x, int y)
{
    const struct cell *wanted = screen_cell(screen, x, y);

    return looks_like(screen_cell(&ansi->shown, x, y), wanted->rune, wanted->style);
}

static void add_colour(struct buf *codes, int base, int colour)
{
    if (colour >= PALETTE_START)
        buf_printf(codes, "%d;5;%d;", base + 8, colour);
    else
        buf_printf(codes, "%d;", colour >= BRIGHT ? base + 60 + colour - BRIGHT : base + colour);
}

/* BBS terminals get bright ink from bold, and only a full reset is sure to end it. */
static void add_pc_style(struct buf *codes, struct style now, struct style wanted)
{
    bool reset = now.ink >= BRIGHT && wanted.ink < BRIGHT;

    if (reset)
        buf_add_text(codes, "0;");
    if (now.ink < BRIGHT && wanted.ink >= BRIGHT)
        buf_add_text(codes, "1;");
    if (reset || now.ink % BRIGHT != wanted.ink % BRIGHT)
        add_colour(codes, 30, wanted.ink % BRIGHT);
    if (reset || now.paper != wanted.paper)
        add_colour(codes, 40, wanted.paper % BRIGHT);
}

static void set_style(struct ansi *ansi, struct style wanted, struct buf *out)
{
    if (wanted.ink == ansi->style.ink && wanted.paper == ansi->style.paper)
        return;
    buf_add_text(out, CSI);
    if (!ansi->utf8)
        add_pc_style(out, ansi->style, wanted);
    if (ansi->utf8 && wanted.ink != ansi->style.ink)
        add_colour(out, 30, wanted.ink);
    if (ansi->utf8 && wanted.paper != ansi->style.paper)
        add_colour(out, 40, wanted.paper);
    buf_cut(out, out->len - (out->data[out->len - 1] == ';'));
    buf_add_char(out, 'm');
    ansi->style = wanted;
}

static void move_to(struct ansi *ansi, int x, int y, struct buf *out)
{
    if (ansi->x >= 0 && y == ansi->y && x > ansi->x)
        buf_printf(out, CSI "%dC", x - ansi->x);
    else if (x != ansi->x || y != ansi->y)
        buf_printf(out, CSI "%d;%dH", y + 1, x + 1);
    ansi->x = x;
    ansi->y = y;
}

/* A terminal that also knows RIP may take "!|" for the start of a command, wherever the cursor is
 * believed to be. Any escape code between the two prevents that. */
static void part_rip_start(struct ansi *ansi, const struct cell *cell, struct buf *out)
{
    if (ansi->after_bang && cell->rune != CELL_RIGHT_HALF && cp437_nearest(cell->rune) == '|')
        buf_add_text(out, ansi->cursor_visible ? CSI "?25h" : CSI "?25l");
    ansi->after_bang = cell->rune == '!' || (cell->rune > '~' && cp437_nearest(cell->rune) == '!');
}

static void send_cell(struct ansi *ansi, const struct cell *cell, struct buf *out)
{
    set_style(ansi, cell->rune == ' ' ? STYLE(ansi->style.ink, cell->style.paper) : cell->style,
              out);
    part_rip_start(ansi, cell, out);
    ansi->x++;
    if (!ansi->utf8) {
        buf_add_char(out, (char)cp437_nearest(cell->rune == CELL_RIGHT_HALF ? ' ' : cell->rune));
    } else if (cell->rune != CELL_RIGHT_HALF) {
        buf_add_rune(out, cell->rune);
    } else {
        ansi->x = -1; /* terminals disagree about which characters are wide */
    }
}

/* Whether the cells from the cursor up to `x` can be sent again as plain bytes. */
static bool can_rewrite(const struct ansi *ansi, const struct screen *screen, int x, int y)
{
    if (ansi->x < 0 || ansi->y != y || x < ansi->x || x - ansi->x > REWRITE_GAP)
        return false;
    for (int at = ansi->x; at < x; at++) {
        const struct cell *cell = screen_cell(screen, at, y);

        if (cell->rune < ' ' || (ansi->utf8 && cell->rune > '~') ||
            !looks_like(cell, cell->rune, ansi->style))
            return false;
    }
    return true;
}

static void paint_row(struct ansi *ansi, const struct screen *screen, int y, struct buf *out)
{
    int blank_from = screen->width;

    if (memcmp(screen_cell(&ansi->shown, 0, y), screen_cell(screen, 0, y),
               (size_t)screen->width * sizeof(struct cell)) == 0)
        return;
    while (blank_from > 0 && looks_like(screen_cell(screen, blank_from - 1, y), ' ', STYLE_PLAIN))
        blank_from--;
    for (int x = 0; x < screen->width; x++) {
        if (is_shown(ansi, screen, x, y))
            continue;
        if (can_rewrite(ansi, screen, x, y)) {
            while (ansi->x < x)
                send_cell(ansi, screen_cell(screen, ansi->x, y), out);
        }
        move_to(ansi, x, y, out);
        if (x >= blank_from) {
            set_style(ansi, STYLE(ansi->style.ink, INK_BLACK), out);
            buf_add_text(out, CSI "K");
            return;
        }
        send_cell(ansi, screen_cell(screen, x, y), out);
        if (x + 1 < screen->width && screen_cell(screen, x + 1, y)->rune == CELL_RIGHT_HALF)
            send_cell(ansi, screen_cell(screen, ++x, y), out);
    }
}

static void clear(struct ansi *ansi, int width, int height, struct buf *out)
{
    if (ansi->utf8 && !ansi->begun)
        buf_add_text(out, CSI "?1049h");
    /* Some terminals home the cursor on a clear and some do not. */
    buf_add_text(out, CSI "0;37;40m" CSI "2J" CSI "H" CSI "?25l");
    screen_reset(&ansi->shown, width, height);
    ansi->begun = true;
    ansi->style = STYLE_PLAIN;
    ansi->x = 0;
    ansi->y = 0;
    ansi->cursor_visible = false;
}

void ansi_paint(struct ansi *ansi, const struct screen *screen, struct buf *out)
{
    bool cursor = screen->cursor_x >= 0;

    if (ansi->shown.width != screen->width || ansi->shown.height != screen->height)
        clear(ansi, screen->width, screen->height, out);
    for (int y = 0; y < screen->height; y++)
        paint_row(ansi, screen, y, out);
    memcpy(ansi->shown.cells, screen->cells,
           (size_t)screen->width * (size_t)screen->height * sizeof *screen->cells);
    if (cursor)
        move_to(ansi, screen->cursor_x, screen->cursor_y, out);
    if (cursor != ansi->cursor_visible)
        buf_add_text(out, cursor ? CSI "?25h" : CSI "?25l");
    ansi->cursor_visible = cursor;
}

void ansi_forget(struct ansi *ansi)
{
    screen_free(&ansi->shown);
}

void ansi_set_mouse(struct ansi *ansi, bool wanted, struct buf *out)
{
    if (wanted != ansi->mouse)
        buf_add_text(out, wanted ? CSI "?1000h" CSI "?1006h" : CSI "?1006l" CSI "?1000l");
    ansi->mouse = wanted;
}

void ansi_ask_size(struct ansi *ansi, struct buf *out)
{
    buf_add_text(out, CSI "255B" CSI "255C" CSI "6n" CSI "H");
    ansi->x = -1;
}

void ansi_end(struct ansi *ansi, struct buf *out)
{
    ansi_set_mouse(ansi, false, out);
    if (ansi->begun)
        buf_add_text(out, CSI "0m" CSI "2J" CSI "H" CSI "?25h");
    if (ansi->begun && ansi->utf8)
        buf_add_text(out, CSI "?1049l");
    ansi->begun = false;
    ansi_forget(ansi);
}

void ansi_ask_utf8(struct buf *out)
{
    /* A byte order mark takes no room as UTF-8, and three cells in any 8-bit set. */
    buf_add_text(out, "\r\xEF\xBB\xBF" CSI "6n\r   \r");
}
