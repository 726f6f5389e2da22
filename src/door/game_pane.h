/* Seeks and games in play, as the lobby and the console show them. */
#ifndef ZCHESS_DOOR_GAME_PANE_H
#define ZCHESS_DOOR_GAME_PANE_H

#include "pane.h"
#include "visit.h"

struct game_rows {
    struct visit *visit;
    struct games games; /* the owner fills and frees it; offers need their ratings */
};

/* Rows are named by their games' numbers. Its count is the owner's to keep up. */
struct pane game_pane(struct game_rows *rows, const char *title, const char *empty);

/* Edits the number at a prompt; false for a key that is no part of one. */
bool game_number_key(struct ui *ui, struct field *number, struct key key);
/* The number that was typed, which is then cleared; else the chosen row's; else 0. */
int64_t game_number_take(struct field *number, const struct pane *pane);

#endif
