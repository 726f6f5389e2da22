/* The `zchess tourney` commands that are one act each. */
#include "tourney.h"

#include "input.h"
#include "output.h"
#include "zchess/club/play.h"

#include <strings.h>

struct agent tourney_agent(const struct call *call)
{
    return (struct agent){.club = call->club, .section = call->words[0]};
}

enum status tourney_player(struct call *call, const char *name, int64_t *id)
{
    struct player player;
    enum status status = call_find_player(call, name, &player);

    *id = status == STATUS_OK ? player.id : 0;
    return status;
}

static enum status report(struct call *call, const struct agent *agent, enum club_result result)
{
    if (result == CLUB_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:s}", "done", agent->deed), "%s",
                      agent->deed);
    return call_check(call, result);
}

static enum status act_on_player(struct call *call,
                                 enum club_result (*act)(struct agent *, int64_t))
{
    struct agent agent = tourney_agent(call);
    int64_t player;
    enum status status = tourney_player(call, call->words[1], &player);

    return status == STATUS_OK ? report(call, &agent, act(&agent, player)) : status;
}

enum status run_tourney_join(struct call *call)
{
    return act_on_player(call, tourney_enter);
}

enum status run_tourney_withdraw(struct call *call)
{
    return act_on_player(call, tourney_withdraw);
}

static enum status act_on_two(struct call *call,
                              enum club_result (*act)(struct agent *, int64_t, int64_t))
{
    struct agent agent = tourney_agent(call);
    int64_t one;
    int64_t other;
    enum status status = tourney_player(call, call->words[1], &one);

    if (status == STATUS_OK)
        status = tourney_player(call, call->words[2], &other);
    return status == STATUS_OK ? report(call, &agent, act(&agent, one, other)) : status;
}

enum status run_tourney_replace(struct call *call)
{
    return act_on_two(call, tourney_replace);
}

static enum club_result forbid(struct agent *agent, int64_t one, int64_t other)
{
    return tourney_forbid(agent, one, other, true);
}

static enum club_result allow(struct agent *agent, int64_t one, int64_t other)
{
    return tourney_forbid(agent, one, other, false);
}

enum status run_tourney_forbid(struct call *call)
{
    return act_on_two(call, call->option[OPTION_REMOVE] ? allow : forbid);
}

enum status run_tourney_director(struct call *call)
{
    struct agent agent = tourney_agent(call);
    int64_t player;
    enum status status = tourney_player(call, call->words[1], &player);

    if (status != STATUS_OK)
        return status;
    return report(call, &agent, tourney_appoint(&agent, player, !call->option[OPTION_REMOVE]));
}

enum status run_tourney_bye(struct call *call)
{
    static const char *const words[] = {"half", "full", "zero", "none", NULL};
    static const enum outing_kind byes[] = {OUTING_HALF_BYE, OUTING_FULL_BYE, OUTING_ABSENT,
                                            OUTING_NONE};
    struct agent agent = tourney_agent(call);
    int chosen = 0;
    int round = 0;
    int64_t player;
    enum status status = tourney_player(call, call->words[1], &player);

    if (status == STATUS_OK && call->count > 2)
        status = input_choice("the bye", call->words[2], words, &chosen, &call->fault);
    if (status == STATUS_OK)
        status = input_number("--round", call->option[OPTION_ROUND], 1, TOURNEY_MOST_ROUNDS, &round,
                              &call->fault);
    if (status != STATUS_OK)
        return status;
    return report(call, &agent, tourney_set_bye(&agent, player, round, byes[chosen]));
}

/* `words` name the verdicts from `first` on. */
static enum status rule(struct call *call, const char *what, const char *const *words,
                        enum verdict first)
{
    struct agent agent = tourney_agent(call);
    int chosen = 0;
    enum status status = input_choice(what, call->words[2], words, &chosen, &call->fault);

    if (status == STATUS_OK)
        status = call_load_game(call, call->words[1]);
    if (status != STATUS_OK)
        return status;
    return report(call, &agent, tourney_rule(&agent, &call->match.game, first + (unsigned)chosen));
}

enum status run_tourney_result(struct call *call)
{
    return rule(call, "the result", (const char *const[]){"1-0", "0-1", "1/2-1/2", NULL},
                VERDICT_WHITE_WINS);
}

enum status run_tourney_forfeit(struct call *call)
{
    return rule(call, "who forfeits", (const char *const[]){"white", "black", "both", NULL},
                VERDICT_WHITE_FORFEITS);
}

enum status run_tourney_extend(struct call *call)
{
    struct agent agent = tourney_agent(call);
    int64_t game = 0;
    int days = 0;
    enum status status =
        input_number("DAYS", call->words[2], 1, EXTEND_MOST_DAYS, &days, &call->fault);

    if (status == STATUS_OK && strcasecmp(call->words[1], "all") != 0)
        status = input_game_id(call->words[1], &game, &call->fault);
    return status == STATUS_OK ? report(call, &agent, tourney_extend(&agent, game, days)) : status;
}

enum status run_tourney_undo(struct call *call)
{
    struct agent agent = tourney_agent(call);

    return report(call, &agent, tourney_undo(&agent));
}

enum status run_tourney_set(struct call *call)
{
    struct agent agent = tourney_agent(call);

    return report(call, &agent, tourney_set(&agent, call->words[1], call->words[2]));
}

void tourney_rules_help(void)
{
    output_blank_line();
    output_line("Rules:");
    for (const struct rule_row *row = tourney_rule_rows; row->key; row++) {
        struct buf text = {0};
        char lead[32];

        buf_printf(&text, "%s: ", row->help);
        tourney_add_rule_values(&text, row);
        output_wrapped(text_format(lead, sizeof lead, "  %s", row->key), 14, buf_text(&text));
        buf_free(&text);
    }
}
