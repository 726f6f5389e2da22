#include "zchess/chess/openings.h"

#include "zchess/base/memory.h"
#include "zchess/chess/key.h"
#include "zchess/chess/pgn_stream.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLACK_PLIES = 6, /* a transposition may take longer than the longest named line */
};

struct named_position {
    int64_t key;
    uint32_t family;    /* in `words`: its code and then its name, which neighbours share */
    uint32_t variation; /* likewise */
};

struct openings {
    struct named_position *rows; /* in order of key */
    size_t count;
    struct buf words;
    int longest_plies;
};

static uint32_t add_word(struct buf *words, const char *word)
{
    uint32_t place = (uint32_t)words->len;

    buf_add(words, word, strlen(word) + 1);
    return place;
}

static const char *tag_of(const struct pgn_game *game, const char *name)
{
    const char *value = pgn_tag(game, name);

    return value ? value : "";
}

static uint32_t add_family(struct openings *openings, const char *code, const char *name)
{
    uint32_t place = openings->count > 0 ? openings->rows[openings->count - 1].family : 0;
    const char *last = buf_text(&openings->words) + place;

    if (openings->count > 0 && strcmp(last, code) == 0 && strcmp(strchr(last, '\0') + 1, name) == 0)
        return place;
    place = add_word(&openings->words, code);
    add_word(&openings->words, name);
    return place;
}

static void add_opening(struct openings *openings, const struct pgn_game *game)
{
    struct named_position row = {.key = position_key(history_now(&game->history))};

    row.family = add_family(openings, tag_of(game, "ECO"), tag_of(game, "Opening"));
    row.variation = add_word(&openings->words, tag_of(game, "Variation"));
    openings->rows = memory_grow(openings->rows, openings->count, sizeof *openings->rows);
    openings->rows[openings->count++] = row;
    if (game->history.plies > openings->longest_plies)
        openings->longest_plies = game->history.plies;
}

static int compare_keys(const void *a, const void *b)
{
    int64_t left = ((const struct named_position *)a)->key;
    int64_t right = ((const struct named_position *)b)->key;

    return (left > right) - (left < right);
}

struct openings *openings_read(const char *text, size_t len)
{
    struct openings *openings = memory_new(1, sizeof *openings);
    struct pgn_batch batch = {.text = text, .len = len, .line = 1};
    struct pgn_entry entry;

    while (pgn_batch_read(&batch, PGN_KEEP_GAME, &entry)) {
        if (!entry.fault && entry.plies > 0 && pgn_tag(&entry.game, "ECO"))
            add_opening(openings, &entry.game);
        pgn_entry_free(&entry);
    }
    if (openings->rows)
        qsort(openings->rows, openings->count, sizeof *openings->rows, compare_keys);
    return openings;
}

void openings_free(struct openings *openings)
{
    if (!openings)
        return;
    free(openings->rows);
    buf_free(&openings->words);
    free(openings);
}

struct opening openings_find(const struct openings *openings, const struct history *history,
                             int ply)
{
    struct opening opening = {"", "", ""};
    const struct named_position *found = NULL;
    int last = openings->longest_plies + SLACK_PLIES;

    for (ply = ply < last ? ply : last; openings->rows && !found && ply >= 0; ply--)
        found =
            bsearch(&(struct named_position){.key = position_key(history_position(history, ply))},
                    openings->rows, openings->count, sizeof *found, compare_keys);
    if (found) {
        opening.code = openings->words.data + found->family;
        opening.name = strchr(opening.code, '\0') + 1;
        opening.variation = openings->words.data + found->variation;
    }
    return opening;
}

void opening_add_title(struct buf *out, struct opening opening)
{
    buf_printf(out, "%s%s%s%s%s", opening.code, *opening.name ? " " : "", opening.name,
               *opening.variation ? ", " : "", opening.variation);
}
