/* The clocks in words and figures. A terminal that scrolls prints a frame again whenever its text
 * changes, so there nothing but the prompt may tick. */
#include "board.h"

#include "live.h"

char *board_clock(const struct board *board, enum side side, char out[TIME_BYTES])
{
    return clocks_format(clocks_left_ms(&board->match.game, side, board->timing.now),
                         !ui_scrolls(board->ui), out);
}

void board_add_prompt(const struct board *board, struct buf *out)
{
    char white[TIME_BYTES];
    char black[TIME_BYTES];

    if (board_is_timed(board) && ui_scrolls(board->ui) && !ui_reads(board->ui) &&
        board->match.game.status == GAME_ACTIVE && !board->question)
        buf_printf(out, "[White %s, Black %s] ", board_clock(board, WHITE, white),
                   board_clock(board, BLACK, black));
    buf_add_text(out, board_prompt_label(board));
}

static void add_spoken(const int64_t left_ms[SIDE_COUNT], struct buf *out)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        buf_printf(out, "%s ", side == WHITE ? "Clocks: White" : ", Black");
        clocks_add_spoken(out, left_ms[side]);
    }
}

void board_say_time(struct board *board, const char *argument)
{
    struct instant now = club_instant(board->visit->club);
    const struct game *game = &board->match.game;
    struct buf text = {0};

    (void)argument;
    add_spoken((int64_t[]){clocks_left_ms(game, WHITE, now), clocks_left_ms(game, BLACK, now)},
               &text);
    ui_tell(board->ui, "%s.", text.data);
    buf_free(&text);
}

void board_add_control(const struct board *board, struct buf *out)
{
    const struct time_control *control = &board->match.game.clocks.control;
    bool minutes = control->seconds % MINUTE_SECONDS == 0;

    if (ui_reads(board->ui)) {
        clocks_add_control(out, control);
        buf_add_text(out, ".\n");
        add_spoken(board->timing.told_ms, out);
        return;
    }
    buf_printf(out, minutes ? "%d min" : "%d s", control->seconds / (minutes ? MINUTE_SECONDS : 1));
    if (control->increment_seconds > 0)
        buf_printf(out, " +%d s", control->increment_seconds);
    if (control->delay_seconds > 0)
        buf_printf(out, ", delay %d s", control->delay_seconds);
    if (control->increment_seconds == 0 && control->delay_seconds == 0)
        buf_add_text(out, " each");
}

static void add_first_move(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;
    struct instant now = board->timing.now;
    int64_t due_ms = clocks_due_ms(game, now);
    int64_t left_ms = due_ms - (ui_scrolls(board->ui) ? game->clocks.since.ms : now.ms);
    char span[TIME_BYTES];

    buf_add_text(out, " First move within ");
    if (left_ms > FIRST_MOVE_MS)
        buf_add_text(out, clock_format_span(left_ms / 1000, span));
    else
        clocks_add_spoken(out, left_ms > 0 ? left_ms : 0);
    buf_add_char(out, '.');
    if (game_may_abort(game, board_player(board)))
        buf_add_text(out, " /abort calls it off.");
}

void board_add_time_state(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;
    enum clocks_state state = clocks_state(game, board->timing.now);

    if (board->premove.text[0])
        buf_printf(out, " Premove %s: Esc cancels it.", board->premove.text);
    if (state == CLOCKS_FIRST_MOVES)
        add_first_move(board, out);
    if (clocks_are_held(game, board->timing.now))
        buf_printf(out, "%s The clocks start when both players are here.",
                   state == CLOCKS_ADJOURNED ? " Adjourned by a restart." : "");
    if (game_has_ended(game) && board_may_rematch(board))
        buf_add_text(out, " /rematch plays again.");
    if (!game_has_ended(game) && state != CLOCKS_RUNNING && board_player(board))
        live_add_game_warning(board->visit, game, out);
    if (board->timing.host_is_impatient)
        buf_add_text(out, " Press Space, or the BBS may hang up on you as idle.");
}
