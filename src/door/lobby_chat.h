/* The lobby's chat, as the lobby and the console show it. */
#ifndef ZCHESS_DOOR_LOBBY_CHAT_H
#define ZCHESS_DOOR_LOBBY_CHAT_H

#include "visit.h"

/* Starts zeroed. */
struct lobby_chat {
    struct chat lines;
    int64_t last_announced;
    bool loaded;
};

void lobby_chat_free(struct lobby_chat *chat);
/* A terminal that scrolls is told the new lines here. */
void lobby_chat_load(struct visit *visit, struct lobby_chat *chat);
/* Any other gets the latest, in what is left of the page. */
void lobby_chat_draw(struct ui *ui, const struct lobby_chat *chat, const char *title);

#endif
