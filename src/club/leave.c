/* A game holds the end of each player's leave. What falls in a turn is added to its deadline. */
#include "zchess/club/leave.h"

#include "waking.h"
#include "zchess/base/clock.h"
#include "zchess/store/leave.h"
#include "zchess/store/members.h"

#include <stdlib.h>

static struct leave read_leave(struct club *club, int64_t player, int64_t now)
{
    struct leave leave = {.until = store_leave_until(club->store, club->home_id, player, now),
                          .year = (int)(clock_day(now) / 10000),
                          .allowance_days = club->home->config.leave_days};
    int taken = store_leave_days(club->store, club->home_id, player, leave.year);

    leave.left_days = taken < leave.allowance_days ? leave.allowance_days - taken : 0;
    return leave;
}

enum club_result club_get_leave(struct club *club, int64_t player, struct leave *out)
{
    *out = read_leave(club, player, club->now());
    return club_checked(club, CLUB_OK);
}

void act_note_leave(struct act *act)
{
    struct game *game = &act->game;

    for (enum side side = WHITE; !game->leave_barred && side <= BLACK; side++)
        game_set_leave(game, side,
                       store_leave_until(act->club->store, act->club->home_id,
                                         game->seat[side].player, act->now),
                       act->now);
}

static void add_absence(struct buf *out, const char *name, int64_t until)
{
    char time[TIME_BYTES];

    buf_printf(out, "%s is on leave until %s.", name, clock_format(until, CLOCK_SHORT, time));
}

/* Sets the end of the acting player's leave in one game; 0 ends it now. */
static enum club_result mark_game(struct act *act, int64_t until)
{
    struct game *game = &act->game;
    int64_t deadline = game_deadline(game, act->club->home->config.max_days);
    int64_t opponent = game_is_by_the_day(game) ? game_opponent(game, act->player)->player : 0;
    struct buf news = {0};

    if (until && game->awaited == act->player && deadline && deadline < act->now)
        return club_refuse(act->club, CLUB_REFUSED,
                           "The move in game %lld is overdue. Make it before taking leave.",
                           (long long)game->id);
    game_set_leave(game, game_side_of(game, act->player), until, act->now);
    if (until)
        add_absence(&news, act_player_name(act), until);
    else
        buf_printf(&news, "%s is back from leave.", act_player_name(act));
    act_telegram(act, opponent, "%s", news.data);
    store_put_game(act->club->store, act->club->home_id, game);
    act_wake(act);
    buf_free(&news);
    return CLUB_OK;
}

static enum club_result mark_games(struct act *act, int64_t until)
{
    struct club *club = act->club;
    struct ids games = store_unfinished_games_of(club->store, act->player);
    enum club_result result = CLUB_OK;

    for (size_t i = 0; result == CLUB_OK && i < games.count; i++) {
        if (store_get_game(club->store, club->home_id, games.id[i], &act->game) &&
            act->game.status == GAME_ACTIVE && !act->game.leave_barred)
            result = mark_game(act, until);
    }
    free(games.id);
    return result;
}

static enum club_result check_days(struct club *club, const struct leave *leave, int days)
{
    if (leave->allowance_days == 0)
        return club_refuse(club, CLUB_REFUSED, "This board gives no leave.");
    if (leave->left_days == 0)
        return club_refuse(club, CLUB_REFUSED, "No leave is left for %d.", leave->year);
    if (days < 1 || days > leave->left_days)
        return club_refuse(club, CLUB_BAD_DAYS,
                           "Leave is from 1 day to the %d that %s left for %d.", leave->left_days,
                           leave->left_days == 1 ? "is" : "are", leave->year);
    return CLUB_OK;
}

static enum club_result take(struct club *club, void *context)
{
    struct act *act = context;
    int days = *(const int *)act->argument;
    struct leave leave = read_leave(club, act->player, act->now);
    int64_t since = leave.until ? leave.until : act->now;
    int64_t until = since + (int64_t)days * DAY_SECONDS;
    struct player player;
    enum club_result result = roster_get_active(club, act->player, &player);

    if (result == CLUB_OK)
        result = check_days(club, &leave, days);
    if (result != CLUB_OK)
        return result;
    store_add_leave(club->store, club->home_id, act->player, leave.year, since, until);
    return mark_games(act, until);
}

enum club_result club_take_leave(struct club *club, int64_t player, int days)
{
    struct act act = {.club = club, .player = player, .now = club->now(), .argument = &days};

    return club_write(club, take, &act);
}

static enum club_result end(struct club *club, void *context)
{
    struct act *act = context;

    if (!store_leave_until(club->store, club->home_id, act->player, act->now))
        return club_refuse(club, CLUB_REFUSED, "There is no leave to end.");
    store_cut_leave(club->store, club->home_id, act->player, act->now);
    return mark_games(act, 0);
}

enum club_result club_end_leave(struct club *club, int64_t player)
{
    return club_write(club, end, &(struct act){.club = club, .player = player, .now = club->now()});
}

enum club_result club_add_unpaused(struct club *club, int64_t player, struct buf *out)
{
    struct games games;
    enum club_result result = club_unfinished(club, player, &games);
    struct buf numbers = {0};
    int count = 0;

    for (size_t i = 0; i < games.count; i++) {
        const struct game *game = &games.rows[i];

        if (game_is_by_the_day(game) && (game->leave_barred || game_has_member(game, player)))
            buf_printf(&numbers, "%s%lld", count++ > 0 ? ", " : "", (long long)game->id);
    }
    if (count > 0)
        buf_printf(out, " Leave does not stop the time in game%s %s.", text_plural(count),
                   numbers.data);
    buf_free(&numbers);
    free(games.rows);
    return result;
}

void leave_add_absences(struct buf *out, const struct game *game, int64_t now)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        if (game_leave_until(game, side, now)) {
            buf_add_char(out, ' ');
            add_absence(out, game->seat[side].name, game->leave_until[side]);
        }
    }
}

void leave_add_state(struct buf *out, const char *name, const struct leave *leave)
{
    if (leave->until) {
        add_absence(out, name, leave->until);
        buf_add_char(out, ' ');
    }
    buf_printf(out, "Days of leave left for %d: %d of %d.", leave->year, leave->left_days,
               leave->allowance_days);
}
