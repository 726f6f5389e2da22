/* The main operations on a board of a usual size, and on one of ten times that: their CPU time and
 * peak memory. ZCHESS_PLAYERS sets the usual size. */
#include "../support/crowd.h"
#include "../support/standin.h"
#include "../support/standin_dropfile.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    USUAL_PLAYERS = 300,
    GAMES_A_PLAYER = 10,
    SCALE = 10,
    REPEATS = 3,
    MOST_RATIO = 15, /* sorting and caches make even linear work a little worse than SCALE */
    MOST_ARGS = 12,
};

/* Commands run in the board's folder, whose "home" is a fresh copy for each. */
static const struct operation {
    const char *label;
    const char *args[MOST_ARGS];
    const char *keys;
    const char *kept_as; /* its output */
} operations[] = {
    {"NOTIFY", .args = {"DOOR.SYS", "NOTIFY"}},
    {"entering the door", {"DOOR.SYS", "--term", "cp437"}, .keys = "  x"},
    {"a new game", .args = {"game", "new", "--white", "Player 1", "--black", "Player 2"}},
    {"a move", .args = {"game", "move", "LAST", "e4", "--as", "Player 1"}},
    {"game list", .args = {"game", "list", "--json"}},
    {"player list", .args = {"player", "list", "--json"}},
    {"check", .args = {"check"}},
    {"backup", .args = {"backup", "copy.db"}},
    {"pgn export", {"pgn", "export"}, .kept_as = "all.pgn"},
    {"pgn import", .args = {"--home", "empty", "pgn", "import", "all.pgn"}},
    {"import of players", .args = {"--home", "empty", "import", "PLAYERS.TXT"}},
};

struct board {
    const char *folder;
    char last_game[24];
};

struct cost {
    double ms;
    double mb;
};

static double ms_of(struct timeval span)
{
    return (double)span.tv_sec * 1e3 + (double)span.tv_usec / 1e3;
}

/* `keys` may be NULL. */
static struct cost run(const char *folder, const char *const *argv, const char *keys,
                       const char *output)
{
    struct rusage usage;
    int status = -1;
    int input[2];
    pid_t child;

    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    assert_true(!keys || write(input[1], keys, strlen(keys)) > 0);
    close(input[1]);
    child = fork();
    if (child == 0) {
        if (chdir(folder) == 0 && dup2(input[0], STDIN_FILENO) >= 0 &&
            dup2(open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO) >= 0)
            execv(argv[0], (char *const *)argv);
        _exit(1);
    }
    close(input[0]);
    wait4(child, &status, 0, &usage);
    if (status != 0)
        fail_msg("%s %s ended with status %#x", argv[1], argv[2], (unsigned)status);
    return (struct cost){ms_of(usage.ru_utime) + ms_of(usage.ru_stime),
                         (double)usage.ru_maxrss / 1024};
}

static void shell(const struct board *board, const char *line)
{
    run(board->folder, ARGS("/bin/sh", "-c", line, getenv("ZCHESS_PROGRAM")), NULL, "/dev/null");
}

/* The crowd is made in a child, or its memory would count as the start of every peak. */
static struct board make_board(struct scratch *scratch, const char *name, int players)
{
    struct board board = {.folder = scratch_path(scratch, name)};
    int games = players * GAMES_A_PLAYER;
    char path[32];
    int status = -1;

    standin_dropfile(scratch, text_format(path, sizeof path, "%s/DOOR.SYS", name),
                     standin_caller("Player 1", 1));
    if (fork() == 0) {
        crowd_make(scratch_path(scratch, text_format(path, sizeof path, "%s/home", name)),
                   &(struct crowd){players, games, games / 10, 1, 0});
        _exit(0);
    }
    wait(&status);
    assert_int_equal(status, 0);
    text_format(board.last_game, sizeof board.last_game, "%d", games + 1);
    shell(&board, "$0 maint && $0 game new --white 'Player 1' --black 'Player 2' &&"
                  " cp home/players/PLAYERS.TXT . && $0 --home empty setup --defaults &&"
                  " mkdir first && mv home empty first");
    return board;
}

static struct cost measure(const struct board *board, const struct operation *operation)
{
    const char *argv[MOST_ARGS + 1] = {getenv("ZCHESS_PROGRAM")};
    struct cost best = {0};

    assert_non_null(argv[0]);
    for (size_t i = 0; operation->args[i]; i++)
        argv[i + 1] = strcmp(operation->args[i], "LAST") ? operation->args[i] : board->last_game;
    for (int i = 0; i < REPEATS; i++) {
        struct cost cost;

        shell(board, "rm -rf home empty copy.db && cp -a first/* .");
        cost = run(board->folder, argv, operation->keys,
                   operation->kept_as ? operation->kept_as : "/dev/null");
        best = i == 0 || cost.ms < best.ms ? cost : best;
    }
    return best;
}

TEST(nothing_is_worse_than_linear)
{
    const char *size = getenv("ZCHESS_PLAYERS");
    int players = size ? (int)strtol(size, NULL, 10) : USUAL_PLAYERS;
    struct board usual;
    struct board large;
    bool met = true;

    setenv("ZCHESS_HOME", "home", 1);
    usual = make_board(*state, "usual", players);
    large = make_board(*state, "large", players * SCALE);
    printf("%d players and %d games, then %d times that: CPU time and peak memory, best of %d\n",
           players, players * GAMES_A_PLAYER, SCALE, REPEATS);
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        struct cost small = measure(&usual, &operations[i]);
        struct cost big = measure(&large, &operations[i]);
        bool linear = big.ms < small.ms * MOST_RATIO && big.mb < small.mb * SCALE;

        printf("  %-18s %7.1f ms %7.1f ms %4.1f times  %5.1f MB %5.1f MB %4.1f times%s\n",
               operations[i].label, small.ms, big.ms, big.ms / small.ms, small.mb, big.mb,
               big.mb / small.mb, linear ? "" : "  MISSED");
        met &= linear;
    }
    assert_true(met);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(nothing_is_worse_than_linear)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
