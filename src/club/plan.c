/* Proposing a tournament's next step. Nothing here writes. */
#include "directing.h"

#include "zchess/rules/dutch.h"

#include <stdlib.h>

enum {
    NAMED_GAMES_BYTES = 400, /* of a refusal, after which further games are only counted */
};

static enum club_result check_all_ended(struct club *club, const struct stage *stage)
{
    size_t unfinished = stage_unfinished(stage);
    size_t unnamed = unfinished;
    struct buf games = {0};

    if (unfinished == 0)
        return CLUB_OK;
    for (size_t i = 0; i < stage->meetings.count && games.len < NAMED_GAMES_BYTES; i++) {
        if (!stage->meetings.rows[i].unfinished)
            continue;
        buf_printf(&games, "%sgame %lld (", games.len ? ", " : "",
                   (long long)stage->meetings.rows[i].game);
        cross_add_meeting(&games, &stage->players, &stage->meetings.rows[i]);
        buf_add_char(&games, ')');
        unnamed--;
    }
    if (unnamed)
        buf_printf(&games, " and %zu more", unnamed);
    club_refuse(club, CLUB_REFUSED, "%zu game%s unfinished: %s.", unfinished,
                unfinished == 1 ? " is" : "s are", buf_text(&games));
    buf_free(&games);
    return CLUB_REFUSED;
}

static void take_pairing(struct plan *plan, const struct group *group)
{
    struct round_pairing pairing;

    plan->unpairable = dutch_pair(&group->event, plan->after.round, &pairing) != DUTCH_PAIRED;
    for (int i = 0; i < pairing.count; i++) {
        struct board_pair pair = pairing.boards[i];

        plan_add_pair(plan, group->players[pair.white].player,
                      pair.black == NOBODY ? 0 : group->players[pair.black].player);
    }
    free(pairing.boards);
}

static void propose_swiss_round(struct plan *plan, bool by_hand)
{
    const struct group *group = &plan->before.groups[0];

    plan->kind = PLAN_SWISS_ROUND;
    plan->after.round++;
    stage_enter_coming_round(&plan->before);
    for (int i = 0; i < group->event.player_count; i++) {
        if (event_outing(&group->event, i, plan->after.round).kind == OUTING_NONE)
            competitors_add(&plan->players, &group->players[i]);
    }
    if (!by_hand)
        take_pairing(plan, group);
}

/* Enough for one player alone to win every game. */
static int usual_rounds(size_t players)
{
    int rounds = 1;

    while (((size_t)1 << rounds) < players)
        rounds++;
    return rounds;
}

/* Makes `before` a Swiss of these players with no round played. */
static void open_swiss(struct plan *plan)
{
    struct tourney_rules *rules = &plan->after.rules;
    struct stage *stage = &plan->before;

    if (!rules->rounds)
        rules->rounds = usual_rounds(plan->players.count);
    for (size_t i = 0; i < plan->players.count; i++)
        plan->players.rows[i].group = 1;
    competitors_seed(&plan->players);
    free(stage->players.rows);
    stage->players = plan->players;
    plan->players = (struct competitors){0};
    stage->tourney.rules = *rules;
    stage_form_groups(stage);
}

static enum club_result propose_start(struct club *club, const struct plan_wish *wish,
                                      struct plan *plan)
{
    const struct stage *stage = &plan->before;
    struct tourney_rules *rules = &plan->after.rules;
    bool swiss;

    if (wish->system && tourney_read_system(club, &plan->after, wish->system) != CLUB_OK)
        return CLUB_REFUSED;
    rules->rounds = wish->rounds ? wish->rounds : rules->rounds;
    rules->cycles = wish->cycles ? wish->cycles : rules->cycles;
    swiss = rules->system == SYSTEM_SWISS;
    if (swiss ? wish->groups > 1 : wish->rounds > 0)
        return club_refuse(club, CLUB_REFUSED,
                           swiss ? "A Swiss has no groups."
                                 : "Only a Swiss has a number of rounds to choose.");
    for (size_t i = 0; i < stage->players.count; i++) {
        if (competitor_can_play(&stage->players.rows[i]))
            competitors_add(&plan->players, &stage->players.rows[i]);
    }
    if (plan->players.count < 2)
        return club_refuse(club, CLUB_REFUSED, "A tournament needs two players, and %s has %zu.",
                           stage->section.name, plan->players.count);
    if (!swiss)
        return plan_deal(club, plan, wish->groups);
    open_swiss(plan);
    propose_swiss_round(plan, wish->by_hand);
    return CLUB_OK;
}

