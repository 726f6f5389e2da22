#include "zchess/chess/pgn.h"

#include "pgn_fill.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const result_texts[] = {
    [PGN_UNFINISHED] = "*",
    [PGN_WHITE_WINS] = "1-0",
    [PGN_BLACK_WINS] = "0-1",
    [PGN_DRAW] = "1/2-1/2",
};

void pgn_init(struct pgn_game *game, const struct history *history)
{
    *game = (struct pgn_game){.result = PGN_UNFINISHED};
    if (history)
        history_copy(&game->history, history);
    else
        history_init(&game->history, NULL);
}

void pgn_free(struct pgn_game *game)
{
    for (size_t i = 0; i < game->tag_count; i++) {
        free(game->tags[i].name);
        free(game->tags[i].value);
    }
    for (size_t i = 0; i < game->comment_count; i++)
        free(game->comments[i].text);
    free(game->tags);
    free(game->comments);
    history_free(&game->history);
    *game = (struct pgn_game){0};
}

/* Printable ASCII with single blanks between its words, as nearly all PGN is. */
static bool is_plain(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at == ' ' ? at == text || at[1] == ' ' || !at[1] : *at < ' ' || *at > '~')
            return false;
    }
    return true;
}

char *pgn_clean_text(const char *text)
{
    struct buf clean = {0};

    if (is_plain(text))
        return memory_copy_text(text);
    text_add_clean(&clean, text);
    return buf_take(&clean);
}

/* `tag_count` when there is no such tag. */
static size_t tag_index(const struct pgn_game *game, const char *name)
{
    size_t index = 0;

    while (index < game->tag_count && strcasecmp(game->tags[index].name, name) != 0)
        index++;
    return index;
}

const char *pgn_tag(const struct pgn_game *game, const char *name)
{
    size_t index = tag_index(game, name);

    return index < game->tag_count ? game->tags[index].value : NULL;
}

void pgn_set_tag(struct pgn_game *game, const char *name, const char *value)
{
    size_t index = tag_index(game, name);
    char *clean = pgn_clean_text(value);

    assert(*name && !name[strspn(name, PGN_TAG_NAME_CHARS)]);
    if (index == game->tag_count) {
        game->tags = memory_grow(game->tags, game->tag_count++, sizeof *game->tags);
        game->tags[index].name = memory_copy_text(name);
    }
    free(game->tags[index].value);
    game->tags[index].value = clean;
}

void pgn_add_comment(struct pgn_game *game, int ply, const char *text)
{
    char *clean = pgn_clean_text(text);
    size_t index = game->comment_count;

    assert(ply >= 0);
    if (!*clean) {
        free(clean);
        return;
    }
    game->comments = memory_grow(game->comments, game->comment_count++, sizeof *game->comments);
    for (; index > 0 && game->comments[index - 1].ply > ply; index--)
        game->comments[index] = game->comments[index - 1];
    game->comments[index] = (struct pgn_comment){ply, clean};
}

const char *pgn_result_text(enum pgn_result result)
{
    return result_texts[result];
}

bool pgn_result_from_text(const char *text, enum pgn_result *out)
{
    for (size_t i = 0; i < COUNT_OF(result_texts); i++) {
        if (strcmp(text, result_texts[i]) == 0) {
            *out = (enum pgn_result)i;
            return true;
        }
    }
    return false;
}
