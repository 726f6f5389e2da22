#include "live.h"

#include "screens.h"

#include <stdlib.h>

enum {
    BOARDS_FIRST_MS = 1000 /* or a whole lobby would queue to call each flag */
};

int64_t live_game(struct visit *visit)
{
    const struct game_filter filter = {
        .player = visit->player.id, .statuses = GAME_STATUS_BIT(GAME_ACTIVE), .timed = true};
    struct instant now = club_instant(visit->club);
    int64_t due_ms = CLOCKS_NEVER;
    struct games games;
    int64_t id = 0;

    visit_ok(visit, club_games(visit->club, &filter, &games));
    for (size_t i = 0; i < games.count; i++) {
        int64_t at_ms = clocks_due_ms(&games.rows[i], now);

        if (at_ms > now.ms && at_ms < due_ms) {
            due_ms = at_ms;
            id = games.rows[i].id;
        }
    }
    free(games.rows);
    return id;
}

bool board_come_back(struct visit *visit)
{
    int64_t id;

    visit_ok(visit, club_settle_clocks(visit->club, NULL, false, NULL));
    id = live_game(visit);
    return id && board_open_game(visit, id, BOARD_TO_PLAY);
}

void live_call_flags(struct visit *visit, const struct games *games)
{
    struct instant then = club_instant(visit->club);

    then.ms -= BOARDS_FIRST_MS;
    for (size_t i = 0; i < games->count; i++) {
        if (clocks_have_run_out(&games->rows[i], then)) {
            visit_ok(visit, club_settle_clocks(visit->club, NULL, false, NULL));
            return;
        }
    }
}

static bool add_warning(const struct visit *visit, int64_t span_ms, struct buf *out)
{
    if (visit->ui->limits.leave_at_ms - clock_steady_ms() >= span_ms)
        return false;
    buf_printf(out, "%sYour time left on this call is shorter than the game may be.",
               out->len > 0 && out->data[out->len - 1] != ' ' ? " " : "");
    return true;
}

bool live_add_time_warning(const struct visit *visit, const struct time_control *control,
                           struct buf *out)
{
    return add_warning(visit,
                       clocks_span_ms(control, (int64_t)control->seconds * 1000 * SIDE_COUNT), out);
}

bool live_add_game_warning(const struct visit *visit, const struct game *game, struct buf *out)
{
    const struct clocks *clocks = &game->clocks;

    return add_warning(
        visit, clocks_span_ms(&clocks->control, clocks->left_ms[WHITE] + clocks->left_ms[BLACK]),
        out);
}
