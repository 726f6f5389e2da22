/* What each bulletin says. Anyone may read them, so games in a section that has a lowest security
 * level are left out. */
#include "network.h"
#include "press.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/chess/score.h"
#include "zchess/club/roster.h"
#include "zchess/club/tourney.h"
#include "zchess/files/bulletin.h"
#include "zchess/store/digest.h"

#include <stdlib.h>
#include <string.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define GAME_FIELDS                                                                                \
    "game", "section", "white_name", "black_name", "white_rating", "black_rating", "moves", "day", \
        "result", "reason", "turn"

enum {
    CLIMB_DAYS = 30,
    WEEK_DAYS = 7,
    SCORE_CELLS = 76,
};

static void print_list(struct night *night, const struct section *section,
                       const struct template *template)
{
    struct template_values values = press_begin(night);
    struct standings list;
    char name[64];
    char title[64];

    if (!night_ok(night, club_standings(night->club, section, &list))) {
        template_values_free(&values);
        free(list.rows);
        return;
    }
    template_values_add(&values, "%s", section->rating_list);
    template_values_add(&values, "%zu", list.count);
    for (size_t i = 0; i < list.count && i < template_rows(template); i++)
        standing_add_values(&list.rows[i], &values);
    free(list.rows);
    press_print(night, text_format(name, sizeof name, "RATINGS_%s", section->rating_list),
                text_format(title, sizeof title, "Chess ratings: %s", section->rating_list),
                template, &values, NULL);
}

static void print_ratings(struct night *night)
{
    const struct template_form form = {NAMES(PRESS_FIELDS, "list", "players"),
                                       NAMES(STANDING_FIELDS), NULL};
    struct template *template = press_template(night, "ratings", &form);

    for (size_t i = 0; i < night->section_count; i++) {
        size_t first = 0;

        while (strcmp(night->sections[first].rating_list, night->sections[i].rating_list) != 0)
            first++;
        if (first == i)
            print_list(night, &night->sections[i], template);
    }
    template_free(template);
}

static void add_game(struct template_values *values, const struct game *game)
{
    const char *reason = game_reason_name(game->ending.reason);
    char day[TIME_BYTES];

    template_values_add(values, "%lld", (long long)game->id);
    template_values_add(values, "%s", game->section);
    for (enum side side = WHITE; side <= BLACK; side++)
        template_values_add(values, "%s", game->seat[side].name);
    for (enum side side = WHITE; side <= BLACK; side++)
        template_values_add(values, "%d", game->seat[side].rating);
    template_values_add(values, "%d", (game->ply + 1) / 2);
    template_values_add(
        values, "%s",
        clock_format(game->ended_at ? game->ended_at : game->turn_at, CLOCK_DATE, day));
    template_values_add(values, "%s", game_result_name(game->ending.result));
    template_values_add(values, "%s", reason ? reason : "");
    template_values_add(values, "%s",
                        game->awaited ? side_name(game_side_of(game, game->awaited)) : "");
}

static void print_games(struct night *night, const struct section_names *public,
                        enum game_status status)
{
    const struct template_form form = {NAMES(PRESS_FIELDS), NAMES(GAME_FIELDS), NULL};
    bool ended = status == GAME_FINISHED;
    struct store *store = club_store(night->club);
    int64_t home = club_home_id(night->club);
    struct template *template = press_template(night, ended ? "results" : "playing", &form);
    struct template_values values = press_begin(night);
    struct ids ids;
    struct game game;

    store_read_begin(store);
    ids = store_latest_games(store, home, public, status, (int64_t)template_rows(template));
    for (size_t i = 0; i < ids.count && store_get_game(store, home, ids.id[i], &game); i++)
        add_game(&values, &game);
    store_read_end(store);
    press_print(night, ended ? "RESULTS" : "PLAYING",
                ended ? "Recent chess results" : "Chess games in progress", template, &values,
                NULL);
    free(ids.id);
    template_free(template);
}

