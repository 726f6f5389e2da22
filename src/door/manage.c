/* M: the director's menu. */
#include "office.h"
#include "tourney_screens.h"
#include "zchess/base/memory.h"

static void next_step(struct office *office)
{
    manage_step_screen(office, (struct plan_wish){0});
}

static void close_now(struct office *office)
{
    manage_step_screen(office, (struct plan_wish){.step = WISH_FINISH});
}

static void extend_all(struct office *office)
{
    manage_extend(office, 0);
}

static void forbidden_pairs(struct office *office)
{
    manage_marks_screen(office, true);
}

static void directors(struct office *office)
{
    manage_marks_screen(office, false);
}

static void undo(struct office *office)
{
    bool over = office->stage.tourney.finished;
    const struct backdrop backdrop = {
        .title = "Undo",
        .text = over ? "The tournament is open again, and has no champion until you close it."
                     : "This cancels the games that started last, with any results given to them. "
                       "It is possible only while nobody has moved in them."};

    if (ask_yes(office->ui, &backdrop, over ? "Reopen it?" : "Take them back?") == ANSWER_YES)
        office_report(office, tourney_undo(&office->agent));
}

enum need {
    BEFORE = 1, /* the start */
    DURING = 2,
    AFTER = 4,
    ALWAYS = BEFORE | DURING | AFTER,
    IN_SWISS = 8,
    AS_SYSOP = 16,
};

static const struct task {
    struct menu_item item;
    unsigned needs;
    void (*run)(struct office *office);
} tasks[] = {
    {{'N', "Start: see the proposal first"}, BEFORE, next_step},
    {{'N', "Next round or stage, or name the champion"}, DURING, next_step},
    {{'P', "Players: edit the entries"}, BEFORE, manage_players_screen},
    {{'P', "Players: withdraw, replace, late entries and byes"}, DURING, manage_players_screen},
    {{'G', "Games: results, forfeits and deadlines"}, DURING | AFTER, rounds_screen},
    {{'K', "Cross table"}, DURING | AFTER, cross_screen},
    {{'R', "Rules: system, tie-breaks, automatic advance"}, BEFORE | DURING, manage_rules_screen},
    {{'F', "Forbidden pairs"}, BEFORE | DURING | IN_SWISS, forbidden_pairs},
    {{'E', "Extend every deadline"}, DURING, extend_all},
    {{'U', "Undo the last start"}, DURING, undo},
    {{'U', "Undo the closing"}, AFTER, undo},
    {{'C', "Close the tournament as it stands"}, DURING, close_now},
    {{'D', "Directors"}, ALWAYS | AS_SYSOP, directors},
};

static bool is_offered(const struct office *office, unsigned needs)
{
    const struct stage *stage = &office->stage;
    unsigned now = stage->tourney.finished ? AFTER : stage_has_begun(stage) ? DURING : BEFORE;

    return needs & now && (!(needs & IN_SWISS) || stage_is_swiss(stage)) &&
           (!(needs & AS_SYSOP) || tourney_is_sysop(&office->agent));
}

static void draw(void *context)
{
    struct office *office = context;

    if (office->changes != office->ui->changes)
        office_load(office);
    page_begin(office->ui, "Manage the tournament");
    office_draw_state(office);
    if (office->stage.tourney.rules.automatic && !office->stage.tourney.finished)
        page_text(office->ui, STYLE_PLAIN,
                  "After the start, MAINT takes each next step once all games have ended.");
}

/* False when the caller goes back. */
static bool do_task(struct office *office)
{
    const struct task *offered[COUNT_OF(tasks)];
    struct menu_item items[COUNT_OF(tasks)];
    int count = 0;
    int chosen;

    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        if (is_offered(office, tasks[i].needs)) {
            offered[count] = &tasks[i];
            items[count++] = tasks[i].item;
        }
    }
    chosen = menu_choose(office->ui, &(struct backdrop){.draw = draw, .context = office}, items,
                         count, NULL);
    if (chosen == MENU_NOTHING)
        return false;
    offered[chosen]->run(office);
    office->number = 0;
    return office_load(office);
}

void tourney_manage_screen(struct visit *visit)
{
    struct office office;

    office.directing =
        office_open(&office, visit) && visit_ok(visit, tourney_may_direct(&office.agent));
    while (office.directing && do_task(&office))
        continue;
    office_close(&office);
}
