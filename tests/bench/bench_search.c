/* A search by position among 100,000 games, against the same search by replaying them all. */
#include "../support/club_fixture.h"
#include "../support/crowd.h"
#include "../support/samples.h"
#include "zchess/club/archive.h"

#include <stdio.h>
#include <time.h>

enum {
    PLAYERS = 1000,
    GAMES = 100000,
    ACTIVE = 200,
    SEARCHES = 20,
    TARGET_TIMES = 100,
};

/* For a position from 2 to 21 plies into one of the games. Returns the milliseconds. */
static double time_search(struct club_fixture *f, int number, size_t *count)
{
    int ply = 2 + number;
    struct search search = {0};
    struct ids found;
    double start;

    fixture_load(f, 1 + number * (GAMES / SEARCHES));
    search.position =
        history_position(&f->match.history, ply < f->match.game.ply ? ply : f->match.game.ply);
    start = samples_now_ms();
    assert_ok(f, club_find_games(f->club, &search, &found));
    *count = found.count;
    free(found.id);
    return samples_now_ms() - start;
}

TEST(the_index_spares_the_replay)
{
    struct club_fixture *f;
    size_t replayed_count;
    double replaying;
    double indexing;
    double slowest = 0;
    double total = 0;
    int64_t added;

    crowd_make(scratch_path(*state, "home"), &(struct crowd){PLAYERS, GAMES, ACTIVE, 1, 0});
    club_fixture_now = time(NULL);
    f = fixture_open(*state, "home");
    replaying = time_search(f, 0, &replayed_count);
    indexing = samples_now_ms();
    assert_ok(f, club_index_positions(f->club, &added));
    indexing = samples_now_ms() - indexing;
    for (int i = 0; i < SEARCHES; i++) {
        size_t count;
        double spent = time_search(f, i, &count);

        assert_true(i > 0 ? count > 0 : count == replayed_count);
        slowest = spent > slowest ? spent : slowest;
        total += spent;
    }
    printf("Position search in %d games, %d of them being played:\n", GAMES, ACTIVE);
    printf("replaying all %.0f ms; building the index %.0f ms\n", replaying, indexing);
    printf("indexed: mean %.1f ms, 1/%.0f of the replay (target 1/%d); slowest %.1f ms\n",
           total / SEARCHES, replaying * SEARCHES / total, TARGET_TIMES, slowest);
    fixture_close(f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(the_index_spares_the_replay)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
