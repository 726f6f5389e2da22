/* Correspondence deadlines. Only MAINT enforces them, so a late move that comes first stands. */
#include "consulting.h"
#include "notice.h"
#include "sharing.h"
#include "zchess/base/clock.h"
#include "zchess/club/nightly.h"
#include "zchess/rules/arbiter.h"
#include "zchess/store/nightly.h"

static int64_t period(const struct club *club, const struct game *game)
{
    bool banked = game_has_bank(game) && game->status == GAME_ACTIVE;

    return (int64_t)(banked ? game->bank.days : club->home->config.max_days) * DAY_SECONDS;
}

/* An offer waits as long as a move may take. 0 for no deadline. */
static int64_t due_at(const struct club *club, const struct game *game)
{
    if (game->status == GAME_OPEN && period(club, game))
        return game->turn_at + game->extra_seconds + period(club, game);
    return game_deadline(game, club->home->config.max_days);
}

/* The latest moment so far at which a reminder fell due, or 0. */
static int64_t reminder_due_at(const struct club *club, const struct game *game, int64_t due)
{
    const int64_t first = (int64_t)REMIND_DAYS * DAY_SECONDS;
    int64_t left = due - club->now();
    int64_t notice = left <= DAY_SECONDS              ? DAY_SECONDS
                     : period(club, game) / 2 < first ? period(club, game) / 2
                                                      : first;

    return left <= notice ? due - notice : 0;
}

/* What a bank has lost to an outage that began after MAINT last ran, and has not had back. */
static int64_t lost_seconds(struct club *club, const struct game *game)
{
    int64_t since = store_maint_time(club->store, club->home_id);
    int64_t told_at = store_get_reminder(club->store, game).sent_at;

    since = since > game->turn_at ? since : game->turn_at;
    since = since > told_at ? since : told_at;
    return game_has_bank(game) && game->status == GAME_ACTIVE ? club->now() - since : 0;
}

enum lapse club_lapse(struct club *club, const struct game *game, bool lenient)
{
    int64_t due = due_at(club, game);

    if (!due || !league_lapse_is_ours(club, game, lenient ? INT64_MAX : due))
        return LAPSE_NONE;
    if (lenient && lost_seconds(club, game) >= DAY_SECONDS)
        return LAPSE_GRACE;
    if (club->now() <= due)
        return game->awaited && store_get_reminder(club->store, game).sent_at <
                                    reminder_due_at(club, game, due)
                   ? LAPSE_REMINDER
                   : LAPSE_NONE;
    if (lenient)
        return LAPSE_GRACE;
    if (game->status == GAME_OPEN)
        return LAPSE_UNJOINED;
    if (votes_have_leader(game))
        return LAPSE_VOTE;
    return game->ply < SIDE_COUNT && !game->place.round ? LAPSE_NEVER_MOVED : LAPSE_FORFEIT;
}

struct ending club_forfeit_ending(const struct match *match)
{
    const struct position *position = history_now(&match->history);

    return arbiter_out_of_time(position, position->turn, REASON_FORFEIT);
}

static void remind(struct act *act)
{
    const struct game *game = &act->game;
    struct reminder reminder = store_get_reminder(act->club->store, game);
    int64_t due = due_at(act->club, game);
    char span[TIME_BYTES];
    char time[TIME_BYTES];

    act_telegram(act, game->awaited, "%s %s. You have %s left, until %s.",
                 game_opponent(game, game->awaited)->name,
                 club_call_words(game->status == GAME_OPEN ? CALL_CHALLENGE : CALL_MOVE),
                 clock_format_span(due - act->now, span), clock_format(due, CLOCK_SHORT, time));
    act_notice_deadline(act);
    reminder.sent_at = act->now;
    store_put_reminder(act->club->store, game, reminder);
}

