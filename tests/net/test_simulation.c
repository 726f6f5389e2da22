/* Three boards and a watcher play at random over links that lose, repeat, reorder, cut, garble and
 * delay packets, with wrong clocks, different settings, a later version's events and restores. Then
 * the links heal, and all must agree.
 * ZCHESS_SEEDS is how many seeds to run, and ZCHESS_FIRST_SEED where to start. */
#include "../support/forge.h"
#include "../support/league_deeds.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"

#include <stdio.h>
#include <unistd.h>

enum {
    USUAL_SEEDS = 4,
    MANY_SEEDS = 100,
    TURNS = 70,
    WATCHER = 3,
};

struct flight {
    size_t from;
    size_t to;
    const char *packet;
    int64_t lands_at;
};

struct totals {
    long endings[REASON_MOVE_RULE + 1];
    long messages;
    long restores;
    long set_aside;
};

struct world {
    struct boards *boards;
    int64_t now;
    int64_t clock_error[BOARDS_MOST];
    struct flight *flights;
    size_t flight_count;
    bool restored;
    long messages;
    struct totals *totals;
};

static struct club_fixture *visit(struct world *world, size_t board)
{
    club_fixture_now = world->now + world->clock_error[board];
    return world->boards->at[board];
}

static void link_up(struct world *world)
{
    static const char *const ids[] = {"AAAA", "BBBB", "CCCC", "EYES"};
    static const char *const players[] = {"Ada", "Bo", "Ada", "Wu"};
    struct club_fixture **at = world->boards->at;
    char path[32];

    for (size_t i = 0; i < BOARDS_MOST; i++) {
        boards_add(world->boards, ids[i], players[i]);
        at[i]->home.config.max_days = 3 + (int)deeds_roll(12);
        fixture_set(at[i], "draw_claims", deeds_roll(2) ? "1" : "0");
        fixture_set(at[i], "takebacks", "1");
        scratch_write(at[i]->scratch,
                      text_format(path, sizeof path, "%s/sections/OPEN/NET.CFG", ids[i]),
                      deeds_roll(3) ? "" : "packet_kb = 4\n");
        world->clock_error[i] = ((int64_t)deeds_roll(61) - 30) * DAY_SECONDS;
    }
    boards_link(at[0], at[1], false);
    boards_link(at[1], at[2], false);
    /* Otherwise BBBB is a hub. */
    if (deeds_roll(2))
        boards_link(at[0], at[2], false);
    boards_link(at[deeds_roll(WATCHER)], at[WATCHER], true);
    for (size_t i = 0; i < BOARDS_MOST; i++)
        board_back_up(at[i]);
}

static void launch(struct world *world, struct flight flight)
{
    uint32_t delay = deeds_roll(10) ? deeds_roll(3 * HOUR_SECONDS) : deeds_roll(21 * DAY_SECONDS);

    flight.lands_at = world->now + delay;
    world->flights = memory_grow(world->flights, world->flight_count, sizeof flight);
    world->flights[world->flight_count++] = flight;
}

static const char *mangle(struct world *world, const char *packet)
{
    struct scratch *scratch = world->boards->scratch;
    uint32_t place = deeds_roll((uint32_t)strlen(packet));
    struct buf text = {0};

    switch (deeds_roll(16)) {
    case 0:
        buf_add(&text, packet, place);
        break;
    case 1:
        buf_add_text(&text, packet);
        text.data[place] ^= 2;
        break;
    case 2:
        for (const char *at = packet; *at; at++)
            buf_printf(&text, "%c%s", *at == '\n' ? ' ' : *at, (at - packet) % 39 ? "" : "\r");
        buf_add_text(&text, "\r--- Tosser 1.0\r * Origin: Somewhere (2:20/1)\r");
        break;
    default:
        return packet;
    }
    return scratch_keep(scratch, buf_take(&text));
}

