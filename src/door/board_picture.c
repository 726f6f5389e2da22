/* The board for a RIP terminal: a picture, and a row of buttons along the foot of the screen. */
#include "board.h"

#include "zchess/base/memory.h"
#include "zchess/term/picture.h"

static struct tile tile_of(const struct board *board, const struct diagram *diagram, int square)
{
    struct tile tile = {.light = square_is_light(square)};
    char text[4];

    board_square_text(board, diagram, square, ' ', text);
    tile.dot = text[1] == '*';
    tile.piece = (char)(tile.dot || text[1] == ' ' ? 0 : text[1]);
    /* A previewed move has the last move's frame already, so confirming it sends little. */
    if (text[0] == '(' || (board->previewing && text[0] == '[')) {
        tile.ink = INK_YELLOW;
        tile.right = board->previewing && square == move_landing(board->preview) ? '?' : 0;
    } else if (text[0] != ' ') {
        tile.ink = text[0] == '!' ? INK_BRIGHT_RED : text[0] == '>' ? INK_WHITE : INK_BRIGHT_GREEN;
        tile.left = text[0];
        tile.right = text[2];
    }
    return tile;
}

/* They stay while a question is up, which has buttons of its own in the panel. */
static void draw_buttons(struct board *board)
{
    static const struct hint steps[] = {
        {"[", "first"}, {"<", "prev"}, {">", "next"}, {"]", "last"}};
    const struct screen *screen = &board->ui->screen;
    struct hint room[8];
    struct hint hints[COUNT_OF(steps) + COUNT_OF(room)];
    size_t count = 0;

    for (; count < COUNT_OF(steps); count++)
        hints[count] = steps[count];
    for (const struct hint *hint = board_hints(board, room); hint->label; hint++) {
        if (hint->label[0] != '<' && hint->label[0] != '>')
            hints[count++] = *hint;
    }
    hints[count] = (struct hint){NULL, NULL};
    page_draw_hints(board->ui, (struct area){1, screen->height - 1, screen->width - 2, 1}, hints);
}

struct area board_draw_picture(struct board *board)
{
    struct screen *screen = &board->ui->screen;
    struct picture *picture = picture_add(screen, 0, 0, PICTURE_SIDE);
    struct diagram diagram = board_diagram(board);

    for (int place = 0; place < SQUARE_COUNT; place++) {
        int square = board_square_at(board, place % PICTURE_SIDE, place / PICTURE_SIDE);

        picture->tiles[place] = tile_of(board, &diagram, square);
        picture->files[place % PICTURE_SIDE] = square_name(square)[0];
        picture->ranks[place / PICTURE_SIDE] = square_name(square)[1];
        screen_add_zone(screen, picture_zone(picture, place), key_for_click(CLICK_SQUARE, square));
    }
    draw_buttons(board);
    /* The panel's buttons need a cell to their left. */
    return (struct area){PICTURE_COLUMNS + 1, 0, screen->width - PICTURE_COLUMNS - 1,
                         screen->height - 2};
}