/* Moves the deadline to GRACE_DAYS from now, or on by `least_seconds` if that is more. */
static void give_grace(struct act *act, int64_t least_seconds)
{
    struct game *game = &act->game;
    struct reminder reminder = store_get_reminder(act->club->store, game);
    int64_t more = act->now + (int64_t)GRACE_DAYS * DAY_SECONDS - due_at(act->club, game);
    int64_t days = least_seconds > more ? least_seconds / DAY_SECONDS : GRACE_DAYS;

    more = least_seconds > more ? least_seconds : more;
    game->extra_seconds += more;
    reminder.grace_seconds += more;
    reminder.sent_at = act->now;
    store_put_reminder(act->club->store, game, reminder);
    for (enum side side = WHITE; game->awaited && side <= BLACK; side++)
        act_telegram(act, game->seat[side].player,
                     "The board seems to have been down, so %s has %lld more day%s.",
                     game->seat[game_side_of(game, game->awaited)].name, (long long)days,
                     text_plural(days));
}

static void cancel(struct act *act)
{
    struct game *game = &act->game;
    const char *late =
        game->awaited ? game->seat[game_side_of(game, game->awaited)].name : "Nobody";
    const char *fault = game->status == GAME_ACTIVE ? "never moved"
                        : game->awaited             ? "did not answer the challenge"
                        : game->consultation        ? "started it"
                                                    : "joined";

    for (enum side side = WHITE; side <= BLACK; side++)
        act_telegram(act, game->seat[side].player, "%s %s, so it is cancelled, unrated.", late,
                     fault);
    act_cancel(act);
}

struct verdict {
    enum lapse lapse;
    struct ending ending;
};

static enum club_result apply_lapse(struct act *act)
{
    const struct verdict *verdict = act->argument;
    enum lapse lapse = club_lapse(act->club, &act->game, verdict->lapse == LAPSE_GRACE);

    if (lapse == LAPSE_NONE || lapse != verdict->lapse || act_position_moved_on(act))
        return CLUB_STALE;
    if (lapse == LAPSE_REMINDER)
        remind(act);
    else if (lapse == LAPSE_GRACE)
        give_grace(act, lost_seconds(act->club, &act->game));
    else if (lapse == LAPSE_FORFEIT)
        act_finish(act, verdict->ending);
    else
        cancel(act);
    return CLUB_OK;
}

enum club_result club_apply_lapse(struct club *club, struct match *match, enum lapse lapse,
                                  struct ending ending)
{
    if (lapse == LAPSE_VOTE)
        return votes_close_at_deadline(club, match);
    return act_run(club, match, 0, apply_lapse, &(struct verdict){lapse, ending});
}

static enum club_result rewind_turn(struct act *act)
{
    struct game *game = &act->game;
    struct reminder reminder = store_get_reminder(act->club->store, game);

    if (!due_at(act->club, game) || !league_has_say(act->club, game) ||
        (game->turn_at <= act->now && reminder.sent_at <= act->now))
        return CLUB_STALE;
    store_drop_reminder(act->club->store, game->id);
    game->extra_seconds -= reminder.grace_seconds;
    game->turn_at = game->turn_at < act->now ? game->turn_at : act->now;
    if (due_at(act->club, game) < act->now + (int64_t)GRACE_DAYS * DAY_SECONDS)
        give_grace(act, 0);
    return CLUB_OK;
}

enum club_result club_rewind_turn(struct club *club, struct match *match)
{
    return act_run(club, match, 0, rewind_turn, NULL);
}

struct night {
    const struct section_names *open;
    int64_t frozen;
};

static enum club_result close_night(struct club *club, void *context)
{
    struct night *night = context;
    int64_t last = store_maint_time(club->store, club->home_id);

    if (last)
        night->frozen =
            store_freeze_games(club->store, club->home_id, night->open, last, club->now());
    store_set_maint_time(club->store, club->home_id, club->now());
    return CLUB_OK;
}

enum club_result club_close_night(struct club *club, const struct section_names *open,
                                  int64_t *frozen)
{
    struct night night = {open, 0};
    enum club_result result = club_write(club, close_night, &night);

    *frozen = night.frozen;
    return result;
}
