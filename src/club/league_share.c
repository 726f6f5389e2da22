/* What is done on this board, as events. They are read off the change in a game's row, so every act
 * is covered, in its own transaction. */
#include "sharing.h"

#include "zchess/rules/rating.h"

#include <string.h>

static bool is_ours(struct club *club, int64_t player)
{
    return player && !league_is_remote(club, player);
}

bool league_has_say(struct club *club, const struct game *game)
{
    return is_ours(club, game->seat[WHITE].player) || is_ours(club, game->seat[BLACK].player);
}

void league_set_terms(struct game *game)
{
    game->bank = (struct bank){0};
    game->leave_barred = true;
}

/* The player's name and present rating. `player` holds the name. */
static void introduce(struct act *act, enum side side, struct player *player,
                      struct league_event *event)
{
    store_get_player(act->club->store, act->game.seat[side].player, player);
    event->side = side;
    event->name = player->name;
    event->rating = roster_enlist(act->club, act->game.rating_list, player->id, RATING_START);
}

static void share_join(struct sitting *sitting, struct act *act, const char *offer, enum side side)
{
    struct league_event join = {.verb = VERB_JOIN, .topic = offer};
    struct player player = {0};

    introduce(act, side, &player, &join);
    league_say(sitting->league, &join);
    if (is_ours(act->club, act->game.seat[side_other(side)].player))
        league_say(sitting->league,
                   &(struct league_event){.verb = VERB_SEAT, .topic = offer, .ref = join.id});
    if (sitting_load(sitting, offer) && sitting_pick(sitting, join.id) != SEATING_VOID)
        sitting_tie(sitting, act);
}

static void share_offer(struct league *league, struct act *act, struct league_tie *tie)
{
    const struct game *game = &act->game;
    enum side side = game->creator ? game_side_of(game, game->creator) : WHITE;
    struct seat invited = game->seat[side_other(side)];
    struct league_event offer = {.verb = VERB_OFFER, .chess960 = game->chess960, .fen = game->fen};
    char board[BOARD_ID_BYTES];
    struct player player = {0};

    introduce(act, side, &player, &offer);
    if (game->colours_by_lot)
        offer.side = LEAGUE_BY_LOT;
    if (store_remote_board(act->club->store, invited.player, board)) {
        *strrchr(invited.name, '@') = '\0';
        offer.to_board = board;
    } else if (invited.player) {
        offer.to_board = league->boards.rows[0].name;
    }
    offer.to_name = invited.name;
    league_say(league, &offer);
    text_copy(tie->offer, sizeof tie->offer, offer.id);
    store_put_tie(act->club->store, league->id, tie);
}

void league_share_new(struct act *act)
{
    struct league_tie tie = {.game = act->game.id};
    struct league league;
    struct sitting sitting = {.league = &league};

    if (game_is_timed(&act->game) || !club_section_is_shared(act->club, act->game.section))
        return;
    league = league_load(act->club, act->game.section);
    league_set_terms(&act->game);
    store_put_game(act->club->store, act->club->home_id, &act->game);
    share_offer(&league, act, &tie);
    if (act->game.status == GAME_ACTIVE)
        share_join(&sitting, act, tie.offer, BLACK);
    sitting_free(&sitting);
    league_free(&league);
}

enum club_result league_challenge(struct act *act, const struct section *section,
                                  const struct position *start)
{
    struct game *game = &act->game;
    enum side side = is_ours(act->club, game->seat[WHITE].player) ? WHITE : BLACK;
    enum club_result result;

    game->creator = game->seat[side].player;
    game->awaited = game->seat[side_other(side)].player;
    if (!is_ours(act->club, game->creator))
        return club_refuse(act->club, CLUB_REFUSED, "One side must be a player of this board.");
    result = league_check_reach(act->club, game->awaited, section->name);
    if (result != CLUB_OK)
        return result;
    act_create(act, section, start);
    league_share_new(act);
    act_telegram(act, game->creator, "The sysop challenged %s for you. You have %s.",
                 game->seat[side_other(side)].name, side_name(side));
    return CLUB_OK;
}

struct telling {
    struct act *act;
    const struct game *before;
    struct sitting sitting;
    struct league_verdict verdict; /* before the act */
    char tip[LEAGUE_ID_BYTES];
};

static void tell(struct telling *telling, struct league_event event)
{
    event.topic = telling->sitting.pairing.join->id;
    event.ref = event.ref ? event.ref : telling->tip;
    league_say(telling->sitting.league, &event);
    if (event.verb == VERB_MOVE || event.verb == VERB_GRANT)
        text_copy(telling->tip, sizeof telling->tip, event.id);
}

static void tell_steps(struct telling *telling)
{
    const struct game *game = &telling->act->game;
    const struct game *before = telling->before;
    struct history history;
    char uci[UCI_BYTES];

    if (game->takebacks != before->takebacks)
        tell(telling, (struct league_event){
                          .verb = VERB_GRANT,
                          .side = side_other(game_side_of(game, before->takeback_request))});
    if (game->ply <= before->ply)
        return;
    store_get_history(telling->act->club->store, game, &history);
    for (int ply = before->ply; ply < history.plies; ply++) {
        const struct position *position = history_position(&history, ply);

        tell(telling,
             (struct league_event){.verb = VERB_MOVE,
                                   .side = position->turn,
                                   .move = uci_write(position, history_move(&history, ply), uci)});
    }
    history_free(&history);
}

