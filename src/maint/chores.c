/* What ended games are still owed: their rating, their place in GAMES.PGN and the index, and word
 * to the BBS. */
#include "steps.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/club/archive.h"
#include "zchess/club/export.h"
#include "zchess/club/nightly.h"
#include "zchess/files/games_file.h"
#include "zchess/store/nightly.h"

#include <stdlib.h>

static bool is_offered(const struct night *night, int64_t id)
{
    struct game game;

    return store_get_game(club_store(night->club), club_home_id(night->club), id, &game) &&
           night_find_section(night, game.section);
}

void maint_rate(struct night *night)
{
    struct club *club = night->club;
    struct ids waiting = store_chores(club_store(club), CHORE_RATE, club_home_id(club), NULL);
    struct match match = {0};
    int64_t rated = 0;

    for (size_t i = 0; i < waiting.count && !night_is_failing(night); i++) {
        int64_t began_ms = clock_steady_ms();

        if (!is_offered(night, waiting.id[i]))
            continue;
        rated += night->report->dry_run ||
                 (night_ok(night, club_load_match(club, waiting.id[i], &match)) &&
                  night_ok(night, club_rate_waiting(club, &match)));
        club_rest(began_ms);
    }
    /* A real run would have ended these first. */
    if (night->report->dry_run && club_home(club)->config.rate_in_maint)
        rated += report_counted(night->report, "forfeits");
    night_read_ok(night);
    report_count(night->report, "rated", rated);
    if (rated > 0)
        report_deed(night->report, "Rated %lld game%s.", (long long)rated, text_plural(rated));
    match_free(&match);
    free(waiting.id);
}

void maint_save_pgn(struct night *night)
{
    struct club *club = night->club;

    for (size_t i = 0; i < night->section_count; i++) {
        const char *section = night->sections[i].name;
        int64_t added;

        if (night->report->dry_run) {
            struct ids owed =
                store_chores(club_store(club), CHORE_SAVE_PGN, club_home_id(club), section);

            added = (int64_t)owed.count;
            free(owed.id);
            night_read_ok(night);
        } else {
            night_ok(night, club_save_owed_games(club, section, &added));
        }
        report_count(night->report, "pgn_caught_up", added);
        if (added > 0)
            report_deed(night->report, "Added %lld missed game%s to %s's " GAMES_FILE ".",
                        (long long)added, text_plural(added), section);
    }
}

void maint_index_positions(struct night *night)
{
    int64_t added = 0;

    if (!night->report->dry_run)
        night_ok(night, club_index_positions(night->club, &added));
    report_count(night->report, "games_indexed", added);
}

static bool has_message_folder(struct night *night)
{
    const struct home *home = club_home(night->club);
    char *data = home_resolve(home, home->config.synchronet_data);
    char *messages = path_join(data, "msgs");
    bool found = folder_exists(messages);

    if (!found)
        report_warning(night->report,
                       "There is no folder %s. Set synchronet_data to Synchronet's data folder.",
                       messages);
    free(messages);
    free(data);
    return found;
}

void maint_forward_telegrams(struct night *night)
{
    struct club *club = night->club;
    struct ids players = {0};
    int64_t total = 0;

    if (*club_home(club)->config.synchronet_data && has_message_folder(night))
        players = store_players_to_forward(club_store(club), club_home_id(club));
    night_read_ok(night);
    for (size_t i = 0; i < players.count && !night_is_failing(night); i++) {
        int64_t began_ms = clock_steady_ms();
        int64_t sent;

        night_ok(night, club_forward_telegrams(club, players.id[i], night->report->dry_run, &sent));
        total += sent;
        club_rest(began_ms);
    }
    report_count(night->report, "telegrams_forwarded", total);
    if (total > 0)
        report_deed(night->report, "Copied %lld telegram%s to Synchronet.", (long long)total,
                    text_plural(total));
    free(players.id);
}
