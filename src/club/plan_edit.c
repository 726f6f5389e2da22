/* Changing a proposal, and putting it in words. */
#include "directing.h"

#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

void competitors_add(struct competitors *players, const struct competitor *player)
{
    players->rows = memory_grow(players->rows, players->count, sizeof *players->rows);
    players->rows[players->count++] = *player;
}

static int by_seeding(const void *one, const void *other)
{
    const struct competitor *a = one, *b = other;
    int names = strcasecmp(a->name, b->name);

    if (a->group != b->group)
        return a->group - b->group;
    if (a->rating != b->rating)
        return b->rating - a->rating;
    return names ? names : a->player < b->player ? -1 : 1;
}

void competitors_seed(struct competitors *players)
{
    struct competitor *rows = players->rows;

    qsort(rows, players->count, sizeof *rows, by_seeding);
    for (size_t i = 0; i < players->count; i++)
        rows[i].number = i > 0 && rows[i].group == rows[i - 1].group ? rows[i - 1].number + 1 : 1;
}

enum club_result plan_deal(struct club *club, struct plan *plan, int groups)
{
    int count = (int)plan->players.count;

    if (groups > count / 2)
        return club_refuse(club, CLUB_REFUSED,
                           "%d players make at most %d group%s, as each needs two.", count,
                           count / 2, text_plural(count / 2));
    plan->groups = groups ? groups : (count + GROUP_USUAL_PLAYERS - 1) / GROUP_USUAL_PLAYERS;
    for (int i = 0; i < count; i++)
        plan->players.rows[i].group = 0;
    competitors_seed(&plan->players);
    /* To and fro, so that no group gets the best of every pass. */
    for (int i = 0; i < count; i++) {
        int step = i % plan->groups;

        plan->players.rows[i].group = i / plan->groups % 2 ? plan->groups - step : step + 1;
    }
    competitors_seed(&plan->players);
    return CLUB_OK;
}

enum club_result plan_place(struct club *club, struct plan *plan, int64_t player, int group)
{
    struct competitors *players = &plan->players;
    const struct competitor *known = competitors_find(players, player);
    size_t index = known ? (size_t)(known - players->rows) : players->count;
    struct competitor newcomer;

    if (group > plan->groups + 1)
        return club_refuse(club, CLUB_REFUSED, "There is no group %d. A new one would be %d.",
                           group, plan->groups + 1);
    if (known && !group && players->count <= 2)
        return club_refuse(club, CLUB_REFUSED, "A stage needs two players.");
    if (!known) {
        enum club_result result = tourney_recruit(club, &plan->before.section, player, &newcomer);

        if (result != CLUB_OK)
            return result;
        competitors_add(players, &newcomer);
    }
    players->rows[index].group = group;
    if (!group)
        players->rows[index] = players->rows[--players->count];
    competitors_seed(players);
    plan->groups = players->rows[players->count - 1].group;
    return CLUB_OK;
}

int plan_group_size(const struct plan *plan, int group)
{
    int size = 0;

    for (size_t i = 0; i < plan->players.count; i++)
        size += plan->players.rows[i].group == group;
    return size;
}

int plan_games(const struct plan *plan)
{
    int games = 0;

    /* Each player meets those with a lower number. */
    for (size_t i = 0; plan->kind == PLAN_GROUPS && i < plan->players.count; i++)
        games += (plan->players.rows[i].number - 1) * plan->after.rules.cycles;
    for (size_t i = 0; i < plan->boards.count; i++)
        games += plan->boards.rows[i].player[BLACK] != 0;
    return games;
}

void plan_add_pair(struct plan *plan, int64_t white, int64_t black)
{
    struct meetings *boards = &plan->boards;

    meetings_add(boards, (struct meeting){.round = plan->after.round,
                                          .player = {white, black},
                                          .bye = black ? OUTING_NONE : OUTING_PAIRING_BYE});
    /* The bye stays last. */
    if (boards->count > 1 && boards->rows[boards->count - 2].bye) {
        struct meeting bye = boards->rows[boards->count - 2];

        boards->rows[boards->count - 2] = boards->rows[boards->count - 1];
        boards->rows[boards->count - 1] = bye;
    }
}

