/* Rebuilding a damaged database: the newest good backup, then the journal, then PLAYERS.NAM. */
#include "rebuild.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/files/player_nam.h"
#include "zchess/store/restart.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    MOST_LISTED = 50 /* gaps, and games */
};

struct recovery {
    struct rebuild rebuild;
    const struct backup *base; /* NULL for none */
    struct replay replay;
    bool exact;
};

/* A single byte counts as empty, as it does for SQLite. */
static bool has_file(const char *folder, const char *name, bool may_be_empty)
{
    char *path = path_find(folder, name);
    struct stat info;
    bool there = stat(path, &info) == 0 && (may_be_empty || info.st_size > 1);

    free(path);
    return there;
}

/* What tells a database that is gone from a players_path that is wrong. */
static bool had_a_database(const char *folder)
{
    return has_file(folder, WRITER_LOCK, true) || has_file(folder, JOURNAL_FILE, true) ||
           has_file(folder, NAM_FILE, true);
}

enum status club_refuse_if_lost(const struct home *home, struct fault *fault)
{
    char *folder = home_resolve(home, home->config.players_path);
    enum status status = STATUS_OK;
    struct shelf shelf = {0};

    if (!has_file(folder, STORE_FILE, false)) {
        /* A board that is moving in from 1.7 has a PLAYERS.NAM, but no id yet. */
        bool was_set_up = has_file(home->path, HOME_ID_FILE, true);

        shelf_load(home, &shelf, fault);
        if (has_file(folder, JOURNAL_FILE, false) ||
            (was_set_up && (shelf.count > 0 || has_file(folder, NAM_FILE, false))))
            status = fault_set(
                fault, STATUS_REFUSED,
                "there is no database in %s, but there was one. Check players_path; if "
                "that is right, " STORE_REPAIR_HINT ". To start afresh instead, first move "
                "away " JOURNAL_FILE ", " NAM_FILE " and " BACKUPS_FOLDER "/",
                folder);
    }
    shelf_free(&shelf);
    free(folder);
    return status;
}

/* A backup that may be good but cannot be read here stops the recovery, which would lose it. */
static enum status choose_base(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;

    for (size_t i = 0; i < rebuild->shelf.count; i++) {
        struct backup *backup = &rebuild->shelf.rows[i];
        struct examination *seen = &backup->seen;

        if (!recovery->base && seen->condition == CONDITION_SOUND &&
            seen->place.database == rebuild->end.database) {
            store_examine(backup->path, true, seen);
            recovery->base = seen->condition == CONDITION_SOUND ? backup : NULL;
        }
        if (seen->condition == CONDITION_NEWER || seen->condition == CONDITION_UNUSABLE)
            return fault_set(rebuild->fault, STATUS_SYSTEM, "cannot use the backup %s",
                             seen->why.text);
        if (seen->condition != CONDITION_SOUND)
            buf_printf(&rebuild->account->warnings, "Passed over the backup %s.\n", seen->why.text);
    }
    return STATUS_OK;
}

static bool journal_is_whole(const struct rebuild *rebuild)
{
    return rebuild->journal.first == 1;
}

static enum status plan(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;
    enum status status = rebuild_survey(rebuild);
    char stamp[TIME_BYTES];

    if (status == STATUS_OK)
        status = choose_base(recovery);
    if (status != STATUS_OK)
        return status;
    if (recovery->base)
        buf_printf(&rebuild->account->done, "Rebuilt the database from %s, made %s.\n",
                   recovery->base->path, clock_format(recovery->base->made_at, CLOCK_STAMP, stamp));
    else if (journal_is_whole(rebuild))
        buf_add_text(&rebuild->account->done, "There is no good backup. Rebuilt the database from "
                                              "the journal, which goes back to its start.\n");
    else if (has_file(rebuild->folder, NAM_FILE, false))
        buf_add_text(&rebuild->account->done, "Rebuilt the database from " NAM_FILE ".\n");
    else
        return fault_set(
            rebuild->fault, STATUS_SYSTEM,
            "there is no backup, whole journal or " NAM_FILE " to rebuild it from. Use "
            "`zchess restore` with a backup from elsewhere, or to start afresh move %s "
            "and " BACKUPS_FOLDER "/ away and run `zchess setup --defaults`",
            rebuild->folder);
    return STATUS_OK;
}

