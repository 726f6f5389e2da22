/* A timed game on the board: what has to happen as time passes, with no key pressed. */
#include "board.h"

#include "live.h"
#include "zchess/base/memory.h"

enum {
    FLAG_RETRY_MS = 250, /* while a move that came in time is being stored */
    HOST_WARNING_MS = 60000,
};

bool board_is_timed(const struct board *board)
{
    return game_is_timed(&board->match.game);
}

bool board_races(const struct board *board)
{
    return board_is_timed(board) && clocks_are_live(&board->match.game, board->timing.now);
}

void board_read_clocks(struct board *board)
{
    struct timing *timing = &board->timing;

    if (!board_is_timed(board))
        return;
    timing->now = club_instant(board->visit->club);
    for (enum side side = WHITE; side <= BLACK; side++)
        timing->told_ms[side] = clocks_left_ms(&board->match.game, side, timing->now);
}

static int64_t flag_at_ms(const struct board *board)
{
    int64_t at_ms = clocks_due_ms(&board->match.game, board->timing.now) + FLAG_GRACE_MS;

    return at_ms > board->timing.flag_retry_ms ? at_ms : board->timing.flag_retry_ms;
}

void board_call_flag(struct board *board)
{
    const struct game before = board->match.game;

    if (!board_is_timed(board) || clock_steady_ms() < flag_at_ms(board))
        return;
    board->timing.flag_retry_ms = clock_steady_ms() + FLAG_RETRY_MS;
    visit_ok(board->visit, club_settle(board->visit->club, &board->match));
    if (!game_moved_on(&board->match.game, &before))
        return;
    board_follow(board, &before);
    board_load_talk(board); /* the watchers' is open to the players now */
}

static void attend(struct board *board)
{
    struct timing *timing = &board->timing;
    const struct game before = board->match.game;

    if (!board_player(board) || !clocks_are_held(&before, timing->now))
        return;
    if (timing->now.ms >= timing->attend_at_ms) {
        timing->attend_at_ms = timing->now.ms + MEETING_MS / 2;
        visit_ok(board->visit, club_resume(board->visit->club, &board->match, board_player(board)));
        board_follow(board, &before);
    }
    ui_redraw_at(board->ui, timing->attend_at_ms);
}

/* A screen reader has no ticking clock, so it is told when the player's runs low. */
static void announce_low_time(struct board *board)
{
    static const int64_t marks_ms[] = {10000, 30000, 60000};
    const struct game *game = &board->match.game;
    struct timing *timing = &board->timing;
    enum side side = game_side_of(game, game->awaited);
    int64_t left_ms = clocks_left_ms(game, side, timing->now);

    if (game->awaited != board_player(board))
        return;
    for (size_t i = 0; i < COUNT_OF(marks_ms); i++) {
        if (left_ms > marks_ms[i]) {
            ui_redraw_at(board->ui, clocks_due_ms(game, timing->now) - marks_ms[i]);
        } else if (timing->heard_ms > marks_ms[i]) {
            ui_tell(board->ui, "%d seconds left.", (int)(marks_ms[i] / 1000));
            break;
        }
    }
    timing->heard_ms = left_ms;
}

static void await_tick(struct board *board)
{
    const struct game *game = &board->match.game;
    struct instant now = board->timing.now;
    int64_t to_go_ms = clocks_due_ms(game, now) - now.ms;
    bool running = clocks_state(game, now) == CLOCKS_RUNNING;
    bool tenths = running && !ui_scrolls(board->ui) && to_go_ms < TENTHS_UNDER_MS;

    if (running && ui_reads(board->ui))
        announce_low_time(board);
    else if (board_races(board) && !ui_reads(board->ui) && to_go_ms > 0)
        ui_redraw_at(board->ui, now.ms + to_go_ms % (tenths ? 100 : 1000) + 1);
}

/* A host counts only keys, so it hangs up on a caller who waits out a long think. */
static void watch_host_idling(struct board *board)
{
    int64_t limit_ms = (int64_t)board->visit->config->host_idle_seconds * 1000;
    int64_t at_ms = board->ui->key_at_ms + limit_ms - ui_sooner(HOST_WARNING_MS, limit_ms / 2);
    bool applies = board->visit->drop && limit_ms > 0 && !game_has_ended(&board->match.game);
    bool near = applies && board->timing.now.ms >= at_ms;

    if (near && !board->timing.host_is_impatient)
        ui_ring(board->ui);
    if (applies && !near)
        ui_redraw_at(board->ui, at_ms);
    board->timing.host_is_impatient = near;
}

/* For the door's own limit, idling counts only from the end of a wait that the clocks bound. */
static void stretch_idle_limit(struct board *board)
{
    struct timing *timing = &board->timing;
    struct ui *ui = board->ui;
    int64_t due_ms = clocks_due_ms(&board->match.game, timing->now);

    if (board_races(board))
        timing->busy_until_ms = due_ms > timing->now.ms ? due_ms : timing->now.ms;
    else
        timing->busy_until_ms = ui_sooner(timing->busy_until_ms, timing->now.ms);
    ui->limits.idle_ms -= timing->idle_added_ms;
    timing->idle_added_ms = timing->busy_until_ms - ui_sooner(ui->key_at_ms, timing->busy_until_ms);
    ui->limits.idle_ms += timing->idle_added_ms;
}

void board_tend_clocks(struct board *board)
{
    if (!board_is_timed(board))
        return;
    board->timing.now = club_instant(board->visit->club);
    attend(board);
    ui_redraw_at(board->ui, flag_at_ms(board));
    await_tick(board);
    watch_host_idling(board);
    stretch_idle_limit(board);
}

void board_leave_clocks(struct board *board)
{
    const struct game *game = &board->match.game;
    int64_t player = board_player(board);

    if (!board_is_timed(board))
        return;
    board->ui->limits.idle_ms -= board->timing.idle_added_ms;
    if (player && game->status == GAME_ACTIVE && game->clocks.present == player)
        visit_ok(board->visit, club_step_away(board->visit->club, &board->match, player));
    if (player && board_races(board) && !board->next_game)
        ui_refuse(board->ui,
                  "Game %lld goes on, and so do its clocks. P at the main menu returns to it.",
                  (long long)game->id);
}

void board_warn_of_short_call(struct board *board)
{
    struct buf warning = {0};

    if (board_is_timed(board) && board_player(board) &&
        clocks_state(&board->match.game, board->timing.now) == CLOCKS_RUNNING &&
        live_add_game_warning(board->visit, &board->match.game, &warning))
        ui_refuse(board->ui, "%s", warning.data);
    buf_free(&warning);
}
