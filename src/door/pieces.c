#include "pieces.h"

#include "zchess/base/embedded.h"

#include <string.h>

#define PIECES_FOLDER "setup/pieces/"

/* A row of the art holds one row of each piece, between bars. */
static void read_row(const char *line, struct piece_set *set)
{
    int kind = -1;
    int x = 0;

    while (*line && *line != '\n') {
        uint32_t rune = text_next(&line);

        if (rune == '|') {
            set->width = kind == 0 ? x : set->width;
            kind++;
            x = 0;
        } else if (kind < PIECE_KINDS && x < PIECE_MOST_WIDTH) {
            set->runes[kind][set->height][x++] = (uint16_t)rune;
        }
    }
    set->height++;
}

static void read_set(const char *text, struct piece_set *set)
{
    memset(set, 0, sizeof *set);
    for (; text && set->height < PIECE_MOST_HEIGHT; text = strchr(text, '\n')) {
        text += *text == '\n';
        if (*text == '|')
            read_row(text, set);
    }
}

bool piece_set_choose(int width, int height, struct piece_set *out)
{
    out->width = 0;
    for (const struct embedded *file = embedded_files; file->path; file++) {
        struct piece_set set;

        if (strncmp(file->path, PIECES_FOLDER, strlen(PIECES_FOLDER)) != 0)
            continue;
        read_set(file->text, &set);
        if (set.width <= width && set.height <= height && set.width > out->width)
            *out = set;
    }
    return out->width > 0;
}

const struct piece_set *piece_set_recall(struct piece_choice *choice, int width, int height)
{
    if (width != choice->most_width || height != choice->most_height)
        piece_set_choose(width, height, &choice->set);
    choice->most_width = width;
    choice->most_height = height;
    return choice->set.width > 0 ? &choice->set : NULL;
}

struct square_colours square_colours(const struct ui *ui, bool light, enum square_state state)
{
    /* Dark, then light. Each has to show both a white and a black piece. */
    static const uint8_t ansi_papers[][2] = {
        [SQUARE_PLAIN] = {INK_BROWN, INK_CYAN},
        [SQUARE_LAST_MOVE] = {INK_GREEN, INK_GREEN},
        [SQUARE_CHOSEN] = {INK_MAGENTA, INK_MAGENTA},
        [SQUARE_CHECK] = {INK_RED, INK_RED},
    };
    static const uint8_t palette_papers[][2] = {
        [SQUARE_PLAIN] = {137, 180},
        [SQUARE_LAST_MOVE] = {71, 107},
        [SQUARE_CHOSEN] = {32, 74},
        [SQUARE_CHECK] = {160, 160},
    };

    if (ui->kind == TERM_UTF8 && ui->terminal.palette)
        return (struct square_colours){palette_papers[state][light],
                                       {231, 16},
                                       light ? 94 : 230,
                                       state == SQUARE_CHECK ? 231 : 22};
    return (struct square_colours){ansi_papers[state][light],
                                   {INK_WHITE, INK_BLACK},
                                   light && state == SQUARE_PLAIN ? INK_BLACK : INK_YELLOW,
                                   INK_YELLOW};
}

void piece_draw(struct screen *screen, const struct piece_set *set, int x, int y,
                struct piece piece, struct square_colours colours)
{
    bool empty = piece.kind == NO_PIECE;
    struct style style = STYLE(colours.piece[empty ? WHITE : piece.side], colours.paper);

    if (x < 0 || y < 0 || x + set->width > screen->width || y + set->height > screen->height)
        return;
    /* The art is our own and has no wide characters, so it needs none of screen_put's checks. */
    for (int row = 0; row < set->height; row++) {
        struct cell *cells = &screen->cells[(y + row) * screen->width + x];

        for (int column = 0; column < set->width; column++)
            cells[column] = (struct cell){.rune = empty ? ' ' : set->runes[piece.kind][row][column],
                                          .style = style};
    }
}