/* The best `count` who can go on, and whoever shares a place with the last of them. */
static void take_qualifiers(struct club *club, struct plan *plan, const struct group *group,
                            int count, int lowest_place)
{
    for (int i = 0; i < group->placings.count; i++) {
        const struct placing *placing = &group->placings.rows[i];
        struct competitor player = group->players[placing->player];

        if (!competitor_can_play(&player) || placing->place > lowest_place)
            continue;
        if (--count == 0)
            lowest_place = placing->place;
        player.rating = tourney_rating(club, &plan->before.section, player.player);
        competitors_add(&plan->players, &player);
    }
}

static enum club_result propose_stage(struct club *club, const struct plan_wish *wish,
                                      struct plan *plan)
{
    const struct stage *stage = &plan->before;
    /* Unless just a part of it goes on, a lone group's winner is the champion, and those who tie
     * for that play off. */
    bool deciding = stage->group_count == 1 &&
                    (wish->advance <= 1 || (size_t)wish->advance >= stage->players.count);
    int advance = wish->advance ? wish->advance : stage->tourney.rules.advance;

    for (int i = 0; i < stage->group_count; i++)
        take_qualifiers(club, plan, &stage->groups[i], advance, deciding ? 1 : GROUP_MOST_PLAYERS);
    if (plan->players.count < 2 && deciding) {
        plan->kind = PLAN_FINISH;
        return CLUB_OK;
    }
    if (plan->players.count < 2)
        return club_refuse(club, CLUB_REFUSED,
                           "Fewer than two players can go on. Take more from each group, or close "
                           "the tournament.");
    plan->after.stage++;
    return plan_deal(club, plan, wish->groups);
}

static enum club_result propose_next(struct club *club, const struct plan_wish *wish,
                                     struct plan *plan)
{
    const struct stage *stage = &plan->before;
    bool swiss = stage_is_swiss(stage);
    enum club_result result = tourney_check_open(club, stage);

    if (result == CLUB_OK)
        result = check_all_ended(club, stage);
    if (result != CLUB_OK)
        return result;
    if (swiss && (wish->groups > 1 || wish->advance > 1))
        return club_refuse(club, CLUB_REFUSED, "A Swiss has no groups and no further stage.");
    if (wish->step == WISH_FINISH || (swiss && stage->tourney.round >= stage_rounds(stage))) {
        plan->kind = PLAN_FINISH;
        return CLUB_OK;
    }
    if (swiss) {
        propose_swiss_round(plan, wish->by_hand);
        return CLUB_OK;
    }
    plan->after.round = stage_next_games(stage, stage->tourney.round, &plan->boards);
    if (plan->boards.count == 0)
        return propose_stage(club, wish, plan);
    plan->kind = PLAN_GROUP_ROUND;
    return CLUB_OK;
}

enum club_result plan_propose(struct agent *agent, const struct plan_wish *wish, struct plan *out)
{
    struct club *club = agent->club;
    enum club_result result;
    bool begun;

    *out = (struct plan){.kind = PLAN_GROUPS};
    result = tourney_load(club, agent->section, 0, &out->before);
    if (result != CLUB_OK)
        return result;
    out->after = out->before.tourney;
    begun = stage_has_begun(&out->before);
    if (wish->step != WISH_ANY_STEP && begun == (wish->step == WISH_START))
        return club_refuse(club, CLUB_REFUSED, "%s has %s.", out->before.section.name,
                           begun ? "started already" : "not started yet");
    result = begun ? propose_next(club, wish, out) : propose_start(club, wish, out);
    return club_checked(club, result);
}

void plan_free(struct plan *plan)
{
    stage_free(&plan->before);
    free(plan->players.rows);
    free(plan->boards.rows);
    *plan = (struct plan){0};
}
