/* `zchess pgn import`. */
#include "archive.h"
#include "output.h"
#include "pgn_files.h"
#include "zchess/club/archive.h"
#include "zchess/club/import.h"

struct importing {
    struct call *call;
    struct pgn_import import;
};

static enum status take(void *context, struct pgn_place place, struct pgn_entry *entry)
{
    struct importing *importing = context;
    struct call *call = importing->call;

    if (entry->fault)
        return STATUS_OK;
    if (entry->plies > entry->game.history.plies)
        output_message("%s line %zu: the board can show this game only up to its null move; `pgn "
                       "export` has all of it",
                       place.file, entry->line);
    return call_check(call, club_import_game(call->club, &importing->import, entry));
}

static void index_positions(struct call *call)
{
    int64_t indexed;
    enum club_result result;

    output_progress("Indexing the positions");
    result = club_index_positions(call->club, &indexed);
    output_progress_end();
    if (result != CLUB_OK)
        output_message("warning: searches by position are slow until MAINT has run: %s",
                       club_explain(call->club, result));
}

enum status run_pgn_import(struct call *call)
{
    struct section section;
    struct importing importing = {call, {.section = &section}};
    const struct pgn_import *done = &importing.import;
    struct pgn_files files = {
        .keep = PGN_KEEP_GAME | PGN_KEEP_EXPORT, .threads = 1, .take = take, .context = &importing};
    enum status status = call_section(call, &section);
    enum status stored;

    if (status != STATUS_OK)
        return status;
    status = pgn_files_read(call, &files);
    stored = call_check(call, club_finish_import(call->club, &importing.import));
    if (done->added > 0)
        index_positions(call);
    output_result(
        call->option[OPTION_JSON],
        json_pack("{s:I, s:I, s:I, s:I}", "imported", (json_int_t)done->added, "annotated",
                  (json_int_t)done->annotated, "known", (json_int_t)done->known, "bad",
                  (json_int_t)files.bad_games),
        "Imported %lld game%s into %s. Already here: %lld. Given more comments: %lld. Bad: %zu.",
        (long long)done->added, text_plural(done->added), section.name, (long long)done->known,
        (long long)done->annotated, files.bad_games);
    return stored != STATUS_OK ? stored : status;
}
