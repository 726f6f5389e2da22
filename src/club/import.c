#include "zchess/club/import.h"

#include "internal.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/files/game_pgn.h"
#include "zchess/store/imports.h"
#include "zchess/store/talk.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    BATCH_BYTES = 16 * 1024, /* of PGN: a few milliseconds under the writer lock */
    DIGEST_BYTES = crypto_generichash_BYTES_MIN,
    NO_DATE = 1, /* an end at 0 would mean that there has been none */
};

static const char *tag_or(const struct pgn_game *game, const char *name, const char *fallback)
{
    const char *value = pgn_tag(game, name);

    return value && *value ? value : fallback;
}

static void make_digest(const struct club *club, const struct pgn_game *game,
                        char out[2 * DIGEST_BYTES + 1])
{
    static const char *const roster[] = {"Event", "Site", "Round", "White", "Black"};
    unsigned char digest[DIGEST_BYTES];
    struct buf text = {0};
    char fen[FEN_BYTES];

    buf_printf(&text, "%lld %s %s %s", (long long)club->home_id, tag_or(game, "Date", "????.??.??"),
               pgn_result_text(game->result), fen_write(&game->history.start, fen));
    for (size_t i = 0; i < COUNT_OF(roster); i++)
        buf_printf(&text, "\n%s", tag_or(game, roster[i], "?"));
    /* Two short games of one day can differ in nothing else. */
    buf_printf(&text, "\n%s\n", tag_or(game, GAME_PGN_ID_TAG, ""));
    for (int i = 0; i < game->history.plies; i++)
        buf_add_text(&text, history_san(&game->history, i));
    crypto_generichash(digest, sizeof digest, (const unsigned char *)text.data, text.len, NULL, 0);
    sodium_bin2hex(out, 2 * DIGEST_BYTES + 1, digest, sizeof digest);
    buf_free(&text);
}

static bool was_played_here(struct club *club, const struct pgn_game *pgn)
{
    const char *tag = tag_or(pgn, GAME_PGN_ID_TAG, "");
    const char *number = strchr(tag, '-');
    char id[GAME_PGN_ID_BYTES];
    struct game game;

    return number &&
           store_get_game(club->store, club->home_id, strtoll(number + 1, NULL, 10), &game) &&
           strcmp(game_pgn_id(&game, club->home_uid, id), tag) == 0;
}

static int64_t need_name(struct club *club, const struct pgn_game *game, const char *tag,
                         const char *fallback)
{
    char name[NAME_BYTES];

    return store_need_imported_name(club->store,
                                    text_copy(name, sizeof name, tag_or(game, tag, fallback)));
}

static int64_t played_at(const struct club *club, const struct pgn_game *game)
{
    struct tm day = {.tm_mday = 1, .tm_hour = 12};
    int64_t at;

    strptime(tag_or(game, "Date", ""), "%Y.%m.%d", &day);
    at = timegm(&day);
    return at > 0 && at <= club->now() ? at : NO_DATE;
}

static struct ending ending_of(const struct pgn_game *game)
{
    static const enum game_result results[] = {[PGN_UNFINISHED] = RESULT_NONE,
                                               [PGN_WHITE_WINS] = RESULT_WHITE_WINS,
                                               [PGN_BLACK_WINS] = RESULT_BLACK_WINS,
                                               [PGN_DRAW] = RESULT_DRAW};
    const struct position *last = history_now(&game->history);
    struct ending ending = {results[game->result], REASON_NONE};

    if (legal_count(last) > 0)
        return ending;
    if (position_in_check(last) && ending.result == game_win_for(side_other(last->turn)))
        ending.reason = REASON_CHECKMATE;
    else if (!position_in_check(last) && ending.result == RESULT_DRAW)
        ending.reason = REASON_STALEMATE;
    return ending;
}

