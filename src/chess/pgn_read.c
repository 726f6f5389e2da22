#include "zchess/chess/pgn.h"

#include "pgn_scan.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/typed.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct reader {
    struct scanner scanner;
    struct token token; /* the next one to use */
    struct pgn_game *game;
    struct fault *fault;
};

static void advance(struct reader *reader)
{
    reader->token = scan_next(&reader->scanner);
}

static enum status refuse_at(const struct reader *reader, const char *place, const char *cause)
{
    return fault_set(reader->fault, STATUS_REFUSED, "line %zu: %s",
                     scan_line_of(&reader->scanner, place), cause);
}

static enum status refuse(const struct reader *reader, const char *cause)
{
    return refuse_at(reader, reader->token.start, cause);
}

static enum status refuse_excess(const struct reader *reader, int limit, const char *things)
{
    char cause[80];

    return refuse(reader, text_format(cause, sizeof cause, "more than %d %s", limit, things));
}

/* The token's text as UTF-8; PGN that is not UTF-8 is Latin-1. The caller frees it. */
static char *decoded(const struct token *token)
{
    bool utf8 = text_is_utf8(token->text, token->len);
    struct buf out = {0};

    for (size_t i = 0; i < token->len; i++) {
        const char *at = token->text + i;

        if (token->kind == TOKEN_TAG && at[0] == '\\' && i + 1 < token->len &&
            (at[1] == '\\' || at[1] == '"'))
            buf_add_char(&out, token->text[++i]);
        else if (*at == '\0')
            buf_add_char(&out, ' ');
        else if (utf8)
            buf_add_char(&out, *at);
        else
            buf_add_rune(&out, (unsigned char)*at);
    }
    return buf_take(&out);
}

static void keep_comment(struct reader *reader)
{
    char *text = decoded(&reader->token);

    pgn_add_comment(reader->game, reader->game->history.plies, text);
    free(text);
}

static void keep_tag(struct reader *reader)
{
    struct buf name = {0};
    char *value = decoded(&reader->token);

    buf_add(&name, reader->token.name, reader->token.name_len);
    pgn_set_tag(reader->game, buf_text(&name), value);
    free(value);
    buf_free(&name);
}

static bool tag_is(const struct token *token, const char *name)
{
    return token->name_len == strlen(name) && memcmp(token->name, name, token->name_len) == 0;
}

/* False for a game with other rules. */
static bool read_variant(const char *variant, bool *chess960)
{
    static const char *const usual[] = {"", "Standard", "Normal", "Chess", "From Position"};

    *chess960 = variant && (strstr(variant, "960") || strcasestr(variant, "fischer"));
    if (!variant || *chess960)
        return true;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (strcasecmp(variant, usual[i]) == 0)
            return true;
    }
    return false;
}

/* Reads the tags, and sets up the start that they describe. */
static enum status read_tags(struct reader *reader)
{
    struct position *start = &reader->game->history.start;
    const char *fen_place = reader->token.start;
    const char *variant_place = reader->token.start;
    const char *fen;
    struct fault cause;

    for (; reader->token.kind == TOKEN_TAG || reader->token.kind == TOKEN_COMMENT;
         advance(reader)) {
        if (reader->token.kind == TOKEN_COMMENT) {
            keep_comment(reader);
            continue;
        }
        keep_tag(reader);
        if (reader->game->tag_count > PGN_TAG_LIMIT)
            return refuse_excess(reader, PGN_TAG_LIMIT, "tags");
        if (tag_is(&reader->token, "FEN"))
            fen_place = reader->token.start;
        if (tag_is(&reader->token, "Variant"))
            variant_place = reader->token.start;
    }
    if (reader->token.kind == TOKEN_BAD_TAG)
        return refuse(reader, "a tag must have the form [Name \"value\"]");
    if (!read_variant(pgn_tag(reader->game, "Variant"), &start->chess960))
        return refuse_at(reader, variant_place, "the variant is neither chess nor Chess960");
    fen = pgn_tag(reader->game, "FEN");
    if (fen && fen_read(fen, strlen(fen), start->chess960, start, &cause))
        return refuse_at(reader, fen_place, cause.text);
    return STATUS_OK;
}

