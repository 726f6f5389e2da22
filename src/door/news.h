/* How a screen learns of changes: by a wake-up at once, and by a slow check in case one is lost. */
#ifndef ZCHESS_DOOR_NEWS_H
#define ZCHESS_DOOR_NEWS_H

#include "ui.h"
#include "zchess/club/presence.h"

struct whereabouts {
    enum doing doing;
    int64_t game;
};

struct news {
    struct ui *ui;
    struct club *club;
    struct wake *wake; /* NULL before news_open, and if that failed: the check then does it all */
    struct whereabouts at;
    /* Each may be NULL. `mail` runs when there may be some, and `chores` every few seconds. */
    void (*mail)(void *context);
    void (*chores)(void *context);
    void *context;

    int64_t check_at_ms;
    int64_t chores_at_ms;
    int64_t shrunk_at_ms;
    int64_t rest_until_ms; /* UI_NEVER unless deaf to the crowd's topics */
    bool mail_unread;      /* the database has changed since `mail` last ran */
};

/* The caller has set `ui`, `club` and the hooks. The news runs whatever the result. */
enum club_result news_open(struct news *news, int64_t player, int node);
void news_close(struct news *news);
/* Returns where the caller was. */
struct whereabouts news_go(struct news *news, struct whereabouts to);

#endif
