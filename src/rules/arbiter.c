#include "zchess/rules/arbiter.h"

#include "zchess/chess/mateable.h"

struct ending arbiter_ending(const struct history *history, bool draw_claims)
{
    switch (history_outcome(history)) {
    case OUTCOME_CHECKMATE:
        return (struct ending){game_win_for(side_other(history_now(history)->turn)),
                               REASON_CHECKMATE};
    case OUTCOME_STALEMATE:
        return (struct ending){RESULT_DRAW, REASON_STALEMATE};
    case OUTCOME_DEAD_POSITION:
        return (struct ending){RESULT_DRAW, REASON_DEAD_POSITION};
    case OUTCOME_FIVEFOLD:
        return (struct ending){RESULT_DRAW, REASON_REPETITION};
    case OUTCOME_75_MOVES:
        return (struct ending){RESULT_DRAW, REASON_MOVE_RULE};
    case OUTCOME_NONE:
        break;
    }
    return draw_claims ? (struct ending){0} : arbiter_claim(history);
}

struct ending arbiter_claim(const struct history *history)
{
    struct claims claims = history_claims(history);

    if (claims.threefold)
        return (struct ending){RESULT_DRAW, REASON_REPETITION};
    if (claims.fifty_moves)
        return (struct ending){RESULT_DRAW, REASON_MOVE_RULE};
    return (struct ending){0};
}

struct ending arbiter_out_of_time(const struct position *pos, enum side late,
                                  enum game_reason reason)
{
    enum side waiting = side_other(late);
    bool unable = mateable_search(pos, waiting, MATEABLE_USUAL_NODES, NULL) == MATEABLE_NO;

    return (struct ending){unable ? RESULT_DRAW : game_win_for(waiting), reason};
}

const char *arbiter_why_no_mate(const struct position *pos, enum game_reason reason)
{
    static const char *const words[] = {
        [OBSTACLE_MATERIAL] = "too little material",
        [OBSTACLE_LOCK] = "locked pawns",
        [OBSTACLE_LINES] = "no line leads to it",
    };
    enum obstacle waiting = mateable_obstacle(pos, side_other(pos->turn));
    enum obstacle moving = mateable_obstacle(pos, pos->turn);

    return words[reason == REASON_DEAD_POSITION && moving > waiting ? moving : waiting];
}

int arbiter_takeback_plies(const struct history *history, enum side side)
{
    int plies = history_now(history)->turn == side ? 2 : 1;

    return plies <= history->plies ? plies : 0;
}
