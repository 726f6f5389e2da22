/* What is noted for the rounds to come: byes, forbidden pairs, and who directs. */
#include "directing.h"

#include "zchess/club/roster.h"

static enum club_result check_swiss(struct deed *deed, const char *what)
{
    if (stage_is_swiss(&deed->stage))
        return tourney_check_open(deed->club, &deed->stage);
    return club_refuse(deed->club, CLUB_REFUSED, "Only a Swiss has %s, and %s is set to groups.",
                       what, deed->stage.section.name);
}

/* What a player may ask for without the director. */
static enum club_result check_request(struct deed *deed, const struct meeting *bye)
{
    const struct stage *stage = &deed->stage;
    const struct tourney_rules *rules = &stage->tourney.rules;
    int taken = 0;

    if (bye->round <= stage->tourney.round || bye->bye == OUTING_FULL_BYE)
        return club_refuse(deed->club, CLUB_REFUSED, "Only a director can grant that.");
    if (bye->bye != OUTING_HALF_BYE)
        return CLUB_OK;
    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *other = &stage->meetings.rows[i];

        taken += other->bye == OUTING_HALF_BYE && other->player[WHITE] == bye->player[WHITE] &&
                 other->round != bye->round;
    }
    if (taken >= rules->requests)
        return club_refuse(deed->club, CLUB_REFUSED,
                           "A player may take %d half-point bye%s here. Ask the director for more.",
                           rules->requests, text_plural(rules->requests));
    if (bye->round == rules->rounds)
        return club_refuse(deed->club, CLUB_REFUSED,
                           "Only a director can grant a half-point bye in the last round.");
    return CLUB_OK;
}

static enum club_result check_bye(struct deed *deed, const struct meeting *bye,
                                  const struct competitor *player)
{
    const struct stage *stage = &deed->stage;
    const struct meeting *held = meetings_find(&stage->meetings, player->player, bye->round);
    int last = stage->tourney.rules.rounds ? stage->tourney.rules.rounds : TOURNEY_MOST_ROUNDS;

    if (bye->round < 1 || bye->round > last)
        return club_refuse(deed->club, CLUB_REFUSED, "There is no round %d: the last is %d.",
                           bye->round, last);
    if (held && (held->game || held->bye == OUTING_PAIRING_BYE))
        return club_refuse(deed->club, CLUB_REFUSED, "%s was paired in round %d.", player->name,
                           bye->round);
    if (!held && bye->bye == OUTING_NONE)
        return club_refuse(deed->club, CLUB_REFUSED, "%s has no bye in round %d.", player->name,
                           bye->round);
    if (competitor_has_left(player) && bye->round > stage->tourney.round)
        return club_refuse(deed->club, CLUB_REFUSED, "%s has withdrawn.", player->name);
    return deed->directs ? CLUB_OK : check_request(deed, bye);
}

static enum club_result set_bye(struct deed *deed)
{
    const struct stage *stage = &deed->stage;
    struct meeting bye = *(const struct meeting *)deed->argument;
    const char *words = bye.bye == OUTING_NONE ? "no bye" : outing_words(bye.bye);
    struct competitor player;
    enum club_result result = check_swiss(deed, "byes");

    bye.round = bye.round ? bye.round : stage->tourney.round + 1;
    if (result == CLUB_OK)
        result = deed_find(deed, bye.player[WHITE], &player);
    if (result == CLUB_OK)
        result = check_bye(deed, &bye, &player);
    if (result != CLUB_OK)
        return result;
    (bye.bye == OUTING_NONE ? store_drop_meeting : store_put_meeting)(
        deed->club->store, stage->tourney.id, stage->number, &bye);
    deed_telegram(deed, player.player, "You are down for round %d as: %s.", bye.round, words);
    return deed_done(deed, "%s in round %d: %s.", player.name, bye.round, words);
}

enum club_result tourney_set_bye(struct agent *agent, int64_t player, int round,
                                 enum outing_kind bye)
{
    return deed_run(agent, player, set_bye,
                    &(struct meeting){.round = round, .player = {player}, .bye = bye});
}

struct marking {
    int64_t player;
    int64_t other;
    bool set;
};

static enum club_result forbid(struct deed *deed)
{
    const struct marking *marking = deed->argument;
    struct player one;
    struct player other;
    enum club_result result = check_swiss(deed, "forbidden pairs");

    if (result == CLUB_OK && marking->player == marking->other)
        result = club_refuse(deed->club, CLUB_REFUSED, "A pair needs two different players.");
    if (result == CLUB_OK)
        result = club_get_player(deed->club, marking->player, &one);
    if (result == CLUB_OK)
        result = club_get_player(deed->club, marking->other, &other);
    if (result != CLUB_OK)
        return result;
    store_set_mark(deed->club->store, deed->stage.tourney.id, one.id, other.id, marking->set);
    return deed_done(deed, "%s and %s %s be paired.", one.name, other.name,
                     marking->set ? "will not" : "may");
}

enum club_result tourney_forbid(struct agent *agent, int64_t one, int64_t other, bool forbidden)
{
    return deed_run(agent, 0, forbid, &(struct marking){one, other, forbidden});
}

static enum club_result appoint(struct deed *deed)
{
    const struct marking *marking = deed->argument;
    struct player player;
    enum club_result result = club_get_player(deed->club, marking->player, &player);

    if (!tourney_is_sysop(deed->agent))
        return club_refuse(deed->club, CLUB_REFUSED, "Only the sysop names directors.");
    if (result != CLUB_OK)
        return result;
    if (store_set_mark(deed->club->store, deed->stage.tourney.id, player.id, 0, marking->set))
        deed_telegram(deed, player.id,
                      marking->set ? "You are now a director. Press M in that section."
                                   : "You are no longer a director.");
    return deed_done(deed, "%s is %sa director.", player.name, marking->set ? "" : "not ");
}

enum club_result tourney_appoint(struct agent *agent, int64_t player, bool director)
{
    return deed_run(agent, 0, appoint, &(struct marking){player, 0, director});
}
