#include "rip_parts.h"
#include "zchess/base/memory.h"
#include "zchess/term/icon.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_CHANGE = 200 /* bytes, below which starting afresh is not worth trying */
};

/* What the terminal is believed to show. */
struct rip {
    struct sheet sheet;
    struct picture picture; /* no rows for none */
    bool icons;
    struct regions regions;
};

struct rip *rip_begin(struct buf *out)
{
    struct rip *rip = memory_new(1, sizeof *rip);
    struct pen pen = pen_begin(out);

    sheet_clear(&rip->sheet);
    buf_add_text(out, "\r\n");
    pen_command(&pen, "*");
    pen_command(&pen, "w0000000000"); /* no text window */
    pen_command(&pen, "W00");         /* drawing replaces what was there */
    pen_command(&pen, "=00000001");   /* thin, solid lines */
    pen_command(&pen, "Y00000100");   /* the 8x8 font */
    rip_set_button_style(&pen);
    pen_end(&pen);
    return rip;
}

/* Keeps the picture, which must have the layout of the screen's, if there is one. */
static struct pen paint_changes(const struct rip *rip, const struct screen *screen,
                                const struct sheet *sheet, struct buf *out)
{
    struct pen pen = pen_begin(out);

    if (screen->picture)
        rip_paint_picture(&pen, &rip->picture, screen->picture, rip->icons);
    rip_paint_text(&pen, &rip->sheet, sheet);
    return pen;
}

static struct pen paint_afresh(struct rip *rip, const struct screen *screen,
                               const struct sheet *sheet, struct buf *out)
{
    struct pen pen = pen_begin(out);

    pen_command(&pen, "E");
    sheet_clear(&rip->sheet);
    rip_paint_text(&pen, &rip->sheet, sheet);
    if (screen->picture)
        rip_paint_picture(&pen, NULL, screen->picture, rip->icons);
    return pen;
}

void rip_paint(struct rip *rip, const struct screen *screen, bool icons, struct buf *out)
{
    const struct picture *picture = screen->picture;
    bool alike = picture ? rip_same_layout(&rip->picture, picture) && icons == rip->icons
                         : rip->picture.rows == 0;
    struct buf changes = {0};
    struct buf afresh = {0};
    struct sheet sheet;
    struct pen pen = pen_begin(&changes);

    assert(screen->width == RIP_COLUMNS && screen->height == RIP_ROWS);
    sheet_from_screen(&sheet, screen);
    rip->icons = icons;
    if (alike)
        pen = paint_changes(rip, screen, &sheet, &changes);
    if (!alike || (!picture && changes.len > SMALL_CHANGE)) {
        struct pen other = paint_afresh(rip, screen, &sheet, &afresh);

        pen = !alike || afresh.len < changes.len ? other : pen;
    }
    rip_paint_regions(&pen, &rip->regions, screen, picture && rip->picture.rows == picture->rows);
    if (pen.out->len > 0)
        pen_command(&pen, "#");
    pen_end(&pen);
    buf_add_text(out, buf_text(pen.out));
    rip->sheet = sheet;
    rip->picture = picture ? *picture : (struct picture){0};
    buf_free(&changes);
    buf_free(&afresh);
}

static void send_alone(const char *command, struct buf *out)
{
    struct pen pen = pen_begin(out);

    pen_command(&pen, command);
    pen_command(&pen, "#");
    pen_end(&pen);
}

void rip_end(struct rip *rip, struct buf *out)
{
    send_alone("*", out);
    free(rip);
}

/* A bell would go to the hidden text window. */
void rip_ring(struct buf *out)
{
    send_alone("1\x1b"
               "0000$BEEP$",
               out);
}

static void ask_size_of(const char *name, struct buf *out)
{
    struct pen pen = pen_begin(out);

    pen_command(&pen, "1F020000");
    buf_add_text(out, name);
    pen_end(&pen);
}

int rip_ask_icons(bool converts, struct buf *out)
{
    char name[ICON_NAME_BYTES];

    /* The last in each ZIP, so that a set that is half unpacked does not count. */
    ask_size_of(icon_name(false, 'P', false, name), out);
    if (converts) {
        memcpy(strchr(name, '.'), ".BMP", sizeof ".BMP");
        ask_size_of(name, out);
    }
    return 1 + converts;
}

void rip_ask_version(struct buf *out)
{
    /* To other terminals the question is an unfinished sequence, which '_' ends to no effect. */
    buf_add_text(out, "\x1b[!_");
}
