#include "rebuild.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"
#include "zchess/files/game_pgn.h"
#include "zchess/files/games_file.h"
#include "zchess/store/homes.h"
#include "zchess/store/restart.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Ids that are skipped in case they were given out in what was lost. */
enum {
    ID_MARGIN = 1000
};

struct rebuild rebuild_begin(const struct home *home, int64_t (*now)(void), struct account *account,
                             struct fault *fault)
{
    return (struct rebuild){.home = home,
                            .now = now,
                            .account = account,
                            .fault = fault,
                            .folder = home_resolve(home, home->config.players_path),
                            .hold = -1};
}

static void close_club(struct rebuild *rebuild)
{
    if (rebuild->club)
        rebuild->club->store = NULL;
    club_close(rebuild->club);
    rebuild->club = NULL;
}

static void let_go(struct rebuild *rebuild)
{
    if (rebuild->hold >= 0)
        close(rebuild->hold);
    rebuild->hold = -1;
}

void rebuild_end(struct rebuild *rebuild)
{
    close_club(rebuild);
    store_close(rebuild->draft);
    shelf_free(&rebuild->shelf);
    journal_survey_free(&rebuild->journal);
    let_go(rebuild);
    free(rebuild->folder);
}

enum status rebuild_examine(struct rebuild *rebuild, bool alone)
{
    enum status status;

    let_go(rebuild);
    status = store_hold(rebuild->folder, alone, &rebuild->hold, rebuild->fault);
    if (status != STATUS_OK)
        return status;
    store_examine_live(rebuild->folder, &rebuild->live);
    if (rebuild->live.condition != CONDITION_NEWER && rebuild->live.condition != CONDITION_UNUSABLE)
        return STATUS_OK;
    *rebuild->fault = rebuild->live.why;
    return STATUS_SYSTEM;
}

static void note_copy(struct rebuild *rebuild, const struct examination *copy)
{
    if (copy->place.database != rebuild->end.database)
        return;
    if (copy->place.number > rebuild->end.number)
        rebuild->end = copy->place;
    id_marks_raise(&rebuild->ids, copy->ids);
}

/* A home may have used another database before, and still have backups of that. */
static int64_t which_database(struct rebuild *rebuild)
{
    if (rebuild->live.condition == CONDITION_SOUND && rebuild->live.place.database)
        return rebuild->live.place.database;
    if (rebuild->journal.last.database)
        return rebuild->journal.last.database;
    shelf_sort(&rebuild->shelf, -1);
    for (size_t i = 0; i < rebuild->shelf.count; i++) {
        if (rebuild->shelf.rows[i].seen.place.database)
            return rebuild->shelf.rows[i].seen.place.database;
    }
    return rebuild->live.place.database;
}

enum status rebuild_survey(struct rebuild *rebuild)
{
    enum status status = journal_survey(rebuild->folder, &rebuild->journal, rebuild->fault);

    if (status == STATUS_OK)
        status = shelf_load(rebuild->home, &rebuild->shelf, rebuild->fault);
    rebuild->end.database = which_database(rebuild);
    shelf_sort(&rebuild->shelf, rebuild->end.database);
    note_copy(rebuild, &(struct examination){.place = rebuild->journal.last});
    note_copy(rebuild, &rebuild->live);
    for (size_t i = 0; i < rebuild->shelf.count; i++)
        note_copy(rebuild, &rebuild->shelf.rows[i].seen);
    if (rebuild->journal.missed > rebuild->end.number)
        rebuild->end.number = rebuild->journal.missed;
    return status;
}

/* The highest game id in a tag such as [GameId "1f2e3d4c-17-6b2f0a11"]. */
static int64_t highest_in_pgn(const char *path)
{
    FILE *file = fopen(path, "re");
    int64_t highest = 0;
    char line[256];

    while (file && fgets(line, sizeof line, file)) {
        static const char tag[] = "[" GAME_PGN_ID_TAG " \"";
        const char *dash = has_prefix(line, tag) ? strchr(line, '-') : NULL;
        int64_t id = dash ? strtoll(dash + 1, NULL, 10) : 0;

        highest = id > highest && id < INT32_MAX ? id : highest;
    }
    if (file)
        fclose(file);
    return highest;
}

void rebuild_guess_ids(struct rebuild *rebuild)
{
    struct section_names names = section_list(rebuild->home);

    for (size_t i = 0; i < names.count; i++) {
        char name[64];
        char *path =
            home_resolve(rebuild->home,
                         text_format(name, sizeof name, "sections/%s/" GAMES_FILE, names.name[i]));

        id_marks_raise(&rebuild->ids, (struct id_marks){.game = highest_in_pgn(path)});
        free(path);
    }
    free(names.name);
    rebuild->ids.game += ID_MARGIN;
    rebuild->ids.player += ID_MARGIN;
    buf_printf(&rebuild->account->done,
               "New games start at number %lld, so that no number is used twice.\n",
               (long long)rebuild->ids.game + 1);
}

