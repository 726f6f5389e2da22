/* Reading one game: its tags, its moves, and what follows its result. */
#include "pgn_reader.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

static size_t line_of(const struct reader *reader, const char *place)
{
    return reader->first_line + scan_count_lines(reader->scanner.start, place, reader->scanner.end);
}

void reader_refuse(struct reader *reader, const char *place, const char *cause)
{
    struct pgn_entry *entry = reader->entry;
    struct fault fault;

    if (entry->fault)
        return;
    entry->fault_line = line_of(reader, place);
    fault_set(&fault, STATUS_REFUSED, "line %zu%s%s: %s", entry->fault_line,
              *entry->fault_move ? ", move " : "", entry->fault_move, cause);
    entry->fault = memory_copy_text(fault.text);
    reader->keep = PGN_KEEP_NOTHING;
}

void reader_refuse_excess(struct reader *reader, int limit, const char *things)
{
    char cause[80];

    reader_refuse(reader, reader->token.start,
                  text_format(cause, sizeof cause, "more than %d %s", limit, things));
}

void reader_keep_comment(struct reader *reader, bool main_line)
{
    char *text;

    if (!reader->keep)
        return;
    text = scan_decode(&reader->token);
    if (reader->keep & PGN_KEEP_GAME && main_line)
        pgn_add_comment(&reader->entry->game, reader->entry->plies, text);
    if (reader->keep & PGN_KEEP_EXPORT) {
        char *raw = text;

        text = pgn_clean_text(raw);
        free(raw);
        fill_comment(&reader->filler, text);
    }
    free(text);
}

static bool only_comments_are_left(struct reader *reader)
{
    struct scanner ahead = reader->scanner;
    struct token token = reader->token;

    while (token.kind == TOKEN_COMMENT)
        scan_next(&ahead, &token);
    reader->scanner.saw_end |= ahead.saw_end || ahead.at == ahead.end;
    return token.kind == TOKEN_END;
}

/* A comment after the result is this game's if it starts on the same line or no game follows. */
static void read_last_comments(struct reader *reader)
{
    bool last = only_comments_are_left(reader);

    while (reader->token.kind == TOKEN_COMMENT &&
           (last || !scan_count_lines(reader->used, reader->token.start, reader->scanner.end))) {
        reader_keep_comment(reader, true);
        reader_advance(reader);
    }
}

/* The tags go in last, as the result is among them. */
static void finish_export(struct reader *reader)
{
    struct buf *export = &reader->entry->export;
    struct buf tags = {0};

    fill_result(&reader->filler, reader->entry->game.result);
    pgn_write_tags(&reader->entry->game, &tags);
    buf_add(export, tags.data, tags.len);
    memmove(export->data + tags.len, export->data, export->len - tags.len);
    memcpy(export->data, tags.data, tags.len);
    buf_free(&tags);
}

/* False if there is nothing but comments. */
static bool read_game(struct reader *reader)
{
    const char *start = reader->token.start;
    bool found = reader_read_tags(reader) || reader->token.kind != TOKEN_END;

    reader_read_moves(reader);
    read_last_comments(reader);
    if (!found)
        reader->used = reader->scanner.end;
    /* A game that is too long may have been cut anywhere, so no other fault counts. */
    if (reader->used - reader->scanner.start > PGN_GAME_LIMIT) {
        free(reader->entry->fault);
        reader->entry->fault = NULL;
        *reader->entry->fault_move = '\0';
        reader->token.start = start;
        reader_refuse_excess(reader, PGN_GAME_LIMIT, "bytes in one game");
    }
    if (reader->keep & PGN_KEEP_EXPORT)
        finish_export(reader);
    return found || reader->entry->fault;
}

bool pgn_batch_read(struct pgn_batch *batch, unsigned keep, struct pgn_entry *out)
{
    const char *end = batch->text + batch->len;
    struct reader reader = {
        .scanner = {.start = batch->text, .at = batch->text, .end = end},
        .first_line = batch->line,
        .keep = keep,
        .entry = out,
        .filler = {.out = &out->export, .whole_words = true},
    };
    bool found;

    reader_advance(&reader);
    *out = (struct pgn_entry){.line = line_of(&reader, reader.token.start)};
    pgn_init(&out->game, NULL);
    found = read_game(&reader);
    if (!found)
        pgn_entry_free(out);
    *batch = (struct pgn_batch){.text = reader.used,
                                .len = (size_t)(end - reader.used),
                                .line = line_of(&reader, reader.used),
                                .starved = reader.scanner.saw_end};
    return found;
}

void pgn_entry_free(struct pgn_entry *entry)
{
    free(entry->fault);
    entry->fault = NULL;
    pgn_free(&entry->game);
    buf_free(&entry->export);
}

enum status pgn_read(const char *text, size_t len, struct pgn_game *out, struct fault *fault)
{
    struct pgn_batch batch = {.text = text, .len = len, .line = 1};
    struct pgn_entry entry;
    enum status status = STATUS_REFUSED;

    *out = (struct pgn_game){0};
    if (!pgn_batch_read(&batch, PGN_KEEP_GAME, &entry))
        return fault_set(fault, status, "line %zu: there is no game", batch.line);
    if (entry.fault) {
        fault_set(fault, status, "%s", entry.fault);
    } else if (entry.game.history.plies < entry.plies) {
        fault_set(fault, status, "line %zu: the game has a null move after %d half-move%s",
                  entry.line, entry.game.history.plies, text_plural(entry.game.history.plies));
    } else {
        *out = entry.game;
        entry.game = (struct pgn_game){0};
        status = STATUS_OK;
    }
    pgn_entry_free(&entry);
    return status;
}
