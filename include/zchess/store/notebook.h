/* Each player's private lines and text on a game. */
#ifndef ZCHESS_STORE_NOTEBOOK_H
#define ZCHESS_STORE_NOTEBOOK_H

#include "zchess/chess/history.h"
#include "zchess/store/store.h"

/* The line runs from the start of the game, so it outlasts a take-back. */
struct notebook_entry {
    struct history line;
    char *text;
};

struct notebook {
    struct notebook_entry *rows;
    size_t count;
};

void notebook_free(struct notebook *notebook);

/* Lines that begin alike stand together, the shorter first. */
struct notebook store_notebook(struct store *store, int64_t player, int64_t game,
                               const struct position *start);
int64_t store_count_entries(struct store *store, int64_t player, int64_t game);
/* Sets the text for the first `plies` moves of `line`. NULL removes the entry. */
void store_put_entry(struct store *store, int64_t player, int64_t game, const struct history *line,
                     int plies, const char *text);
void store_drop_notebooks(struct store *store, int64_t player);

#endif
