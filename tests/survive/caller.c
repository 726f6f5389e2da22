/* A caller who goes straight to the club, as any of the players. */
#include "actor.h"

#include "zchess/club/clocks.h"
#include "zchess/club/conditions.h"
#include "zchess/club/play.h"
#include "zchess/club/talk.h"
#include "zchess/club/teams.h"

enum {
    DEEDS = 40,
    MOST_GAMES = 3, /* unfinished in one section, so that callers meet in them */
};

static bool pick_active(struct actor *actor)
{
    return actor_pick_game(actor, (struct game_filter){.statuses = GAME_STATUS_BIT(GAME_ACTIVE)}) &&
           actor->match.game.status == GAME_ACTIVE;
}

/* One for which two players answer. */
static bool pick_duel(struct actor *actor)
{
    return pick_active(actor) && !actor->match.game.consultation;
}

static int64_t waiting_player(const struct game *game)
{
    return game_opponent(game, game->awaited)->player;
}

static void vote(struct actor *actor, struct move move)
{
    struct match *match = &actor->match;
    const struct game seen = match->game;
    const struct team *team = &seen.seat[history_now(&match->history)->turn].team;

    for (int i = 0; i < team->count && !game_moved_on(&match->game, &seen); i++) {
        if (!actor_ok(actor,
                      club_vote(actor->club, match, team->mate[i].player, MOTION_MOVE, move)))
            return;
    }
    if (match->history.plies > seen.ply) {
        witness_move(FACT_SHOWN, &seen, history_move(&match->history, seen.ply));
        witness_count(FEAT_TEAM_MOVE);
    }
}

/* The last move of the match, as a reply that its caller is now shown. */
static void witness_reply(const struct match *match)
{
    struct game before = match->game;

    before.ply = match->history.plies - 1;
    witness_move(FACT_SHOWN, &before, history_move(&match->history, before.ply));
}

static void play(struct actor *actor, struct move move)
{
    struct match *match = &actor->match;
    const struct game seen = match->game;
    int flushes = mishap_flushes();

    if (!actor_ok(actor, club_move(actor->club, match, seen.awaited, move, false)))
        return;
    witness_move(FACT_MOVE, &seen, move);
    if (mishap_flushes() == flushes)
        actor_complain("A move in game %lld was accepted with no flush.", (long long)seen.id);
    if (game_is_timed(&seen))
        witness_count(FEAT_TIMED_MOVE);
    if (seen.place.stage)
        witness_count(FEAT_TOURNEY_MOVE);
    if (match->history.plies > seen.ply + 1)
        witness_reply(match);
}

static void move(struct actor *actor)
{
    struct move chosen;

    if (pick_active(actor) && actor_pick_move(actor, history_now(&actor->match.history), &chosen))
        (actor->match.game.consultation ? vote : play)(actor, chosen);
}

/* Half the time the opponent walks into it at once. */
static void prepare(struct actor *actor)
{
    struct match *match = &actor->match;
    struct condition line = {0};
    struct history ahead;
    int ply;

    if (!pick_duel(actor))
        return;
    history_copy(&ahead, &match->history);
    for (int plies = 2 + 2 * actor_draw(actor, 2);
         line.plies < plies &&
         actor_pick_move(actor, history_now(&ahead), &line.moves[line.plies]);)
        history_push(&ahead, line.moves[line.plies++]);
    history_free(&ahead);
    if (!actor_ok(actor,
                  club_add_condition(actor->club, match, waiting_player(&match->game), &line)) ||
        actor_draw(actor, 2))
        return;
    ply = match->game.ply;
    play(actor, line.moves[0]);
    if (match->game.ply > ply + 1)
        witness_count(FEAT_CONDITIONAL_MOVE);
}

static void take_back(struct actor *actor)
{
    struct match *match = &actor->match;
    struct game seen;
    int64_t asked;
    int plies;

    if (!pick_duel(actor))
        return;
    if (!match->game.takeback_request)
        actor_ok(actor,
                 club_takeback(actor->club, match, match->game.seat[actor_draw(actor, 2)].player));
    seen = match->game;
    if (!seen.takeback_request || club_is_broken(actor->club))
        return;
    asked = game_opponent(&seen, seen.takeback_request)->player;
    if (club_may_take_back(match, asked, &plies) != CLUB_OK)
        return;
    witness_note(FACT_TRIED_TAKEBACK, &seen, seen.ply - plies);
    if (actor_ok(actor, club_takeback(actor->club, match, asked))) {
        witness_note(FACT_TAKEBACK, &seen, seen.ply - plies);
        witness_count(FEAT_TAKEBACK);
    }
}

static void end_game(struct actor *actor)
{
    struct match *match = &actor->match;
    const struct seat *seat = &match->game.seat[actor_draw(actor, SIDE_COUNT)];

    if (!pick_active(actor))
        return;
    if (match->game.consultation)
        actor_ok(actor, club_vote(actor->club, match, seat->team.mate[0].player, MOTION_RESIGN,
                                  (struct move){0}));
    else if (actor_draw(actor, 2))
        actor_ok(actor, club_resign(actor->club, match, seat->player));
    else if (actor_ok(actor, club_draw(actor->club, match, seat->player)) && match->game.draw_offer)
        actor_ok(actor,
                 club_draw(actor->club, match, game_opponent(&match->game, seat->player)->player));
}

static void talk(struct actor *actor)
{
    if (pick_duel(actor))
        actor_ok(actor, club_send_message(actor->club, &actor->match, actor->match.game.awaited,
                                          "100% sure:\tGr\u00fcnfeld's idea."));
}

static void offer(struct actor *actor)
{
    const char *name = actor_draw(actor, 3) ? SECTION_DEFAULT : TIMED_SECTION;
    struct game_filter unfinished = {.section = name, .statuses = GAMES_UNFINISHED};
    int64_t player = actor_any_player(actor);
    struct section section;
    struct game game = {0};
    int64_t count;

    if (actor_ok(actor, club_count_games(actor->club, &unfinished, &count)) &&
        count < MOST_GAMES + actor_draw(actor, MOST_GAMES) &&
        actor_ok(actor, club_section(actor->club, name, &section)) &&
        actor_ok(actor,
                 section.kind == SECTION_CORRESPONDENCE && actor_draw(actor, 4) == 0
                     ? club_open_consultation(actor->club, player, &section, COLOUR_WHITE, "", "",
                                              &game.id)
                     : club_offer_game(actor->club, player, &section, 0, COLOUR_WHITE, &game.id)))
        witness_note(FACT_GAME, &game, 0);
}

static void join(struct actor *actor)
{
    struct match *match = &actor->match;
    int64_t player = actor_any_player(actor);

    if (!actor_pick_game(actor, (struct game_filter){.statuses = GAME_STATUS_BIT(GAME_OPEN)}))
        return;
    if (!match->game.consultation)
        actor_ok(actor, club_join(actor->club, match, player));
    else if (actor_ok(actor, club_join_team(actor->club, match, player, BLACK)) &&
             actor_draw(actor, 2))
        actor_ok(actor,
                 club_start_consultation(actor->club, match, consultation_host(&match->game)));
}

void caller_run(struct actor *actor)
{
    static const struct deed deeds[] = {
        {20, move}, {4, prepare}, {3, take_back}, {3, end_game},
        {1, talk},  {6, offer},   {8, join},      {0},
    };

    mishap_arm(actor->mishap);
    actor_do_deeds(actor, deeds, DEEDS);
}
