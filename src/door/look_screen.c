/* &, L: choosing a theme and pieces, with a preview. */
#include "look_screens.h"
#include "menu_item.h"
#include "pieces.h"
#include "zchess/base/memory.h"
#include "zchess/club/preferences.h"

#include <stdlib.h>
#include <string.h>

static const enum preference preference_of[LOOK_KINDS] = {PREFER_THEME, PREFER_PIECES};

void visit_apply_look(struct visit *visit)
{
    struct preferences chosen;

    if (!visit_ok(visit, club_preferences(visit->club, visit->player.id, &chosen)))
        return;
    for (enum look_kind kind = LOOK_THEME; kind < LOOK_KINDS; kind++)
        look_choose(visit->ui->look, kind, chosen.value[preference_of[kind]]);
}

void look_next_name(const struct home *home, enum look_kind kind, const char *name,
                    char out[LOOK_NAME_BYTES])
{
    struct look_names names = look_list(home, kind);
    size_t next = 0;

    while (next < names.count && strcasecmp(names.name[next], name) <= 0)
        next++;
    text_copy(out, LOOK_NAME_BYTES, next < names.count ? names.name[next] : "");
    free(names.name);
}

void look_draw_preview(struct ui *ui, int rows)
{
    const struct {
        struct style style;
        const char *text;
    } samples[] = {
        {STYLE_HEADING, "Heading"}, {STYLE_STRONG, "Strong"}, {STYLE_QUIET, "Quiet"},
        {STYLE_KEY, "Key"},         {STYLE_GOOD, "Done"},     {STYLE_BAD, "Refused"},
        {STYLE_TALK, "Talk"},       {STYLE_ALERT, "Alert"},   {STYLE_HURRY, "0:09.5"},
    };
    int x = (ui->screen.width - 56) / 2;

    if (ui_scrolls(ui))
        return;
    pieces_draw_ranks(ui, rows - 2, true);
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        x = screen_text(&ui->screen, x, ui->row, ui->screen.width, samples[i].style,
                        samples[i].text) +
            1;
    ui->row++;
}

static void draw(void *context)
{
    struct ui *ui = context;

    page_begin(ui, "Colours and pieces");
    look_draw_preview(ui, page_rows_left(ui) - 5);
    page_gap(ui);
    page_text(ui, STYLE_PLAIN, "%s",
              ui_scrolls(ui) ? "These show only on a terminal with colour."
                             : "From the kings on: a check, the last move and a chosen square.");
}

/* One with a mistake in its file is passed over. */
static void choose_next(struct visit *visit, enum look_kind kind, const char *present)
{
    char name[LOOK_NAME_BYTES];

    text_copy(name, sizeof name, present);
    do
        look_next_name(club_home(visit->club), kind, name, name);
    while (look_mistake(visit->ui->look, kind, name));
    if (visit_ok(visit, club_prefer(visit->club, visit->player.id, preference_of[kind], name)))
        visit_apply_look(visit);
}

static struct menu_item item(char key, const char *label, const char *own, const char *sysops)
{
    return menu_item(key, "%s: %s%s", label, *own ? own : sysops,
                     *own ? "" : " (the sysop's choice)");
}

void look_screen(struct visit *visit)
{
    struct preferences own;
    int selected = MENU_NOTHING;

    while (visit_ok(visit, club_preferences(visit->club, visit->player.id, &own))) {
        const struct menu_item items[LOOK_KINDS] = {
            item('T', "Theme", own.value[PREFER_THEME], visit->config->theme),
            item('P', "Pieces", own.value[PREFER_PIECES], visit->config->pieces),
        };
        int chosen = menu_choose(visit->ui, &(struct backdrop){.draw = draw, .context = visit->ui},
                                 items, LOOK_KINDS, &selected);

        if (chosen == MENU_NOTHING)
            return;
        choose_next(visit, (enum look_kind)chosen, own.value[preference_of[chosen]]);
    }
}
