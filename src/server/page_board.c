/* A position as SVG. A piece is drawn by naming its FEN letter; see setup/web/static/pieces.svg. */
#include "page.h"

#include "zchess/base/memory.h"

#include <string.h>

enum {
    SIDE = 8,
    PLACES = SIDE * SIDE, /* counted from the top left, as it is shown */
    SQUARE = 100,
    EMPTY = '-',
};

static const char *const marks[] = {"from", "to", "check"};

static int place_shown(int place, bool flipped)
{
    return flipped ? PLACES - 1 - place : place;
}

static void read_pieces(const json_t *position, bool flipped, char out[PLACES + 1])
{
    const char *fen = page_text(position, "fen");

    memset(out, EMPTY, PLACES);
    out[PLACES] = '\0';
    for (int place = 0; *fen && *fen != ' ' && place < PLACES; fen++) {
        if (*fen >= '1' && *fen <= '8')
            place += *fen - '0';
        else if (*fen != '/')
            out[place_shown(place++, flipped)] = *fen;
    }
}

/* A mark that the position lacks is shrunk to nothing. */
static void write_transform(struct page *page, const char *square, bool flipped)
{
    int place;

    if (strlen(square) != 2) {
        page_write(page, "scale(0)");
        return;
    }
    place = place_shown(('8' - square[1]) * SIDE + square[0] - 'a', flipped);
    page_write(page, "translate(%d %d)", place % SIDE * SQUARE, place / SIDE * SQUARE);
}

static void write_coordinates(struct page *page, bool flipped)
{
    for (int i = 0; i < SIDE; i++) {
        int line = flipped ? SIDE - 1 - i : i;

        page_write(page, "<text class='%s' x='4' y='%d'>%d</text>", i % 2 ? "light" : "dark",
                   i * SQUARE + 20, SIDE - line);
        page_write(page, "<text class='%s' x='%d' y='795'>%s</text>", i % 2 ? "dark" : "light",
                   i * SQUARE + 85, (char[]){(char)('a' + line), '\0'});
    }
}

void page_write_pieces(struct page *page)
{
    buf_add_text(page->out, web_static_text("pieces.svg"));
}

void page_write_board(struct page *page, const json_t *position, const char *label, bool flipped,
                      bool steppable)
{
    char pieces[PLACES + 1];

    page_write(page,
               "<svg class='board' viewBox='0 0 800 800' role='img' aria-label='%s'>"
               "<rect width='800' height='800' fill='url(#squares)'/>",
               label);
    for (size_t i = 0; steppable && i < COUNT_OF(marks); i++) {
        page_write(page, "<rect class='%s' x='2' y='2' width='96' height='96' transform='",
                   marks[i]);
        write_transform(page, page_text(position, marks[i]), flipped);
        page_write(page, "'/>");
    }
    if (steppable)
        write_coordinates(page, flipped);
    read_pieces(position, flipped, pieces);
    for (int place = 0; place < PLACES; place++) {
        if (steppable || pieces[place] != EMPTY)
            page_write(page, "<use href='#%s' x='%d' y='%d'/>", (char[]){pieces[place], '\0'},
                       place % SIDE * SQUARE, place / SIDE * SQUARE);
    }
    page_write(page, "</svg>\n");
}

void page_write_picture(struct page *page, const json_t *position, bool flipped)
{
    char pieces[PLACES + 1];

    read_pieces(position, flipped, pieces);
    page_write(page, " data-board='%s' data-label='%s'", pieces, page_text(position, "fen"));
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        page_write(page, " data-%s='", marks[i]);
        write_transform(page, page_text(position, marks[i]), flipped);
        page_write(page, "'");
    }
}
