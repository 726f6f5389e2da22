/* Processor time of the two forms of "who can still mate", on played games and on hard cases. */
#include "../support/dead_vectors.h"
#include "zchess/base/file.h"
#include "zchess/chess/mateable.h"
#include "zchess/chess/pgn_stream.h"

#include <stdio.h>
#include <time.h>

enum {
    CHEAP_TARGET_US = 50,
    FULL_TARGET_US = 100 * 1000,
    PGN_LIMIT_BYTES = 16 * 1024 * 1024,
};

struct timing {
    size_t count;
    double total_us;
    double worst_us;
    size_t answers[MATEABLE_UNKNOWN + 1];
};

static double cpu_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void record(struct timing *timing, double took_us)
{
    timing->count++;
    timing->total_us += took_us;
    if (took_us > timing->worst_us)
        timing->worst_us = took_us;
}

/* The better of two runs, since a single interrupt would otherwise be the worst case. */
static void time_cheap(struct timing *timing, const struct position *pos)
{
    double took_us[2];
    bool dead = false;

    for (size_t run = 0; run < COUNT_OF(took_us); run++) {
        double start_us = cpu_us();

        dead = mateable_ruled_out(pos, WHITE) && mateable_ruled_out(pos, BLACK);
        took_us[run] = cpu_us() - start_us;
    }
    record(timing, took_us[0] < took_us[1] ? took_us[0] : took_us[1]);
    timing->answers[dead ? MATEABLE_NO : MATEABLE_UNKNOWN]++;
}

static void time_full(struct timing *timing, const struct position *pos)
{
    double start_us = cpu_us();

    for (enum side side = WHITE; side <= BLACK; side++)
        timing->answers[mateable_search(pos, side, MATEABLE_USUAL_NODES, NULL)]++;
    record(timing, cpu_us() - start_us);
}

static void time_games(struct timing *cheap, struct timing *full)
{
    char *path = data_path("pgn/games.pgn");
    struct buf text = {0};
    struct pgn_batch batch;
    struct pgn_entry entry;
    struct fault fault;

    if (file_read(path, PGN_LIMIT_BYTES, &text, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    batch = (struct pgn_batch){.text = buf_text(&text), .len = text.len, .line = 1};
    while (pgn_batch_read(&batch, PGN_KEEP_GAME, &entry)) {
        assert_null(entry.fault);
        for (int ply = 1; ply <= entry.game.history.plies; ply++)
            time_cheap(cheap, history_position(&entry.game.history, ply));
        time_full(full, &entry.last);
        pgn_entry_free(&entry);
    }
    buf_free(&text);
    free(path);
}

static double mean_us(const struct timing *timing)
{
    return timing->total_us / (double)timing->count;
}

static void report(const char *label, const struct timing *timing)
{
    printf("  %-32s %9zu %9.1f %9.0f %6zu %6zu %7zu\n", label, timing->count, mean_us(timing),
           timing->worst_us, timing->answers[MATEABLE_NO], timing->answers[MATEABLE_YES],
           timing->answers[MATEABLE_UNKNOWN]);
}

int main(void)
{
    struct timing cheap_played = {0};
    struct timing full_played = {0};
    struct timing cheap_hard = {0};
    struct timing full_hard = {0};
    size_t count;
    struct dead_vector *vectors = dead_vectors(&count);

    time_games(&cheap_played, &full_played);
    for (size_t i = 0; i < count; i++) {
        time_cheap(&cheap_hard, &vectors[i].pos);
        time_full(&full_hard, &vectors[i].pos);
    }
    free(vectors);

    printf("Who can still mate, in microseconds of CPU a position. The cheap form counts dead\n"
           "positions as no; the full form counts each side. Targets for the mean: under %d\n"
           "after a move, and under %d for the full form on dead/vectors.txt\n",
           CHEAP_TARGET_US, FULL_TARGET_US);
    printf("  %-32s %9s %9s %9s %6s %6s %7s\n", "", "positions", "mean", "worst", "no", "yes",
           "unknown");
    report("cheap, every move of games.pgn", &cheap_played);
    report("cheap, dead/vectors.txt", &cheap_hard);
    report("full, games.pgn's last positions", &full_played);
    report("full, dead/vectors.txt", &full_hard);
    return mean_us(&cheap_played) < CHEAP_TARGET_US && mean_us(&full_hard) < FULL_TARGET_US ? 0 : 1;
}
