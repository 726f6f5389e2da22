/* Perft beside Stockfish and `pgn check` beside pgn-extract, as ratios of CPU time. */
#include "../support/samples.h"
#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/base/threads.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ROUNDS = 7,
    MEMORY_TARGET_KB = 16000,
};

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define STOCKFISH(commands) "printf '" commands "\\nquit\\n' | stockfish"
#define ZCHESS "exec \"$ZCHESS_PROGRAM\" "

/* Each command is a line of shell. */
static const struct race {
    const char *label;
    const char *ours;
    const char *peer;
    const char *peer_idle; /* its start-up, which is not held against it; ours is */
    const char *answer;    /* a part of what we must print */
    const char *peer_answer;
    double target;
} races[] = {
    {"perft 6, start, Stockfish", ZCHESS "perft 6", STOCKFISH("go perft 6"),
     STOCKFISH("go perft 1"), "119060324", "119060324", 3},
    {"perft 5, Kiwipete, Stockfish", ZCHESS "perft 5 --fen '" KIWIPETE "'",
     STOCKFISH("position fen " KIWIPETE "\\ngo perft 5"), STOCKFISH("go perft 1"), "193690690",
     "193690690", 3},
    {"pgn check, pgn-extract -s -r", ZCHESS "pgn check big.pgn", "pgn-extract -s -r big.pgn", ":",
     "29376 games, 0 bad", "Games: 29000", 10},
};

struct cost {
    double cpu_ms;
    double wall_ms;
    long peak_kb;
};

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static struct cost run(struct scratch *scratch, const char *command, const char *answer)
{
    double start = samples_now_ms();
    struct rusage usage;
    int status;
    pid_t child;

    fflush(stdout);
    child = fork();
    if (child == 0) {
        if (chdir(scratch_path(scratch, "")) == 0 && freopen("out", "w", stdout) &&
            dup2(STDOUT_FILENO, STDERR_FILENO) >= 0)
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    if (status != 0 || !strstr(scratch_read(scratch, "out"), answer)) {
        fprintf(stderr, "%s did not print %s:\n%s\n", command, answer,
                scratch_read(scratch, "out"));
        exit(1);
    }
    return (struct cost){milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                         samples_now_ms() - start, usage.ru_maxrss};
}

static struct cost run_ours(struct scratch *scratch, const struct race *race, int threads)
{
    char command[200];

    return run(scratch,
               text_format(command, sizeof command, "%s --threads %d", race->ours, threads),
               race->answer);
}

/* The programs run in turn, so that a change of load falls on both alike. */
static bool run_race(struct scratch *scratch, const struct race *race)
{
    struct samples ratios = {0};
    struct samples gains = {0};
    long peak_kb = 0;
    bool met;

    for (int round = 0; round < ROUNDS; round++) {
        double peer_ms = run(scratch, race->peer, race->peer_answer).cpu_ms -
                         run(scratch, race->peer_idle, "").cpu_ms;
        struct cost alone = run_ours(scratch, race, 1);
        struct cost together = run_ours(scratch, race, threads_available());

        samples_add(&ratios, peer_ms / alone.cpu_ms);
        samples_add(&gains, alone.wall_ms / together.wall_ms);
        peak_kb = together.peak_kb > peak_kb ? together.peak_kb : peak_kb;
    }
    met = samples_percentile(&ratios, 50) >= race->target && peak_kb < MEMORY_TARGET_KB;
    printf("  %-29s %4.1f times (%.1f-%.1f), target %.0f; all cores %.1f times more; %.1f MB%s\n",
           race->label, samples_percentile(&ratios, 50), samples_percentile(&ratios, 1),
           samples_percentile(&ratios, 100), race->target, samples_percentile(&gains, 50),
           (double)peak_kb / 1e3, met ? "" : "  MISSED");
    free(ratios.values);
    free(gains.values);
    return met;
}

int main(void)
{
    struct scratch *scratch = scratch_new();
    bool met = true;

    run(scratch,
        "for i in 1 2 3 4 5 6; do cat \"$ZCHESS_DATA/pgn/games.pgn\" || exit; done >big.pgn", "");
    printf("Speed on one thread, beside a peer: median and range of %d rounds, on %d cores\n",
           ROUNDS, threads_available());
    for (size_t i = 0; i < COUNT_OF(races); i++)
        met &= run_race(scratch, &races[i]);
    scratch_free(scratch);
    return met ? 0 : 1;
}
