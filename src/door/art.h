/* A screen that the sysop has drawn: ANSI art or text, with placeholders. */
#ifndef ZCHESS_DOOR_ART_H
#define ZCHESS_DOOR_ART_H

#include "zchess/base/template.h"
#include "zchess/term/screen.h"

enum {
    ART_FILE_LIMIT = 256 * 1024,
    ART_COLUMNS = 80, /* unless a SAUCE record says otherwise */
    ART_MOST_COLUMNS = 200,
    ART_MOST_ROWS = 200,
};

enum art_format {
    ART_ANSI,
    ART_TEXT,
    ART_FORMATS,
};

/* The values of the placeholders go in this order. A row has those of the ratings bulletin. */
#define ART_FIELDS                                                                               \
    "bbs", "date", "sysop", "player", "node", "minutes", "section", "list", "rating", "waiting", \
        "telegrams"

struct art;

/* A mistake is STATUS_REFUSED, naming `origin` and the line, and `*out` is NULL. */
enum status art_parse(const char *bytes, size_t len, enum art_format format, const char *origin,
                      struct art **out, struct fault *fault);
/* Takes NULL. */
void art_free(struct art *art);

/* The most rows of the rating list that it shows. */
size_t art_rows(const struct art *art);
/* Draws it into a zeroed screen, of its own size, which the caller frees. */
void art_fill(const struct art *art, const struct template_values *values, struct screen *out);

/* art_ansi.c */

struct ansi_art {
    const char *bytes;
    size_t len;
    int columns;
    bool ice; /* blinking means a bright background */
};

/* Plays the codes onto a zeroed screen. False if the art goes below ART_MOST_ROWS. */
bool art_play_ansi(struct ansi_art art, struct screen *out);

/* art_runes.c */

/* What a PC shows for a byte, also below 32. */
uint32_t art_rune_of(unsigned char byte);
/* A block, shade or line. */
bool rune_is_drawing(uint32_t rune);
/* The nearest that a terminal with CP437 and eight backgrounds can show. */
struct cell art_cell_for_pc(struct cell cell);
/* The nearest without colour. */
char art_cell_as_ascii(struct cell cell);

#endif
