/* What a player's visits leave behind: options, and time used. */
#include "internal.h"

#include "zchess/base/clock.h"
#include "zchess/club/accounts.h"

static enum club_result set_options(struct club *club, struct player *player, const void *options)
{
    (void)club;
    player->options = *(const struct options *)options;
    return CLUB_OK;
}

enum club_result club_set_options(struct club *club, int64_t player, const struct options *options)
{
    return roster_edit(club, player, set_options, options);
}

enum club_result club_seconds_left(struct club *club, int64_t player, int64_t *seconds)
{
    int64_t allowed = (int64_t)club->home->config.daily_minutes * MINUTE_SECONDS;
    int64_t used;

    *seconds = INT32_MAX;
    if (allowed == 0)
        return CLUB_OK;
    used = store_seconds_used(club->store, club->home_id, player, clock_day(club->now()));
    *seconds = used < allowed ? allowed - used : 0;
    return club_checked(club, CLUB_OK);
}

struct spending {
    int64_t player;
    int64_t seconds;
};

static enum club_result spend(struct club *club, void *context)
{
    const struct spending *spending = context;

    store_add_seconds_used(club->store, club->home_id, spending->player, clock_day(club->now()),
                           spending->seconds);
    return CLUB_OK;
}

enum club_result club_spend_seconds(struct club *club, int64_t player, int64_t seconds)
{
    if (club->home->config.daily_minutes == 0 || seconds <= 0)
        return CLUB_OK;
    return club_write(club, spend, &(struct spending){player, seconds});
}
