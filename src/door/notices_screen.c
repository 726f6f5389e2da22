/* &, N: where a player's notices go, and whether they do. */
#include "look_screens.h"
#include "menu_item.h"
#include "zchess/base/memory.h"
#include "zchess/club/notices.h"

static void ask_address(struct visit *visit, const char *present)
{
    const struct backdrop backdrop = {
        .title = "Notices",
        .text = "Give your mail address, or whatever the sysop has asked for, such as a push "
                "topic. Other players never see it. An empty line removes it."};
    struct field field = {.limit = PREFERENCE_BYTES - 1};

    field_set(&field, present);
    while (ask_text(visit->ui, &backdrop, "Address:", &field) &&
           !visit_ok(visit, club_prefer(visit->club, visit->player.id, PREFER_ADDRESS,
                                        field_text(&field))))
        continue;
    field_free(&field);
}

/* False when the caller goes back. */
static bool offer(struct visit *visit, const struct preferences *wishes, int *selected)
{
    const char *address = wishes->value[PREFER_ADDRESS];
    bool off = *wishes->value[PREFER_NO_NOTICES];
    const struct menu_item items[] = {
        menu_item('A', "Address: %s", *address ? address : "none"),
        menu_item('N', "Notices: %s", off ? "not wanted" : "wanted"),
    };
    char text[256];
    int chosen;

    text_format(text, sizeof text,
                "A notice tells you, while you are away, of your move, a challenge or a near "
                "deadline. %s",
                club_notice_words(club_notice_reach(visit->club, wishes)));
    chosen = menu_choose(visit->ui, &(struct backdrop){.title = "Notices", .text = text}, items,
                         COUNT_OF(items), selected);
    if (chosen == MENU_NOTHING)
        return false;
    if (items[chosen].key == 'A')
        ask_address(visit, address);
    else
        visit_ok(visit,
                 club_prefer(visit->club, visit->player.id, PREFER_NO_NOTICES, off ? "" : "1"));
    return true;
}

void notices_screen(struct visit *visit)
{
    struct preferences wishes;
    int selected = MENU_NOTHING;

    while (visit_ok(visit, club_preferences(visit->club, visit->player.id, &wishes)) &&
           offer(visit, &wishes, &selected))
        continue;
}
