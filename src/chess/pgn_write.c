#include "zchess/chess/pgn.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/chess/fen.h"

#include <string.h>

/* The moves and comments, filled into lines. Columns are counted in bytes, which never makes a line
 * too wide. */
struct filler {
    struct buf *out;
    size_t column;
};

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
    buf_printf(out, "[%s \"", name);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            buf_add_char(out, '\\');
        buf_add_char(out, *value);
    }
    buf_add_text(out, "\"]\n");
}

static bool has_fixed_place(const char *name)
{
    static const char *const derived[] = {"Result", "Variant", "SetUp", "FEN"};

    for (size_t i = 0; i < COUNT_OF(roster); i++) {
        if (strcmp(name, roster[i].name) == 0)
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(derived); i++) {
        if (strcmp(name, derived[i]) == 0)
            return true;
    }
    return false;
}

static void add_tags(struct buf *out, const struct pgn_game *game)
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
}

/* `len` is less than PGN_LINE_COLUMNS. Even within a comment, readers skip a line that starts with
 * '%', and some take one that starts with '[' for the next game, so those are indented. */
static void fill(struct filler *filler, const char *word, size_t len)
{
    if (filler->column + 1 + len > PGN_LINE_COLUMNS) {
        buf_add_char(filler->out, '\n');
        filler->column = 0;
    }
    if (filler->column > 0 || *word == '%' || *word == '[') {
        buf_add_char(filler->out, ' ');
        filler->column++;
    }
    buf_add(filler->out, word, len);
    filler->column += len;
}

/* The bytes up to the next blank, or as many whole characters as a line can hold. */
static size_t word_length(const char *text)
{
    size_t len = 0;

    while (text[len] && text[len] != ' ' && len < PGN_LINE_COLUMNS - 1)
        len++;
    while (((unsigned char)text[len] & 0xC0) == 0x80)
        len--;
    return len;
}

static void fill_comment(struct filler *filler, const char *text)
{
    struct buf braced = {0};

    /* PGN has no escape for a brace. */
    buf_add_char(&braced, '{');
    for (; *text; text++)
        buf_add_char(&braced, (char)(*text == '{' ? '(' : *text == '}' ? ')' : *text));
    buf_add_char(&braced, '}');
    for (const char *at = buf_text(&braced); *at; at += *at == ' ') {
        size_t len = word_length(at);

        fill(filler, at, len);
        at += len;
    }
    buf_free(&braced);
}

/* Black's move has its number only where White's does not stand just before it. */
static void fill_move(struct filler *filler, const struct history *history, int index, bool apart)
{
    const struct position *pos = history_position(history, index);
    const char *san = history_san(history, index);
    char word[sizeof "65535... " + SAN_BYTES];

    if (pos->turn == WHITE || apart)
        san = text_format(word, sizeof word, "%d%s %s", pos->fullmove,
                          pos->turn == WHITE ? "." : "...", san);
    fill(filler, san, strlen(san));
}

void pgn_write(const struct pgn_game *game, struct buf *out)
{
    const char *result = pgn_result_text(game->result);
    struct filler filler = {.out = out};
    size_t next = 0;

    add_tags(out, game);
    buf_add_char(out, '\n');
    for (int ply = 0; ply <= game->history.plies; ply++) {
        bool apart = ply == 0;

        for (; next < game->comment_count && game->comments[next].ply == ply; next++) {
            fill_comment(&filler, game->comments[next].text);
            apart = true;
        }
        if (ply < game->history.plies)
            fill_move(&filler, &game->history, ply, apart);
    }
    fill(&filler, result, strlen(result));
    buf_add_text(out, "\n\n");
}
