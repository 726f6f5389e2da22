/* `zchess pgn check` and `zchess pgn clean`. */
#include "pgn_files.h"

#include "input.h"
#include "output.h"
#include "zchess/base/text.h"
#include "zchess/base/threads.h"
#include "zchess/chess/fen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct report {
    bool json;
    bool tsv;
    size_t items; /* of JSON */
    uint64_t plies;
};

static enum status read_threads(struct call *call, struct pgn_files *files)
{
    files->threads = threads_available();
    return input_number("--threads", call->option[OPTION_THREADS], 1, THREAD_LIMIT, &files->threads,
                        &call->fault);
}

static json_t *place_json(struct pgn_place place, size_t line)
{
    struct buf file = {0};
    json_t *object;

    text_add_decoded(&file, place.file, strlen(place.file));
    object = json_pack("{s:s, s:I, s:I}", "file", buf_text(&file), "game", (json_int_t)place.number,
                       "line", (json_int_t)line);
    buf_free(&file);
    return object;
}

static enum status check_game(void *context, struct pgn_place place, struct pgn_entry *entry)
{
    struct report *report = context;
    char fen[FEN_BYTES];

    if (!entry->fault) {
        report->plies += (uint64_t)entry->plies;
        if (report->tsv)
            printf("%zu\t%d\t%s\t%s\n", place.number, entry->plies, fen_write(&entry->last, fen),
                   pgn_result_text(entry->game.result));
    } else if (report->json) {
        json_t *item = place_json(place, entry->fault_line);

        json_object_set_new(item, "move", output_text_or_null(entry->fault_move));
        json_object_set_new(item, "message", json_string(entry->fault));
        output_json_item(report->items++, item);
    }
    return output_failed() ? STATUS_SYSTEM : STATUS_OK;
}

enum status run_pgn_check(struct call *call)
{
    struct report report = {.json = call->option[OPTION_JSON], .tsv = call->option[OPTION_TSV]};
    struct pgn_files files = {
        .prints = report.json || report.tsv, .take = check_game, .context = &report};
    enum status status = call_forbid_both(call, OPTION_TSV, OPTION_JSON);

    if (status == STATUS_OK)
        status = read_threads(call, &files);
    if (status != STATUS_OK)
        return status;
    /* The errors come first, as there may be too many to hold. */
    if (report.json)
        fputs("{\"errors\": ", stdout);
    status = pgn_files_read(call, &files);
    if (report.json) {
        output_json_end(report.items);
        output_line(", \"games\": %zu, \"bad\": %zu, \"plies\": %" PRIu64
                    ", \"unread_files\": %zu}",
                    files.games, files.bad_games, report.plies, files.bad_files);
    } else if (!report.tsv && files.bad_files < call->count) {
        output_line("%zu game%s, %zu bad; %" PRIu64 " half-move%s replayed.", files.games,
                    text_plural((int64_t)files.games), files.bad_games, report.plies,
                    text_plural((int64_t)report.plies));
    }
    return status;
}

static enum status clean_game(void *context, struct pgn_place place, struct pgn_entry *entry)
{
    struct report *report = context;

    if (!entry->fault && report->json) {
        json_t *item = place_json(place, entry->line);

        json_object_set_new(item, "pgn", json_string(buf_text(&entry->export)));
        output_json_item(report->items++, item);
    } else if (!entry->fault) {
        fputs(buf_text(&entry->export), stdout); /* the reader has made it safe to show */
    }
    return output_failed() ? STATUS_SYSTEM : STATUS_OK;
}

enum status run_pgn_clean(struct call *call)
{
    struct report report = {.json = call->option[OPTION_JSON]};
    struct pgn_files files = {
        .keep = PGN_KEEP_EXPORT, .prints = true, .take = clean_game, .context = &report};
    enum status status = read_threads(call, &files);

    if (status != STATUS_OK)
        return status;
    status = pgn_files_read(call, &files);
    if (report.json)
        output_json_end(report.items);
    return status;
}
