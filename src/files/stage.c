#include "zchess/files/stage.h"

#include "zchess/base/memory.h"
#include "zchess/rules/berger.h"

#include <stdlib.h>

bool stage_has_begun(const struct stage *stage)
{
    return stage->tourney.round > 0;
}

bool stage_is_swiss(const struct stage *stage)
{
    return stage->tourney.rules.system == SYSTEM_SWISS;
}

int stage_rounds(const struct stage *stage)
{
    int rounds = 0;

    for (int i = 0; i < stage->group_count; i++) {
        if (stage->groups[i].event.rounds > rounds)
            rounds = stage->groups[i].event.rounds;
    }
    return rounds;
}

size_t stage_unfinished(const struct stage *stage)
{
    size_t count = 0;

    for (size_t i = 0; i < stage->meetings.count; i++)
        count += stage->meetings.rows[i].unfinished;
    return count;
}

const struct competitor *competitors_find(const struct competitors *players, int64_t player)
{
    for (size_t i = 0; i < players->count; i++) {
        if (players->rows[i].player == player)
            return &players->rows[i];
    }
    return NULL;
}

const struct meeting *meetings_find(const struct meetings *meetings, int64_t player, int round)
{
    for (size_t i = 0; i < meetings->count; i++) {
        if (meetings->rows[i].round == round && meeting_has_player(&meetings->rows[i], player))
            return &meetings->rows[i];
    }
    return NULL;
}

const char *stage_name_of(const struct stage *stage, int64_t player)
{
    const struct competitor *found = competitors_find(&stage->players, player);

    return found ? found->name : NULL;
}

bool competitor_has_left(const struct competitor *player)
{
    return player->withdrawn || player->deleted;
}

bool competitor_can_play(const struct competitor *player)
{
    return !competitor_has_left(player) && !player->banned;
}

bool meeting_has_player(const struct meeting *meeting, int64_t player)
{
    return meeting->player[WHITE] == player || meeting->player[BLACK] == player;
}

bool ending_is_unplayed(struct ending ending, int ply)
{
    return (ending.reason == REASON_FORFEIT || ending.reason == REASON_TIME) && ply < SIDE_COUNT;
}

/* A game with no result is lost by both, unless it was cancelled as one of them was deleted. */
static enum outing_kind outing_of(const struct meeting *meeting, enum side side,
                                  const struct competitor *own, const struct competitor *other)
{
    struct ending ending = meeting->ending;
    bool won = ending.result == game_win_for(side);

    if (meeting->unfinished)
        return OUTING_PENDING;
    if (ending.result == RESULT_DRAW)
        return OUTING_DRAW;
    if (ending.result == RESULT_NONE)
        won = ending.reason != REASON_FORFEIT && other->deleted && !own->deleted;
    else if (!ending_is_unplayed(ending, meeting->ply))
        return won ? OUTING_WIN : OUTING_LOSS;
    return won ? OUTING_FORFEIT_WIN : OUTING_FORFEIT_LOSS;
}

const char *stage_result_of(const struct stage *stage, const struct meeting *meeting)
{
    const struct competitor *white = competitors_find(&stage->players, meeting->player[WHITE]);
    const struct competitor *black = competitors_find(&stage->players, meeting->player[BLACK]);
    enum outing_kind kind = outing_of(meeting, WHITE, white, black);

    if (kind == OUTING_FORFEIT_WIN)
        return "+/-";
    if (kind == OUTING_FORFEIT_LOSS)
        return outing_of(meeting, BLACK, black, white) == OUTING_FORFEIT_WIN ? "-/+" : "-/-";
    return game_result_name(meeting->ending.result);
}

const char *stage_result_words(const struct stage *stage, const struct meeting *meeting)
{
    return meeting->unfinished ? "unfinished" : stage_result_of(stage, meeting);
}

struct group *stage_group_of(const struct stage *stage, const struct competitor *player)
{
    struct group *group = stage->groups;

    while (player >= group->players + group->event.player_count)
        group++;
    return group;
}

const struct placing *stage_placing_of(const struct stage *stage, const struct competitor *player)
{
    const struct group *group = stage_group_of(stage, player);

    return standings_of(&group->placings, (int)(player - group->players));
}

static void enter_meeting(struct stage *stage, const struct meeting *meeting)
{
    const struct competitor *white = competitors_find(&stage->players, meeting->player[WHITE]);
    const struct competitor *black = competitors_find(&stage->players, meeting->player[BLACK]);
    struct group *group = stage_group_of(stage, white);
    int index = (int)(white - group->players);

    if (black)
        event_set_game(&group->event, meeting->round,
                       (struct board_pair){index, (int)(black - group->players)},
                       outing_of(meeting, WHITE, white, black),
                       outing_of(meeting, BLACK, black, white));
    else
        event_set_bye(&group->event, meeting->round, index, meeting->bye);
}