static int64_t add_game(struct club *club, const struct section *section,
                        const struct pgn_game *pgn)
{
    const struct position usual = position_start();
    const struct position *start = &pgn->history.start;
    struct history so_far = pgn->history;
    struct game game = {.status = GAME_FINISHED,
                        .ending = ending_of(pgn),
                        .ply = pgn->history.plies,
                        .created_at = club->now(),
                        .unrated = true,
                        .imported = true,
                        .chess960 = start->chess960};

    text_copy(game.section, sizeof game.section, section->name);
    for (enum side side = WHITE; side <= BLACK; side++)
        game.seat[side].player = need_name(club, pgn, side_name(side), "?");
    game.started_at = game.turn_at = game.ended_at = played_at(club, pgn);
    if (start->chess960 || !position_same(start, &usual) || start->halfmove || start->fullmove > 1)
        fen_write(start, game.start_fen);
    fen_write(history_now(&pgn->history), game.fen);
    store_put_game(club->store, club->home_id, &game);
    for (so_far.plies = 1; so_far.plies <= game.ply; so_far.plies++)
        store_add_move(club->store, game.id, &so_far, game.ended_at);
    return game.id;
}

/* A comment as a note: without commands such as [%clk 0:03:00], and no longer than a note may be.
 */
static void add_note_text(struct buf *out, const char *comment)
{
    struct buf kept = {0};

    for (size_t chars = 0; *comment && chars < REMARK_CHARS;) {
        if (strncmp(comment, "[%", 2) == 0 && strchr(comment, ']')) {
            comment = strchr(comment, ']') + 1;
        } else {
            buf_add_rune(&kept, text_next(&comment));
            chars++;
        }
    }
    text_add_clean(out, buf_text(&kept));
    buf_free(&kept);
}

static void store_text(struct club *club, int64_t game, const char *digest,
                       const struct pgn_entry *entry)
{
    int64_t annotator = need_name(club, &entry->game, "Annotator", "Annotator");
    struct buf note = {0};

    store_put_import(club->store, game, digest, annotator, entry->export.data);
    for (size_t i = 0; i < entry->game.comment_count; i++) {
        const struct pgn_comment *comment = &entry->game.comments[i];

        buf_cut(&note, 0);
        add_note_text(&note, comment->text);
        if (note.len > 0 && comment->ply <= entry->game.history.plies)
            store_add_remark(club->store, REMARK_NOTE, game, comment->ply, annotator, note.data,
                             club->now());
    }
    buf_free(&note);
}

/* The moves are the same, so more text after the tags is more annotation. */
static bool says_more(struct club *club, int64_t game, const struct buf *text)
{
    struct buf stored = {0};
    bool more = store_get_import(club->store, game, &stored) &&
                strlen(strstr(text->data, "\n\n")) > strlen(strstr(stored.data, "\n\n"));

    buf_free(&stored);
    return more;
}

static enum club_result store_waiting(struct club *club, void *context)
{
    struct pgn_import *import = context;

    for (size_t i = 0; i < import->waiting_count; i++) {
        const struct pgn_entry *entry = &import->waiting[i];
        char digest[2 * DIGEST_BYTES + 1];
        int64_t game;

        make_digest(club, &entry->game, digest);
        game = store_find_import(club->store, digest);
        if (game ? !says_more(club, game, &entry->export) : was_played_here(club, &entry->game)) {
            import->known++;
            continue;
        }
        ++*(game ? &import->annotated : &import->added);
        store_text(club, game ? game : add_game(club, import->section, &entry->game), digest,
                   entry);
    }
    return CLUB_OK;
}

enum club_result club_finish_import(struct club *club, struct pgn_import *import)
{
    struct pgn_import counted = *import;
    int64_t began_ms = clock_steady_ms();
    enum club_result result =
        import->waiting_count ? club_write(club, store_waiting, &counted) : CLUB_OK;

    club_rest(began_ms);
    if (result == CLUB_OK)
        *import = counted;
    for (size_t i = 0; i < import->waiting_count; i++)
        pgn_entry_free(&import->waiting[i]);
    free(import->waiting);
    import->waiting = NULL;
    import->waiting_count = 0;
    import->waiting_bytes = 0;
    return result;
}

enum club_result club_import_game(struct club *club, struct pgn_import *import,
                                  struct pgn_entry *entry)
{
    import->waiting = memory_grow(import->waiting, import->waiting_count, sizeof *entry);
    import->waiting[import->waiting_count++] = *entry;
    import->waiting_bytes += entry->export.len;
    *entry = (struct pgn_entry){0};
    return import->waiting_bytes < BATCH_BYTES ? CLUB_OK : club_finish_import(club, import);
}
