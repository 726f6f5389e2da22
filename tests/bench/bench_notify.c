/* NOTIFY on a busy board, as a multiple of the cost of starting an empty C program. */
#include "../support/standin_dropfile.h"
#include "../support/unit.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/club/setup.h"
#include "zchess/rules/rating.h"
#include "zchess/store/games.h"
#include "zchess/store/homes.h"
#include "zchess/store/players.h"
#include "zchess/store/ratings.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    PLAYERS = 1000,
    GAMES = 10000,
    MOST_PLIES = 80,
    ROUNDS = 500,
    TARGET_RATIO = 8,
};

/* The two callers who are timed. Both have their share of games. */
enum {
    IDLE_PLAYER = 1,
    AWAITED_PLAYER = 2
};

struct board {
    struct store *store;
    int64_t home;
    int64_t list;
    uint64_t seed;
};

static void add_player(struct board *board, int number)
{
    struct player player = {.options = {.display = DISPLAY_DETECT}};

    text_format(player.name, sizeof player.name, "Player %d", number);
    text_format(player.host_user, sizeof player.host_user, "%d", number);
    store_put_player(board->store, &player);
    store_post_entry(
        board->store,
        &(struct ledger_entry){.list = board->list, .player = player.id, .after = RATING_START});
}

static void add_game(struct board *board, int number)
{
    int64_t white = 1 + number % PLAYERS;
    int64_t black = 1 + (white + (int64_t)(unit_random(&board->seed) % (PLAYERS - 1))) % PLAYERS;
    struct game game = {
        .section = SECTION_DEFAULT, .rating_list = board->list, .turn_at = clock_now()};
    int plies = (int)(unit_random(&board->seed) % MOST_PLIES);
    struct history history;
    struct move_list legal;

    game.seat[WHITE].player = white;
    game.seat[BLACK].player = black;
    store_put_game(board->store, board->home, &game);
    history_init(&history, NULL);
    for (legal_moves(history_now(&history), &legal); history.plies < plies && legal.count > 0;
         legal_moves(history_now(&history), &legal)) {
        history_push(&history, legal.moves[unit_random(&board->seed) % legal.count]);
        store_add_move(board->store, game.id, &history, game.turn_at);
    }
    fen_write(history_now(&history), game.fen);
    game.ply = history.plies;
    game.status = GAME_ACTIVE;
    game.awaited = game.seat[history_now(&history)->turn].player;
    if (number < GAMES / 2 || game.awaited == IDLE_PLAYER) {
        game.status = GAME_FINISHED;
        game.ending = (struct ending){RESULT_DRAW, REASON_AGREEMENT};
        game.ended_at = game.turn_at;
        game.awaited = 0;
    }
    store_put_game(board->store, board->home, &game);
    history_free(&history);
}

static bool fill(void *context)
{
    struct board *board = context;

    board->list = store_need_list(board->store, board->home, SECTION_DEFAULT);
    for (int number = 1; number <= PLAYERS; number++)
        add_player(board, number);
    for (int number = 0; number < GAMES; number++)
        add_game(board, number);
    return true;
}

static void make_board(struct scratch *scratch)
{
    const char *path = scratch_path(scratch, "home");
    struct board board = {.seed = 1};
    char uid[HOME_ID_CHARS + 1];
    struct buf report = {0};
    struct fault fault;
    struct home home;

    config_init(&home.config);
    assert_int_equal(club_setup(path, &home.config, "zchess", &report, &fault), STATUS_OK);
    assert_int_equal(home_load(&home, path, NULL, &fault), STATUS_OK);
    assert_int_equal(home_read_id(&home, uid, &fault), STATUS_OK);
    assert_int_equal(store_open(scratch_path(scratch, "home/players"), &board.store, &fault),
                     STATUS_OK);
    board.home = store_find_home(board.store, uid);
    assert_true(store_write(board.store, fill, &board));
    store_close(board.store);
    home_free(&home);
    buf_free(&report);
}

struct subject {
    const char *label;
    const char *argv[6];
    bool speaks;
    double microseconds[ROUNDS];
};

static double now_microseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* From the spawn to the exit. Input is at its end, so NOTIFY's pause for a key costs nothing. */
static double time_once(const struct subject *subject)
{
    posix_spawn_file_actions_t actions;
    char output[4096];
    int pipe_ends[2];
    double start;
    double spent;
    int status;
    pid_t child;

    assert_int_equal(pipe2(pipe_ends, O_CLOEXEC), 0);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[1], STDOUT_FILENO);
    start = now_microseconds();
    assert_int_equal(posix_spawn(&child, subject->argv[0], &actions, NULL,
                                 (char *const *)subject->argv, environ),
                     0);
    assert_int_equal(waitpid(child, &status, 0), child);
    spent = now_microseconds() - start;
    assert_int_equal(status, 0);
    close(pipe_ends[1]);
    assert_int_equal(read(pipe_ends[0], output, sizeof output) > 0, subject->speaks);
    close(pipe_ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    return spent;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(struct subject *subject)
{
    qsort(subject->microseconds, ROUNDS, sizeof subject->microseconds[0], compare_times);
    return subject->microseconds[ROUNDS / 2];
}

int main(void)
{
    struct scratch *scratch = scratch_new();
    const char *program = getenv("ZCHESS_PROGRAM");
    const char *empty = getenv("ZCHESS_EMPTY");
    const char *home = scratch_path(scratch, "home");
    const char *idle =
        standin_dropfile(scratch, "1/DOOR.SYS", standin_caller("Player 1", IDLE_PLAYER));
    const char *awaited =
        standin_dropfile(scratch, "2/DOOR.SYS", standin_caller("Player 2", AWAITED_PLAYER));
    struct subject subjects[] = {
        {.label = "empty C program", .argv = {empty}},
        {.label = "NOTIFY, nothing waits", .argv = {program, "--home", home, idle, "NOTIFY"}},
        {.label = "NOTIFY, games wait",
         .argv = {program, "--home", home, awaited, "NOTIFY"},
         .speaks = true},
    };
    bool met = true;

    assert_true(program && empty);
    make_board(scratch);
    /* In turn, so that a change of load falls on all alike. */
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(subjects); i++)
            subjects[i].microseconds[round] = time_once(&subjects[i]);
    }
    printf("NOTIFY with %d players and %d games: median of %d runs, target %d times\n", PLAYERS,
           GAMES, ROUNDS, TARGET_RATIO);
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        double ratio = median(&subjects[i]) / median(&subjects[0]);

        printf("  %-24s %6.0f us %5.1f times%s\n", subjects[i].label, median(&subjects[i]), ratio,
               ratio > TARGET_RATIO ? "  MISSED" : "");
        met &= ratio <= TARGET_RATIO;
    }
    scratch_free(scratch);
    return met ? 0 : 1;
}
