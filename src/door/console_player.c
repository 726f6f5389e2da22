/* The console's form for one player. Each change is saved at once. */
#include "console_acts.h"
#include "menu_item.h"
#include "screens.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"

struct editing {
    struct visit *visit;
    struct player player;
    struct standing standing;
    struct backdrop backdrop;
    bool deleted;
};

static bool ask_number(struct editing *editing, const char *label, int *out)
{
    struct ui *ui = editing->visit->ui;
    struct field field = {.limit = 9};
    int64_t number = -1;

    while (number < 0 && ask_text(ui, &editing->backdrop, label, &field) &&
           !field_is_empty(&field)) {
        if (text_to_number(text_trim(field.text.data), &number) && number >= 0)
            *out = (int)number;
        else
            ui_refuse(ui, "Type a whole number, with no sign.");
        field_set(&field, "");
    }
    field_free(&field);
    return number >= 0;
}

static void edit_record(struct editing *editing, char key)
{
    struct visit *visit = editing->visit;
    struct record_edit edit = {RECORD_KEEP, {RECORD_KEEP, RECORD_KEEP, RECORD_KEEP}};
    bool typed = key == 'R'   ? ask_number(editing, "New rating:", &edit.rating)
                 : key == 'W' ? ask_number(editing, "Wins:", &edit.score.wins)
                 : key == 'L' ? ask_number(editing, "Losses:", &edit.score.losses)
                              : ask_number(editing, "Draws:", &edit.score.draws);

    if (typed)
        visit_ok(visit, club_edit_record(visit->club, editing->player.id, &visit->section, edit));
}

static void edit_name(struct editing *editing)
{
    struct visit *visit = editing->visit;
    struct field name = {.limit = NAME_CHARS};

    if (ask_text(visit->ui, &editing->backdrop, "New name:", &name) && !field_is_empty(&name))
        visit_ok(visit, club_rename_player(visit->club, editing->player.id, field_text(&name)));
    field_free(&name);
}

static void edit_password(struct editing *editing)
{
    struct visit *visit = editing->visit;
    struct field password = {.limit = PASSWORD_MOST_CHARS, .secret = true};

    if (ask_new_password(visit->ui, &editing->backdrop, &password) &&
        visit_ok(visit, club_set_password(visit->club, editing->player.id, field_text(&password))))
        ui_tell(visit->ui, "The password is set.");
    field_free(&password);
}

static void delete_player(struct editing *editing)
{
    struct visit *visit = editing->visit;
    int64_t cancelled;

    editing->deleted =
        ask_yes(visit->ui, &editing->backdrop,
                "Delete this player for good, and cancel their unfinished games?") == ANSWER_YES &&
        visit_ok(visit, club_delete_player(visit->club, editing->player.id, &cancelled));
    if (editing->deleted)
        ui_tell(visit->ui, "Deleted %s, and cancelled %lld game%s.", editing->player.name,
                (long long)cancelled, text_plural(cancelled));
}

static void change(struct editing *editing, char key)
{
    struct visit *visit = editing->visit;

    if (key == 'N')
        edit_name(editing);
    else if (key == 'S')
        sections_screen(visit);
    else if (key == 'B')
        visit_ok(visit, club_ban_player(visit->club, editing->player.id, !editing->player.banned));
    else if (key == 'U')
        visit_ok(visit, club_unbind_player(visit->club, editing->player.id));
    else if (key == 'P')
        edit_password(editing);
    else if (key == 'K')
        delete_player(editing);
    else
        edit_record(editing, key);
}

static struct menu_item figure(const struct editing *editing, char key, const char *name, int value)
{
    return editing->standing.rank ? menu_item(key, "%s: %d", name, value)
                                  : menu_item(key, "%s: not on this list", name);
}

/* False for going back. */
static bool offer_changes(struct editing *editing, int *selected)
{
    const struct player *player = &editing->player;
    const struct standing *standing = &editing->standing;
    const struct menu_item items[] = {
        menu_item('N', "Name: %s", player->name),
        menu_item('S', "Rating list: that of %s", editing->visit->section.name),
        figure(editing, 'R', "Rating", standing->rating),
        figure(editing, 'W', "Wins", standing->score.wins),
        figure(editing, 'L', "Losses", standing->score.losses),
        figure(editing, 'D', "Draws", standing->score.draws),
        menu_item('B', "Banned: %s", player->banned ? "yes" : "no"),
        menu_item('P', "Password: %s", *player->password_hash ? "set" : "none"),
        menu_item('U', "Untie from the BBS's user number: %s",
                  *player->host_user ? player->host_user : "not tied"),
        menu_item('K', "Delete the player"),
    };
    int chosen =
        menu_choose(editing->visit->ui, &editing->backdrop, items, COUNT_OF(items), selected);

    if (chosen != MENU_NOTHING)
        change(editing, items[chosen].key);
    return chosen != MENU_NOTHING && !editing->deleted;
}

void console_edit_player(struct visit *visit, int64_t player)
{
    char title[NAME_BYTES + 8];
    struct editing editing = {.visit = visit,
                              .backdrop = {.title = title, .text = "A change is saved at once."}};
    int selected = MENU_NOTHING;

    while (visit_ok(visit, club_get_player(visit->club, player, &editing.player)) &&
           visit_ok(visit, club_standing(visit->club, &visit->section, &editing.player,
                                         &editing.standing))) {
        text_format(title, sizeof title, "Edit %s", editing.player.name);
        if (!offer_changes(&editing, &selected))
            break;
    }
}
