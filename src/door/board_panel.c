/* The board's frame on a terminal that can place text: the squares, and a panel beside or below. */
#include "board.h"
#include "postal.h"

enum {
    LIST_TOP = 4,    /* under the title, a player's two rows and a rule */
    STATE_ROWS = 3,  /* more are taken from above when needed */
    FOOT_ROWS = 4,   /* prompt, two of keys, status */
    PLAYER_ROWS = 4, /* a rule, a player's two rows and the deadline */
    LIST_LEAST_ROWS = 2,
    NUMBER_WIDTH = 5,
    MOVE_WIDTH = 8,
    COMMAND_WIDTH = 11,
};

static struct area rows_of(struct area panel, int y, int height)
{
    return (struct area){panel.x, y, panel.width, height};
}

static void draw_line(struct board *board, struct area row, struct style style, struct buf *text)
{
    screen_text(&board->ui->screen, row.x, row.y, row.width, style, buf_text(text));
    buf_cut(text, 0);
}

static void draw_player(struct board *board, struct area area, enum side side)
{
    struct screen *screen = &board->ui->screen;
    bool under_way = board->kind != BOARD_STORED || board->match.game.status == GAME_ACTIVE;
    bool on_move = under_way && board_position(board)->turn == side;
    struct buf text = {0};
    int rating_x;

    board_add_rating(board, side, &text);
    rating_x = area.x + area.width - (int)text.len;
    screen_text(screen, rating_x, area.y, (int)text.len, STYLE_QUIET, buf_text(&text));
    screen_put(screen, area.x, area.y, on_move ? RUNE_POINTER : ' ', STYLE_KEY);
    screen_text(screen, area.x + 2, area.y, rating_x - area.x - 2 - (text.len > 0), STYLE_STRONG,
                board_name(board, side));
    buf_cut(&text, 0);
    board_add_captures(board, side, &text);
    if (text.len == 0 && board->kind != BOARD_PRACTICE &&
        !(board->match.game.status == GAME_OPEN && board->match.game.colours_by_lot))
        buf_add_text(&text, side_name(side));
    if ((int)text.len <= area.width - 2)
        area = (struct area){area.x + 2, area.y, area.width - 2, area.height};
    draw_line(board, rows_of(area, area.y + 1, 1), STYLE_PLAIN, &text);
    buf_free(&text);
}

/* The rule beside a player, which carries their clock. */
static void draw_rule(struct board *board, struct area row, enum side side)
{
    const struct game *game = &board->match.game;
    struct instant now = board->timing.now;
    bool runs =
        clocks_state(game, now) == CLOCKS_RUNNING && game->seat[side].player == game->awaited;
    bool low = clocks_left_ms(game, side, now) < TENTHS_UNDER_MS;
    struct style running = low ? STYLE_HURRY : STYLE_SELECTED;
    char figures[TIME_BYTES];
    char face[TIME_BYTES + 2];
    int width;

    screen_fill(&board->ui->screen, row, RUNE_RULE, STYLE_QUIET);
    board_draw_bank(board, row, side);
    if (!board_is_timed(board))
        return;
    width = text_width(
        text_format(face, sizeof face, runs ? "[%s]" : " %s ", board_clock(board, side, figures)));
    screen_text(&board->ui->screen, row.x + row.width - width, row.y, width,
                runs ? running : STYLE_STRONG, face);
}

static void draw_list_row(struct board *board, struct area area, int row)
{
    const struct history *history = board_history(board);
    struct screen *screen = &board->ui->screen;
    char number[16];

    screen_text(screen, area.x, area.y, NUMBER_WIDTH + 1, STYLE_QUIET,
                text_format(number, sizeof number, "%3d.", history->start.fullmove + row));
    for (enum side side = WHITE; side <= BLACK; side++) {
        int index = board_list_index(history, row, side);
        struct area cell = {area.x + NUMBER_WIDTH + (int)side * MOVE_WIDTH, area.y, MOVE_WIDTH, 1};

        if (index < 0 || index >= history->plies)
            continue;
        screen_text(screen, cell.x, cell.y, cell.width,
                    index == board->ply - 1 ? STYLE_SELECTED : STYLE_PLAIN,
                    history_san(history, index));
        screen_add_zone(screen, cell, key_for_click(CLICK_PLY, index + 1));
    }
}

static void draw_moves(struct board *board, struct area area)
{
    const struct history *history = board_history(board);
    int current = board->ply > 0 ? board_list_row_of(history, board->ply - 1) : 0;
    /* The list moves several rows at a time, so that most moves redraw only one of them. */
    int leap = (area.height + 1) / 2;
    int first = current < area.height ? 0 : (current - area.height) / leap * leap + leap;

    for (int row = first; row < board_list_rows(history) && row < first + area.height; row++)
        draw_list_row(board, rows_of(area, area.y + row - first, 1), row);
}

