/* Taking in other boards' events: the offers that they make, and the games that come of them. */
#include "sharing.h"

#include "manners.h"
#include "notice.h"
#include "waking.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"

#include <stdlib.h>
#include <string.h>

struct following {
    struct sitting sitting;
    const struct section *section;
    const unsigned char *secret;
};

static int64_t find_row(const struct sitting *sitting, const char *pairing)
{
    return store_find_tied(sitting->league->club->store, sitting->league->id,
                           sitting->pairing.offer->id, pairing);
}

static bool load_row(const struct sitting *sitting, const char *pairing, struct act *act)
{
    struct club *club = sitting->league->club;

    *act = (struct act){.club = club, .now = club->now()};
    return store_get_game(club->store, club->home_id, find_row(sitting, pairing), &act->game);
}

static void store_row(struct act *act)
{
    act_wake(act);
    store_put_game(act->club->store, act->club->home_id, &act->game);
}

static const struct league_event *first_join(const struct sitting *sitting)
{
    const struct league_event *first = NULL;

    for (size_t i = 0; i < sitting->answers.count; i++) {
        const struct league_event *join = &sitting->answers.rows[i];

        if (league_seating(sitting->pairing.offer, &sitting->answers, sitting->gone, join) !=
                SEATING_VOID &&
            (!first || join->number < first->number))
            first = join;
    }
    return first;
}

static bool is_welcome(struct following *following)
{
    struct league *league = following->sitting.league;
    const struct league_event *offer = following->sitting.pairing.offer;
    struct player player;

    return club_find_player(league->club, offer->to_name, &player) == CLUB_OK && !player.banned &&
           club_may_enter(&player, following->section) &&
           manners_check_welcome(league->club,
                                 league_need_player(league, offer->board, offer->name),
                                 player.id) == CLUB_OK;
}

/* Seats the first to join this board's offer, or turns down a challenge that nobody here can take.
 */
static void answer(struct following *following)
{
    struct sitting *sitting = &following->sitting;
    const struct league_event *offer = sitting->pairing.offer;
    const struct league_event *join = first_join(sitting);
    char topic[LEAGUE_ID_BYTES];
    struct league_event event = {.verb = join ? VERB_SEAT : VERB_CLOSE,
                                 .topic = text_copy(topic, sizeof topic, offer->id),
                                 .ref = join ? join->id : ""};

    if (sitting->gone || !league_is_own(sitting->league, join ? offer->board : offer->to_board) ||
        (!join && (find_row(sitting, NULL) || is_welcome(following))))
        return;
    league_say(sitting->league, &event);
    sitting_load(sitting, topic);
}

static void make_row(struct following *following, struct act *act, bool with_invited)
{
    struct league *league = following->sitting.league;
    const struct league_event *offer = following->sitting.pairing.offer;
    enum side side = offer->side == BLACK ? BLACK : WHITE;
    struct game *game = &act->game;
    struct league_tie tie = {0};
    struct position start;

    league_offer_start(offer, &start);
    game->creator = game->seat[side].player = league_need_player(league, offer->board, offer->name);
    game->colours_by_lot = offer->side == LEAGUE_BY_LOT;
    if (with_invited)
        game->awaited = game->seat[side_other(side)].player =
            league_need_player(league, offer->to_board, offer->to_name);
    act_create(act, following->section, &start);
    league_set_terms(game);
    tie.game = game->id;
    text_copy(tie.offer, sizeof tie.offer, offer->id);
    store_put_tie(league->club->store, league->id, &tie);
}

static void begin(struct following *following, struct act *act)
{
    struct sitting *sitting = &following->sitting;
    const struct league_event *join = sitting->pairing.join;
    enum side host = side_other((enum side)join->side);
    struct game *game = &act->game;
    struct position start;

    if (!load_row(sitting, "", act))
        make_row(following, act, false);
    league_offer_start(sitting->pairing.offer, &start);
    game->seat[host].player = game->creator;
    game->seat[join->side].player = league_need_player(sitting->league, join->board, join->name);
    game->ended_at = 0;
    act_start(act, &start);
    act_notice_turn(act);
    sitting_tie(sitting, act);
    act_wake_widely(act);
    store_row(act);
    load_row(sitting, join->id, act);
    act_telegram(act, game->creator, "%s %s. You have %s.", game->seat[join->side].name,
                 *sitting->pairing.offer->to_board ? "accepted your challenge" : "joined",
                 side_name(host));
}

static void call_off(struct act *act, const struct league_event *join)
{
    const struct game *game = &act->game;

    if (game->status == GAME_CANCELLED)
        return;
    if (game->status == GAME_ACTIVE)
        act_cancel(act);
    else
        act_correct(act, (struct ending){0});
    act_telegram(act, game->seat[join->side].player,
                 "%s's offer was taken or withdrawn before your answer came, so this is "
                 "cancelled, unrated.",
                 game_opponent(game, game->seat[join->side].player)->name);
}

