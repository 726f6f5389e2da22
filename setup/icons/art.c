#include "art.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_MOST = 200,
    EGA_COLOURS = 16,
};

struct source {
    const char *path;
    FILE *file;
    int line;
    char text[LINE_MOST + 1]; /* without blanks at its ends */
};

void art_fail(const char *path, int line, const char *why)
{
    if (line > 0)
        fprintf(stderr, "%s:%d: %s\n", path, line, why);
    else
        fprintf(stderr, "%s: %s\n", path, why);
    exit(1);
}

static struct source source_open(const char *path)
{
    struct source source = {.path = path, .file = fopen(path, "rb")};

    if (!source.file)
        art_fail(path, 0, strerror(errno));
    return source;
}

/* False at the end of the file, which DOS editors mark with Ctrl-Z. */
static bool read_line(struct source *source)
{
    size_t len = 0;
    int byte;

    source->line++;
    while ((byte = getc(source->file)) != EOF && byte != '\n' && byte != '\r' && byte != 0x1A) {
        if (len == LINE_MOST)
            art_fail(source->path, source->line, "the line is over 200 characters long");
        if (byte == '\0')
            art_fail(source->path, source->line, "this is not plain text; save it as UTF-8");
        if (len > 0 || !isspace(byte))
            source->text[len++] = (char)tolower(byte);
        if (source->line == 1 && len == 3 && memcmp(source->text, "\xEF\xBB\xBF", 3) == 0)
            len = 0;
    }
    if (byte == '\r' && (byte = getc(source->file)) != '\n')
        ungetc(byte, source->file);
    while (len > 0 && isspace((unsigned char)source->text[len - 1]))
        len--;
    source->text[len] = '\0';
    return len > 0 || byte != EOF;
}

/* The next line that is neither blank nor a comment, in lower case. Empty at the end. */
static const char *next_line(struct source *source)
{
    while (read_line(source) && (source->text[0] == '\0' || source->text[0] == ';'))
        continue;
    return source->text[0] == ';' ? "" : source->text;
}

static void expect(struct source *source, bool holds, const char *what)
{
    char why[128];

    snprintf(why, sizeof why, "expected %s", what);
    if (!holds)
        art_fail(source->path, source->line, why);
}

static void source_close(struct source *source)
{
    expect(source, *next_line(source) == '\0', "the end of the file");
    fclose(source->file);
}

static void read_pieces(struct art *art, const char *path)
{
    static const char *const names[] = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    struct source source = source_open(path);

    for (size_t piece = 0; ICON_PIECES[piece]; piece++) {
        expect(&source, strcmp(next_line(&source), names[piece]) == 0, names[piece]);
        for (int y = 0; y < ICON_HEIGHT; y++) {
            const char *row = next_line(&source);

            expect(&source, strlen(row) == ICON_WIDTH && strspn(row, "." ART_INKS) == ICON_WIDTH,
                   "one of a piece's 35 rows, with 32 of the characters ." ART_INKS);
            /* A square's frame is drawn over these rows, and wiped with the square's colour. */
            expect(&source, (y > 0 && y < ICON_HEIGHT - 1) || strspn(row, ".") == ICON_WIDTH,
                   "only dots in a piece's first and last rows");
            memcpy(art->pixels[piece][y], row, ICON_WIDTH);
        }
    }
    source_close(&source);
}

static void read_colours(struct art *art, const char *path)
{
    static const char *const sides[] = {"white", "black"};
    struct source source = source_open(path);

    for (int side = 0; side < 2; side++) {
        const char *at = next_line(&source);

        expect(&source, strncmp(at, sides[side], strlen(sides[side])) == 0, sides[side]);
        at += strlen(sides[side]);
        for (size_t ink = 0; ART_INKS[ink]; ink++) {
            char *end;
            long colour = strtol(at, &end, 10);

            expect(&source, end > at && colour >= 0 && colour < EGA_COLOURS,
                   "five colours, each from 0 to 15");
            art->colours[side][ink] = (int)colour;
            at = end;
        }
        expect(&source, *at == '\0', "no more than five colours");
    }
    source_close(&source);
}

void art_read(struct art *art, const char *pieces_path, const char *colours_path)
{
    read_pieces(art, pieces_path);
    read_colours(art, colours_path);
}
