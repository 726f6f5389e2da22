/* `zchess tourney start`, `next`, `round` and `finish`. */
#include "tourney.h"

#include "command.h"
#include "input.h"
#include "output.h"
#include "zchess/base/memory.h"

static enum status read_wish(struct call *call, struct plan_wish *wish)
{
    const struct {
        enum option_id option;
        int most;
        int *value;
    } numbers[] = {
        {OPTION_GROUPS, TOURNEY_MOST_PLAYERS / 2, &wish->groups},
        {OPTION_ROUNDS, TOURNEY_MOST_ROUNDS, &wish->rounds},
        {OPTION_ADVANCE, GROUP_MOST_PLAYERS, &wish->advance},
    };
    enum status status = STATUS_OK;

    if (call->count % 2 == 0)
        return fault_set(&call->fault, STATUS_USAGE,
                         "%s takes two words for each change, and '%s' has no second",
                         call->command->name, TEXT_START(call->words[call->count - 1], 60));
    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(numbers); i++)
        status = input_number(option_table[numbers[i].option].name, call->option[numbers[i].option],
                              1, numbers[i].most, numbers[i].value, &call->fault);
    wish->cycles = call->option[OPTION_SINGLE] ? 1 : 0;
    wish->system = call->option[OPTION_SYSTEM];
    return status;
}

static enum status move_player(struct call *call, struct plan *plan, int64_t player,
                               const char *word)
{
    int group = 0;
    enum status status = input_number("the group", word, 0, plan->groups + 1, &group, &call->fault);

    return status == STATUS_OK ? call_check(call, plan_place(call->club, plan, player, group))
                               : status;
}

/* `black` is NULL for the bye. A round made by hand names each player once. */
static enum status pair_players(struct call *call, struct plan *plan, bool by_hand, int64_t white,
                                const char *black)
{
    int64_t ids[SIDE_COUNT] = {white, 0};
    enum status status = black ? tourney_player(call, black, &ids[BLACK]) : STATUS_OK;

    for (int side = 0; status == STATUS_OK && by_hand && side < SIDE_COUNT; side++) {
        if (ids[side] && !plan_leaves_out(plan, ids[side]))
            return fault_set(&call->fault, STATUS_REFUSED, "%s is named twice",
                             stage_name_of(&plan->before, ids[side]));
    }
    return status == STATUS_OK ? call_check(call, plan_pair(call->club, plan, white, ids[BLACK]))
                               : status;
}

static enum status edit(struct call *call, struct plan *plan, bool by_hand)
{
    const char *bye = call->option[OPTION_BYE];
    bool swiss = plan->kind == PLAN_SWISS_ROUND;
    enum status status = STATUS_OK;
    int64_t player;

    if (!swiss && (by_hand || bye))
        return fault_set(&call->fault, STATUS_REFUSED, "what comes next in %s is no Swiss round",
                         plan->before.section.name);
    if (!swiss && plan->kind != PLAN_GROUPS && call->count > 1)
        return fault_set(&call->fault, STATUS_REFUSED,
                         "what comes next in %s has no groups or pairs to change",
                         plan->before.section.name);
    for (size_t i = 1; status == STATUS_OK && i < call->count; i += 2) {
        status = tourney_player(call, call->words[i], &player);
        if (status == STATUS_OK)
            status = swiss ? pair_players(call, plan, by_hand, player, call->words[i + 1])
                           : move_player(call, plan, player, call->words[i + 1]);
    }
    if (status == STATUS_OK && bye)
        status = tourney_player(call, bye, &player);
    return status == STATUS_OK && bye ? pair_players(call, plan, by_hand, player, NULL) : status;
}

static json_t *plan_json(const struct plan *plan, bool dry_run)
{
    bool over = plan->kind == PLAN_FINISH;
    json_t *groups = json_array();
    json_t *boards = json_array();

    for (size_t i = 0; plan->kind == PLAN_GROUPS && i < plan->players.count; i++) {
        const struct competitor *player = &plan->players.rows[i];

        if (player->number == 1)
            json_array_append_new(groups, json_array());
        json_array_append_new(json_array_get(groups, (size_t)player->group - 1),
                              json_string(player->name));
    }
    for (size_t i = 0; i < plan->boards.count; i++)
        json_array_append_new(boards, tourney_meeting_json(&plan->before, &plan->boards.rows[i]));
    return json_pack("{s:b, s:i, s:i, s:o, s:o, s:o}", "dry_run", dry_run, "stage",
                     plan->after.stage, "games", plan_games(plan), "groups", groups, "pairings",
                     boards, "champions",
                     over ? tourney_champions_json(&plan->before) : json_array());
}

static void print_plan(const struct plan *plan)
{
    struct buf text = {0};

    plan_add_summary(&text, plan);
    buf_add_char(&text, '\n');
    for (size_t i = 0; i < plan->boards.count; i++) {
        buf_printf(&text, "%4zu  ", i + 1);
        plan_add_board(&text, plan, &plan->boards.rows[i]);
        buf_add_char(&text, '\n');
    }
    for (size_t i = 0; plan->kind != PLAN_FINISH && i < plan->players.count; i++) {
        const struct competitor *player = &plan->players.rows[i];

        if (plan->kind == PLAN_GROUPS && player->number == 1)
            buf_printf(&text, "Group %d\n", player->group);
        if (plan->kind == PLAN_GROUPS)
            buf_printf(&text, "  %4d  %s\n", player->rating, player->name);
        else if (plan_leaves_out(plan, player->player))
            buf_printf(&text, "      %s: not paired, no points\n", player->name);
    }
    output_lines("", buf_text(&text));
    buf_free(&text);
}

static enum status take_step(struct call *call, struct plan_wish wish)
{
    struct agent agent = tourney_agent(call);
    bool dry_run = call->option[OPTION_DRY_RUN];
    struct plan plan = {0};
    enum status status = read_wish(call, &wish);

    if (status == STATUS_OK) {
        output_progress("Pairing...");
        status = call_check(call, plan_propose(&agent, &wish, &plan));
        output_progress_end();
    }
    if (status == STATUS_OK)
        status = edit(call, &plan, wish.by_hand);
    if (status == STATUS_OK)
        status = call_check(call, dry_run ? plan_check(call->club, &plan)
                                          : plan_carry_out(&agent, &plan));
    if (status == STATUS_OK && call->option[OPTION_JSON])
        output_json(plan_json(&plan, dry_run));
    else if (status == STATUS_OK)
        print_plan(&plan);
    plan_free(&plan);
    return status;
}

enum status run_tourney_start(struct call *call)
{
    return take_step(call, (struct plan_wish){.step = WISH_START});
}

enum status run_tourney_next(struct call *call)
{
    return take_step(call, (struct plan_wish){.step = WISH_NEXT});
}

enum status run_tourney_round(struct call *call)
{
    return take_step(call, (struct plan_wish){.by_hand = true});
}

enum status run_tourney_finish(struct call *call)
{
    return take_step(call, (struct plan_wish){.step = WISH_FINISH});
}
