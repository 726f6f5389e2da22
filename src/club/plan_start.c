/* Carrying out a proposal. */
#include "directing.h"

#include "zchess/base/memory.h"
#include "zchess/rules/berger.h"

#include <stdlib.h>

void meetings_add(struct meetings *meetings, struct meeting meeting)
{
    meetings->rows = memory_grow(meetings->rows, meetings->count, sizeof *meetings->rows);
    meetings->rows[meetings->count++] = meeting;
}

void meetings_add_berger(struct meetings *meetings, const struct stage *stage,
                         const struct group *group, int round)
{
    const struct competitor *players = group->players;
    int count = group->event.player_count;

    for (int board = 0; round <= group->event.rounds && board < berger_boards(count); board++) {
        struct board_pair pair = berger_pair(count, stage->tourney.rules.cycles, round, board);

        if (pair.black != NOBODY && !competitor_has_left(&players[pair.white]) &&
            !competitor_has_left(&players[pair.black]))
            meetings_add(meetings, (struct meeting){.round = round,
                                                    .player = {players[pair.white].player,
                                                               players[pair.black].player}});
    }
}

int stage_next_games(const struct stage *stage, int after, struct meetings *out)
{
    int round = after;

    while (round < stage_rounds(stage) && !(stage->section.clock_seconds && out->count > 0)) {
        round++;
        for (int i = 0; i < stage->group_count; i++)
            meetings_add_berger(out, stage, &stage->groups[i], round);
    }
    return round;
}

enum club_result plan_check(struct club *club, const struct plan *plan)
{
    int games = plan_games(plan);

    for (int group = 1; plan->kind == PLAN_GROUPS && group <= plan->groups; group++) {
        int size = plan_group_size(plan, group);

        if (size < 2 || size > GROUP_MOST_PLAYERS)
            return club_refuse(club, CLUB_REFUSED,
                               "Group %d has %d player%s, and a group takes from 2 to %d.", group,
                               size, text_plural(size), GROUP_MOST_PLAYERS);
    }
    if (games > STAGE_MOST_GAMES || plan->players.count > TOURNEY_MOST_PLAYERS)
        return club_refuse(club, CLUB_REFUSED,
                           "A stage is limited to %d players and %d games; this has %zu and %d.",
                           TOURNEY_MOST_PLAYERS, STAGE_MOST_GAMES, plan->players.count, games);
    if (games == 0 && plan->unpairable)
        return club_refuse(club, CLUB_REFUSED,
                           "There is no legal pairing for round %d. Pair it by hand, or close the "
                           "tournament.",
                           plan->after.round);
    if (games == 0 && plan->kind != PLAN_FINISH)
        return club_refuse(club, CLUB_REFUSED, "A round needs at least one game.");
    return CLUB_OK;
}

/* Makes these the players of the plan's stage, in place of the entries or after the last stage. */
static void seat_players(struct deed *deed, const struct plan *plan,
                         const struct competitors *players)
{
    struct store *store = deed->club->store;
    struct stage *stage = &deed->stage;
    bool first = !stage_has_begun(stage);

    for (size_t i = 0; i < stage->players.count; i++) {
        const struct competitor *player = &stage->players.rows[i];

        if (competitors_find(players, player->player) || competitor_has_left(player))
            continue;
        deed_telegram(deed, player->player, "Stage %d has started without you.", plan->after.stage);
        if (first)
            store_drop_competitor(store, stage->tourney.id, 1, player->player);
    }
    for (size_t i = 0; first && i < stage->meetings.count; i++) {
        const struct meeting *bye = &stage->meetings.rows[i];

        if (plan->kind == PLAN_GROUPS || !competitors_find(players, bye->player[WHITE]))
            store_drop_meeting(store, stage->tourney.id, 1, bye);
    }
    for (size_t i = 0; i < players->count; i++)
        store_put_competitor(store, stage->tourney.id, plan->after.stage, &players->rows[i]);
}

/* With clocks a round-robin goes a round at a time, and in some a player has no opponent. */
static void tell_who_rests(struct deed *deed, const struct meetings *boards)
{
    const struct stage *stage = &deed->stage;
    int round = stage->tourney.round;

    for (size_t i = 0; i < stage->players.count; i++) {
        const struct competitor *player = &stage->players.rows[i];

        if (!competitor_has_left(player) && round <= stage_group_of(stage, player)->event.rounds &&
            !meetings_find(boards, player->player, round))
            deed_telegram(deed, player->player, "You have no game in round %d.", round);
    }
}

