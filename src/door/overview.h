/* What the lobby and the console both show: games, callers and chat, over a prompt for a number. */
#ifndef ZCHESS_DOOR_OVERVIEW_H
#define ZCHESS_DOOR_OVERVIEW_H

#include "callers.h"
#include "game_pane.h"
#include "lobby_chat.h"

enum {
    GAMES_PANE,
    CALLERS_PANE,
};

struct overview {
    struct game_rows rows;
    struct callers callers;
    struct pane panes[PANE_COUNT];
    struct lobby_chat chat;
    struct field number;
};

/* It must not be moved afterwards. The words are those of the games' pane. */
void overview_init(struct overview *view, struct visit *visit, const char *title,
                   const char *empty);
void overview_free(struct overview *view);
/* Once the owner has read the callers and the games: counts them, and reads the chat. */
void overview_settle(struct overview *view);
/* NULL if none is chosen. */
const struct presence *overview_caller(const struct overview *view);

#endif
