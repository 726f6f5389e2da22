/* Choosing a player by name, by pattern or from a list. */
#include "ask.h"
#include "list.h"
#include "screens.h"
#include "zchess/club/league.h"
#include "zchess/club/roster.h"

#define PROMPT \
    "Type a player's name, part of one, or a pattern such as ^a.*n$. Enter alone lists everyone."

struct picking {
    struct visit *visit;
    struct player_names names;
};

static size_t count_names(void *context)
{
    return ((const struct picking *)context)->names.count;
}

static struct style name_row(void *context, size_t index, struct buf *out)
{
    const struct picking *picking = context;
    const struct player_name *row = &picking->names.rows[index];

    buf_printf(out, ui_reads(picking->visit->ui) ? "%zu: %s%s" : "%5zu  %s%s", index + 1, row->name,
               row->id == picking->visit->player.id ? " (you)" : "");
    return STYLE_PLAIN;
}

static bool pick_from_matches(struct visit *visit, const char *title, const char *pattern,
                              bool remote_too, struct player *out)
{
    struct picking picking = {.visit = visit};
    struct list list = {.title = title,
                        .empty = "",
                        .choose = "choose",
                        .label = "Number:",
                        .context = &picking,
                        .load = count_names,
                        .row = name_row};
    bool found =
        visit_ok(visit, remote_too ? club_search_opponents(visit->club, &visit->section, pattern,
                                                           &picking.names)
                                   : club_search_players(visit->club, pattern, &picking.names));

    if (found && picking.names.count == 0)
        ui_refuse(visit->ui, "No player's name fits that.");
    found =
        found && picking.names.count > 0 && list_run(visit->ui, &list) == LIST_CHOSEN &&
        visit_ok(visit, club_get_player(visit->club, picking.names.rows[list.selected].id, out));
    player_names_free(&picking.names);
    return found;
}

static bool ask(struct visit *visit, const char *title, bool remote_too, struct player *out)
{
    const struct backdrop backdrop = {
        .title = title,
        .text = remote_too ? PROMPT " A player of another board is NAME@ID." : PROMPT};
    struct field name = {.limit = NAME_CHARS + (remote_too ? BOARD_ID_BYTES : 0)};
    bool found = false;

    while (!found && ask_text(visit->ui, &backdrop, "Player:", &name)) {
        found = (remote_too ? club_find_anyone : club_find_player)(visit->club, field_text(&name),
                                                                   out) == CLUB_OK ||
                pick_from_matches(visit, title, field_text(&name), remote_too, out);
        field_set(&name, "");
        /* With no refusal to show, the caller went back from the list. */
        if (visit->ui->notice.len == 0)
            break;
    }
    field_free(&name);
    return found;
}

bool player_ask(struct visit *visit, const char *title, struct player *out)
{
    return ask(visit, title, false, out);
}

bool opponent_ask(struct visit *visit, const char *title, struct player *out)
{
    return ask(visit, title, club_section_is_shared(visit->club, visit->section.name), out);
}
