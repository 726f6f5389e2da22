#include "crowd.h"

#include "../../src/club/internal.h"
#include "unit.h"
#include "zchess/base/clock.h"
#include "zchess/chess/legal.h"
#include "zchess/club/setup.h"
#include "zchess/rules/rating.h"
#include "zchess/store/ratings.h"

enum {
    MOST_PLIES = 80,
    GAMES_A_COMMIT = 500,
    HISTORY_DAYS = 365,
};

struct filling {
    const struct crowd *crowd;
    int64_t list;
    uint64_t seed;
    int made;
};

static enum club_result add_players(struct club *club, void *context)
{
    struct filling *filling = context;

    filling->list = store_need_list(club->store, club->home_id, SECTION_DEFAULT);
    for (int number = 1; number <= filling->crowd->players; number++) {
        char name[NAME_BYTES];
        struct player player;

        roster_create(club, text_format(name, sizeof name, "Player %d", number), &player);
        text_format(player.host_user, sizeof player.host_user, "%d", number);
        store_put_player(club->store, &player);
        roster_enlist(club, filling->list, player.id, RATING_START);
    }
    return CLUB_OK;
}

static void play_at_random(struct act *act, uint64_t *seed)
{
    int plies = (int)(unit_random(seed) % MOST_PLIES);
    struct history history;
    struct move_list legal;

    history_init(&history, NULL);
    for (legal_moves(history_now(&history), &legal); history.plies < plies && legal.count > 0;
         legal_moves(history_now(&history), &legal)) {
        history_push(&history, legal.moves[unit_random(seed) % legal.count]);
        store_add_move(act->club->store, act->game.id, &history, act->now);
    }
    act_begin_turn(act, history_now(&history), history.plies);
    history_free(&history);
}

static void add_game(struct club *club, struct filling *filling)
{
    const struct crowd *crowd = filling->crowd;
    int64_t to_come = crowd->games - filling->made;
    bool active = to_come <= crowd->active;
    int64_t age = active ? to_come * crowd->active_days * DAY_SECONDS / crowd->active
                         : to_come * HISTORY_DAYS * DAY_SECONDS / crowd->games;
    int64_t white = 1 + filling->made++ % crowd->players;
    int64_t apart = unit_random(&filling->seed) % (uint32_t)(crowd->players - 1);
    struct act act = {.club = club, .now = clock_now() - age};
    struct game *game = &act.game;

    *game =
        (struct game){.section = SECTION_DEFAULT,
                      .rating_list = filling->list,
                      .seat = {{.player = white}, {.player = 1 + (white + apart) % crowd->players}},
                      .status = GAME_ACTIVE,
                      .created_at = act.now,
                      .started_at = act.now};
    store_put_game(club->store, club->home_id, game);
    play_at_random(&act, &filling->seed);
    if (!active || game->awaited == crowd->idle) {
        game->status = GAME_FINISHED;
        game->ending = (struct ending){game_win_for(apart % 2 ? WHITE : BLACK), REASON_RESIGNATION};
        game->ended_at = act.now;
        game->awaited = 0;
        act_rate(&act);
    }
    store_put_game(club->store, club->home_id, game);
}

static enum club_result add_games(struct club *club, void *context)
{
    struct filling *filling = context;

    for (int i = 0; i < GAMES_A_COMMIT && filling->made < filling->crowd->games; i++)
        add_game(club, filling);
    return CLUB_OK;
}

void crowd_make(const char *path, const struct crowd *crowd)
{
    struct filling filling = {crowd, .seed = 1};
    struct buf report = {0};
    struct fault fault;
    struct home home;
    struct club *club;

    config_init(&home.config);
    assert_int_equal(club_setup(path, &home.config, "zchess", &report, &fault), STATUS_OK);
    assert_int_equal(home_load(&home, path, NULL, &fault), STATUS_OK);
    assert_int_equal(club_open(&home, clock_now, &club, &fault), STATUS_OK);
    assert_int_equal(club_write(club, add_players, &filling), CLUB_OK);
    while (filling.made < crowd->games)
        assert_int_equal(club_write(club, add_games, &filling), CLUB_OK);
    club_close(club);
    home_free(&home);
    buf_free(&report);
}
