/* Reading a game's moves, and replaying them and every variation. */
#include "pgn_reader.h"

#include "exact.h"
#include "pgn_word.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

/* The main line, or a variation that is open. */
struct branch {
    struct position now;
    struct position before; /* the last move, which a variation replaces */
    bool has_move;
    bool hollow; /* brackets around no move at all, which are dropped */
    const char *opening;
};

struct walk {
    struct reader *reader;
    struct branch *branch; /* the innermost */
    struct branch *main;
    struct branch *room; /* from the first variation on: `main`, and PGN_VARIATION_LIMIT more */
};

static void refuse(struct walk *walk, const char *cause)
{
    reader_refuse(walk->reader, walk->reader->token.start, cause);
}

static void refuse_move(struct walk *walk, const char *cause)
{
    const struct position *now = &walk->branch->now;
    struct token token = walk->reader->token;
    char *text;
    char *clean;

    token.len = token.len < TYPED_INPUT_LIMIT ? token.len : TYPED_INPUT_LIMIT;
    text = scan_decode(&token);
    clean = pgn_clean_text(text);
    text_format(walk->reader->entry->fault_move, PGN_MOVE_BYTES, "%d%s %s", now->fullmove,
                now->turn == WHITE ? "." : "...", clean);
    refuse(walk, cause);
    free(clean);
    free(text);
}

static void keep_move(struct walk *walk, const struct move *move)
{
    struct reader *reader = walk->reader;
    struct history *history = &reader->entry->game.history;
    const struct position *now = &walk->branch->now;
    char written[SAN_BYTES] = "--";
    const char *san = written;

    if (move && reader->keep & PGN_KEEP_GAME && walk->branch == walk->main &&
        history->plies == reader->entry->plies) {
        history_push(history, *move);
        san = history_san(history, history->plies - 1);
    } else if (move) {
        san_write(now, *move, written);
    }
    if (reader->keep & PGN_KEEP_EXPORT)
        fill_move(&reader->filler, now, san);
}

/* `move` is NULL for a null move. */
static inline void play(struct walk *walk, const struct move *move)
{
    struct reader *reader = walk->reader;
    struct branch *branch = walk->branch;

    if (reader->keep)
        keep_move(walk, move);
    if (branch == walk->main && reader->entry->plies++ == PGN_PLY_LIMIT)
        reader_refuse_excess(reader, PGN_PLY_LIMIT, "half-moves");
    branch->before = branch->now;
    branch->has_move = true;
    if (move)
        position_play(&branch->now, *move);
    else
        position_pass(&branch->now);
}

static void play_word(struct walk *walk, const struct word *word)
{
    const struct position *now = &walk->branch->now;
    struct typed_move typed;
    char why[TYPED_WORDS_BYTES];

    if (word->kind == WORD_NULL_MOVE && position_in_check(now))
        refuse_move(walk, "A null move cannot answer a check.");
    else if (word->kind == WORD_NULL_MOVE)
        play(walk, NULL);
    else if (typed_read(now, word->move, strlen(word->move), &typed) == TYPED_OK)
        play(walk, &typed.move);
    else
        refuse_move(walk, typed_explain(now, &typed, why));
}

/* The kind of the next token, leaving out comments and annotations. */
static enum token_kind look_ahead(struct reader *reader)
{
    struct scanner ahead = reader->scanner;
    struct token token;
    struct word word;

    do {
        scan_next(&ahead, &token);
        if (token.kind == TOKEN_WORD)
            word_parse(&token, &word);
    } while (token.kind == TOKEN_COMMENT || (token.kind == TOKEN_WORD && word.kind == WORD_MARKS));
    reader->scanner.saw_end |= ahead.saw_end || ahead.at == ahead.end;
    return token.kind;
}

/* Returns whether the word is the game's result. One that ends a variation is not. */
static bool read_word(struct walk *walk)
{
    struct reader *reader = walk->reader;
    struct word word;

    word_parse(&reader->token, &word);
    if (word.kind == WORD_RESULT) {
        if ((walk->branch > walk->main || reader->entry->fault) &&
            look_ahead(reader) == TOKEN_CLOSE)
            return false;
        reader->entry->game.result = word.result;
        return true;
    }
    if (word.kind != WORD_MARKS && !reader->entry->fault)
        play_word(walk, &word);
    for (size_t i = 0; i < COUNT_OF(word.nags); i++) {
        if (word.nags[i] && reader->keep & PGN_KEEP_EXPORT)
            fill_nag(&reader->filler, word.nags[i]);
    }
    return false;
}

/* Returns the innermost branch, which has moved if this is the game's first variation. */
static const struct branch *make_room(struct walk *walk)
{
    if (!walk->room) {
        walk->room = memory_resize(NULL, 1 + PGN_VARIATION_LIMIT, sizeof *walk->room);
        *walk->room = *walk->main;
        walk->branch = walk->main = walk->room;
    }
    return walk->branch;
}

static void open_variation(struct walk *walk)
{
    struct reader *reader = walk->reader;
    const struct branch *parent = make_room(walk);
    bool hollow = look_ahead(reader) == TOKEN_CLOSE;

    if (parent == walk->main + PGN_VARIATION_LIMIT) {
        reader_refuse_excess(reader, PGN_VARIATION_LIMIT, "variations inside one another");
    } else if (!parent->has_move && !hollow) {
        refuse(walk, "a variation must follow the move that it replaces");
    } else {
        *++walk->branch = (struct branch){.now = hollow ? parent->now : parent->before,
                                          .hollow = hollow,
                                          .opening = reader->token.start};
        if (!hollow)
            fill_open(&reader->filler);
    }
}

static void close_variation(struct walk *walk)
{
    const struct branch *branch = walk->branch;

    if (branch == walk->main) {
        refuse(walk, "a ')' closes no variation");
        return;
    }
    if (!branch->hollow && !branch->has_move)
        refuse(walk, "a variation has no move");
    if (!branch->hollow && walk->reader->keep & PGN_KEEP_EXPORT)
        fill_close(&walk->reader->filler);
    walk->branch--;
}

/* Returns whether the token is the game's result. */
static bool read_token(struct walk *walk)
{
    struct reader *reader = walk->reader;
    const struct token *token = &reader->token;
    struct move move;

    if (token->kind == TOKEN_WORD) {
        if (reader->entry->fault || !exact_read(&walk->branch->now, token->text, token->len, &move))
            return read_word(walk);
        play(walk, &move);
    } else if (reader->entry->fault) {
        return false;
    } else if (token->kind == TOKEN_COMMENT) {
        reader_keep_comment(reader, walk->branch - walk->main == walk->branch->hollow);
    } else if (token->kind == TOKEN_OPEN) {
        open_variation(walk);
    } else if (token->kind == TOKEN_CLOSE) {
        close_variation(walk);
    } else {
        refuse(walk, token->kind == TOKEN_BAD_TAG ? "a '[' among the moves starts no tag"
                                                  : "a comment is never closed");
    }
    return false;
}

void reader_read_moves(struct reader *reader)
{
    struct branch trunk = {.now = reader->entry->game.history.start};
    struct walk walk = {.reader = reader, .branch = &trunk, .main = &trunk};
    bool ended = false;

    while (!ended && reader->token.kind != TOKEN_END && reader->token.kind != TOKEN_TAG) {
        ended = read_token(&walk);
        reader_advance(reader);
    }
    if (walk.branch > walk.main)
        reader_refuse(reader, walk.branch->opening, "a variation is never closed");
    reader->entry->last = walk.main->now;
    free(walk.room);
}