/* `stood` is the offer of that kind which stood before. */
static void tell_offer(struct telling *telling, enum league_verb verb, int64_t asker, int64_t was,
                       const struct league_event *stood)
{
    const struct game *game = &telling->act->game;

    if (asker && asker != was)
        tell(telling, (struct league_event){.verb = verb, .side = game_side_of(game, asker)});
    else if (!asker && stood && !game_moved_on(game, telling->before))
        tell(telling, (struct league_event){.verb = VERB_DECLINE,
                                            .ref = stood->id,
                                            .side = side_other((enum side)stood->side)});
}

static void tell_ending(struct telling *telling)
{
    const struct act *act = telling->act;
    const struct ending ending = act->game.ending;
    const struct league_event *ruling = telling->verdict.ruling;
    int64_t player = act->player ? act->player : telling->before->awaited;

    if (ending.result == RESULT_NONE || ending.reason == REASON_ADJUDICATION)
        tell(telling, (struct league_event){.verb = VERB_RULE,
                                            .count = ruling ? ruling->count + 1 : 1,
                                            .result = ending.result});
    else if (ending.reason != REASON_CHECKMATE && ending.reason != REASON_STALEMATE)
        tell(telling, (struct league_event){.verb = VERB_END,
                                            .side = game_side_of(&act->game, player),
                                            .result = ending.result,
                                            .reason = ending.reason});
}

static bool has_new_ending(const struct game *game, const struct game *before)
{
    return game_has_ended(game) &&
           (game->status != before->status || game->ending.result != before->ending.result);
}

static void tell_play(struct telling *telling)
{
    const struct game *game = &telling->act->game;
    const struct game *before = telling->before;
    int64_t more = game->extra_seconds - before->extra_seconds;

    league_judge(&telling->sitting.pairing, &telling->verdict);
    text_copy(telling->tip, sizeof telling->tip, telling->verdict.tip);
    tell_steps(telling);
    tell_offer(telling, VERB_DRAW, game->draw_offer, before->draw_offer,
               telling->verdict.draw_offer);
    tell_offer(telling, VERB_UNDO, game->takeback_request, before->takeback_request,
               telling->verdict.takeback_request);
    if (has_new_ending(game, before))
        tell_ending(telling);
    else if (more > 0 && !game_moved_on(game, before))
        tell(telling, (struct league_event){.verb = VERB_EXTEND, .count = more});
    history_free(&telling->verdict.history);
}

static enum club_result share_change(struct telling *telling, const struct league_tie *tie)
{
    struct act *act = telling->act;
    struct sitting *sitting = &telling->sitting;
    enum league_seating seating = SEATING_VOID;

    if (!*tie->pairing && act->game.status == GAME_ACTIVE) {
        share_join(sitting, act, tie->offer, game_side_of(&act->game, act->player));
        return league_check_reach(act->club, act->game.creator, act->game.section);
    }
    if (!*tie->pairing) {
        league_say(sitting->league,
                   &(struct league_event){.verb = VERB_CLOSE, .topic = tie->offer});
        return CLUB_OK;
    }
    if (sitting_load(sitting, tie->offer))
        seating = sitting_pick(sitting, tie->pairing);
    if (seating == SEATING_VOID || seating == SEATING_LOST)
        return club_refuse(act->club, CLUB_REFUSED, "That game never began on the other board.");
    tell_play(telling);
    /* An offer that was hidden behind the one just declined may stand now. */
    sitting_pick(sitting, tie->pairing);
    sitting_mirror(sitting, act);
    return CLUB_OK;
}

enum club_result league_share(struct act *act, const struct game *before)
{
    const struct game *game = &act->game;
    struct league league;
    struct telling telling = {act, before, .sitting = {&league, .known = INT64_MAX}};
    struct league_tie tie;
    enum club_result result;

    if (game_is_timed(game) || !store_get_tie(act->club->store, game->id, &tie))
        return CLUB_OK;
    if (!game_moved_on(game, before) && !has_new_ending(game, before) &&
        game->draw_offer == before->draw_offer &&
        game->takeback_request == before->takeback_request &&
        (game->extra_seconds <= before->extra_seconds || game->status == GAME_OPEN))
        return CLUB_OK;
    if (!league_has_say(act->club, game))
        return club_refuse(act->club, CLUB_REFUSED,
                           "Only the boards of its players can change that game.");
    league = league_load(act->club, game->section);
    result = share_change(&telling, &tie);
    sitting_free(&telling.sitting);
    league_free(&league);
    return result;
}

/* By the link to that board if there is one, and else by any. */
static bool heard_since(const struct league *league, const char *name, int64_t time)
{
    const struct league_board *direct = league_board(league, name);

    for (size_t i = 0; i < league->boards.count; i++) {
        const struct league_board *link = &league->boards.rows[i];

        if (link->kind == BOARD_LINKED && !link->watches && !link->unanswered &&
            link->heard_at > time && (link == direct || !direct || direct->kind != BOARD_LINKED))
            return true;
    }
    return false;
}

bool league_lapse_is_ours(struct club *club, const struct game *game, int64_t due)
{
    char board[BOARD_ID_BYTES];
    struct league league;
    bool alive;

    if (!club_game_is_shared(club, game->id))
        return true;
    if (!is_ours(club, game->awaited ? game->awaited : game->creator))
        return false;
    if (game->status != GAME_ACTIVE || club->now() <= due ||
        !store_remote_board(club->store, game_opponent(game, game->awaited)->player, board))
        return true;
    league = league_load(club, game->section);
    alive = heard_since(&league, board, due);
    league_free(&league);
    return alive;
}
