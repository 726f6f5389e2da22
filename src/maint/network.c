#include "network.h"

#include "press.h"
#include "zchess/base/clock.h"
#include "zchess/net/net.h"
#include "zchess/store/nightly.h"

#include <stdlib.h>
#include <string.h>

static void exchange(struct night *night, bool with_warnings)
{
    struct net_report net = {0};
    char *rest;

    if (night->report->dry_run)
        return;
    net_run(night->club, &net);
    for (rest = net.warnings.data; with_warnings && rest && *rest;)
        report_warning(night->report, "%s", strsep(&rest, "\n"));
    for (rest = net.failures.data; rest && *rest;)
        report_check(night->report, net.status, strsep(&rest, "\n"));
    report_count(night->report, "packets_read", net.packets_read);
    report_count(night->report, "packets_written", net.packets_written);
    if (net.packets_read + net.packets_written > 0)
        report_deed(night->report, "Read %lld NETCHESS packet%s and wrote %lld.",
                    (long long)net.packets_read, text_plural(net.packets_read),
                    (long long)net.packets_written);
    net_report_free(&net);
}

void maint_network_in(struct night *night)
{
    exchange(night, true);
}

/* The link may be alive while a board behind it, or that board's MAINT, is not. */
static void warn_of_waits(struct night *night, const char *section)
{
    struct club *club = night->club;
    struct store *store = club_store(club);
    int64_t period = (int64_t)club_home(club)->config.max_days * DAY_SECONDS;
    struct ids slow = store_slow_games(store, club_home_id(club), section,
                                       club_home(club)->config.max_days, club_now(club) - period);
    char board[BOARD_ID_BYTES];
    char other[BOARD_ID_BYTES];
    char span[TIME_BYTES];
    struct game game;

    for (size_t i = 0; period && i < slow.count; i++) {
        if (store_get_game(store, club_home_id(club), slow.id[i], &game) &&
            store_remote_board(store, game.awaited, board) &&
            !store_remote_board(store, game_opponent(&game, game.awaited)->player, other))
            report_warning(night->report,
                           "Game %lld has waited %s for %s. Only %s can forfeit its player, but "
                           "you can adjudicate.",
                           (long long)game.id,
                           clock_format_span(club_now(club) - game.turn_at, span),
                           game.seat[game_side_of(&game, game.awaited)].name, board);
    }
    free(slow.id);
}

void maint_network_out(struct night *night)
{
    struct net_status all;
    struct fault fault;

    /* A mistake in NET.CFG has been reported by the first step. */
    if (net_status(night->club, &all, &fault) == STATUS_OK && all.count > 0)
        exchange(night, false);
    for (size_t i = 0; i < all.count; i++) {
        struct buf text = {0};

        if (all.rows[i].silent) {
            net_add_silence(&text, &all.rows[i], club_now(night->club));
            report_warning(night->report, "%s", text.data);
        }
        if (i == 0 || strcmp(all.rows[i].section, all.rows[i - 1].section) != 0)
            warn_of_waits(night, all.rows[i].section);
        buf_free(&text);
    }
    free(all.rows);
    night_read_ok(night);
}

static char *points_of(struct score score, char out[16])
{
    return text_format(out, 16, "%d.%d", score.wins + score.draws / 2, score.draws % 2 * 5);
}

static int games_of(struct score score)
{
    return score.wins + score.losses + score.draws;
}

static void add_boards(struct template_values *values, struct league_scores boards)
{
    struct buf table = {0};
    char points[16];

    for (size_t i = 0; i < boards.count; i++) {
        const struct league_score *row = &boards.rows[i];

        buf_printf(&table, "%s%5zu  %-25s %6s  %5d %5d %5d %5d %+5d", i > 0 ? "\n" : "", i + 1,
                   row->board, points_of(row->score, points), games_of(row->score), row->score.wins,
                   row->score.losses, row->score.draws, row->gain);
    }
    template_values_add(values, "%s", buf_text(&table));
    buf_free(&table);
    free(boards.rows);
}

static void add_players(struct template_values *values, struct league_scores players, size_t most)
{
    char points[16];

    for (size_t i = 0; i < players.count && i < most; i++) {
        const struct league_score *row = &players.rows[i];

        template_values_add(values, "%zu", i + 1);
        template_values_add(values, "%s", row->name);
        template_values_add(values, "%s", row->board);
        template_values_add(values, "%s", points_of(row->score, points));
        template_values_add(values, "%d", games_of(row->score));
        template_values_add(values, "%d", row->score.wins);
        template_values_add(values, "%d", row->score.losses);
        template_values_add(values, "%d", row->score.draws);
        template_values_add(values, "%+d", row->gain);
        template_values_add(values, "%d", row->rating);
    }
    free(players.rows);
}

static void print_league(struct night *night, const struct league *league)
{
    static const char *const fields[] = {PRESS_FIELDS, "section", "boards", NULL};
    static const char *const row_fields[] = {"rank",   "name",  "board", "points", "games", "wins",
                                             "losses", "draws", "gain",  "rating", NULL};
    const struct template_form form = {fields, row_fields, NULL};
    struct store *store = club_store(night->club);
    struct template *template = press_template(night, "league", &form);
    struct template_values values = press_begin(night);
    char name[64];
    char title[64];

    template_values_add(&values, "%s", league->section);
    add_boards(&values, store_league_scores(store, league->id, false));
    add_players(&values, store_league_scores(store, league->id, true), template_rows(template));
    press_print(night, text_format(name, sizeof name, "LEAGUE_%s", league->section),
                text_format(title, sizeof title, "Chess league: %s", league->section), template,
                &values, NULL);
    template_free(template);
}

void maint_print_leagues(struct night *night, const struct section_names *public)
{
    for (size_t i = 0; i < public->count; i++) {
        struct league league = league_load(night->club, public->name[i]);

        if (league.id)
            print_league(night, &league);
        league_free(&league);
    }
}