static void tell_gap(struct buf *out, const struct journal_gap *gap)
{
    int64_t count = gap->last - gap->first + 1;
    char stamp[TIME_BYTES];

    buf_printf(out, "Lost: %lld change%s that the journal lacks (record%s %lld", (long long)count,
               text_plural(count), text_plural(count), (long long)gap->first);
    if (count > 1)
        buf_printf(out, " to %lld", (long long)gap->last);
    buf_add_char(out, ')');
    if (gap->after)
        buf_printf(out, ", from %s", clock_format(gap->after, CLOCK_STAMP, stamp));
    if (gap->before)
        buf_printf(out, ", up to %s", clock_format(gap->before, CLOCK_STAMP, stamp));
    buf_add_text(out, ".\n");
}

static void tell_replay(struct buf *out, const struct replay *replay)
{
    for (size_t i = 0; i < replay->gap_count && i < MOST_LISTED; i++)
        tell_gap(out, &replay->gaps[i]);
    if (replay->gap_count > MOST_LISTED)
        buf_printf(out, "Lost: the changes in %zu more such gaps.\n",
                   replay->gap_count - MOST_LISTED);
    if (replay->left_out == 0)
        return;
    buf_printf(out, "Lost: %lld later change%s that built on what is missing",
               (long long)replay->left_out, text_plural(replay->left_out));
    if (replay->game_count > 0)
        buf_printf(out, ", in game%s", text_plural((int64_t)replay->game_count));
    for (size_t i = 0; i < replay->game_count && i < MOST_LISTED; i++)
        buf_printf(out, "%s %lld", i > 0 ? "," : "", (long long)replay->games[i]);
    if (replay->game_count > MOST_LISTED)
        buf_printf(out, " and %zu more", replay->game_count - MOST_LISTED);
    buf_add_text(out, ".\n");
}

/* Also says what is lost, and so whether the draft is exact. */
static enum status replay_journal(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;
    const struct journal_survey *journal = &rebuild->journal;
    struct journal_place from =
        recovery->base ? recovery->base->seen.place : (struct journal_place){0};
    struct buf *lost = &rebuild->account->warnings;
    size_t said = lost->len;

    if (!recovery->base && !journal_is_whole(rebuild)) {
        buf_add_text(lost,
                     "Lost: all games, tournaments, messages, telegrams and passwords. There is "
                     "no good backup, and no journal from the start. Ended games are still in "
                     "each section's GAMES.PGN.\n");
        return STATUS_OK;
    }
    store_replay(rebuild->draft, journal, from, rebuild->end.number, &recovery->replay);
    id_marks_raise(&rebuild->ids, recovery->replay.ids);
    buf_printf(&rebuild->account->done, "Replayed %lld change%s from the journal.\n",
               (long long)recovery->replay.applied, text_plural(recovery->replay.applied));
    tell_replay(lost, &recovery->replay);
    if (journal->last.number < from.number || !journal->last.database)
        buf_add_text(lost, "Lost: any moves, games and messages since that backup, because the "
                           "journal is missing or ends before it.\n");
    else if (journal->torn)
        buf_printf(lost,
                   "Lost: whatever followed record %lld, because the journal's end is "
                   "unreadable.\n",
                   (long long)journal->last.number);
    recovery->exact = lost->len == said;
    return store_check(rebuild->draft, rebuild->fault);
}

/* A journal that was cut between two records looks whole, until PLAYERS.NAM knows more. */
static enum status take_names(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;
    struct player_report players = {0};
    enum club_result result = club_recover_players(rebuild->club, &players);

    if (recovery->exact && players.added + players.changed + players.deleted > 0) {
        buf_printf(&rebuild->account->warnings,
                   "Lost: any moves, games and messages after record %lld. " NAM_FILE
                   " shows that the journal ends too soon.\n",
                   (long long)rebuild->journal.last.number);
        recovery->exact = false;
    }
    return rebuild_check_players(rebuild, result, &players);
}

