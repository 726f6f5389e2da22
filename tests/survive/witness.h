/* What the simulation's processes were told had been done, kept where a kill cannot take it. */
#ifndef ZCHESS_TESTS_WITNESS_H
#define ZCHESS_TESTS_WITNESS_H

#include "zchess/club/games.h"

enum fact_kind {
    FACT_TORN, /* its process was killed while noting it */

    /* Noted once the club or the door has said so. */
    FACT_GAME,
    FACT_MOVE,
    FACT_SHOWN, /* a move that may have been another process's */
    FACT_TAKEBACK,
    FACT_RESULT,

    /* Noted beforehand, since they undo the others even if nobody hears that they were done. */
    FACT_TRIED_TAKEBACK,
    FACT_TRIED_RULING,
};

struct fact {
    _Atomic enum fact_kind kind;
    int64_t game;
    int takebacks; /* that the game had had */
    int ply;       /* the number of the move, or the moves that a take-back keeps */
    struct move move;
    enum game_result result;
};

/* How often each kind of work was acknowledged, to show that a run has reached it. */
enum feat {
    FEAT_MOVE,
    FEAT_DOOR_MOVE,
    FEAT_TIMED_MOVE,
    FEAT_TEAM_MOVE,
    FEAT_TOURNEY_MOVE,
    FEAT_CONDITIONAL_MOVE,
    FEAT_TAKEBACK,
    FEAT_CORRECTION,
    FEAT_MAINT,
    FEAT_BACKUP,
    FEATS,
};

/* Forgets the facts, but not the feats. Call it before any other, and while no child runs. */
void witness_begin(void);

/* Both take the game as it was seen before the deed. */
void witness_move(enum fact_kind kind, const struct game *seen, struct move move);
void witness_note(enum fact_kind kind, const struct game *seen, int ply);
void witness_count(enum feat feat);

const struct fact *witness_facts(int *count);
int witness_counted(enum feat feat);

#endif
