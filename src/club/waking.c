#include "waking.h"

#include <stdlib.h>

char *club_wake_folder(const struct club *club)
{
    char *players = home_resolve(club->home, club->home->config.players_path);
    struct buf folder = {0};

    buf_printf(&folder, "%s/wake-%lld", players, (long long)club->home_id);
    free(players);
    return buf_take(&folder);
}

void club_wake_now(const struct club *club, struct wake_call call)
{
    char *folder = club_wake_folder(club);

    wake_send(folder, call);
    free(folder);
}

static void wake_seat(struct club *club, int64_t player)
{
    club_wake_now(club, (struct wake_call){WAKE_GAME, .player = player});
}

static void wake_watchers(struct club *club, int64_t game)
{
    club_wake_now(club, (struct wake_call){WAKE_GAME, .game = game});
}

static void wake_addressee(struct club *club, int64_t player)
{
    club_wake_now(club, (struct wake_call){WAKE_MAIL, .player = player});
}

static void wake_crowd(struct club *club, int64_t topic)
{
    club_wake_now(club, (struct wake_call){.topic = (enum wake_topic)topic});
}

static void wake_around(const struct act *act, void (*wake_player)(struct club *, int64_t))
{
    const struct game *game = &act->game;
    enum side first = game->seat[WHITE].player == act->player ? BLACK : WHITE;
    const int64_t players[] = {game->seat[first].player, game->seat[side_other(first)].player};

    for (int i = 0; i < SIDE_COUNT; i++) {
        if (players[i])
            club_after(act->club, wake_player, players[i]);
        for (int j = 0; j < game->seat[i].team.count; j++)
            club_after(act->club, wake_player, game->seat[i].team.mate[j].player);
    }
    club_after(act->club, wake_watchers, game->id);
}

void act_wake(const struct act *act)
{
    wake_around(act, wake_seat);
}

void act_wake_widely(const struct act *act)
{
    wake_around(act, wake_addressee);
    club_after(act->club, wake_crowd, WAKE_LISTS);
}

void club_wake_player(struct club *club, int64_t player)
{
    club_after(club, wake_addressee, player);
}
