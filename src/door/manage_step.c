/* The next step of a tournament: its proposal, the director's changes, and the start. */
#include "office.h"

#include "zchess/base/memory.h"

enum {
    QUICK_PAIRING_PLAYERS = 100
};

struct step {
    struct office *office;
    struct plan plan;
};

static void draw_summary(void *context)
{
    const struct step *step = context;
    struct ui *ui = step->office->ui;
    struct buf summary = {0};

    plan_add_summary(&summary, &step->plan);
    page_text(ui, STYLE_STRONG, "%s", buf_text(&summary));
    if (step->plan.unpairable)
        page_text(ui, STYLE_BAD, "There is no legal pairing. Pair this round by hand.");
    page_gap(ui);
    buf_free(&summary);
}

/* Groups: a row for each player. */

static size_t count_players(void *context)
{
    return ((const struct step *)context)->plan.players.count;
}

static struct style seat_row(void *context, size_t index, struct buf *out)
{
    const struct step *step = context;
    const struct competitor *player = &step->plan.players.rows[index];

    if (ui_reads(step->office->ui))
        buf_printf(out, "%zu: group %d, %s, rated %d", index + 1, player->group, player->name,
                   player->rating);
    else
        buf_printf(out, "%4zu  Group %-3d  %4d  %s", index + 1, player->group, player->rating,
                   player->name);
    return player->group % 2 ? STYLE_PLAIN : STYLE_QUIET;
}

static void place(struct step *step, int64_t player, const char *name)
{
    struct office *office = step->office;
    int most = step->plan.groups + 1;
    char text[NAME_BYTES + 96];
    int group = -1;

    text_format(text, sizeof text, "Which group for %s? %d opens a new one, and 0 leaves them out.",
                name, most);
    if (office_ask_number(office, &(struct backdrop){.title = "Move a player", .text = text},
                          "Group:", 0, most, &group))
        visit_ok(office->visit, plan_place(office->visit->club, &step->plan, player, group));
}

static void edit_groups(struct step *step, enum list_outcome outcome, const struct list *list)
{
    const struct backdrop backdrop = {
        .title = "Groups",
        .text = "The players are dealt out afresh by rating. Three to five in a group is usual."};
    const struct competitor *chosen = &step->plan.players.rows[list->selected];
    struct visit *visit = step->office->visit;
    int groups = step->plan.groups;
    struct player player;

    if (outcome == LIST_CHOSEN)
        place(step, chosen->player, chosen->name);
    else if (list->key == 'A' && player_ask(visit, "Add a player", &player))
        place(step, player.id, player.name);
    else if (list->key == 'G' && office_ask_number(step->office, &backdrop, "Number of groups:", 1,
                                                   (int)step->plan.players.count / 2, &groups))
        visit_ok(visit, plan_deal(visit->club, &step->plan, groups));
}

/* A round: a row for each board, and then one for each player who is on none. */

/* NULL beyond the last. */
static const struct competitor *left_out(const struct plan *plan, size_t index)
{
    for (size_t i = 0; i < plan->players.count; i++) {
        if (plan_leaves_out(plan, plan->players.rows[i].player) && index-- == 0)
            return &plan->players.rows[i];
    }
    return NULL;
}

static size_t count_left_out(const struct plan *plan)
{
    size_t seated = (size_t)plan_games(plan) + plan->boards.count;

    return plan->kind == PLAN_SWISS_ROUND ? plan->players.count - seated : 0;
}

static size_t count_boards(void *context)
{
    const struct plan *plan = &((const struct step *)context)->plan;

    return plan->boards.count + count_left_out(plan);
}

static void add_points(struct buf *out, const struct stage *stage, const struct meeting *board)
{
    for (enum side side = WHITE; side <= BLACK && board->player[side]; side++) {
        const struct competitor *player = competitors_find(&stage->players, board->player[side]);

        buf_printf(out, side == WHITE ? "; points %s" : " and %s",
                   SCORE_TEXT(stage_placing_of(stage, player)->points));
    }
}

static struct style board_row(void *context, size_t index, struct buf *out)
{
    const struct step *step = context;
    const struct plan *plan = &step->plan;

    buf_printf(out, ui_reads(step->office->ui) ? "%zu: " : "%4zu  ", index + 1);
    if (index < plan->boards.count) {
        plan_add_board(out, plan, &plan->boards.rows[index]);
        if (plan->after.round > 1)
            add_points(out, &plan->before, &plan->boards.rows[index]);
        return STYLE_PLAIN;
    }
    buf_printf(out, "%s: not paired, no points", left_out(plan, index - plan->boards.count)->name);
    return STYLE_QUIET;
}

static void choose_opponent(struct step *step, int64_t player, enum side side)
{
    struct office *office = step->office;
    char title[NAME_BYTES + 32];
    int64_t other;

    text_format(title, sizeof title, "Who has %s against %s?", side_name(side_other(side)),
                stage_name_of(&step->plan.before, player));
    if (!office_pick(office, title, &step->plan.players, "Nobody: give the bye", &other))
        return;
    visit_ok(office->visit, side == WHITE || !other
                                ? plan_pair(office->visit->club, &step->plan, player, other)
                                : plan_pair(office->visit->club, &step->plan, other, player));
}

