#include "zchess/rules/rating.h"

#include "zchess/base/bounds.h"

#include <assert.h>

enum {
    WIDEST_GAP = 400,
    GAP_A_POINT = 25,
    EVEN_WIN = 16,
    LEAST_WIN = 2
};

/* C's division, toward zero, is part of the formula. */
static int gap_points(int own, int opponent)
{
    return bounded(opponent - own, -WIDEST_GAP, WIDEST_GAP) / GAP_A_POINT;
}

static int win_points(int winner, int loser)
{
    int points = gap_points(winner, loser) + EVEN_WIN;

    return points < LEAST_WIN ? LEAST_WIN : points;
}

int rating_bounded(int rating)
{
    return bounded(rating, RATING_FLOOR, RATING_CEILING);
}

void rating_after(const int before[SIDE_COUNT], enum game_result result, int after[SIDE_COUNT])
{
    int to_white = gap_points(before[WHITE], before[BLACK]);

    assert(result != RESULT_NONE);
    if (result == RESULT_WHITE_WINS)
        to_white = win_points(before[WHITE], before[BLACK]);
    else if (result == RESULT_BLACK_WINS)
        to_white = -win_points(before[BLACK], before[WHITE]);
    after[WHITE] = rating_bounded(before[WHITE] + to_white);
    after[BLACK] = rating_bounded(before[BLACK] - to_white);
}
