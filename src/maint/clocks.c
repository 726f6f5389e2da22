/* Real-time games that ran out with nobody there, and those that nobody came back to. */
#include "zchess/club/clocks.h"

#include "steps.h"
#include "zchess/base/clock.h"

#include <stdlib.h>

/* No deadline ends an adjourned game, and the board cannot tell who is staying away. */
static void report_forsaken(struct night *night)
{
    const struct game_filter filter = {.statuses = GAME_STATUS_BIT(GAME_ACTIVE), .timed = true};
    int64_t period = (int64_t)club_home(night->club)->config.max_days * DAY_SECONDS;
    struct games games = {0};
    char date[TIME_BYTES];

    if (period > 0)
        night_ok(night, club_games(night->club, &filter, &games));
    for (size_t i = 0; i < games.count; i++) {
        const struct game *game = &games.rows[i];

        if (clocks_state(game, club_instant(night->club)) == CLOCKS_ADJOURNED &&
            game->turn_at + period < club_now(night->club))
            report_warning(night->report,
                           "Game %lld, %s against %s, has been adjourned since %s. `zchess game "
                           "adjudicate` ends it.",
                           (long long)game->id, game->seat[WHITE].name, game->seat[BLACK].name,
                           clock_format(game->turn_at, CLOCK_DATE, date));
    }
    free(games.rows);
}

void maint_clocks(struct night *night)
{
    struct games settled = {0};

    night_ok(night, club_settle_clocks(night->club, NULL, night->report->dry_run, &settled));
    report_count(night->report, "clocks_settled", (int64_t)settled.count);
    for (size_t i = 0; i < settled.count; i++) {
        struct buf how = {0};

        club_add_ending(&how, &settled.rows[i]);
        night_report_game(night, &settled.rows[i], "%s", how.data);
        buf_free(&how);
    }
    free(settled.rows);
    report_forsaken(night);
}
