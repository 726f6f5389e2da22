/* Who can still mate, against the labelled positions of dead/vectors.txt. */
#include "../support/dead_vectors.h"
#include "../support/mating.h"

#include <stdio.h>

enum {
    PEER_PROOFS = 1806, /* what CHA proves of the file's 1,857 unwinnable sides */
    PEER_UNWINNABLE = 1857,
    LEAST_PERCENT_OF_MATES = 95,
    PLAIN_SEARCH_POSITIONS = 10000,
};

/* `change` must keep the answers, or hand them to the other side if it changes the turn. */
static void check_all(const char *label, struct position (*change)(const struct position *))
{
    size_t count;
    struct dead_vector *vectors = dead_vectors(&count);
    size_t asked[2] = {0};
    size_t settled[2] = {0};

    for (size_t i = 0; i < 2 * count; i++) {
        const struct dead_vector *vector = &vectors[i / 2];
        struct position pos = change ? change(&vector->pos) : vector->pos;
        enum side side = i % 2 ? BLACK : WHITE;
        bool winnable = vector->winnable[pos.turn == vector->pos.turn ? side : side_other(side)];
        enum mateable answer;
        char fen[FEN_BYTES];

        if (change == mating_mirrored && pos.castling)
            continue;
        answer = mating_answer(&pos, side, MATEABLE_USUAL_NODES);
        if (winnable ? answer == MATEABLE_NO || mateable_ruled_out(&pos, side)
                     : answer == MATEABLE_YES)
            fail_msg("%s: wrong for %s", fen_write(&pos, fen), side_name(side));
        asked[winnable]++;
        settled[winnable] += answer != MATEABLE_UNKNOWN;
    }
    printf("# dead/vectors.txt%s: %zu of %zu unwinnable sides proved, %zu of %zu mates replayed\n",
           label, settled[false], asked[false], settled[true], asked[true]);
    assert_true(settled[false] * PEER_UNWINNABLE > asked[false] * PEER_PROOFS);
    assert_true(settled[true] * 100 >= asked[true] * LEAST_PERCENT_OF_MATES);
    free(vectors);
}

TEST(every_position_as_it_is)
{
    check_all("", NULL);
}

TEST(every_position_with_the_colours_swapped)
{
    check_all(", colours swapped", mating_swapped);
}

TEST(every_position_without_castling_rights_mirrored)
{
    check_all(", mirrored", mating_mirrored);
}

TEST(altered_positions_agree_with_a_plain_search)
{
    size_t count;
    struct dead_vector *vectors = dead_vectors(&count);
    struct mating_tally tally = {0};
    uint64_t seed = 522;

    for (size_t i = 0; i < count; i++) {
        struct position pos = mating_altered(&vectors[i].pos, &seed);

        mating_cross_check(&pos, PLAIN_SEARCH_POSITIONS, &tally);
    }
    printf("# dead/vectors.txt, altered at random: %zu sides searched to the end, %zu proofs "
           "tried, %zu winnable positions not ruled out\n",
           tally.settled, tally.proofs, tally.winnable);
    assert_true(tally.settled > 0 && tally.proofs > 0 && tally.winnable > 0);
    free(vectors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_as_it_is),
        cmocka_unit_test(every_position_with_the_colours_swapped),
        cmocka_unit_test(every_position_without_castling_rights_mirrored),
        cmocka_unit_test(altered_positions_agree_with_a_plain_search),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
