/* What a caller in the lobby can do about another, and the list of those ignored. */
#include "list.h"
#include "lobby.h"
#include "menu.h"
#include "screens.h"
#include "zchess/club/roster.h"

static void set_ignored(struct visit *visit, int64_t other, const char *name, bool ignored)
{
    if (visit_ok(visit, club_set_ignored(visit->club, visit->player.id, other, ignored)))
        ui_tell(visit->ui, ignored ? "You now ignore %s." : "You no longer ignore %s.", name);
}

bool lobby_caller_menu(struct visit *visit, const struct presence *caller)
{
    struct menu_item items[] = {{'M', "Send a message"},
                                {'C', "Challenge to a real-time game"},
                                {'R', "Record"},
                                {'I', "Ignore"},
                                {'V', ""}};
    int count = caller->game ? 5 : 4;
    struct player other;
    bool ignored;
    int chosen;

    if (!visit_ok(visit, club_get_player(visit->club, caller->player, &other)) ||
        !visit_ok(visit, club_ignores(visit->club, visit->player.id, other.id, &ignored)))
        return false;
    if (ignored)
        items[3] = (struct menu_item){'I', "Stop ignoring"};
    text_format(items[4].label, sizeof items[4].label, "Watch game %lld", (long long)caller->game);
    chosen = menu_choose(visit->ui, &(struct backdrop){.title = other.name}, items, count, NULL);
    switch (chosen == MENU_NOTHING ? 0 : items[chosen].key) {
    case 'M':
        return true;
    case 'C':
        lobby_offer(visit, &other);
        break;
    case 'R':
        record_screen(visit, other.id);
        break;
    case 'I':
        set_ignored(visit, other.id, other.name, !ignored);
        break;
    case 'V':
        board_open_game(visit, caller->game, BOARD_TO_PLAY);
        break;
    default:
        break;
    }
    return false;
}

struct ignoring {
    struct visit *visit;
    struct player_names names;
};

static size_t load_ignored(void *context)
{
    struct ignoring *ignoring = context;
    struct visit *visit = ignoring->visit;

    player_names_free(&ignoring->names);
    visit_ok(visit, club_ignored(visit->club, visit->player.id, &ignoring->names));
    return ignoring->names.count;
}

static struct style ignored_row(void *context, size_t index, struct buf *out)
{
    const struct ignoring *ignoring = context;

    buf_printf(out, ui_reads(ignoring->visit->ui) ? "%zu: %s" : "%3zu  %s", index + 1,
               ignoring->names.rows[index].name);
    return STYLE_PLAIN;
}

void lobby_ignore_screen(struct visit *visit)
{
    struct ignoring ignoring = {.visit = visit};
    struct list list = {.title = "Players you ignore",
                        .empty =
                            "You ignore nobody. An ignored player's chat and seeks "
                            "are hidden from you, and their messages and challenges are refused.",
                        .choose = "stop ignoring",
                        .label = "Number:",
                        .extra = {{"A", "add a player"}},
                        .context = &ignoring,
                        .load = load_ignored,
                        .row = ignored_row};
    enum list_outcome outcome;
    struct player other;

    while ((outcome = list_run(visit->ui, &list)) != LIST_BACK) {
        if (outcome == LIST_CHOSEN)
            set_ignored(visit, ignoring.names.rows[list.selected].id,
                        ignoring.names.rows[list.selected].name, false);
        else if (player_ask(visit, "Ignore a player", &other))
            set_ignored(visit, other.id, other.name, true);
    }
    player_names_free(&ignoring.names);
}
