/* A list of games to open. It holds only the rows near the page, so an archive can be any size. */
#ifndef ZCHESS_DOOR_GAME_LIST_H
#define ZCHESS_DOOR_GAME_LIST_H

#include "list.h"
#include "screens.h"

enum game_columns {
    COLUMNS_BOTH_PLAYERS,
    COLUMNS_OPPONENT, /* of the filter's player */
    COLUMNS_OFFER,
};

enum {
    WINDOW_ROWS = 2 * UI_MOST_ROWS
};

struct row_mail {
    bool known;
    bool unread;
};

struct game_list {
    struct list list; /* the caller sets its title, empty and extra */
    struct visit *visit;
    struct game_filter filter;
    enum game_columns columns;
    enum board_purpose purpose;
    bool once; /* leave the list after one board */
    void (*intro)(void *context);
    void *context;

    struct games window;
    size_t window_start;
    struct row_mail mail[WINDOW_ROWS];
};

/* Opens boards until the caller goes back, which returns 0, or presses an extra key. */
char game_list_run(struct game_list *games);

#endif