/* Takes away the board of a player, or of 0 the bye's. Returns who else was on it, or 0. */
static int64_t clear_board(struct plan *plan, int64_t player, bool *found)
{
    struct meetings *boards = &plan->boards;
    const struct meeting *board = meetings_find(boards, player, plan->after.round);
    int64_t other;
    size_t index;

    *found = board;
    if (!board)
        return 0;
    other = board->player[board->player[WHITE] == player ? BLACK : WHITE];
    index = (size_t)(board - boards->rows);
    memmove(&boards->rows[index], board + 1, (--boards->count - index) * sizeof *board);
    return other;
}

static enum club_result check_present(struct club *club, const struct plan *plan, int64_t player)
{
    struct player record;
    enum club_result result;

    if (competitors_find(&plan->players, player))
        return CLUB_OK;
    result = roster_get_active(club, player, &record);
    if (result != CLUB_OK)
        return result;
    return club_refuse(club, CLUB_REFUSED, "%s is not entered for round %d, or has a bye in it.",
                       record.name, plan->after.round);
}

enum club_result plan_pair(struct club *club, struct plan *plan, int64_t white, int64_t black)
{
    enum club_result result = white == black ? CLUB_SELF : check_present(club, plan, white);
    bool had_board[SIDE_COUNT];
    int64_t freed[SIDE_COUNT];

    if (result == CLUB_OK && black)
        result = check_present(club, plan, black);
    if (result != CLUB_OK)
        return result;
    plan->altered = true;
    freed[BLACK] = clear_board(plan, white, &had_board[WHITE]);
    freed[WHITE] = clear_board(plan, black, &had_board[BLACK]);
    plan_add_pair(plan, white, black);
    if (had_board[WHITE] && had_board[BLACK])
        plan_add_pair(plan, freed[WHITE] ? freed[WHITE] : freed[BLACK],
                      freed[WHITE] ? freed[BLACK] : 0);
    return CLUB_OK;
}

void plan_unpair(struct plan *plan, int64_t player)
{
    bool found;

    plan->altered = true;
    if (player)
        clear_board(plan, player, &found);
    else
        plan->boards.count = 0;
}

bool plan_leaves_out(const struct plan *plan, int64_t player)
{
    return plan->kind == PLAN_SWISS_ROUND &&
           !meetings_find(&plan->boards, player, plan->after.round);
}

static const char *plan_warning(const struct plan *plan, const struct meeting *board)
{
    const struct stage *stage = &plan->before;
    const struct group *group = &stage->groups[0];
    int white = (int)(competitors_find(&stage->players, board->player[WHITE]) - group->players);

    if (plan->kind != PLAN_SWISS_ROUND)
        return NULL;
    for (size_t i = 0; i < stage->marks.count; i++) {
        const struct mark *mark = &stage->marks.rows[i];

        if (mark->other && meeting_has_player(board, mark->player) &&
            meeting_has_player(board, mark->other))
            return "a forbidden pair";
    }
    for (int round = 1; round < board->round; round++) {
        struct outing outing = event_outing(&group->event, white, round);

        if (outing_is_played(outing.kind) &&
            group->players[outing.opponent].player == board->player[BLACK])
            return "they have met";
        if (board->bye && outing.kind == OUTING_PAIRING_BYE)
            return "a second bye";
    }
    return NULL;
}

void plan_add_board(struct buf *out, const struct plan *plan, const struct meeting *board)
{
    const char *warning = plan_warning(plan, board);

    cross_add_meeting(out, &plan->before.players, board);
    if (warning)
        buf_printf(out, " (%s)", warning);
}

void plan_add_summary(struct buf *out, const struct plan *plan)
{
    int games = plan_games(plan);

    if (plan->kind == PLAN_FINISH) {
        cross_add_champions(out, &plan->before);
        return;
    }
    if (plan->kind == PLAN_GROUPS)
        buf_printf(out, "Stage %d: %zu players in %d group%s, ", plan->after.stage,
                   plan->players.count, plan->groups, text_plural(plan->groups));
    else
        buf_printf(out, "Round %d of %d: ", plan->after.round, stage_rounds(&plan->before));
    buf_printf(out, "%d game%s.", games, text_plural(games));
}
