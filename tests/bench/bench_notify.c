/* NOTIFY on a busy board, as a multiple of the cost of starting an empty C program. */
#include "../support/crowd.h"
#include "../support/samples.h"
#include "../support/standin_dropfile.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PLAYERS = 1000,
    GAMES = 10000,
    ROUNDS = 500,
    TARGET_RATIO = 8,
};

/* The two callers who are timed. Both have their share of games. */
enum {
    IDLE_PLAYER = 1,
    AWAITED_PLAYER = 2
};

struct subject {
    const char *label;
    const char *argv[6];
    bool speaks;
    struct samples microseconds;
};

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
    start = samples_now_ms();
    assert_int_equal(posix_spawn(&child, subject->argv[0], &actions, NULL,
                                 (char *const *)subject->argv, environ),
                     0);
    assert_int_equal(waitpid(child, &status, 0), child);
    spent = (samples_now_ms() - start) * 1e3;
    assert_int_equal(status, 0);
    close(pipe_ends[1]);
    assert_int_equal(read(pipe_ends[0], output, sizeof output) > 0, subject->speaks);
    close(pipe_ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    return spent;
}

static double median(struct subject *subject)
{
    return samples_percentile(&subject->microseconds, 50);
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
    crowd_make(scratch_path(scratch, "home"),
               &(struct crowd){PLAYERS, GAMES, GAMES / 2, 1, IDLE_PLAYER});
    /* In turn, so that a change of load falls on all alike. */
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(subjects); i++)
            samples_add(&subjects[i].microseconds, time_once(&subjects[i]));
    }
    printf("NOTIFY with %d players and %d games: median of %d runs, target %d times\n", PLAYERS,
           GAMES, ROUNDS, TARGET_RATIO);
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        double ratio = median(&subjects[i]) / median(&subjects[0]);

        printf("  %-24s %6.0f us %5.1f times%s\n", subjects[i].label, median(&subjects[i]), ratio,
               ratio > TARGET_RATIO ? "  MISSED" : "");
        met &= ratio <= TARGET_RATIO;
    }
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        free(subjects[i].microseconds.values);
    scratch_free(scratch);
    return met ? 0 : 1;
}
