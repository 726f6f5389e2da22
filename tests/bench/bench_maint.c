/* MAINT's time and memory on a large board, and on one a tenth of its size. */
#include "../support/crowd.h"
#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/clock.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PLAYERS = 10000,
    GAMES = 100000,
    SCALE = 10,
    REPEATS = 3,
    TARGET_MB = 64,
    TARGET_RATIO = 12,
};

struct cost {
    double seconds;
    double cpu_seconds;
    double peak_mb;
};

static double seconds_of(struct timeval span)
{
    return (double)span.tv_sec + (double)span.tv_usec / 1e6;
}

static struct cost run_maint(const char *home)
{
    const char *program = getenv("ZCHESS_PROGRAM");
    int64_t began_ms = clock_steady_ms();
    struct rusage usage;
    int status = -1;
    pid_t child = fork();

    if (child == 0) {
        if (program && dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0)
            execl(program, "zchess", "--home", home, "maint", NULL);
        _exit(1);
    }
    wait4(child, &status, 0, &usage);
    assert_int_equal(status, 0);
    return (struct cost){(double)(clock_steady_ms() - began_ms) / 1e3,
                         seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                         (double)usage.ru_maxrss / 1024};
}

/* In a child, or the memory that it takes would count as the start of MAINT's peak. */
static void make_board(const char *home, int share)
{
    int status = -1;
    pid_t child = fork();

    if (child == 0) {
        crowd_make(home,
                   &(struct crowd){PLAYERS / share, GAMES / share, GAMES / share / 10, 15, 0});
        sync();
        _exit(0);
    }
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

static void print_row(const char *night, struct cost small, struct cost large)
{
    printf("%-12s %6.2f s %6.2f s  ratio %4.1f (CPU %4.1f; target %d)  peak %4.1f MB (target %d)\n",
           night, small.seconds, large.seconds, large.seconds / small.seconds,
           large.cpu_seconds / small.cpu_seconds, TARGET_RATIO, large.peak_mb, TARGET_MB);
}

static struct cost quickest_repeat(const char *home)
{
    struct cost best = run_maint(home);

    for (int i = 1; i < REPEATS; i++) {
        struct cost cost = run_maint(home);

        best = cost.seconds < best.seconds ? cost : best;
    }
    return best;
}

TEST(maint_scales)
{
    const char *homes[] = {scratch_path(*state, "small"), scratch_path(*state, "large")};
    struct cost busy[2];
    struct cost quiet[2];

    for (int i = 0; i < 2; i++) {
        make_board(homes[i], i ? 1 : SCALE);
        busy[i] = run_maint(homes[i]);
        quiet[i] = quickest_repeat(homes[i]);
    }
    printf("MAINT with %d players and %d games, after a tenth of each:\n", PLAYERS, GAMES);
    print_row("busy night", busy[0], busy[1]);
    print_row("quiet night", quiet[0], quiet[1]);
    assert_true(busy[1].peak_mb < TARGET_MB);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(maint_scales)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