static void send_all(struct world *world, size_t from)
{
    struct club_fixture **at = world->boards->at;

    for (size_t to = 0; to < BOARDS_MOST; to++) {
        for (const char *packet; (packet = board_collect(at[from], at[to]));) {
            const char *text = forge_open(world->boards->scratch, packet);
            uint32_t roll = deeds_roll(10);

            assert_null(strstr(text, DEED_SECRET));
            assert_true(to != WATCHER || !strstr(text, " say "));
            for (int copies = roll < 2 ? 0 : roll == 2 ? 2 : 1; copies > 0; copies--)
                launch(world, (struct flight){from, to, .packet = mangle(world, packet)});
        }
    }
}

static void land(struct world *world, size_t to)
{
    struct club_fixture **at = world->boards->at;
    size_t kept = 0;

    for (size_t i = 0; i < world->flight_count; i++) {
        const struct flight flight = world->flights[i];

        if (flight.to == to && flight.lands_at <= world->now)
            board_deliver(at[flight.from], at[to], flight.packet);
        else
            world->flights[kept++] = flight;
    }
    world->flight_count = kept;
}

static void meet_mishap(struct world *world, size_t index)
{
    struct club_fixture **at = world->boards->at;
    struct club_fixture *board = visit(world, index);
    uint32_t roll = deeds_roll(60);

    if (roll < 4) {
        board_back_up(board);
    } else if (roll == 4) {
        board_restore(board);
        world->restored = true;
        world->totals->restores++;
    } else if (roll == 5) {
        world->clock_error[index] = ((int64_t)deeds_roll(61) - 30) * DAY_SECONDS;
    } else if (roll == 6) {
        launch(world, (struct flight){0, 1,
                                      .packet = forge_packet(at[WATCHER], at[0], at[1], "AAAA",
                                                             "player Forged 2000 1")});
    } else if (roll == 7) {
        launch(world,
               (struct flight){
                   0, 1, .packet = forge_packet(at[0], at[0], at[1], "AAAA", "wager 12 coins")});
    } else if (roll < 10) {
        world->now += (int64_t)deeds_roll(12) * DAY_SECONDS;
    }
}

static void take_turn(struct world *world)
{
    size_t index = deeds_roll(10) ? deeds_roll(WATCHER) : WATCHER;
    bool mail_first = deeds_roll(3);
    struct club_fixture *board;

    world->now += deeds_roll(6 * HOUR_SECONDS);
    meet_mishap(world, index);
    board = visit(world, index);
    land(world, index);
    if (mail_first)
        world->totals->set_aside += board_run(board).set_aside;
    deeds_keep_deadlines(board);
    for (uint32_t deeds = index == WATCHER ? 0 : deeds_roll(9); deeds > 0; deeds--)
        world->messages += deeds_do_one(board);
    if (!mail_first)
        world->totals->set_aside += board_run(board).set_aside;
    send_all(world, index);
}

/* What is still on its way arrives, however old. What was lost is made good by the resend alone. */
static void heal(struct world *world)
{
    world->now += (int64_t)21 * DAY_SECONDS;
    for (size_t i = 0; i < BOARDS_MOST; i++)
        land(world, i);
    club_fixture_now = world->now;
    boards_settle(world->boards);
    club_fixture_now += (int64_t)2 * HOUR_SECONDS;
    boards_settle(world->boards);
}

/* Adds each message once for each board that holds it: the author's, and the opponent's. */
static long count_messages(struct club_fixture *board, const struct game *game, long *own)
{
    struct remarks said = store_remarks(club_store(board->club), REMARK_MESSAGE, game->id);
    bool at_home = !strchr(game->seat[WHITE].name, '@') && !strchr(game->seat[BLACK].name, '@');
    long heard = 0;

    for (size_t i = 0; i < said.count; i++) {
        bool remote = strchr(said.rows[i].author_name, '@');

        for (size_t n = 0; n < i; n++)
            assert_string_not_equal(said.rows[i].text, said.rows[n].text);
        *own += !remote;
        if (!at_home && game->status != GAME_CANCELLED)
            heard += remote ? 1 : -1;
    }
    remarks_free(&said);
    return heard;
}

