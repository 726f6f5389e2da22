/* Reading a screen's file: its SAUCE record, its picture and its placeholders. */
#include "art_parts.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/files/bulletin.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    DOS_END_OF_FILE = 0x1A,
    SAUCE_BYTES = 128,
    SAUCE_DATA_TYPE = 94, /* places in the record */
    SAUCE_COLUMNS = 96,
    SAUCE_COMMENTS = 104,
    SAUCE_FLAGS = 105,
    SAUCE_CHARACTERS = 1,
    SAUCE_ICE = 1,
    COMMENT_BYTES = 64,
};

static const char *const fields[] = {ART_FIELDS, NULL};
static const char *const row_fields[] = {STANDING_FIELDS, NULL};
static const struct template_form text_form = {fields, row_fields, NULL};
static const struct template_form ansi_form = {fields, NULL, NULL};

/* Cuts off the record and its comments, which need not have a Ctrl-Z before them. */
static struct ansi_art without_sauce(const char *bytes, size_t len)
{
    struct ansi_art art = {bytes, len, ART_COLUMNS, false};
    const unsigned char *record;
    size_t comments;
    int columns;

    if (len < SAUCE_BYTES || memcmp(bytes + len - SAUCE_BYTES, "SAUCE0", strlen("SAUCE0")) != 0)
        return art;
    art.len -= SAUCE_BYTES;
    record = (const unsigned char *)bytes + art.len;
    comments = strlen("COMNT") + (size_t)record[SAUCE_COMMENTS] * COMMENT_BYTES;
    if (comments <= art.len && memcmp(bytes + art.len - comments, "COMNT", strlen("COMNT")) == 0)
        art.len -= comments;
    if (record[SAUCE_DATA_TYPE] != SAUCE_CHARACTERS)
        return art;
    columns = record[SAUCE_COLUMNS] | record[SAUCE_COLUMNS + 1] << 8;
    art.columns = columns > 0 && columns <= ART_MOST_COLUMNS ? columns : ART_COLUMNS;
    art.ice = record[SAUCE_FLAGS] & SAUCE_ICE;
    return art;
}

int art_slot_length(const struct screen *picture, int x, int y)
{
    const struct cell *cells = screen_cell(picture, x, y);

    for (int i = 1; cells[0].rune == '{' && x + i < picture->width; i++) {
        int rune = cells[i].rune < 0x80 ? (int)cells[i].rune : 0;

        if (rune == '}' && i > 3)
            return i + 1;
        if (!isalpha(rune) && (i <= 3 || !rune || !strchr("_:> 0123456789", rune)))
            break;
    }
    return 0;
}

bool art_reach(struct screen *picture, int y)
{
    size_t old = (size_t)picture->width * (size_t)picture->height;
    size_t count = (size_t)picture->width * ((size_t)y + 1);

    if (y < picture->height || y >= ART_MOST_ROWS)
        return y < ART_MOST_ROWS;
    picture->cells = memory_resize(picture->cells, count, sizeof *picture->cells);
    picture->height = y + 1;
    while (old < count)
        picture->cells[old++] = (struct cell){' ', STYLE_PLAIN, 0};
    return true;
}

void art_trim(struct screen *picture)
{
    int used = picture->width * picture->height;

    while (used > 0 && picture->cells[used - 1].rune == ' ' &&
           picture->cells[used - 1].style.paper == INK_BLACK)
        used--;
    picture->height = (used + picture->width - 1) / picture->width;
    picture->cells = memory_resize(picture->cells, (size_t)used + (size_t)picture->width,
                                   sizeof *picture->cells);
}

static struct lines slots_of(const struct screen *picture)
{
    struct lines lines = {0};

    for (int y = 0; y < picture->height; y++) {
        struct buf line = {0};

        for (int x = 0; x < picture->width; x++) {
            int len = art_slot_length(picture, x, y);

            for (int i = 0; i < len; i++)
                buf_add_rune(&line, screen_cell(picture, x + i, y)->rune);
            buf_add_text(&line, len > 0 ? SLOT_END : "");
        }
        lines_insert(&lines, lines.count, buf_text(&line));
        buf_free(&line);
    }
    return lines;
}

enum status art_parse(const char *bytes, size_t len, enum art_format format, const char *origin,
                      struct art **out, struct fault *fault)
{
    struct art *art = memory_new(1, sizeof *art);
    struct ansi_art source = without_sauce(bytes, len);
    struct lines lines = {0};
    enum status status = STATUS_OK;
    bool fits;

    if (format == ART_TEXT) {
        status = lines_parse(bytes, source.len, origin, &lines, fault);
        fits = lines.count <= ART_MOST_ROWS;
    } else {
        const char *mark = memchr(bytes, DOS_END_OF_FILE, source.len);

        source.len = mark ? (size_t)(mark - bytes) : source.len;
        fits = art_play_ansi(source, &art->picture);
        art_trim(&art->picture);
        lines = slots_of(&art->picture);
    }
    if (!fits)
        status = fault_set(fault, STATUS_REFUSED, "%s line %d: a screen has at most %d lines",
                           origin, ART_MOST_ROWS + 1, ART_MOST_ROWS);
    if (status == STATUS_OK && lines.count == 0)
        status = fault_set(fault, STATUS_REFUSED, "%s is empty", origin);
    if (status == STATUS_OK)
        status = template_parse(&lines, origin, format == ART_TEXT ? &text_form : &ansi_form,
                                &art->template, fault);
    lines_free(&lines);
    *out = status == STATUS_OK ? art : NULL;
    if (status != STATUS_OK)
        art_free(art);
    return status;
}

void art_free(struct art *art)
{
    if (!art)
        return;
    template_free(art->template);
    screen_free(&art->picture);
    free(art);
}

size_t art_rows(const struct art *art)
{
    return template_rows(art->template);
}
