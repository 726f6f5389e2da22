/* `zchess import`. */
#include "output.h"
#include "player_commands.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/club/player_files.h"
#include "zchess/files/player_lists.h"
#include "zchess/files/player_record.h"

#include <stdlib.h>
#include <string.h>

static json_t *lines_json(const struct buf *lines)
{
    json_t *array = json_array();
    char *copy = memory_copy_text(buf_text(lines));
    char *rest;

    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        json_array_append_new(array, output_text_or_null(line));
    free(copy);
    return array;
}

static void print_report(const struct call *call, const char *list,
                         const struct player_report *report)
{
    bool json = call->option[OPTION_JSON];
    bool dry_run = call->option[OPTION_DRY_RUN];

    if (!json && report->done.len > 0)
        output_lines("", report->done.data);
    output_result(json,
                  json_pack("{s:s, s:b, s:I, s:I, s:I, s:I, s:o, s:o}", "rating_list", list,
                            "dry_run", dry_run, "added", (json_int_t)report->added, "changed",
                            (json_int_t)report->changed, "deleted", (json_int_t)report->deleted,
                            "passed_over", (json_int_t)report->passed_over, "done",
                            lines_json(&report->done), "problems", lines_json(&report->problems)),
                  "%s list: %lld added, %lld changed, %lld deleted, %lld passed over.%s", list,
                  (long long)report->added, (long long)report->changed, (long long)report->deleted,
                  (long long)report->passed_over,
                  dry_run ? " A dry run: nothing was changed." : "");
    output_warnings(buf_text(&report->problems));
}

/* The one here, as in 1.7; else the list's own. */
static enum status find_default(struct call *call, char **path)
{
    struct section section = {.rating_list = SECTION_DEFAULT};
    enum status status = STATUS_OK;
    char *folder;

    *path = path_find(".", TXT_FILE);
    if (file_exists(*path))
        return STATUS_OK;
    if (call->option[OPTION_SECTION])
        status = call_section(call, &section);
    folder = status == STATUS_OK ? player_list_folder(&call->home, section.rating_list) : NULL;
    if (folder) {
        free(*path);
        *path = path_find(folder, TXT_FILE);
    }
    free(folder);
    return status;
}

enum status run_import(struct call *call)
{
    struct import_request request = {.section = call->option[OPTION_SECTION],
                                     .force = call->option[OPTION_FORCE],
                                     .dry_run = call->option[OPTION_DRY_RUN]};
    struct player_report report = {0};
    char list[SECTION_BYTES];
    char *found = NULL;
    enum status status = call->count > 0 ? STATUS_OK : find_default(call, &found);

    request.path = found ? found : call->words[0];
    if (status == STATUS_OK)
        status = call_check(call, club_import_players(call->club, &request, list, &report));
    if (status == STATUS_OK)
        print_report(call, list, &report);
    player_report_free(&report);
    free(found);
    return status;
}