static enum status finish(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;
    const char *telegram = "The door has been repaired, and your latest moves may have to be made "
                           "again. Your time to move starts afresh.";
    enum status status = rebuild_restart(rebuild, recovery->exact ? NULL : telegram);

    if (recovery->exact)
        buf_add_text(&rebuild->account->done, "The journal had no gap, so nothing is lost.\n");
    else
        rebuild_guess_ids(rebuild);
    return status == STATUS_OK ? rebuild_install(rebuild, "damaged") : status;
}

static enum status carry_out(struct recovery *recovery)
{
    struct rebuild *rebuild = &recovery->rebuild;
    enum status status = store_draft(rebuild->folder, recovery->base ? recovery->base->path : NULL,
                                     &rebuild->draft, rebuild->fault);

    if (status == STATUS_OK)
        status = replay_journal(recovery);
    if (status == STATUS_OK)
        status = rebuild_settle(rebuild, (struct rebuild_terms){.exact = recovery->exact});
    if (status == STATUS_OK)
        status = take_names(recovery);
    return status == STATUS_OK ? finish(recovery) : status;
}

/* As against out of this user's sight. */
static bool is_absent(const char *folder)
{
    char *path = path_join(folder, STORE_FILE);
    bool absent = !file_exists(path) && (errno == ENOENT || errno == ENOTDIR);

    free(path);
    return absent;
}

/* STATUS_OK if the database is sound, or is ours and damaged. */
static enum status diagnose(struct rebuild *rebuild, bool alone)
{
    enum status status;

    if (is_absent(rebuild->folder) && !had_a_database(rebuild->folder))
        return fault_set(
            rebuild->fault, STATUS_SYSTEM,
            "%s has no database, and no sign that it ever had one. Check players_path. "
            "If the whole folder was lost, use `zchess restore` with the newest file "
            "in " BACKUPS_FOLDER "/",
            rebuild->folder);
    status = rebuild_examine(rebuild, alone);
    if (status != STATUS_OK || rebuild->live.condition != CONDITION_FOREIGN ||
        had_a_database(rebuild->folder))
        return status;
    *rebuild->fault = rebuild->live.why;
    return STATUS_SYSTEM;
}

static enum status repair(struct recovery *recovery, bool dry_run)
{
    struct rebuild *rebuild = &recovery->rebuild;
    enum status status = STATUS_OK;

    if (!dry_run) {
        store_mark_for_repair(rebuild->folder, true);
        status = diagnose(rebuild, true);
    }
    /* Another home's MAINT may have got there first. */
    if (status == STATUS_OK && rebuild->live.condition != CONDITION_SOUND) {
        status = plan(recovery);
        if (status == STATUS_OK && !dry_run)
            status = carry_out(recovery);
    }
    if (status == STATUS_OK)
        return status;
    buf_cut(&rebuild->account->done, 0);
    buf_cut(&rebuild->account->warnings, 0);
    return fault_set(rebuild->fault, STATUS_SYSTEM,
                     "the database was not rebuilt, and the door is closed until it is: %s",
                     rebuild->fault->text);
}

enum status club_recover(const struct home *home, int64_t (*now)(void), bool dry_run,
                         struct fault *damage, struct account *account, struct fault *fault)
{
    struct recovery recovery = {.rebuild = rebuild_begin(home, now, account, fault)};
    struct rebuild *rebuild = &recovery.rebuild;
    enum status status = diagnose(rebuild, false);

    damage->text[0] = '\0';
    if (status == STATUS_OK && rebuild->live.condition != CONDITION_SOUND) {
        *damage = rebuild->live.why;
        status = repair(&recovery, dry_run);
    } else if (status == STATUS_OK && store_awaits_repair(rebuild->folder)) {
        buf_add_text(&account->warnings, "The database was damaged and is sound again. If MAINT "
                                         "rebuilt it, " RECOVERY_FILE " has the account.\n");
    }
    if (status == STATUS_OK && !dry_run)
        store_mark_for_repair(rebuild->folder, false);
    replay_free(&recovery.replay);
    rebuild_end(rebuild);
    return status;
}
