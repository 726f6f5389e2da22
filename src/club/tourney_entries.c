/* Who is in a tournament: entries, withdrawals and replacements. */
#include "directing.h"

#include "zchess/club/roster.h"

#include <stdlib.h>

static void put(struct deed *deed, const struct competitor *player)
{
    store_put_competitor(deed->club->store, deed->stage.tourney.id, deed->stage.number, player);
}

/* A late entrant takes the number that the rating earns, and those below move down one. */
static void add(struct deed *deed, struct competitor *player)
{
    const struct competitors *players = &deed->stage.players;
    bool late = stage_has_begun(&deed->stage);
    size_t place = players->count;

    for (; late && place > 0 && players->rows[place - 1].rating < player->rating; place--) {
        players->rows[place - 1].number++;
        put(deed, &players->rows[place - 1]);
    }
    player->group = late;
    player->number = place > 0 ? players->rows[place - 1].number + 1 : 1;
    put(deed, player);
}

static enum club_result check_room(struct deed *deed)
{
    if (deed->stage.players.count < TOURNEY_MOST_PLAYERS)
        return CLUB_OK;
    return club_refuse(deed->club, CLUB_REFUSED, "%s is full: the limit is %d players.",
                       deed->stage.section.name, TOURNEY_MOST_PLAYERS);
}

/* A newcomer to a Swiss needs a round to play in. */
static enum club_result check_rounds_left(struct deed *deed)
{
    const struct stage *stage = &deed->stage;

    if (!stage_has_begun(stage) || stage->tourney.round < stage_rounds(stage))
        return CLUB_OK;
    return club_refuse(deed->club, CLUB_REFUSED,
                       "It is too late to enter: round %d was the last to be paired.",
                       stage->tourney.round);
}

static enum club_result check_entry(struct deed *deed)
{
    const struct stage *stage = &deed->stage;
    const struct section *section = &stage->section;

    if (stage_has_begun(stage) && !stage_is_swiss(stage))
        return club_refuse(deed->club, CLUB_REFUSED,
                           "Entries for %s closed when it started. A director can still replace "
                           "one player by another.",
                           section->name);
    if (stage_has_begun(stage) && !deed->directs)
        return club_refuse(deed->club, CLUB_REFUSED,
                           "%s has started. Ask its director for a late entry.", section->name);
    if (!deed->directs && !club_may_enter(deed->agent->player, section))
        return club_refuse(deed->club, CLUB_LOW_SECURITY, "%s needs security level %d.",
                           section->name, section->min_security);
    return check_rounds_left(deed);
}

static enum club_result enter(struct deed *deed)
{
    const struct stage *stage = &deed->stage;
    int64_t id = *(const int64_t *)deed->argument;
    const struct competitor *known = competitors_find(&stage->players, id);
    struct competitor player;
    enum club_result result = tourney_check_open(deed->club, stage);

    if (result == CLUB_OK && known && !known->withdrawn)
        return deed_done(deed, "%s is entered already.", known->name);
    if (result == CLUB_OK)
        result = check_entry(deed);
    if (result == CLUB_OK)
        result = tourney_recruit(deed->club, &stage->section, id, &player);
    if (result == CLUB_OK && !known)
        result = check_room(deed);
    if (result != CLUB_OK)
        return result;
    if (known) {
        player = *known;
        player.withdrawn = false;
        put(deed, &player);
    } else {
        add(deed, &player);
    }
    if (!stage_has_begun(stage))
        return deed_done(deed, "%s is entered.", player.name);
    deed_telegram(deed, id, "You are entered from round %d.", stage->tourney.round + 1);
    return deed_done(deed, "%s is entered from round %d.", player.name, stage->tourney.round + 1);
}

enum club_result tourney_enter(struct agent *agent, int64_t player)
{
    return deed_run(agent, player, enter, &player);
}

enum club_result deed_find(struct deed *deed, int64_t id, struct competitor *out)
{
    const struct competitor *found = competitors_find(&deed->stage.players, id);
    struct player player;
    enum club_result result = tourney_check_open(deed->club, &deed->stage);

    if (result == CLUB_OK && found) {
        *out = *found;
        return CLUB_OK;
    }
    if (result == CLUB_OK)
        result = club_get_player(deed->club, id, &player);
    if (result != CLUB_OK)
        return result;
    club_refuse(deed->club, CLUB_REFUSED, "%s is not in %s%s.", player.name,
                deed->stage.number > 1 ? "this stage of " : "", deed->stage.section.name);
    return CLUB_REFUSED;
}

