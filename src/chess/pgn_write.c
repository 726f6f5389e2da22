#include "pgn_fill.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/chess/fen.h"

#include <stdio.h>
#include <string.h>

/* With Result, which follows them, the seven-tag roster. */
static const struct {
    const char *name;
    const char *unknown;
} roster[] = {
    {"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},
    {"Round", "?"}, {"White", "?"}, {"Black", "?"},
};

static void add_tag(struct buf *out, const char *name, const char *value)
{
    buf_add_char(out, '[');
    buf_add_text(out, name);
    buf_add_text(out, " \"");
    for (size_t len; value[len = strcspn(value, "\"\\")]; value += len + 1)
        buf_printf(out, "%.*s\\%c", (int)len, value, value[len]);
    buf_add_text(out, value);
    buf_add_text(out, "\"]\n");
}

static bool has_fixed_place(const char *name)
{
    static const char *const derived[] = {"Result", "Variant", "SetUp", "FEN"};

    for (size_t i = 0; i < COUNT_OF(roster); i++) {
        if (strcasecmp(name, roster[i].name) == 0)
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(derived); i++) {
        if (strcasecmp(name, derived[i]) == 0)
            return true;
    }
    return false;
}

void pgn_write_tags(const struct pgn_game *game, struct buf *out)
{
    const struct position *start = &game->history.start;
    char fen[FEN_BYTES];

    for (size_t i = 0; i < COUNT_OF(roster); i++) {
        const char *value = pgn_tag(game, roster[i].name);

        add_tag(out, roster[i].name, value && *value ? value : roster[i].unknown);
    }
    add_tag(out, "Result", pgn_result_text(game->result));
    if (start->chess960)
        add_tag(out, "Variant", "Chess960");
    if (strcmp(fen_write(start, fen), FEN_START) != 0 || start->chess960) {
        add_tag(out, "SetUp", "1");
        add_tag(out, "FEN", fen);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!has_fixed_place(game->tags[i].name))
            add_tag(out, game->tags[i].name, game->tags[i].value);
    }
    buf_add_char(out, '\n');
}

static void put(struct filler *filler, const char *bytes, size_t len)
{
    buf_add(filler->out, bytes, len);
    filler->column += len;
}

static void make_room(struct filler *filler, size_t len)
{
    if (filler->column > 0 && filler->column + len > PGN_LINE_COLUMNS) {
        buf_add_char(filler->out, '\n');
        filler->column = 0;
    }
}

/* Even within a comment, readers skip a line that starts with '%', and some take one that starts
 * with '[' for the next game, so those are indented. */
static void fill(struct filler *filler, const char *word, size_t len)
{
    make_room(filler, 1 + filler->opening + len);
    if (filler->column > 0 || *word == '%' || *word == '[')
        put(filler, " ", 1);
    if (filler->opening)
        put(filler, "(", 1);
    put(filler, word, len);
    filler->opening = false;
}

/* The bytes up to the next blank, or as many whole characters as a line can hold. */
static size_t word_length(const struct filler *filler, const char *text)
{
    size_t len = 0;

    while (text[len] && text[len] != ' ' && (filler->whole_words || len < PGN_LINE_COLUMNS - 1))
        len++;
    while (((unsigned char)text[len] & 0xC0) == 0x80)
        len--;
    return len;
}

void fill_comment(struct filler *filler, const char *text)
{
    struct buf braced = {0};

    if (!*text)
        return;
    buf_add_char(&braced, '{');
    buf_add_text(&braced, text);
    /* PGN has no escape for a brace. */
    for (char *at = braced.data + 1; (at = strpbrk(at, "{}"));)
        *at = *at == '{' ? '(' : ')';
    buf_add_char(&braced, '}');
    for (const char *at = buf_text(&braced); *at; at += *at == ' ') {
        size_t len = word_length(filler, at);

        fill(filler, at, len);
        at += len;
    }
    buf_free(&braced);
    filler->after_move = false;
}

/* Black's move has its number only where White's does not stand just before it. */
void fill_move(struct filler *filler, const struct position *pos, const char *san)
{
    char word[sizeof "65535... " + SAN_BYTES];
    char *at = word;

    if (pos->turn == WHITE || !filler->after_move)
        at += snprintf(word, sizeof word, pos->turn == WHITE ? "%u. " : "%u... ", pos->fullmove);
    fill(filler, word, (size_t)(stpcpy(at, san) - word));
    filler->after_move = filler->takes_nag = true;
}

/* Other programs refuse a NAG that follows no move, so that one becomes a comment. */
void fill_nag(struct filler *filler, int nag)
{
    char word[sizeof "$255"];

    text_format(word, sizeof word, "$%d", nag);
    if (filler->takes_nag)
        fill(filler, word, strlen(word));
    else
        fill_comment(filler, word);
    filler->after_move = false;
}

void fill_open(struct filler *filler)
{
    filler->opening = true;
    filler->after_move = filler->takes_nag = false;
}

void fill_close(struct filler *filler)
{
    make_room(filler, 1);
    put(filler, ")", 1);
    filler->after_move = filler->takes_nag = false;
}

void fill_result(struct filler *filler, enum pgn_result result)
{
    const char *text = pgn_result_text(result);

    fill(filler, text, strlen(text));
    buf_add_text(filler->out, "\n\n");
}

void pgn_write(const struct pgn_game *game, struct buf *out)
{
    const struct history *history = &game->history;
    struct filler filler = {.out = out};
    size_t next = 0;

    pgn_write_tags(game, out);
    for (int ply = 0; ply <= history->plies; ply++) {
        for (; next < game->comment_count && game->comments[next].ply == ply; next++)
            fill_comment(&filler, game->comments[next].text);
        if (ply < history->plies)
            fill_move(&filler, history_position(history, ply), history_san(history, ply));
    }
    fill_result(&filler, game->result);
}
