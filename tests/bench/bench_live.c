/* Real doors playing timed games, against the bare cost of a commit on the same disk.
 *
 * c is the median bare commit, flushed, with commits 10 ms apart, and r is their rate back to back.
 * ZCHESS_CALLERS=N makes a short trial with at most N callers. */
#include "../support/scratch.h"
#include "../support/swarm.h"
#include "../support/unit.h"

#include <math.h>
#include <spawn.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MANY = 200,
    MOST = 1000,
    PACE_MS = 2000,
    OLD_GAMES_A_CALLER = 10,
    BARE_COMMITS = 200,
    MEGABYTE = 1000000,
};

struct baseline {
    double c_ms;
    double r;
};

struct run {
    struct baseline bare;
    int most_callers;
    double scale; /* of every time and count */
    int64_t wal_bytes;
    bool missed;
};

static double commit_ms(sqlite3_stmt *statement)
{
    double start_ms = samples_now_ms();

    assert_int_equal(sqlite3_step(statement), SQLITE_DONE);
    sqlite3_reset(statement);
    return samples_now_ms() - start_ms;
}

/* A commit adds a move and updates its game. */
static struct baseline measure_baseline(void)
{
    struct scratch *scratch = scratch_new();
    struct samples apart = {0};
    struct baseline bare;
    sqlite3_stmt *move;
    double spent_ms = 0;
    int count = 0;
    sqlite3 *db;

    assert_int_equal(sqlite3_open(scratch_path(scratch, "bare.db"), &db), SQLITE_OK);
    assert_int_equal(
        sqlite3_exec(
            db,
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE games(ply); INSERT INTO games VALUES(0); CREATE TABLE moves(uci);"
            "CREATE TRIGGER moved AFTER INSERT ON moves BEGIN UPDATE games SET ply = ply + 1; END",
            NULL, NULL, NULL),
        SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(db, "INSERT INTO moves VALUES('e2e4')", -1, &move, NULL),
                     SQLITE_OK);
    /* The rate comes first, so that c is taken on a log that has stopped growing, as a door's has.
     */
    for (; spent_ms < 2000; count++)
        spent_ms += commit_ms(move);
    for (int i = 0; i < BARE_COMMITS; i++) {
        samples_rest_ms(10);
        samples_add(&apart, commit_ms(move));
    }
    bare = (struct baseline){samples_percentile(&apart, 50), count / spent_ms * 1000};
    free(apart.values);
    sqlite3_finalize(move);
    sqlite3_close(db);
    scratch_free(scratch);
    return bare;
}

/* By a copy of this program, which starts with the library loaded. */
static double measure_slow_c_ms(const char *preload)
{
    char *const args[] = {"bench_live", "c", NULL};
    posix_spawn_file_actions_t actions;
    char answer[64] = "";
    int ends[2];
    pid_t child;

    assert_int_equal(pipe(ends), 0);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    setenv("LD_PRELOAD", preload, 1);
    assert_int_equal(posix_spawn(&child, "/proc/self/exe", &actions, NULL, args, environ), 0);
    unsetenv("LD_PRELOAD");
    close(ends[1]);
    assert_true(read(ends[0], answer, sizeof answer - 1) > 0);
    close(ends[0]);
    waitpid(child, NULL, 0);
    posix_spawn_file_actions_destroy(&actions);
    return strtod(answer, NULL);
}

static void report(struct run *run, const char *what, double value, const char *unit, double target)
{
    run->missed |= !samples_report(what, value, unit, target);
}

static void report_latency(struct run *run, struct swarm_result *result, int percent, double c_ms,
                           double target)
{
    double ms = samples_percentile(&result->latency_ms, percent);
    char what[64];

    snprintf(what, sizeof what, "move to opponent, p%d, %.2f ms", percent, ms);
    report(run, what, ms / c_ms, "c", target);
}

static struct swarm_result play(struct run *run, struct swarm *swarm, const char *title,
                                struct swarm_spell spell)
{
    struct swarm_result result = swarm_play(swarm, spell);

    printf("  %s: %zu moves timed in %.1f s\n", title, result.latency_ms.count,
           result.spent_ms / 1000);
    run->wal_bytes = result.wal_bytes > run->wal_bytes ? result.wal_bytes : run->wal_bytes;
    return result;
}

static void steady(struct run *run, struct swarm *swarm, double pace_ms, double c_ms, double p50,
                   double p99)
{
    struct swarm_result result =
        play(run, swarm, "at an ordinary pace",
             (struct swarm_spell){.most_ms = 12000 * run->scale, .pace_ms = pace_ms});

    report_latency(run, &result, 50, c_ms, p50);
    report_latency(run, &result, 99, c_ms, p99);
    free(result.latency_ms.values);
}