/* What holds where no meeting says otherwise: every game of a round-robin is still to come, and
 * in a Swiss a player was absent. */
static void enter_schedule(const struct stage *stage, struct event *event)
{
    int players = event->player_count;
    bool swiss = stage_is_swiss(stage);

    for (int round = 1; swiss && round <= stage->tourney.round; round++) {
        for (int player = 0; player < players; player++)
            event_set_bye(event, round, player, OUTING_ABSENT);
    }
    for (int round = 1; !swiss && round <= event->rounds; round++) {
        for (int board = 0; board < berger_boards(players); board++) {
            struct board_pair pair =
                berger_pair(players, stage->tourney.rules.cycles, round, board);

            if (pair.black != NOBODY)
                event_set_game(event, round, pair, OUTING_PENDING, OUTING_PENDING);
        }
    }
}

static void add_group(struct stage *stage, const struct competitor *players, int count)
{
    const struct tourney_rules *rules = &stage->tourney.rules;
    struct group *group;

    stage->groups = memory_grow(stage->groups, (size_t)stage->group_count, sizeof *stage->groups);
    group = &stage->groups[stage->group_count++];
    group->players = players;
    event_init(&group->event, tourney_event_system(rules),
               stage_is_swiss(stage) ? rules->rounds : berger_rounds(count, rules->cycles));
    text_copy(group->event.name, sizeof group->event.name, stage->section.title);
    if (rules->half_bye)
        group->event.points[OUTING_PAIRING_BYE] = EVENT_POINT / 2;
    for (int i = 0; i < count; i++) {
        event_add_player(&group->event, players[i].name, players[i].rating);
        group->event.players[i].withdrawn = competitor_has_left(&players[i]);
    }
    enter_schedule(stage, &group->event);
}

void stage_form_groups(struct stage *stage)
{
    const struct competitor *players = stage->players.rows;
    size_t first = 0;

    for (size_t i = 1; i <= stage->players.count; i++) {
        if (i == stage->players.count || players[i].group != players[first].group) {
            add_group(stage, &players[first], (int)(i - first));
            first = i;
        }
    }
    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting->game || meeting->round <= stage->tourney.round)
            enter_meeting(stage, meeting);
    }
    for (int i = 0; i < stage->group_count; i++)
        standings_compute(&stage->groups[i].event, &stage->order, &stage->groups[i].placings);
}

void stage_enter_coming_round(struct stage *stage)
{
    struct group *group = &stage->groups[0];
    int round = stage->tourney.round + 1;

    for (int i = 0; i < group->event.player_count; i++) {
        const struct competitor *player = &group->players[i];
        const struct meeting *bye = meetings_find(&stage->meetings, player->player, round);

        if (bye || !competitor_can_play(player))
            event_set_bye(&group->event, round, i, bye ? bye->bye : OUTING_ABSENT);
    }
    for (size_t i = 0; i < stage->marks.count; i++) {
        const struct competitor *a = competitors_find(&stage->players, stage->marks.rows[i].player);
        const struct competitor *b = competitors_find(&stage->players, stage->marks.rows[i].other);

        if (a && b)
            event_forbid(&group->event,
                         (struct forbidden_pair){(int)(a - group->players),
                                                 (int)(b - group->players), round, round});
    }
}

enum event_system tourney_event_system(const struct tourney_rules *rules)
{
    return rules->system == SYSTEM_SWISS ? EVENT_SWISS : EVENT_ROUND_ROBIN;
}

struct tiebreak_order tourney_tiebreaks(const struct tourney_rules *rules)
{
    enum event_system system = tourney_event_system(rules);
    struct tiebreak_order order;
    struct fault fault;

    if (*rules->tiebreaks &&
        tiebreak_order_parse(rules->tiebreaks, system, &order, &fault) == STATUS_OK)
        return order;
    return tiebreak_default_order(system);
}

void stage_read(struct store *store, int64_t home, const struct section *section, int number,
                struct stage *out)
{
    *out = (struct stage){
        .section = *section,
        .tourney = {.rules = {.cycles = 2, .advance = 1, .requests = 1}, .stage = 1},
    };
    store_read_begin(store);
    store_get_tourney(store, home, section->name, &out->tourney);
    out->number = number ? number : out->tourney.stage;
    out->players = store_competitors(store, out->tourney.id, out->number);
    out->meetings = store_meetings(store, out->tourney.id, out->number);
    out->marks = store_marks(store, out->tourney.id);
    store_read_end(store);
    out->order = tourney_tiebreaks(&out->tourney.rules);
    if (stage_has_begun(out))
        stage_form_groups(out);
}

void stage_free(struct stage *stage)
{
    for (int i = 0; i < stage->group_count; i++) {
        standings_free(&stage->groups[i].placings);
        event_free(&stage->groups[i].event);
    }
    free(stage->groups);
    free(stage->marks.rows);
    free(stage->meetings.rows);
    free(stage->players.rows);
    *stage = (struct stage){0};
}