static bool read_result(const struct token *token, enum pgn_result *out)
{
    char word[sizeof "1/2-1/2"] = "";

    if (token->len >= sizeof word)
        return false;
    memcpy(word, token->text, token->len);
    return pgn_result_from_text(word, out);
}

static enum status read_move(struct reader *reader)
{
    const struct token *token = &reader->token;
    struct history *history = &reader->game->history;
    const struct position *now = history_now(history);
    struct typed_move typed;
    char why[TYPED_WORDS_BYTES];

    if (history->plies == PGN_PLY_LIMIT)
        return refuse_excess(reader, PGN_PLY_LIMIT, "half-moves");
    if (typed_read(now, token->text, token->len, &typed) != TYPED_OK)
        return fault_set(reader->fault, STATUS_REFUSED, "line %zu, move %d%s %.*s: %s",
                         scan_line_of(&reader->scanner, token->start), now->fullmove,
                         now->turn == WHITE ? "." : "...",
                         token->len < TYPED_INPUT_LIMIT ? (int)token->len : TYPED_INPUT_LIMIT,
                         token->text, typed_explain(now, &typed, why));
    history_push(history, typed.move);
    return STATUS_OK;
}

/* Moves from a variation's opening bracket to its closing one. */
static enum status skip_variation(struct reader *reader)
{
    const char *opening = reader->token.start;

    for (int depth = 1; depth > 0;) {
        advance(reader);
        if (reader->token.kind == TOKEN_OPEN)
            depth++;
        else if (reader->token.kind == TOKEN_CLOSE)
            depth--;
        else if (reader->token.kind != TOKEN_WORD && reader->token.kind != TOKEN_COMMENT)
            return refuse_at(reader, opening, "a variation is never closed");
        if (depth > PGN_VARIATION_LIMIT)
            return refuse_excess(reader, PGN_VARIATION_LIMIT, "variations inside one another");
    }
    return STATUS_OK;
}

/* Stops at the result, at the next game's tags or at the end. */
static enum status read_moves(struct reader *reader)
{
    enum status status = STATUS_OK;

    for (;; advance(reader)) {
        switch (reader->token.kind) {
        case TOKEN_END:
        case TOKEN_TAG:
            return STATUS_OK;
        case TOKEN_BAD_TAG:
            return refuse(reader, "a '[' among the moves starts no tag");
        case TOKEN_OPEN_COMMENT:
            return refuse(reader, "a comment is never closed");
        case TOKEN_CLOSE:
            return refuse(reader, "a ')' closes no variation");
        case TOKEN_OPEN:
            status = skip_variation(reader);
            break;
        case TOKEN_COMMENT:
            keep_comment(reader);
            break;
        case TOKEN_WORD:
            if (read_result(&reader->token, &reader->game->result))
                return STATUS_OK;
            status = read_move(reader);
            break;
        }
        if (status != STATUS_OK)
            return status;
    }
}

static enum status read_game(struct reader *reader)
{
    const char *result;

    advance(reader);
    if (read_tags(reader) != STATUS_OK)
        return STATUS_REFUSED;
    if (reader->token.kind == TOKEN_END && reader->game->tag_count == 0)
        return refuse(reader, "there is no game");
    /* The tag stands unless the moves end in a result of their own. */
    result = pgn_tag(reader->game, "Result");
    if (result)
        pgn_result_from_text(result, &reader->game->result);
    return read_moves(reader);
}

enum status pgn_read(const char *text, size_t len, struct pgn_game *out, struct fault *fault)
{
    /* A game that uses up one byte more than the limit is too long, whatever else is wrong. */
    size_t seen = len > PGN_GAME_LIMIT ? PGN_GAME_LIMIT + 1 : len;
    struct reader reader = {.scanner = scan_begin(text, seen), .game = out, .fault = fault};
    enum status status;

    pgn_init(out, NULL);
    status = read_game(&reader);
    if (reader.scanner.at - text > PGN_GAME_LIMIT)
        status = refuse_excess(&reader, PGN_GAME_LIMIT, "bytes in one game");
    if (status != STATUS_OK)
        pgn_free(out);
    return status;
}