static void beside_maint(struct run *run, struct swarm *swarm)
{
    struct swarm_result result =
        play(run, swarm, "during MAINT",
             (struct swarm_spell){
                 .most_ms = 40000, .pace_ms = PACE_MS * run->scale, .beside_maint = true});

    report_latency(run, &result, 99, run->bare.c_ms, 50);
    report(run, "slowest move", samples_percentile(&result.latency_ms, 100), "ms", 100);
    free(result.latency_ms.values);
}

static void saturate(struct run *run, struct swarm *swarm, double least)
{
    struct swarm_result result =
        play(run, swarm, "flat out", (struct swarm_spell){.most_ms = 4000 * run->scale});
    double rate = (double)result.latency_ms.count / result.spent_ms * 1000;
    char what[64];

    snprintf(what, sizeof what, "%.0f moves a second", rate);
    report(run, what, rate / run->bare.r, "r", -least);
    report(run, "PSS of a door", swarm_pss_bytes(swarm) / MEGABYTE, "MB", 1);
    free(result.latency_ms.values);
}

static void kill_movers(struct run *run, struct swarm *swarm)
{
    struct swarm_result result = play(run, swarm, "killing movers",
                                      (struct swarm_spell){.most_ms = 40000,
                                                           .kills = (int)(1000 * run->scale),
                                                           .kill_within_ms = 2 * run->bare.c_ms});

    report(run, "kills", result.kills, "", NAN);
    report(run, "of them, after the commit", result.kills_after_commit, "", NAN);
    report(run, "acknowledged moves lost", result.lost, "", 0);
    free(result.latency_ms.values);
}

static void idle(struct run *run, struct swarm *swarm)
{
    printf("  with no key pressed, of one core for 1,000 callers:\n");
    report(run, "clocks ticking", swarm_idle_share(swarm, 3000) * 100 * MOST, "%", NAN);
    swarm_retire(swarm);
    report(run, "at the main menu", swarm_idle_share(swarm, 3000) * 100 * MOST, "%", NAN);
}

static struct swarm *seat(const struct run *run, int callers, bool old_games, const char *preload)
{
    callers = callers < run->most_callers ? callers : run->most_callers;
    printf("%d callers%s\n", callers, preload ? ", each flush 2 ms slower" : "");
    fflush(stdout);
    return swarm_new(callers, old_games ? callers * OLD_GAMES_A_CALLER : 0, preload);
}

static void run_all(struct run *run, const char *slow_flush)
{
    struct swarm *swarm = seat(run, 2, false, NULL);
    double slow_c_ms;

    steady(run, swarm, 40, run->bare.c_ms, 3, NAN);
    swarm_free(swarm);

    swarm = seat(run, MANY, false, NULL);
    steady(run, swarm, PACE_MS, run->bare.c_ms, 3, 6);
    saturate(run, swarm, 0.5);
    kill_movers(run, swarm);
    idle(run, swarm);
    swarm_free(swarm);

    swarm = seat(run, MOST, true, NULL);
    steady(run, swarm, PACE_MS, run->bare.c_ms, 3, 10);
    beside_maint(run, swarm);
    saturate(run, swarm, 0.3);
    swarm_free(swarm);

    slow_c_ms = measure_slow_c_ms(slow_flush);
    swarm = seat(run, MOST, false, slow_flush);
    printf("  c = %.2f ms\n", slow_c_ms);
    steady(run, swarm, PACE_MS, slow_c_ms, NAN, 5);
    swarm_free(swarm);

    printf("Throughout\n");
    report(run, "largest write-ahead log", (double)run->wal_bytes / MEGABYTE, "MB", 16);
}

int main(int argc, char **argv)
{
    const char *slow_flush = getenv("ZCHESS_SLOW_FLUSH");
    const char *trial = getenv("ZCHESS_CALLERS");
    struct run run = {measure_baseline(),
                      .most_callers = trial ? (int)strtol(trial, NULL, 10) / 2 * 2 : MOST,
                      .scale = trial ? 0.15 : 1};

    (void)argv;
    if (argc > 1) {
        printf("%f\n", run.bare.c_ms);
        return 0;
    }
    assert_true(slow_flush && run.most_callers >= 2);
    printf("Timed games in real doors: c = %.2f ms, r = %.0f a second\n", run.bare.c_ms,
           run.bare.r);
    run_all(&run, slow_flush);
    return run.missed ? 1 : 0;
}
