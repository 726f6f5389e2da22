/* K: the live cross table, a group at a time, and how a player's figures were worked out. */
#include "office.h"
#include "pager.h"
#include "tourney_screens.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

enum {
    NAME_LEAST_CELLS = 16,
    FIGURES_KEPT = 2, /* when room is short, before results are left out */
};

struct table {
    struct office *office;
    struct list list;
    int group;
    struct cross cross; /* empty before the start */
    bool *hidden;       /* for each column */
    int name_width;
};

static const struct group *shown_group(const struct table *table)
{
    return &table->office->stage.groups[table->group];
}

static size_t load(void *context)
{
    struct table *table = context;
    const struct stage *stage = &table->office->stage;
    struct hint *extra = table->list.extra;

    office_load(table->office);
    cross_free(&table->cross);
    free(table->hidden);
    table->hidden = NULL;
    extra[0] = extra[1] = extra[2] = (struct hint){0};
    table->list.title = stage_has_begun(stage) ? "Cross table" : "Entries";
    table->list.choose = stage_has_begun(stage) ? "working" : "record";
    if (!stage_has_begun(stage))
        return stage->players.count;
    *extra++ = (struct hint){"R", "rounds"};
    if (stage->group_count > 1)
        *extra++ = (struct hint){"G", "group"};
    if (stage->tourney.stage > 1)
        *extra = (struct hint){"S", "stage"};
    table->group %= stage->group_count;
    cross_make(stage, shown_group(table), &table->cross);
    table->hidden = memory_new(table->cross.count, sizeof *table->hidden);
    return (size_t)table->cross.rows - 1;
}

/* Hides columns of a kind, but for `kept`, until `*room` is not negative. Returns whether any. */
static bool hide(struct table *table, enum cross_kind kind, int kept, bool first_go_first,
                 int *room)
{
    const struct cross *cross = &table->cross;
    int before = *room;
    int spare = -kept;

    for (size_t i = 0; i < cross->count; i++)
        spare += cross->columns[i].kind == kind && !table->hidden[i];
    for (size_t step = 0; step < cross->count && *room < 0 && spare > 0; step++) {
        size_t i = first_go_first ? step : cross->count - 1 - step;

        if (cross->columns[i].kind == kind && !table->hidden[i]) {
            table->hidden[i] = true;
            *room += CROSS_GAP + cross->columns[i].width;
            spare--;
        }
    }
    return *room != before;
}

/* Returns whether results had to be left out. A Swiss keeps its latest rounds. */
static bool fit(struct table *table)
{
    const struct cross *cross = &table->cross;
    int room = page_width(table->office->ui) + CROSS_GAP;
    int full_name = 0;
    bool cut;

    for (size_t i = 0; i < cross->count; i++) {
        int width = cross->columns[i].width;

        table->hidden[i] = false;
        if (cross->columns[i].kind == CROSS_NAME) {
            full_name = width;
            width = table->name_width = width < NAME_LEAST_CELLS ? width : NAME_LEAST_CELLS;
        }
        room -= CROSS_GAP + width;
    }
    hide(table, CROSS_RATING, 0, false, &room);
    hide(table, CROSS_FIGURE, FIGURES_KEPT, false, &room);
    cut = hide(table, CROSS_RESULT, 0, stage_is_swiss(&table->office->stage), &room);
    table->name_width = table->name_width + room < full_name ? table->name_width + room : full_name;
    return cut;
}

static void intro(void *context)
{
    struct table *table = context;
    const struct stage *stage = &table->office->stage;
    struct ui *ui = table->office->ui;
    struct buf title = {0};

    office_draw_state(table->office);
    if (!stage_has_begun(stage)) {
        page_gap(ui);
        return;
    }
    if (!ui_reads(ui))
        page_text(ui, STYLE_QUIET, "%s%s", cross_legend(stage),
                  fit(table) ? " Choose a player for all results." : "");
    page_gap(ui);
    cross_add_group_title(&title, stage, shown_group(table));
    if (stage->group_count > 1)
        buf_printf(&title, " of %d", stage->group_count);
    page_heading(ui, "%s", buf_text(&title));
    buf_free(&title);
}

static void add_cells(const struct table *table, int row, struct buf *out)
{
    struct buf line = {0};

    for (size_t i = 0; i < table->cross.count; i++) {
        const struct cross_column *column = &table->cross.columns[i];

        if (column->kind == CROSS_NAME) {
            buf_printf(&line, "%*s", CROSS_GAP, "");
            screen_add_fitted(&line, column->cells[row], table->name_width);
        } else if (!table->hidden[i]) {
            cross_add_cell(&line, column, row);
        }
    }
    buf_add_text(out, line.data + CROSS_GAP);
    buf_free(&line);
}

static void header(void *context, struct buf *out)
{
    const struct table *table = context;

    if (table->cross.count > 0)
        add_cells(table, 0, out);
    else
        buf_add_text(out, "   #  Rating and name");
}

static const struct competitor *player_at(const struct table *table, size_t index)
{
    const struct stage *stage = &table->office->stage;

    if (!stage_has_begun(stage))
        return &stage->players.rows[index];
    return &shown_group(table)->players[shown_group(table)->placings.rows[index].player];
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct table *table = context;
    const struct office *office = table->office;
    const struct competitor *player = player_at(table, index);

    if (!stage_has_begun(&office->stage)) {
        office_add_player(office, index, player, out);
    } else if (ui_reads(office->ui)) {
        buf_printf(out, "%zu: ", index + 1);
        cross_add_placing(out, &office->stage, player);
    } else {
        add_cells(table, (int)index + 1, out);
    }
    return player->player == office->visit->player.id ? STYLE_STRONG : STYLE_PLAIN;
}

static void show_working(struct office *office, const struct competitor *player)
{
    struct pager pager = {.title = "How the figures were worked out"};
    struct buf text = {0};

    cross_add_working(&text, &office->stage, player);
    pager_add_document(&pager, buf_text(&text));
    pager_run(office->ui, &pager);
    pager_free(&pager);
    buf_free(&text);
}

void cross_screen(struct office *office)
{
    const struct stage *stage = &office->stage;
    const struct competitor *own = competitors_find(&stage->players, office->visit->player.id);
    struct table table = {
        .office = office,
        .list = {.empty = "Nobody has entered yet. J at the main menu enters you.",
                 .label = "Number:",
                 .context = &table,
                 .load = load,
                 .intro = intro,
                 .header = header,
                 .row = row},
        .group = own && own->group ? own->group - 1 : 0,
    };
    enum list_outcome outcome;

    while ((outcome = list_run(office->ui, &table.list)) != LIST_BACK) {
        if (outcome == LIST_CHOSEN && stage_has_begun(stage))
            show_working(office, player_at(&table, table.list.selected));
        else if (outcome == LIST_CHOSEN)
            record_screen(office->visit, player_at(&table, table.list.selected)->player);
        else if (table.list.key == 'R')
            rounds_screen(office);
        else if (table.list.key == 'G')
            table.group++;
        else
            office_turn_stage(office);
    }
    cross_free(&table.cross);
    free(table.hidden);
    office->number = 0;
    office_load(office);
}

void tourney_table_screen(struct visit *visit)
{
    struct office office;

    if (office_open(&office, visit))
        cross_screen(&office);
    office_close(&office);
}