static void leave(struct deed *deed, struct competitor player)
{
    struct store *store = deed->club->store;
    const struct stage *stage = &deed->stage;
    bool counts;

    player.withdrawn = true;
    put(deed, &player);
    deed_reload(deed);
    counts = !stage_has_begun(stage) ||
             stage_placing_of(stage, competitors_find(&stage->players, player.player))->place;
    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (!meeting_has_player(meeting, player.player))
            continue;
        if (meeting->round > stage->tourney.round)
            store_drop_meeting(store, stage->tourney.id, stage->number, meeting);
        else if (meeting->unfinished && counts)
            deed_forfeit(deed, meeting, player.player);
        else if (meeting->unfinished)
            deed_cancel(deed, meeting, "Cancelled, unrated: a player has withdrawn.");
    }
    if (!stage_has_begun(stage))
        store_drop_competitor(store, stage->tourney.id, stage->number, player.player);
}

static enum club_result withdraw(struct deed *deed)
{
    struct competitor player;
    enum club_result result = deed_find(deed, *(const int64_t *)deed->argument, &player);

    if (result != CLUB_OK)
        return result;
    if (competitor_has_left(&player))
        return club_refuse(deed->club, CLUB_REFUSED, "%s has withdrawn already.", player.name);
    leave(deed, player);
    deed_telegram(deed, player.player, "You are withdrawn.");
    return deed_done(deed, "%s is withdrawn.", player.name);
}

enum club_result tourney_withdraw(struct agent *agent, int64_t player)
{
    return deed_run(agent, player, withdraw, &player);
}

static void replace_in_swiss(struct deed *deed, struct competitor leaver,
                             struct competitor newcomer)
{
    const struct stage *stage = &deed->stage;

    add(deed, &newcomer);
    for (size_t i = 0; i < stage->meetings.count; i++) {
        struct meeting meeting = stage->meetings.rows[i];

        if (!meeting.unfinished || !meeting_has_player(&meeting, leaver.player))
            continue;
        deed_strike(deed, &meeting, "Cancelled, unrated: a player was replaced.");
        meeting.player[meeting.player[WHITE] == leaver.player ? WHITE : BLACK] = newcomer.player;
        deed_start_game(deed, meeting, 1);
    }
    leave(deed, *competitors_find(&stage->players, leaver.player));
}

/* The leaver's finished games stay rated, but leave the table. */
static void replace_in_group(struct deed *deed, struct competitor leaver,
                             struct competitor newcomer)
{
    struct store *store = deed->club->store;
    const struct stage *stage = &deed->stage;
    struct meetings games = {0};

    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting_has_player(meeting, leaver.player) && meeting->unfinished)
            deed_strike(deed, meeting, "Cancelled, unrated: a player was replaced.");
        else if (meeting_has_player(meeting, leaver.player))
            store_drop_meeting(store, stage->tourney.id, stage->number, meeting);
    }
    store_drop_competitor(store, stage->tourney.id, stage->number, leaver.player);
    newcomer.group = leaver.group;
    newcomer.number = leaver.number;
    put(deed, &newcomer);
    deed_reload(deed);
    for (int round = 1; round <= stage->tourney.round; round++)
        meetings_add_berger(&games, stage, &stage->groups[leaver.group - 1], round);
    for (size_t i = 0; i < games.count; i++) {
        if (meeting_has_player(&games.rows[i], newcomer.player))
            deed_start_game(deed, games.rows[i], leaver.group);
    }
    free(games.rows);
}

static bool is_playing(const struct stage *stage, int64_t player)
{
    const struct meeting *meeting = meetings_find(&stage->meetings, player, stage->tourney.round);

    return meeting && meeting->unfinished;
}

static enum club_result replace(struct deed *deed)
{
    const struct stage *stage = &deed->stage;
    const int64_t *ids = deed->argument;
    bool in_group = stage_has_begun(stage) && !stage_is_swiss(stage);
    struct competitor leaver;
    struct competitor newcomer;
    enum club_result result = deed_find(deed, ids[0], &leaver);

    if (result == CLUB_OK)
        result = tourney_recruit(deed->club, &stage->section, ids[1], &newcomer);
    if (result == CLUB_OK && !in_group)
        result = check_room(deed);
    if (result == CLUB_OK && !in_group && !is_playing(stage, leaver.player))
        result = check_rounds_left(deed);
    if (result != CLUB_OK)
        return result;
    if (competitors_find(&stage->players, newcomer.player))
        return club_refuse(deed->club, CLUB_REFUSED, "%s is in the tournament already.",
                           newcomer.name);
    deed_telegram(deed, leaver.player, "%s has taken your place.", newcomer.name);
    deed_telegram(deed, newcomer.player, "You take the place of %s.", leaver.name);
    if (in_group)
        replace_in_group(deed, leaver, newcomer);
    else
        replace_in_swiss(deed, leaver, newcomer);
    return deed_done(deed, "%s replaces %s.", newcomer.name, leaver.name);
}

enum club_result tourney_replace(struct agent *agent, int64_t leaver, int64_t newcomer)
{
    return deed_run(agent, 0, replace, (const int64_t[]){leaver, newcomer});
}
