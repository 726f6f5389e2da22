#include "board_chat.h"

#include "consultation.h"
#include "zchess/club/talk.h"

#include <string.h>

enum {
    USUAL_ROWS = 5, /* more are taken for one long line */
    MOVE_ROWS_KEPT = 2,
    LINES_ON_ARRIVAL = 5,
    LINES_KEPT_BYTES = 2048,
};

void board_chat_free(struct board_chat *chat)
{
    chat_free(&chat->watchers);
    buf_free(&chat->lines);
}

static void add_line(struct board *board, struct buf *line)
{
    struct buf *lines = &board->chat.lines;

    while (lines->len > LINES_KEPT_BYTES) {
        size_t first = strcspn(lines->data, "\n") + 1;

        memmove(lines->data, lines->data + first, lines->len - first);
        buf_cut(lines, lines->len - first);
    }
    buf_printf(lines, "%s\n", line->data);
    ui_announce(board->ui, line->data);
    buf_cut(line, 0);
}

/* Of what was said before the caller came, or hidden from a player until the end, only the last. */
static size_t first_wanted(size_t count, int64_t last_taken)
{
    return last_taken || count < LINES_ON_ARRIVAL ? 0 : count - LINES_ON_ARRIVAL;
}

static void take_messages(struct board *board, struct buf *line)
{
    const struct remarks *messages = &board->messages;

    for (size_t i = first_wanted(messages->count, board->chat.last_message); i < messages->count;
         i++) {
        if (messages->rows[i].id <= board->chat.last_message)
            continue;
        board->chat.last_message = messages->rows[i].id;
        buf_printf(line, "%s says: %s", messages->rows[i].author_name, messages->rows[i].text);
        add_line(board, line);
    }
}

static void take_lines(struct board *board, const struct chat *chat, int64_t *last_taken,
                       struct buf *line)
{
    for (size_t i = first_wanted(chat->count, *last_taken); i < chat->count; i++) {
        if (chat->rows[i].id <= *last_taken)
            continue;
        *last_taken = chat->rows[i].id;
        chat_add_line(line, &chat->rows[i]);
        add_line(board, line);
    }
}

void board_chat_load(struct board *board)
{
    struct visit *visit = board->visit;
    struct buf line = {0};

    chat_free(&board->chat.watchers);
    visit_ok(visit, club_watchers_chat(visit->club, &board->match.game, visit->player.id,
                                       &board->chat.watchers));
    if (game_is_timed(&board->match.game))
        take_messages(board, &line);
    take_lines(board, &board->team.talk, &board->chat.last_team_line, &line);
    take_lines(board, &board->chat.watchers, &board->chat.last_comment, &line);
    buf_free(&line);
}

bool board_chat_begin(struct board *board)
{
    const struct game *game = &board->match.game;

    if (board->kind != BOARD_STORED ||
        (board_player(board) && !(game_is_timed(game) && game->status == GAME_ACTIVE)))
        return false;
    field_set(&board->typed, "\"");
    ui_tell(board->ui, board_player(board)    ? "Type a line for your opponent."
                       : game_has_ended(game) ? "Type a line for all who look at this game."
                                              : "Type a line for the other watchers.");
    return true;
}

bool board_chat_submit(struct board *board, const char *typed)
{
    struct visit *visit = board->visit;
    const char *text = typed + 1;
    bool said;

    if (board->kind != BOARD_STORED || (*typed != '"' && *typed != '\''))
        return false;
    if (!*text)
        return true;
    if (board_member(board)) {
        said = board_say_to_team(board, text);
    } else if (board_player(board)) {
        said = board_settle(board,
                            club_send_message(visit->club, &board->match, visit->player.id, text));
    } else {
        said = visit_ok(
            visit, club_say_to_watchers(visit->club, board->match.game.id, visit->player.id, text));
        board_chat_load(board);
    }
    if (!said)
        field_set(&board->typed, typed);
    else if (board_player(board) && !game_is_timed(&board->match.game))
        ui_tell(board->ui, "Message sent.");
    return true;
}

/* Draws up from the foot of `*area`, which is left with the rest. */
static void draw_above(struct ui *ui, struct area *area, struct style style, const char *text)
{
    int rows = page_text_rows(text, area->width);

    rows = rows < area->height ? rows : area->height;
    area->height -= rows;
    page_draw_text(ui, (struct area){area->x, area->y + area->height, area->width, rows}, style,
                   text);
}

int board_chat_draw(struct board *board, struct area area)
{
    const char *lines = buf_text(&board->chat.lines);
    struct area left = {area.x, area.y + MOVE_ROWS_KEPT, area.width, area.height - MOVE_ROWS_KEPT};
    struct buf banner = {0};
    const char *next;

    if (left.height <= 0)
        return 0;
    ui_add_banner(board->ui, &banner);
    draw_above(board->ui, &left, STYLE_ALERT, buf_text(&banner));
    buf_free(&banner);
    while ((next = strchr(lines, '\n')) && next[1] &&
           page_text_rows(lines, left.width) >
               (left.height < USUAL_ROWS ? left.height : USUAL_ROWS))
        lines = next + 1;
    draw_above(board->ui, &left, STYLE_TALK, lines);
    return area.height - MOVE_ROWS_KEPT - left.height;
}
