#include "game_walk.h"

#include "output.h"
#include "zchess/club/archive.h"

#include <stdlib.h>

enum {
    PAGE_GAMES = 1000
};

enum status game_walk(struct call *call, unsigned statuses,
                      enum status (*visit)(struct call *, const struct game *, size_t index),
                      size_t *count)
{
    struct game_filter filter = {.order = ORDER_BY_ID, .limit = PAGE_GAMES};
    struct section section;
    enum status status = STATUS_OK;

    *count = 0;
    if (call->option[OPTION_SECTION]) {
        status = call_section(call, &section);
        filter.section = section.name;
    }
    if (status == STATUS_OK && call->option[OPTION_PLAYER])
        status = call_check(
            call, club_find_seated(call->club, call->option[OPTION_PLAYER], &filter.player));
    /* A page at a time, so that memory stays small and a slow reader holds no transaction open.
     * Given the statuses, SQLite would sort all that have them for each page. */
    for (bool more = true; more && status == STATUS_OK && !output_failed();) {
        struct games page;

        status = call_check(call, club_games(call->club, &filter, &page));
        for (size_t i = 0; status == STATUS_OK && i < page.count; i++) {
            if (!statuses || statuses & GAME_STATUS_BIT(page.rows[i].status))
                status = visit(call, &page.rows[i], (*count)++);
            filter.after_id = page.rows[i].id;
        }
        more = page.count == PAGE_GAMES;
        free(page.rows);
    }
    return status;
}
