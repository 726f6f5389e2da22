/* `zchess backup`, `restore`, `check`, `lock` and `unlock`. */
#include "backup.h"

#include "command.h"
#include "output.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/club/gate.h"
#include "zchess/club/recovery.h"
#include "zchess/store/audit.h"
#include "zchess/store/copies.h"

#include <string.h>

static json_t *sentences_json(const struct buf *lines)
{
    json_t *array = json_array();
    struct buf line = {0};

    for (const char *at = buf_text(lines); *at; at += strspn(at, "\n")) {
        buf_cut(&line, 0);
        buf_add(&line, at, strcspn(at, "\n"));
        json_array_append_new(array, output_text_or_null(line.data));
        at += line.len;
    }
    buf_free(&line);
    return array;
}

static enum status need_real_file(struct call *call)
{
    if (!call->words[0][0] || strcmp(call->words[0], "-") == 0)
        return fault_set(&call->fault, STATUS_USAGE,
                         "%s needs the name of a file, and cannot use a pipe", call->command->name);
    return STATUS_OK;
}

enum status run_backup(struct call *call)
{
    const char *path = call->words[0];
    enum status status = need_real_file(call);

    output_progress("Copying and checking");
    if (status == STATUS_OK)
        status = club_backup(call->club, path, &call->fault);
    output_progress_end();
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:o}", "file", output_text_or_null(path)),
                      "Backed up the database to %s, and checked the copy.", path);
    return status;
}

enum status run_restore(struct call *call)
{
    const char *path = call->words[0];
    struct account account = {0};
    enum status status = need_real_file(call);

    output_progress("Checking and restoring");
    if (status == STATUS_OK)
        status = club_restore(&call->home, clock_now, path, &account, &call->fault);
    output_progress_end();
    if (status == STATUS_OK && call->option[OPTION_JSON]) {
        output_json(json_pack("{s:o, s:o, s:o}", "file", output_text_or_null(path), "done",
                              sentences_json(&account.done), "warnings",
                              sentences_json(&account.warnings)));
    } else if (status == STATUS_OK) {
        output_lines("", buf_text(&account.done));
        output_warnings(buf_text(&account.warnings));
        if (club_is_locked(&call->home))
            output_line("The door stays closed until `zchess unlock`.");
    }
    account_free(&account);
    return status;
}

static void show_progress(const struct audit *audit)
{
    output_progress("Replayed %lld games", (long long)audit->games);
}

static enum status examine(struct call *call, struct audit *audit)
{
    struct store *store = club_store(call->club);

    output_progress("Reading every page");
    store_check_pages(store);
    store_audit_references(store, audit);
    store_audit_games(store, audit);
    output_progress("Recomputing the ratings");
    store_audit_ledger(store, audit);
    output_progress_end();
    return store_check(store, &call->fault);
}

enum status run_check(struct call *call)
{
    struct audit audit = {.progress = show_progress};
    enum status status = examine(call, &audit);

    if (status == STATUS_OK && call->option[OPTION_JSON]) {
        output_json(json_pack("{s:b, s:I, s:I, s:I, s:I, s:o}", "ok", audit.problems == 0, "games",
                              (json_int_t)audit.games, "ratings", (json_int_t)audit.standings,
                              "ledger_entries", (json_int_t)audit.entries, "problem_count",
                              (json_int_t)audit.problems, "problems",
                              sentences_json(&audit.listed)));
    } else if (status == STATUS_OK && audit.problems == 0) {
        output_line(
            "All is well: read every page, replayed %lld game%s and recomputed %lld rating%s.",
            (long long)audit.games, text_plural(audit.games), (long long)audit.standings,
            text_plural(audit.standings));
    } else if (status == STATUS_OK) {
        output_lines("", buf_text(&audit.listed));
    }
    buf_free(&audit.listed);
    if (status != STATUS_OK || audit.problems == 0)
        return status;
    return fault_set(&call->fault, STATUS_REFUSED, "found %lld problem%s, and changed nothing",
                     (long long)audit.problems, text_plural(audit.problems));
}

static enum status set_locked(struct call *call, bool locked)
{
    enum status status = club_set_locked(&call->home, locked, clock_now(), &call->fault);

    if (status != STATUS_OK)
        return status;
    log_write(call->home.path, call->home.config.sysop, "%slocked the door", locked ? "" : "un");
    output_result(call->option[OPTION_JSON], json_pack("{s:b}", "locked", locked), "%s",
                  locked ? "The door is locked. Callers who are inside may finish their visit."
                         : "The door is open.");
    return STATUS_OK;
}

enum status run_lock(struct call *call)
{
    return set_locked(call, true);
}

enum status run_unlock(struct call *call)
{
    return set_locked(call, false);
}
