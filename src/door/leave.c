/* L: taking and ending leave. */
#include "zchess/club/leave.h"

#include "postal.h"
#include "zchess/base/memory.h"
#include "zchess/base/value.h"

#define ABOUT_LEAVE                                                                                \
    "While you are on leave your time stands still in games that are played by the day, but not "  \
    "in consultation games, games with another board, or a section that allows no leave. Your "    \
    "opponents are told, and you may still move. If you come back early, you keep the whole days " \
    "that are left."

static void take(struct visit *visit, const struct backdrop *backdrop)
{
    struct field field = {.limit = 6};
    bool taken = false;

    while (!taken && ask_text(visit->ui, backdrop, "Days of leave:", &field) &&
           !field_is_empty(&field)) {
        struct fault fault;
        int days = 0;

        if (value_number("Leave", field_text(&field), 1, LEAVE_MOST_DAYS, &days, &fault) !=
            STATUS_OK)
            ui_refuse(visit->ui, "%s.", fault.text);
        else
            taken = visit_ok(visit, club_take_leave(visit->club, visit->player.id, days));
        field_set(&field, "");
    }
    if (taken)
        ui_tell(visit->ui, "Your leave has begun.");
    field_free(&field);
}

struct page {
    struct visit *visit;
    struct leave leave;
};

static void draw(void *context)
{
    const struct page *page = context;
    struct ui *ui = page->visit->ui;
    struct buf state = {0};

    leave_add_state(&state, page->visit->player.name, &page->leave);
    page_begin(ui, "Leave of absence");
    page_text(ui, STYLE_STRONG, "%s", state.data);
    page_gap(ui);
    page_text(ui, STYLE_PLAIN, ABOUT_LEAVE);
    buf_cut(&state, 0);
    visit_ok(page->visit, club_add_unpaused(page->visit->club, page->visit->player.id, &state));
    if (state.len > 0) {
        page_gap(ui);
        page_text(ui, STYLE_STRONG, "%s", text_trim(state.data));
    }
    buf_free(&state);
}

void leave_screen(struct visit *visit)
{
    static const struct menu_item at_home[] = {{'T', "Take leave, starting now"}};
    static const struct menu_item away[] = {{'T', "Take more days"}, {'E', "End the leave now"}};
    struct page page = {.visit = visit};
    const struct backdrop backdrop = {.draw = draw, .context = &page};
    int chosen = 0;

    while (chosen != MENU_NOTHING &&
           visit_ok(visit, club_get_leave(visit->club, visit->player.id, &page.leave))) {
        chosen = page.leave.until
                     ? menu_choose(visit->ui, &backdrop, away, COUNT_OF(away), NULL)
                     : menu_choose(visit->ui, &backdrop, at_home, COUNT_OF(at_home), NULL);
        if (chosen == 0)
            take(visit, &backdrop);
        else if (chosen == 1 && visit_ok(visit, club_end_leave(visit->club, visit->player.id)))
            ui_tell(visit->ui, "Welcome back. Your time runs again.");
    }
}