static bool is_against_self(const struct sitting *sitting)
{
    const struct league_event *offer = sitting->pairing.offer;
    const struct league_event *join = sitting->pairing.join;

    /* Looking up a player of this board who has been renamed since would make a new one. */
    return strcmp(offer->board, join->board) == 0 &&
           league_need_player(sitting->league, offer->board, offer->name) ==
               league_need_player(sitting->league, join->board, join->name);
}

/* The other board may allow take-backs where this one has none. */
static void turn_down_takeback(struct sitting *sitting)
{
    const struct league_pairing *pairing = &sitting->pairing;
    struct league_event event = {.verb = VERB_DECLINE, .topic = pairing->join->id};
    struct league_verdict verdict;

    league_judge(pairing, &verdict);
    history_free(&verdict.history);
    if (!verdict.takeback_request)
        return;
    event.ref = verdict.takeback_request->id;
    event.side = side_other((enum side)verdict.takeback_request->side);
    if (!league_is_own(sitting->league, league_seat(pairing, (enum side)event.side)->board))
        return;
    league_say(sitting->league, &event);
    sitting_pick(sitting, event.topic);
}

/* The joiner's own board starts the game at once, and the others when the join is seated. */
static void follow_join(struct following *following, const struct league_event *join)
{
    struct sitting *sitting = &following->sitting;
    enum league_seating seating = sitting_pick(sitting, join->id);
    const int64_t known = sitting->known;
    struct act act;

    if (seating == SEATING_VOID)
        return;
    if (!load_row(sitting, join->id, &act)) {
        if (seating == SEATING_LOST ||
            (seating == SEATING_WAITING && !league_is_own(sitting->league, join->board)) ||
            is_against_self(sitting))
            return;
        begin(following, &act);
        sitting->known = 0;
    }
    if (!following->section->takebacks)
        turn_down_takeback(sitting);
    if (seating == SEATING_LOST)
        call_off(&act, join);
    else
        sitting_mirror(sitting, &act);
    sitting_hear(sitting, &act, following->secret);
    store_row(&act);
    sitting->known = known;
}

static void close_row(const struct sitting *sitting, struct act *act)
{
    const struct game *game = &act->game;
    const struct seat *creator = &game->seat[game_side_of(game, game->creator)];
    const struct seat *invited = game_opponent(game, game->creator);

    if (game->awaited && league_is_own(sitting->league, sitting->pairing.offer->board))
        act_telegram(act, creator->player,
                     "%s declined your challenge, let it lapse, or is not a player there.",
                     invited->name);
    else
        act_telegram(act, game->awaited, "%s withdrew the challenge.", creator->name);
    act_cancel(act);
    store_row(act);
}

static void follow_offer(struct following *following)
{
    struct sitting *sitting = &following->sitting;
    struct act act;

    answer(following);
    for (size_t i = 0; i < sitting->answers.count; i++)
        follow_join(following, &sitting->answers.rows[i]);
    if (load_row(sitting, "", &act) && sitting->gone && act.game.status == GAME_OPEN) {
        close_row(sitting, &act);
    } else if (!sitting->gone && !find_row(sitting, NULL)) {
        make_row(following, &act, *sitting->pairing.offer->to_board);
        act_telegram(&act, act.game.awaited, "%s challenges you.",
                     act.game.seat[game_side_of(&act.game, act.game.creator)].name);
        store_row(&act);
    }
}

struct topics {
    char (*id)[LEAGUE_ID_BYTES];
    size_t count;
};

/* An offer is its own topic and its joins', so one look leads from any event to its offer. */
static void note_topic(struct league *league, const struct league_event *event,
                       struct topics *offers)
{
    char offer[LEAGUE_ID_BYTES];

    if (!store_event_topic(league->club->store, league->id,
                           event->verb == VERB_OFFER ? event->id : event->topic, offer))
        return;
    for (size_t i = 0; i < offers->count; i++) {
        if (strcmp(offers->id[i], offer) == 0)
            return;
    }
    offers->id = memory_grow(offers->id, offers->count, sizeof *offers->id);
    memcpy(offers->id[offers->count++], offer, sizeof offer);
}

int64_t league_take(struct league *league, const struct section *section,
                    const struct league_arrival *arrivals, size_t count,
                    const unsigned char *secret)
{
    struct following following = {
        {league, .known = store_log_length(league->club->store, league->id)}, section, secret};
    struct topics offers = {0};
    int64_t taken = 0;

    for (size_t i = 0; i < count; i++) {
        struct league_event event;

        if (league_event_read(arrivals[i].text, strlen(arrivals[i].text), &event) &&
            league_log(league, &event, arrivals[i].text,
                       league_is_own(league, event.board) ? "" : arrivals[i].signature)) {
            taken++;
            if (event.verb == VERB_PLAYER)
                league_note_person(league, &event);
            else
                note_topic(league, &event, &offers);
        }
        league_event_free(&event);
    }
    for (size_t i = 0; i < offers.count; i++) {
        if (sitting_load(&following.sitting, offers.id[i]))
            follow_offer(&following);
    }
    sitting_free(&following.sitting);
    free(offers.id);
    return taken;
}