static void check_rating(struct club_fixture *board, const struct games *games)
{
    int64_t player = 1;
    int rating = RATING_START;

    for (size_t i = 0; i < games->count; i++) {
        const struct seat *seat = &games->rows[i].seat[game_side_of(&games->rows[i], player)];

        if (seat->player == player && seat->rating_after)
            rating += seat->rating_after - seat->rating;
    }
    assert_int_equal(fixture_standing(board, player).rating, rating);
}

static void check_links(struct club_fixture *board)
{
    struct net_status status;
    struct fault fault;
    struct player forged;

    assert_int_equal(net_status(board->club, &status, &fault), STATUS_OK);
    for (size_t i = 0; i < status.count; i++)
        assert_int_equal(status.rows[i].backlog, 0);
    free(status.rows);
    assert_int_equal(club_find_anyone(board->club, "Forged@AAAA", &forged), CLUB_NO_PLAYER);
}

static void check_world(struct world *world)
{
    long unheard = 0;
    long kept = 0;

    boards_check(world->boards);
    for (size_t i = 0; i < BOARDS_MOST; i++) {
        struct club_fixture *board = world->boards->at[i];
        struct games games;

        assert_ok(board,
                  club_games(board->club, &(struct game_filter){.with_ratings = true}, &games));
        for (size_t n = 0; n < games.count; n++) {
            const struct game *game = &games.rows[n];

            unheard += count_messages(board, game, &kept);
            if (game->status == GAME_FINISHED)
                assert_int_equal(game->seat[WHITE].rating_after + game->seat[BLACK].rating_after,
                                 game->seat[WHITE].rating + game->seat[BLACK].rating);
            world->totals->endings[game->ending.reason] += i == WATCHER;
        }
        check_rating(board, &games);
        check_links(board);
        free(games.rows);
    }
    assert_int_equal(unheard, 0);
    assert_true(world->restored ? kept <= world->messages : kept == world->messages);
    world->totals->messages += kept;
}

static long setting(const char *name, long usual)
{
    const char *text = getenv(name);

    return text ? strtol(text, NULL, 10) : usual;
}

static void print_totals(const struct totals *totals, long seeds)
{
    printf("%ld seeds: %ld restores, %ld packets set aside, %ld messages; endings:", seeds,
           totals->restores, totals->set_aside, totals->messages);
    for (enum game_reason reason = REASON_CHECKMATE; reason <= REASON_MOVE_RULE; reason++)
        printf(" %s %ld", game_reason_name(reason), totals->endings[reason]);
    printf("\n");
}

TEST(all_boards_agree_in_the_end)
{
    long first = setting("ZCHESS_FIRST_SEED", 1);
    long seeds = setting("ZCHESS_SEEDS", USUAL_SEEDS);
    struct totals totals = {0};

    for (long seed = first; seed < first + seeds; seed++) {
        struct world world = {.totals = &totals};

        *(long *)*state = seed;
        deeds_seed((uint64_t)seed);
        world.boards = boards_new();
        world.now = club_fixture_now;
        link_up(&world);
        for (int turn = 0; turn < TURNS; turn++)
            take_turn(&world);
        heal(&world);
        check_world(&world);
        free(world.flights);
        boards_free(world.boards);
    }
    print_totals(&totals, seeds);
    assert_true(seeds < USUAL_SEEDS || (totals.restores && totals.set_aside && totals.messages &&
                                        totals.endings[REASON_RESIGNATION]));
    assert_true(seeds < MANY_SEEDS ||
                (totals.endings[REASON_CHECKMATE] && totals.endings[REASON_FORFEIT] &&
                 totals.endings[REASON_AGREEMENT] && totals.endings[REASON_ADJUDICATION]));
}

int main(void)
{
    long seed = 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(all_boards_agree_in_the_end, &seed)};
    int failed;

    /* On a disk, nearly all the time would go to flushing. */
    if (access("/dev/shm", W_OK) == 0)
        setenv("TMPDIR", "/dev/shm", 0);
    failed = cmocka_run_group_tests(tests, NULL, NULL);
    if (failed)
        fprintf(stderr, "Run it again with ZCHESS_FIRST_SEED=%ld ZCHESS_SEEDS=1.\n", seed);
    return failed;
}
