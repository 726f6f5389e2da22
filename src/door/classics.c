/* C: the classic games of pgn/, which are compiled in. */
#include "list.h"
#include "screens.h"
#include "zchess/base/embedded.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"

#include <stdlib.h>
#include <string.h>

#define CLASSICS_FOLDER "pgn/"

struct classics {
    struct visit *visit;
    struct pgn_game *games;
    size_t count;
};

static size_t count_games(void *context)
{
    return ((const struct classics *)context)->count;
}

static const char *tag(const struct pgn_game *game, const char *name)
{
    const char *value = pgn_tag(game, name);

    return value ? value : "?";
}

static void add_surname(struct buf *out, const char *name)
{
    buf_add(out, name, strcspn(name, ","));
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct classics *classics = context;
    const struct pgn_game *game = &classics->games[index];
    struct buf players = {0};

    add_surname(&players, tag(game, "White"));
    buf_add_text(&players, ui_reads(classics->visit->ui) ? " against " : " - ");
    add_surname(&players, tag(game, "Black"));
    if (ui_reads(classics->visit->ui)) {
        buf_printf(out, "%zu: %s, %.4s, %s,", index + 1, tag(game, "Title"), tag(game, "Date"),
                   players.data);
    } else {
        buf_printf(out, "%3zu  %-25s %.4s  ", index + 1, tag(game, "Title"), tag(game, "Date"));
        screen_add_fitted(out, players.data, 33);
    }
    buf_printf(out, " %s", pgn_result_text(game->result));
    buf_free(&players);
    return STYLE_PLAIN;
}

void classics_screen(struct visit *visit)
{
    struct classics classics = {.visit = visit};
    struct list list = {.title = "Classic games",
                        .empty = "There are none.",
                        .choose = "open",
                        .label = "Number:",
                        .context = &classics,
                        .load = count_games,
                        .row = row};

    for (const struct embedded *file = embedded_files; file->path; file++) {
        struct pgn_game game;
        struct fault fault;

        if (!has_prefix(file->path, CLASSICS_FOLDER) ||
            pgn_read(file->text, file->len, &game, &fault) != STATUS_OK)
            continue;
        classics.games = memory_grow(classics.games, classics.count, sizeof game);
        classics.games[classics.count++] = game;
    }
    while (list_run(visit->ui, &list) == LIST_CHOSEN)
        board_open_record(visit, &classics.games[list.selected]);
    for (size_t i = 0; i < classics.count; i++)
        pgn_free(&classics.games[i]);
    free(classics.games);
}