static enum club_result enter_home(struct club *club, void *adopt)
{
    if (*(const bool *)adopt && !store_find_home(club->store, club->home_uid) &&
        !store_adopt_home(club->store, club->home_uid, club->home->path))
        return club_refuse(club, CLUB_REFUSED,
                           "that backup serves several homes, and this is none of them. Copy "
                           "that home's " HOME_ID_FILE " here first");
    store_put_home(club->store, club->home_uid, club->home->path);
    club->home_id = store_find_home(club->store, club->home_uid);
    return CLUB_OK;
}

static enum status status_of(struct rebuild *rebuild, enum club_result result)
{
    if (result == CLUB_OK)
        return STATUS_OK;
    return fault_set(rebuild->fault, club_status(result), "%s",
                     club_explain(rebuild->club, result));
}

enum status rebuild_settle(struct rebuild *rebuild, struct rebuild_terms terms)
{
    struct club *club = rebuild->club = memory_new(1, sizeof *club);
    enum status status = home_read_id(rebuild->home, club->home_uid, rebuild->fault);

    club->home = rebuild->home;
    club->store = rebuild->draft;
    club->now = rebuild->now;
    store_settle(rebuild->draft, rebuild->end, terms.exact);
    /* Setup can give a home its id back, but only once there is a database. */
    if (status == STATUS_REFUSED && store_home_at(club->store, club->home->path, club->home_uid))
        status = STATUS_OK;
    if (status != STATUS_OK)
        return status;
    return status_of(rebuild, club_write(club, enter_home, &terms.adopt));
}

enum status rebuild_check_players(struct rebuild *rebuild, enum club_result result,
                                  struct player_report *report)
{
    buf_add_text(&rebuild->account->done, buf_text(&report->done));
    buf_add_text(&rebuild->account->warnings, buf_text(&report->problems));
    player_report_free(report);
    return status_of(rebuild, result);
}

struct restart {
    const char *telegram;
    int64_t games;
};

static enum club_result restart_games(struct club *club, void *context)
{
    struct restart *restart = context;

    restart->games = store_restart_turns(club->store, club->now());
    if (restart->telegram)
        store_tell_players(club->store, restart->telegram, club->now());
    return CLUB_OK;
}

enum status rebuild_restart(struct rebuild *rebuild, const char *telegram)
{
    struct restart restart = {.telegram = telegram};
    enum status status = status_of(rebuild, club_write(rebuild->club, restart_games, &restart));

    if (status == STATUS_OK && restart.games > 0)
        buf_printf(&rebuild->account->done, "Restarted the deadline%s of %lld unfinished game%s.\n",
                   text_plural(restart.games), (long long)restart.games,
                   text_plural(restart.games));
    return status;
}

static void name_kept_file(const struct rebuild *rebuild, const char *label, struct buf *path)
{
    char date[TIME_BYTES];
    struct buf log = {0};
    int count = 0;

    clock_format(rebuild->now(), CLOCK_DATE, date);
    do {
        buf_cut(path, 0);
        buf_cut(&log, 0);
        buf_printf(path, "%s/" STORE_FILE ".%s-%s-%d", rebuild->folder, label, date, ++count);
        buf_printf(&log, "%s-wal", path->data);
    } while (file_exists(path->data) || file_exists(log.data));
    buf_free(&log);
}

static enum status save_account(const struct rebuild *rebuild)
{
    char *path = path_join(rebuild->home->path, RECOVERY_FILE);
    struct buf text = {0};
    char stamp[TIME_BYTES];
    enum status status;

    buf_printf(&text, "%s\n\n%s\n%s", clock_format(rebuild->now(), CLOCK_STAMP, stamp),
               buf_text(&rebuild->account->done), buf_text(&rebuild->account->warnings));
    status = file_replace(path, text.data, text.len, 0664, rebuild->fault);
    buf_free(&text);
    free(path);
    return status;
}

enum status rebuild_install(struct rebuild *rebuild, const char *label)
{
    struct buf kept = {0};
    enum status status;

    close_club(rebuild);
    store_reserve_ids(rebuild->draft, rebuild->ids);
    name_kept_file(rebuild, label, &kept);
    if (rebuild->live.condition != CONDITION_MISSING)
        buf_printf(&rebuild->account->done, "The %s database is kept as %s.\n", label, kept.data);
    status = save_account(rebuild);
    if (status == STATUS_OK) {
        status = store_install(rebuild->draft, kept.data, rebuild->fault);
        rebuild->draft = NULL;
    }
    if (status == STATUS_OK)
        store_mark_for_repair(rebuild->folder, false);
    buf_free(&kept);
    return status;
}