static void start_boards(struct deed *deed, const struct meetings *boards)
{
    const struct stage *stage = &deed->stage;

    for (const struct meeting *board = boards->rows; board < boards->rows + boards->count;
         board++) {
        if (!board->bye) {
            deed_start_game(deed, *board,
                            competitors_find(&stage->players, board->player[WHITE])->group);
            continue;
        }
        store_put_meeting(deed->club->store, stage->tourney.id, stage->number, board);
        deed_telegram(deed, board->player[WHITE], "You have the bye in round %d, worth %s.",
                      board->round, stage->tourney.rules.half_bye ? "half a point" : "a point");
    }
    if (stage->section.clock_seconds && !stage_is_swiss(stage))
        tell_who_rests(deed, boards);
}

static void start_groups(struct deed *deed, const struct plan *plan)
{
    struct stage *stage = &deed->stage;
    struct meetings games = {0};

    seat_players(deed, plan, &plan->players);
    stage->tourney.stage = plan->after.stage;
    stage->tourney.round = 1;
    deed_reload(deed);
    for (size_t i = 0; i < stage->players.count; i++)
        deed_telegram(deed, stage->players.rows[i].player,
                      "Stage %d has started. You play in group %d.", stage->number,
                      stage->players.rows[i].group);
    stage->tourney.round = stage_next_games(stage, 0, &games);
    start_boards(deed, &games);
    free(games.rows);
}

static void start_round(struct deed *deed, const struct plan *plan)
{
    bool first = !stage_has_begun(&deed->stage);

    if (first)
        seat_players(deed, plan, &plan->before.players);
    deed->stage.tourney.round = plan->after.round;
    if (first)
        deed_reload(deed);
    start_boards(deed, &plan->boards);
    for (size_t i = 0; i < plan->players.count; i++) {
        if (plan_leaves_out(plan, plan->players.rows[i].player))
            deed_telegram(deed, plan->players.rows[i].player, "You are not paired in round %d.",
                          plan->after.round);
    }
}

static void finish(struct deed *deed)
{
    deed->stage.tourney.finished = true;
    title_announce(deed->club, &deed->stage, "The tournament is over.");
}

/* A ban or a deletion is no change to the tournament itself, so the players are looked at too. */
static bool is_stale(struct deed *deed, const struct plan *plan)
{
    const struct stage *stage = &deed->stage;
    struct player player;

    for (size_t i = 0; plan->kind != PLAN_FINISH && i < plan->players.count; i++) {
        if (roster_get_active(deed->club, plan->players.rows[i].player, &player) != CLUB_OK)
            return true;
    }
    for (size_t i = 0; plan->kind == PLAN_GROUP_ROUND && i < stage->players.count; i++) {
        if (i >= plan->before.players.count ||
            stage->players.rows[i].deleted != plan->before.players.rows[i].deleted)
            return true;
    }
    return stage->tourney.revision != plan->before.tourney.revision;
}

static enum club_result carry_out(struct deed *deed)
{
    const struct plan *plan = deed->argument;
    struct buf summary = {0};

    if (is_stale(deed, plan))
        return club_refuse(deed->club, CLUB_REFUSED,
                           "The tournament has changed since this was proposed, so nothing was "
                           "started. Look again.");
    plan_add_summary(&summary, plan);
    deed->stage.tourney.rules = plan->after.rules;
    if (plan->kind == PLAN_GROUPS)
        start_groups(deed, plan);
    else if (plan->kind == PLAN_FINISH)
        finish(deed);
    else
        start_round(deed, plan);
    deed_done(deed, "%s. %s%s", plan->kind == PLAN_FINISH ? "The tournament is over" : "Started",
              buf_text(&summary), plan->altered ? " The director chose the pairing." : "");
    buf_free(&summary);
    return CLUB_OK;
}

enum club_result plan_carry_out(struct agent *agent, const struct plan *plan)
{
    enum club_result result = plan_check(agent->club, plan);

    return result == CLUB_OK ? deed_run(agent, 0, carry_out, plan) : result;
}
