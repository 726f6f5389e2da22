#include "league_deeds.h"

#include "play.h"
#include "zchess/base/memory.h"
#include "zchess/club/nightly.h"

#include <sodium.h>

static uint64_t random_state;

static uint32_t next_random(void)
{
    return unit_random(&random_state) << 16 ^ unit_random(&random_state);
}

static void fill_randomly(void *const bytes, const size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)next_random();
}

void deeds_seed(uint64_t seed)
{
    static randombytes_implementation seeded = {.random = next_random, .buf = fill_randomly};

    randombytes_set_implementation(&seeded);
    assert_true(sodium_init() >= 0);
    random_state = seed;
}

uint32_t deeds_roll(uint32_t sides)
{
    return next_random() % sides;
}

static bool went_through(struct club_fixture *board, enum club_result result)
{
    if (result == CLUB_FAULT)
        fail_msg("%s", club_explain(board->club, result));
    return result == CLUB_OK;
}

static int64_t some_player(struct club_fixture *board, bool remote_too)
{
    struct player_names names;
    int64_t id;

    assert_ok(board, remote_too ? club_search_opponents(board->club, &board->open, ".", &names)
                                : club_search_players(board->club, ".", &names));
    id = names.rows[deeds_roll((uint32_t)names.count)].id;
    player_names_free(&names);
    return id;
}

/* The short ones end in mate, stalemate, a dead position or the 50-move rule within a few moves. */
static void begin_game(struct club_fixture *board)
{
    static const char *const starts[] = {
        "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1", "7k/8/6K1/8/8/8/8/5Q2 b - - 0 1",
        "8/8/8/3k4/8/3Kr3/8/8 w - - 0 1", "4k3/7r/8/8/8/8/R7/4K3 w - - 97 80"};
    struct position start = position_from(starts[deeds_roll(COUNT_OF(starts))]);
    int64_t player = some_player(board, false);
    int64_t other = some_player(board, true);
    uint32_t kind = deeds_roll(3);
    int64_t id;

    went_through(board, kind == 0 ? club_pair(board->club, &board->open, player, other, &start, &id)
                                  : club_offer_game(board->club, player, &board->open,
                                                    kind == 1 ? other : 0,
                                                    (enum colour_choice)deeds_roll(3), &id));
}

static bool load_some_game(struct club_fixture *board, struct game_filter filter)
{
    struct games games;

    assert_ok(board, club_games(board->club, &filter, &games));
    if (games.count > 0)
        fixture_load(board, games.rows[deeds_roll((uint32_t)games.count)].id);
    free(games.rows);
    return games.count > 0;
}

/* Often one that ends the game, if there is one. */
static struct move some_move(const struct position *position)
{
    struct move_list legal;

    legal_moves(position, &legal);
    for (size_t i = deeds_roll(2) * legal.count; i < legal.count; i++) {
        struct position after = *position;

        position_play(&after, legal.moves[i]);
        if (legal_count(&after) == 0)
            return legal.moves[i];
    }
    return legal.moves[deeds_roll((uint32_t)legal.count)];
}

static enum club_result play_on(struct club *club, struct match *match, int64_t player)
{
    enum game_call call = game_call_for(&match->game, player);
    uint32_t roll = deeds_roll(36);

    if (roll == 0)
        return club_resign(club, match, player);
    if (roll == 1 || roll > 33)
        return club_claim(club, match, player);
    if (roll < 4 || (call == CALL_DRAW_OFFER && roll < 10))
        return club_draw(club, match, player);
    if (roll < 6 || (call == CALL_TAKEBACK && roll < 16))
        return club_takeback(club, match, player);
    if (roll > 24 && call != CALL_MOVE)
        return club_decline(club, match, player);
    return club_move(club, match, player, some_move(history_now(&match->history)), false);
}

static void rule(struct club_fixture *board)
{
    struct club *club = board->club;
    uint32_t roll = deeds_roll(8);
    char name[16];
    int64_t count;

    if (roll == 0)
        went_through(board, club_extend_all(club, 2, &count));
    else if (roll == 1)
        went_through(board, club_add_player(
                                club, text_format(name, sizeof name, "Zo\u00EB %u", deeds_roll(9)),
                                &board->open, 1500 + deeds_roll(500)));
    else if (load_some_game(board, (struct game_filter){0}))
        went_through(board, roll == 2 ? club_extend(club, &board->match, 3)
                                      : club_adjudicate(club, &board->match,
                                                        (enum game_result)deeds_roll(4)));
}

bool deeds_do_one(struct club_fixture *board)
{
    struct club *club = board->club;
    struct match *match = &board->match;
    int64_t player = some_player(board, false);
    struct game_filter own = {.player = player, .statuses = GAME_STATUS_BIT(GAME_ACTIVE)};
    struct game_filter open = {.player = player, .statuses = GAME_STATUS_BIT(GAME_OPEN)};
    uint32_t roll = deeds_roll(40);
    char text[32];

    if (roll < 1) {
        rule(board);
    } else if (roll < 3 && load_some_game(board, open)) {
        went_through(board, match->game.creator == player ? club_withdraw(club, match, player)
                                                          : club_decline(club, match, player));
    } else if (roll < 15 && load_some_game(board, (struct game_filter){.joinable_by = player})) {
        went_through(board, club_join(club, match, player));
    } else if (roll < 5 || !load_some_game(board, own)) {
        if (roll < 16)
            begin_game(board);
    } else if (roll > 35) {
        text_format(text, sizeof text, DEED_SECRET " %u", next_random());
        return went_through(board, club_send_message(club, match, player, text));
    } else {
        went_through(board, play_on(club, match, player));
    }
    return false;
}

void deeds_keep_deadlines(struct club_fixture *board)
{
    struct games games;

    assert_ok(board,
              club_games(board->club, &(struct game_filter){.statuses = GAMES_UNFINISHED}, &games));
    for (size_t i = 0; i < games.count; i++) {
        enum lapse lapse = club_lapse(board->club, &games.rows[i], false);

        if (lapse == LAPSE_NONE)
            continue;
        fixture_load(board, games.rows[i].id);
        assert_ok(board,
                  club_apply_lapse(board->club, &board->match, lapse,
                                   lapse == LAPSE_FORFEIT ? club_forfeit_ending(&board->match)
                                                          : (struct ending){0}));
    }
    free(games.rows);
}