static void print_climbers(struct night *night, const struct section_names *public)
{
    const struct template_form form = {NAMES(PRESS_FIELDS, "days"),
                                       NAMES("rank", "name", "list", "gain", "rating", "games"),
                                       NULL};
    struct club *club = night->club;
    struct template *template = press_template(night, "climbers", &form);
    struct template_values values = press_begin(night);
    struct climbers climbers = store_climbers(club_store(club), club_home_id(club), public,
                                              club_now(club) - (int64_t)CLIMB_DAYS * DAY_SECONDS,
                                              (int64_t)template_rows(template));

    template_values_add(&values, "%d", CLIMB_DAYS);
    for (size_t i = 0; i < climbers.count; i++) {
        const struct climber *row = &climbers.rows[i];

        template_values_add(&values, "%zu", i + 1);
        template_values_add(&values, "%s", row->name);
        template_values_add(&values, "%s", row->list);
        template_values_add(&values, "%+d", row->gain);
        template_values_add(&values, "%d", row->rating);
        template_values_add(&values, "%d", row->games);
    }
    press_print(night, "CLIMBERS", "Biggest climbers", template, &values, NULL);
    free(climbers.rows);
    template_free(template);
}

/* The moves and the result, in lines that fit a screen. */
static void add_score(struct template_values *values, const struct match *match)
{
    struct buf moves = {0};
    struct buf lines = {0};

    history_add_moves(&moves, &match->history, 0, true);
    buf_printf(&moves, " %s", game_result_name(match->game.ending.result));
    for (const char *rest = moves.data; *rest;) {
        const char *line = rest;
        int len = (int)text_wrap(line, SCORE_CELLS, &rest);

        buf_printf(&lines, "%.*s%s", len, line, *rest ? "\n" : "");
    }
    template_values_add(values, "%s", lines.data);
    buf_free(&lines);
    buf_free(&moves);
}

static void print_best_game(struct night *night, const struct section_names *public)
{
    const struct template_form form = {NAMES(PRESS_FIELDS), NAMES(GAME_FIELDS, "ending", "score"),
                                       "board"};
    struct club *club = night->club;
    struct template *template = press_template(night, "gameweek", &form);
    struct template_values values = press_begin(night);
    int64_t id = store_best_game(club_store(club), club_home_id(club), public,
                                 club_now(club) - (int64_t)WEEK_DAYS * DAY_SECONDS);
    struct match match = {0};
    struct buf ending = {0};
    bool found = id && night_ok(night, club_load_match(club, id, &match));

    if (found) {
        add_game(&values, &match.game);
        club_add_ending(&ending, &match.game);
        template_values_add(&values, "%s", ending.data);
        add_score(&values, &match);
    }
    press_print(night, "GAMEWEEK", "Chess game of the week", template, &values,
                found ? history_now(&match.history) : NULL);
    buf_free(&ending);
    match_free(&match);
    template_free(template);
}

static void print_cross_table(struct night *night, const char *section,
                              const struct template *template)
{
    struct template_values values = press_begin(night);
    struct buf table = {0};
    char name[64];
    char title[64];

    if (night_ok(night, tourney_add_text(night->club, section, &table))) {
        buf_cut(&table, table.len - (table.len > 0));
        template_values_add(&values, "%s", section);
        template_values_add(&values, "%s", buf_text(&table));
        press_print(night, text_format(name, sizeof name, "CROSS_%s", section),
                    text_format(title, sizeof title, "Chess tournament: %s", section), template,
                    &values, NULL);
    }
    template_values_free(&values);
    buf_free(&table);
}

static void print_cross_tables(struct night *night, const struct section_names *public)
{
    const struct template_form form = {NAMES(PRESS_FIELDS, "section", "table"), NULL, NULL};
    struct template *template = press_template(night, "cross", &form);

    for (size_t i = 0; i < public->count; i++) {
        if (night_find_section(night, public->name[i])->kind == SECTION_TOURNAMENT)
            print_cross_table(night, public->name[i], template);
    }
    template_free(template);
}

void maint_bulletins(struct night *night)
{
    struct section_names public = {memory_new(night->section_count + 1, sizeof *public.name), 0};
    int64_t count;

    for (size_t i = 0; i < night->section_count; i++) {
        if (night->sections[i].min_security == 0)
            text_copy(public.name[public.count++], SECTION_BYTES, night->sections[i].name);
    }
    print_ratings(night);
    print_games(night, &public, GAME_FINISHED);
    print_games(night, &public, GAME_ACTIVE);
    print_climbers(night, &public);
    print_best_game(night, &public);
    print_cross_tables(night, &public);
    maint_print_leagues(night, &public);
    count = report_counted(night->report, "bulletins");
    if (count > 0)
        report_deed(night->report, "Wrote %lld bulletin%s in %s.", (long long)count,
                    text_plural(count), club_home(night->club)->config.bulletins_path);
    free(public.name);
}
