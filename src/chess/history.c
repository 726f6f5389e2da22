#include "zchess/chess/history.h"

#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/mateable.h"

#include <assert.h>
#include <stdlib.h>

enum {
    CLAIM_REPETITIONS = 3,
    FINAL_REPETITIONS = 5,
    CLAIM_HALFMOVES = 2 * 50,
    FINAL_HALFMOVES = 2 * 75,
};

void history_init(struct history *history, const struct position *start)
{
    *history = (struct history){.start = start ? *start : position_start()};
}

static void append(struct history *history, struct history_step step)
{
    history->steps = memory_grow(history->steps, (size_t)history->plies, sizeof step);
    history->steps[history->plies++] = step;
}

void history_copy(struct history *out, const struct history *history)
{
    history_init(out, &history->start);
    for (int i = 0; i < history->plies; i++)
        append(out, history->steps[i]);
}

void history_free(struct history *history)
{
    free(history->steps);
    history->steps = NULL;
    history->plies = 0;
}

void history_push(struct history *history, struct move move)
{
    struct history_step step = {.after = *history_now(history), .move = move};

    position_play(&step.after, move);
    san_write_played(history_now(history), move, &step.after, step.san);
    append(history, step);
}

void history_pop(struct history *history)
{
    assert(history->plies > 0);
    history->plies--;
}

const struct position *history_now(const struct history *history)
{
    return history_position(history, history->plies);
}

const struct position *history_position(const struct history *history, int ply)
{
    assert(ply >= 0 && ply <= history->plies);
    return ply == 0 ? &history->start : &history->steps[ply - 1].after;
}

struct move history_move(const struct history *history, int index)
{
    assert(index >= 0 && index < history->plies);
    return history->steps[index].move;
}

const char *history_san(const struct history *history, int index)
{
    assert(index >= 0 && index < history->plies);
    return history->steps[index].san;
}

struct captures history_captures(const struct history *history, int ply)
{
    struct captures captures = {0};

    for (int i = 0; i < ply; i++) {
        const struct position *pos = history_position(history, i);
        enum piece_kind taken = position_captured(pos, history_move(history, i));

        if (taken != NO_PIECE)
            captures.taken_by[pos->turn][taken]++;
    }
    return captures;
}

int history_repetitions(const struct history *history)
{
    const struct position *now = history_now(history);
    int count = 1;

    /* Nothing from before the last capture or pawn move can come back. */
    for (int back = 2; back <= history->plies && back <= now->halfmove; back += 2)
        count += position_same(now, history_position(history, history->plies - back));
    return count;
}

enum outcome history_outcome(const struct history *history)
{
    const struct position *now = history_now(history);

    if (legal_count(now) == 0)
        return position_in_check(now) ? OUTCOME_CHECKMATE : OUTCOME_STALEMATE;
    if (mateable_ruled_out(now, WHITE) && mateable_ruled_out(now, BLACK))
        return OUTCOME_DEAD_POSITION;
    if (history_repetitions(history) >= FINAL_REPETITIONS)
        return OUTCOME_FIVEFOLD;
    return now->halfmove >= FINAL_HALFMOVES ? OUTCOME_75_MOVES : OUTCOME_NONE;
}

struct claims history_claims(const struct history *history)
{
    const struct position *now = history_now(history);

    if (legal_count(now) == 0)
        return (struct claims){0};
    return (struct claims){.threefold = history_repetitions(history) >= CLAIM_REPETITIONS,
                           .fifty_moves = now->halfmove >= CLAIM_HALFMOVES};
}

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_CHECKMATE] = "checkmate",         [OUTCOME_STALEMATE] = "stalemate",
        [OUTCOME_DEAD_POSITION] = "dead position", [OUTCOME_FIVEFOLD] = "fivefold",
        [OUTCOME_75_MOVES] = "75 moves",
    };

    return names[outcome];
}