/* Draws at the foot of the area, and returns the rows taken. */
static int draw_talk(struct board *board, struct area area)
{
    struct buf talk = {0};
    int most = area.height - LIST_LEAST_ROWS;
    int rows;

    board_add_talk(board, &talk);
    rows = page_text_rows(buf_text(&talk), area.width);
    board->talk_was_cut = rows > most;
    rows = rows > most ? most : rows;
    if (rows > 0)
        page_draw_text(board->ui,
                       rows_of(area, area.y + area.height - rows, rows - board->talk_was_cut),
                       STYLE_TALK, talk.data);
    if (rows > 0 && board->talk_was_cut)
        page_draw_hints(board->ui, rows_of(area, area.y + area.height - 1, 1),
                        HINTS({board->first_new_message ? "M" : "V", "reads the rest"}));
    buf_free(&talk);
    return rows > 0 ? rows : 0;
}

/* At the foot of the area, if the moves can spare it. Returns the rows taken. */
static int draw_opening(struct board *board, struct area area)
{
    struct buf title = {0};
    int rows;

    board_add_opening(board, &title);
    rows = title.len == 0 || area.height <= LIST_LEAST_ROWS                           ? 0
           : area.height > LIST_LEAST_ROWS + 2 && text_width(title.data) > area.width ? 2
                                                                                      : 1;
    if (rows == 1)
        screen_text(&board->ui->screen, area.x, area.y + area.height - 1, area.width, STYLE_QUIET,
                    title.data);
    else if (rows > 1)
        page_draw_text(board->ui, rows_of(area, area.y + area.height - rows, rows), STYLE_QUIET,
                       title.data);
    buf_free(&title);
    return rows;
}

static void draw_menu(struct board *board, struct area area)
{
    const struct command_menu *menu = board->menu;
    bool crowded = menu->count > 2 * area.height && area.width >= 3 * COMMAND_WIDTH;
    int columns = crowded ? area.width / COMMAND_WIDTH : 2;
    int rows = (menu->count + columns - 1) / columns;
    char name[32];

    for (int i = 0; i < menu->count; i++) {
        struct area cell = {area.x + i / rows * (area.width / columns), area.y + i % rows,
                            area.width / columns - 1, 1};

        screen_text(&board->ui->screen, cell.x, cell.y, cell.width,
                    i == menu->selected ? STYLE_SELECTED : STYLE_KEY,
                    text_format(name, sizeof name, "/%-9s", menu->names[i]));
        screen_add_zone(&board->ui->screen, cell, key_for_click(CLICK_ROW, i));
    }
}

/* Draws upward from above `bottom`, and returns the top row used. */
static int draw_state(struct board *board, struct area panel, int bottom)
{
    struct ui *ui = board->ui;
    int most = bottom - panel.y - LIST_TOP - LIST_LEAST_ROWS - PLAYER_ROWS;
    struct buf text = {0};
    struct style style = ui->notice_is_bad ? STYLE_BAD : STYLE_GOOD;
    int rows;

    if (ui->notice.len > 0)
        buf_printf(&text, "%s\n", ui->notice.data);
    if (ui->notice.len == 0 || board->question)
        style = board_add_state(board, &text);
    else if (board_is_timed(board))
        board_add_state(board, &text); /* there is no time to press a key and look again */
    rows = page_text_rows(buf_text(&text), panel.width);
    rows = rows < STATE_ROWS + (board->menu != NULL) ? STATE_ROWS + (board->menu != NULL) : rows;
    rows = rows > most ? most : rows;
    page_draw_text(ui, rows_of(panel, bottom - rows, rows), style, buf_text(&text));
    buf_free(&text);
    return bottom - rows;
}

void board_draw_screen(struct board *board)
{
    struct ui *ui = board->ui;
    struct hint hints[8];
    struct buf text = {0};
    struct area panel;
    struct area list;
    int foot;
    int y;

    page_clear(ui);
    panel = ui->kind == TERM_RIP ? board_draw_picture(board) : board_draw_squares(board);
    foot = panel.y + panel.height - FOOT_ROWS;
    y = draw_state(board, panel, foot) - PLAYER_ROWS;

    screen_fill(&ui->screen, rows_of(panel, panel.y, 1), ' ', STYLE_BAR);
    board_add_title(board, &text);
    draw_line(board, rows_of(panel, panel.y, 1), STYLE_BAR, &text);
    draw_player(board, rows_of(panel, panel.y + 1, 2), side_other(board->bottom));
    draw_rule(board, rows_of(panel, panel.y + LIST_TOP - 1, 1), side_other(board->bottom));

    list = rows_of(panel, panel.y + LIST_TOP, y - panel.y - LIST_TOP);
    if (board->menu) {
        draw_menu(board, list);
    } else {
        list.height -= board_chat_draw(board, list);
        list.height -= draw_talk(board, list);
        list.height -= draw_opening(board, list);
        draw_moves(board, list);
    }

    draw_rule(board, rows_of(panel, y, 1), board->bottom);
    draw_player(board, rows_of(panel, y + 1, 2), board->bottom);
    board_add_deadline(board, &text);
    draw_line(board, rows_of(panel, y + 3, 1), STYLE_QUIET, &text);

    field_draw(ui, rows_of(panel, foot, 1), board_prompt_label(board),
               board->question ? NULL : &board->typed);
    if (board->question || ui->kind != TERM_RIP)
        page_draw_hints(ui, rows_of(panel, foot + 1, 2),
                        board->question ? board->question->hints : board_hints(board, hints));
    page_draw_status(ui, rows_of(panel, foot + 3, 1));
    buf_free(&text);
}