static void edit_board(struct step *step, struct meeting board)
{
    static const struct menu_item items[] = {{'W', "Another opponent for White"},
                                             {'U', "Unpair"},
                                             {'B', "Another opponent for Black"},
                                             {'S', "Swap the colours"}};
    struct visit *visit = step->office->visit;
    struct buf text = {0};
    int chosen;
    int key;

    plan_add_board(&text, &step->plan, &board);
    chosen = menu_choose(visit->ui, &(struct backdrop){.title = "Board", .text = text.data}, items,
                         board.bye ? 2 : COUNT_OF(items), NULL);
    key = chosen == MENU_NOTHING ? 0 : items[chosen].key;
    if (key == 'W' || key == 'B')
        choose_opponent(step, board.player[key == 'B'], key == 'B' ? BLACK : WHITE);
    else if (key == 'S')
        visit_ok(visit,
                 plan_pair(visit->club, &step->plan, board.player[BLACK], board.player[WHITE]));
    else if (key == 'U')
        plan_unpair(&step->plan, board.player[WHITE]);
    buf_free(&text);
}

static void edit_round(struct step *step, enum list_outcome outcome, const struct list *list)
{
    struct plan *plan = &step->plan;

    if (plan->kind != PLAN_SWISS_ROUND)
        ui_refuse(step->office->ui, "A round-robin's pairings are fixed.");
    else if (outcome == LIST_KEY)
        plan_unpair(plan, 0);
    else if (list->selected < plan->boards.count)
        edit_board(step, plan->boards.rows[list->selected]);
    else
        choose_opponent(step, left_out(plan, list->selected - plan->boards.count)->player, WHITE);
}

static void draw_question(void *context)
{
    const struct step *step = context;
    struct ui *ui = step->office->ui;
    size_t idle = count_left_out(&step->plan);

    page_begin(ui, step->plan.kind == PLAN_FINISH ? "Close the tournament" : "Start");
    draw_summary(context);
    if (idle > 0)
        page_text(ui, STYLE_PLAIN, "%zu player%s not paired, and will score nothing.", idle,
                  idle == 1 ? " is" : "s are");
    page_text(ui, STYLE_PLAIN, "Each player gets a telegram.");
}

/* True once it has been tried. */
static bool confirm(struct step *step)
{
    struct office *office = step->office;
    bool closing = step->plan.kind == PLAN_FINISH;

    if (!visit_ok(office->visit, plan_check(office->visit->club, &step->plan)) ||
        ask_yes(office->ui, &(struct backdrop){.draw = draw_question, .context = step},
                closing ? "Close it so?" : "Start these games?") != ANSWER_YES)
        return false;
    office_report(office, plan_carry_out(&office->agent, &step->plan));
    return true;
}

static void review(struct step *step)
{
    bool groups = step->plan.kind == PLAN_GROUPS;
    struct list list = {.title = groups ? "Proposed groups" : "Proposed pairings",
                        .empty = "Nobody is present for this round.",
                        .choose = groups ? "move" : "change",
                        .label = "Number:",
                        .extra = {{"S", "start"}},
                        .context = step,
                        .load = groups ? count_players : count_boards,
                        .intro = draw_summary,
                        .row = groups ? seat_row : board_row};
    enum list_outcome outcome;

    if (groups) {
        list.extra[1] = (struct hint){"G", "groups"};
        list.extra[2] = (struct hint){"A", "add"};
    } else if (step->plan.kind == PLAN_SWISS_ROUND) {
        list.extra[1] = (struct hint){"H", "all by hand"};
    }
    while ((outcome = list_run(step->office->ui, &list)) != LIST_BACK) {
        if (outcome != LIST_KEY || list.key != 'S')
            (groups ? edit_groups : edit_round)(step, outcome, &list);
        else if (confirm(step))
            break;
    }
}

static bool propose(struct step *step, const struct plan_wish *wish)
{
    struct office *office = step->office;

    if (stage_is_swiss(&office->stage) && office->stage.players.count > QUICK_PAIRING_PLAYERS) {
        backdrop_draw(office->ui, &(struct backdrop){.title = "Pairing", .text = "One moment."});
        ui_show(office->ui);
    }
    plan_free(&step->plan);
    return visit_ok(office->visit, plan_propose(&office->agent, wish, &step->plan));
}

/* At the end of a stage of groups, the director says how many go on. */
static bool settle_advance(struct step *step, struct plan_wish wish)
{
    const struct stage *stage = &step->plan.before;
    bool lone = stage->group_count == 1;
    const struct backdrop backdrop = {
        .title = "Next stage",
        .text = lone ? "How many go on to another stage? With 1 the winner is the champion, and "
                       "players who are fully tied for first place play off."
                     : "How many of each group go on? Anyone fully tied with the last of them "
                       "goes on too."};
    char label[48];

    if (!stage_has_begun(stage) || stage_is_swiss(stage) || wish.step == WISH_FINISH ||
        step->plan.kind == PLAN_GROUP_ROUND)
        return true;
    wish.advance = lone ? 1 : stage->tourney.rules.advance;
    text_format(label, sizeof label, "How many (Enter for %d):", wish.advance);
    return office_ask_number(step->office, &backdrop, label, 1, GROUP_MOST_PLAYERS,
                             &wish.advance) &&
           propose(step, &wish);
}

void manage_step_screen(struct office *office, struct plan_wish wish)
{
    struct step step = {.office = office};

    if (propose(&step, &wish) && settle_advance(&step, wish)) {
        if (step.plan.kind == PLAN_FINISH)
            confirm(&step);
        else
            review(&step);
    }
    plan_free(&step.plan);
}
