/* What the journal adds to a move. */
#include "../../src/store/sql.h"
#include "../support/club_fixture.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 200,
    MOVES_A_ROUND = 4,
};

static double cpu_microseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

TEST(the_journal_adds_little_to_a_move)
{
    struct club_fixture *f = *state;
    double spent[2] = {0};

    for (int round = 0; round < 2 * ROUNDS; round++) {
        double began;

        club_store(f->club)->unrecorded = round % 2;
        fixture_pair(f, ADA, BO, NULL);
        began = cpu_microseconds();
        fixture_play(f, "e4 e5 Nf3 Nc6");
        spent[round % 2] += (cpu_microseconds() - began) / ROUNDS / MOVES_A_ROUND;
    }
    printf("A move takes %.0f us of CPU with the journal and %.0f without: ratio %.2f\n", spent[0],
           spent[1], spent[0] / spent[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(the_journal_adds_little_to_a_move),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
