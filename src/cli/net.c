/* `zchess net key`, `link`, `unlink`, `run` and `status`. */
#include "net.h"

#include "output.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/net/net.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum status run_net_key(struct call *call)
{
    const char *id = call->home.config.bbs_id;
    char key[BOARD_KEY_BYTES];
    enum status status = net_public_key(call->club, call->option[OPTION_FORCE], key, &call->fault);

    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:s, s:s}", "id", id, "key", key),
                      "%s %s", id, key);
    return status;
}

static enum status assign(struct call *call, struct link *link, const char *key, const char *value)
{
    return settings_assign(&link->settings, settings_find(link->settings.table, key), value,
                           &call->fault);
}

/* In NET.CFG a relative path starts at the home, but here it starts where the sysop is. */
static enum status assign_folder(struct call *call, struct link *link, enum option_id option)
{
    const char *typed = call->option[option];
    const char *name = option_table[option].name;
    char *here;
    char *path;
    enum status status;

    if (call->option[OPTION_RELAYED])
        return call_forbid_both(call, OPTION_RELAYED, option);
    if (!typed || !*typed)
        return fault_set(&call->fault, STATUS_USAGE, "net link needs %s DIR", name);
    here = getcwd(NULL, 0);
    if (!here)
        return fault_errno(&call->fault, "find", "the current folder");
    path = path_join(here, typed);
    status = assign(call, link, name + strlen("--"), path);
    free(path);
    free(here);
    return status;
}

static const char *role_of(const struct league_board *board)
{
    return board->watches                ? "watches"
           : board->kind != BOARD_LINKED ? "relayed"
           : board->watched              ? "watched"
                                         : "plays";
}

enum status run_net_link(struct call *call)
{
    struct section section;
    struct link link;
    enum status status;

    link_init(&link);
    link.watch_only = call->option[OPTION_WATCH_ONLY] != NULL;
    status = assign_folder(call, &link, OPTION_INBOX);
    if (status == STATUS_OK)
        status = assign_folder(call, &link, OPTION_OUTBOX);
    if (status == STATUS_OK)
        status = link_spell_id(call->words[0], link.id, &call->fault);
    if (status == STATUS_OK)
        status = assign(call, &link, "key", call->words[1]);
    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status == STATUS_OK)
        status = net_link(call->club, &section, link.id, &link, &call->fault);
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:s}", "section", section.name, "id", link.id),
                      "%s is shared with %s%s. `zchess net run` exchanges packets.", section.name,
                      link.id, link.watch_only ? ", which only watches" : "");
    return status;
}

enum status run_net_unlink(struct call *call)
{
    struct section section;
    char id[BOARD_ID_BYTES];
    enum status status = link_spell_id(call->words[0], id, &call->fault);

    if (status == STATUS_OK)
        status = call_section(call, &section);
    if (status == STATUS_OK)
        status = net_link(call->club, &section, id, NULL, &call->fault);
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON],
                      json_pack("{s:s, s:s}", "section", section.name, "id", id),
                      "%s is no longer linked to %s.", section.name, id);
    return status;
}

static void print_run(const struct call *call, const struct net_report *report)
{
    json_t *json =
        json_pack("{s:I, s:I, s:I, s:I, s:I, s:I}", "links", (json_int_t)report->links, "read",
                  (json_int_t)report->packets_read, "events", (json_int_t)report->events, "written",
                  (json_int_t)report->packets_written, "set_aside", (json_int_t)report->set_aside,
                  "left", (json_int_t)report->left);
    struct buf text = {0};

    if (report->links == 0)
        buf_add_text(&text, "No links to run. `zchess net link` adds one.");
    else
        buf_printf(&text, "Read %lld packet%s with %lld new event%s, and wrote %lld.",
                   (long long)report->packets_read, text_plural(report->packets_read),
                   (long long)report->events, text_plural(report->events),
                   (long long)report->packets_written);
    if (report->set_aside > 0)
        buf_printf(&text, " Set %lld aside in " NET_ASIDE_FOLDER "/.",
                   (long long)report->set_aside);
    if (report->left > 0)
        buf_printf(&text, " Left %lld for others.", (long long)report->left);
    output_result(call->option[OPTION_JSON], json, "%s", text.data);
    buf_free(&text);
}

enum status run_net_run(struct call *call)
{
    struct net_report report = {0};

    net_run(call->club, &report);
    output_warnings(buf_text(&report.warnings));
    output_warnings(buf_text(&report.failures));
    if (report.links > 0 || report.status == STATUS_OK)
        print_run(call, &report);
    net_report_free(&report);
    return report.status;
}

static json_t *status_json(const struct link_status *row)
{
    const struct league_board *board = &row->board;

    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:o, s:b, s:I, s:I, s:o, s:o}", "section",
                     row->section, "id", board->name, "key", board->key, "role", role_of(board),
                     "last_contact", output_time_or_null(board->heard_at), "last_sent",
                     output_time_or_null(board->sent_at), "silent", row->silent, "backlog",
                     (json_int_t)row->backlog, "errors", (json_int_t)board->errors, "last_error",
                     output_text_or_null(board->error), "last_error_at",
                     output_time_or_null(board->error_at));
}

static void print_status(const struct link_status *row, int64_t now)
{
    const struct league_board *board = &row->board;
    char time[TIME_BYTES];
    struct buf text = {0};

    if (board->kind != BOARD_LINKED) {
        output_line("%-10s %-5s  %s", row->section, board->name, role_of(board));
        return;
    }
    output_line("%-10s %-5s  %-7s  %-19s  %7lld  %6lld", row->section, board->name, role_of(board),
                board->heard_at ? clock_format(board->heard_at, CLOCK_STAMP, time) : "never",
                (long long)row->backlog, (long long)board->errors);
    if (row->silent) {
        net_add_silence(&text, row, now);
        output_wrapped("", 2, text.data);
        buf_cut(&text, 0);
    }
    if (*board->error) {
        buf_printf(&text, "Last error, %s: %s", clock_format(board->error_at, CLOCK_SHORT, time),
                   board->error);
        output_wrapped("", 2, text.data);
    }
    buf_free(&text);
}

enum status run_net_status(struct call *call)
{
    struct net_status all;
    enum status status = net_status(call->club, &all, &call->fault);

    if (status == STATUS_OK && call->option[OPTION_JSON]) {
        for (size_t i = 0; i < all.count; i++)
            output_json_item(i, status_json(&all.rows[i]));
        output_json_end(all.count);
    } else if (status == STATUS_OK) {
        output_line("%s", all.count > 0
                              ? "Section    Board  Role     Last contact         Backlog  Errors"
                              : "No section has a link. `zchess net link` adds one.");
        for (size_t i = 0; i < all.count; i++)
            print_status(&all.rows[i], club_now(call->club));
    }
    free(all.rows);
    return status;
}
