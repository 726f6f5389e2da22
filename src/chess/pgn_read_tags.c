/* Reading a game's tags. */
#include "pgn_reader.h"

#include "pgn_word.h"
#include "zchess/base/memory.h"
#include "zchess/chess/fen.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The tags that steer the reading. One that is missing is zeroed. */
struct steering {
    struct token first;
    struct token fen;
    struct token variant;
};

static bool is_named(const struct token *tag, const char *name, size_t len)
{
    return tag->name_len == len && strncasecmp(tag->name, name, len) == 0;
}

#define IS_NAMED(tag, name) is_named(tag, name, sizeof(name) - 1)

static void keep_tag(struct reader *reader)
{
    struct buf name = {0};
    char *value = scan_decode(&reader->token);

    buf_add(&name, reader->token.name, reader->token.name_len);
    pgn_set_tag(&reader->entry->game, buf_text(&name), value);
    free(value);
    buf_free(&name);
}

static void read_tag(struct reader *reader, struct steering *steering)
{
    const struct token *tag = &reader->token;

    if (!steering->first.name)
        steering->first = *tag;
    if (IS_NAMED(tag, "FEN")) {
        steering->fen = *tag;
    } else if (IS_NAMED(tag, "Variant")) {
        steering->variant = *tag;
    } else if (IS_NAMED(tag, "Result")) {
        struct word word;

        word_parse(tag, &word);
        reader->entry->game.result = word.result;
    }
    if (reader->keep)
        keep_tag(reader);
}

/* A game may have neither moves nor result. Its first tag then comes again after a blank line. */
static bool starts_next_game(const struct reader *reader, const struct token *first)
{
    return first->name && is_named(&reader->token, first->name, first->name_len) &&
           scan_count_lines(reader->used, reader->token.start, reader->scanner.end) > 1;
}

/* The caller frees it. */
static char *value_of(const struct token *tag)
{
    char *raw = scan_decode(tag);
    char *clean = pgn_clean_text(raw);

    free(raw);
    return clean;
}

static void read_variant(struct reader *reader, const struct token *tag, struct position *start)
{
    static const char *const usual[] = {"",      "?",         "Standard",     "Normal",
                                        "Chess", "Classical", "From Position"};
    char *variant = value_of(tag);
    bool known = start->chess960 = strstr(variant, "960") || strcasestr(variant, "fischer");

    for (size_t i = 0; i < COUNT_OF(usual); i++)
        known |= strcasecmp(variant, usual[i]) == 0;
    if (!known)
        reader_refuse(reader, tag->start, "the variant is neither chess nor Chess960");
    free(variant);
}

/* Castling rights that name files mean Chess960, even where no tag says so. */
static bool names_rook_files(const char *fen)
{
    const char *turn = strchr(fen, ' ');
    const char *rights = turn ? strchr(turn + 1, ' ') : NULL;

    return rights && strcspn(rights + 1, "ABCDEFGHabcdefgh") < strcspn(rights + 1, " ");
}

static void read_fen(struct reader *reader, const struct token *tag, struct position *start)
{
    char *fen = value_of(tag);
    struct fault cause;

    if (*fen && fen_read(fen, strlen(fen), start->chess960, start, &cause) != STATUS_OK &&
        (!names_rook_files(fen) || fen_read(fen, strlen(fen), true, start, &cause) != STATUS_OK))
        reader_refuse(reader, tag->start, cause.text);
    free(fen);
}

bool reader_read_tags(struct reader *reader)
{
    struct position *start = &reader->entry->game.history.start;
    struct steering steering = {0};
    int count = 0;

    for (;; reader_advance(reader)) {
        if (reader->token.kind == TOKEN_COMMENT) {
            reader_keep_comment(reader, true);
        } else if (reader->token.kind == TOKEN_BAD_TAG) {
            reader_refuse(reader, reader->token.start, "a tag must have the form [Name \"value\"]");
        } else if (reader->token.kind == TOKEN_TAG && !starts_next_game(reader, &steering.first)) {
            if (count++ == PGN_TAG_LIMIT)
                reader_refuse_excess(reader, PGN_TAG_LIMIT, "tags");
            read_tag(reader, &steering);
        } else {
            break;
        }
    }
    if (steering.variant.name)
        read_variant(reader, &steering.variant, start);
    if (steering.fen.name)
        read_fen(reader, &steering.fen, start);
    return count > 0 || reader->entry->fault;
}
