#include "overview.h"

#include <stdlib.h>

enum {
    NUMBER_DIGITS = 12
};

void overview_init(struct overview *view, struct visit *visit, const char *title, const char *empty)
{
    *view = (struct overview){
        .rows = {.visit = visit}, .callers = {.visit = visit}, .number = {.limit = NUMBER_DIGITS}};
    view->panes[GAMES_PANE] = game_pane(&view->rows, title, empty);
    view->panes[CALLERS_PANE] = callers_pane(&view->callers);
}

void overview_free(struct overview *view)
{
    free(view->rows.games.rows);
    callers_free(&view->callers);
    lobby_chat_free(&view->chat);
    field_free(&view->number);
}

void overview_settle(struct overview *view)
{
    view->panes[GAMES_PANE].count = view->rows.games.count;
    view->panes[CALLERS_PANE].count = view->callers.here.count;
    lobby_chat_load(view->rows.visit, &view->chat);
}

const struct presence *overview_caller(const struct overview *view)
{
    size_t index;

    return pane_chosen(&view->panes[CALLERS_PANE], &index) ? &view->callers.here.rows[index] : NULL;
}
