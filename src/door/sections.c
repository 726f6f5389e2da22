/* S: switching section. */
#include "list.h"
#include "screens.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"

#include <stdlib.h>
#include <string.h>

struct section_row {
    char name[SECTION_BYTES];
    char title[NAME_BYTES];
    char remark[48];
};

struct sections {
    struct visit *visit;
    struct section_row *rows;
    size_t count;
};

static void describe(struct visit *visit, struct section_row *row)
{
    struct section section;
    int64_t games = 0;

    if (club_section(visit->club, row->name, &section) != CLUB_OK) {
        text_copy(row->title, sizeof row->title, "Its settings have a mistake");
        text_copy(row->remark, sizeof row->remark, "cannot be opened");
        return;
    }
    text_copy(row->title, sizeof row->title, section.title);
    visit_ok(visit, club_count_games(
                        visit->club,
                        &(struct game_filter){.section = row->name, .statuses = GAMES_UNFINISHED},
                        &games));
    if (!club_may_enter(&visit->player, &section))
        text_format(row->remark, sizeof row->remark, "needs level %d", section.min_security);
    else
        text_format(row->remark, sizeof row->remark, "%lld game%s", (long long)games,
                    text_plural(games));
}

static size_t load(void *context)
{
    struct sections *sections = context;
    struct section_names names = section_list(club_home(sections->visit->club));

    free(sections->rows);
    sections->rows = memory_new(names.count, sizeof *sections->rows);
    sections->count = names.count;
    for (size_t i = 0; i < names.count; i++) {
        text_copy(sections->rows[i].name, SECTION_BYTES, names.name[i]);
        describe(sections->visit, &sections->rows[i]);
    }
    free(names.name);
    return sections->count;
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct sections *sections = context;
    const struct section_row *section = &sections->rows[index];
    bool here = strcmp(section->name, sections->visit->section.name) == 0;

    if (ui_reads(sections->visit->ui)) {
        buf_printf(out, "%zu: %s, %s, %s", index + 1, section->name, section->title,
                   section->remark);
    } else {
        buf_printf(out, "%3zu  %-10s ", index + 1, section->name);
        screen_add_fitted(out, section->title, 30);
        buf_printf(out, " %s", section->remark);
    }
    buf_add_text(out, here ? ", you are here" : "");
    return here ? STYLE_STRONG : STYLE_PLAIN;
}

void sections_screen(struct visit *visit)
{
    struct sections sections = {.visit = visit};
    struct list list = {.title = "Switch section",
                        .empty = "This door has no sections.",
                        .choose = "switch",
                        .label = "Number:",
                        .context = &sections,
                        .load = load,
                        .row = row};
    struct section section;

    while (list_run(visit->ui, &list) == LIST_CHOSEN) {
        if (visit_open_section(visit, sections.rows[list.selected].name, &section)) {
            visit_switch_section(visit, &section);
            ui_tell(visit->ui, "You are in %s.", section.name);
            break;
        }
    }
    free(sections.rows);
}
