/* The practice board put to a purpose, such as analysis. It holds a copy of a game's moves and no
 * game, so nothing that is tried on it can be played. */
#ifndef ZCHESS_DOOR_TRIAL_H
#define ZCHESS_DOOR_TRIAL_H

#include "board.h"

/* The line being tried is board_history. Each function may be NULL. */
struct trial {
    const char *title;
    const char *caption; /* stands where a game has its deadline */
    int fixed_plies;     /* moves that can be stepped through but not changed */
    const struct board_command *commands;
    size_t command_count;
    struct hint hints[2];
    /* For a key at the empty prompt. True if it was taken. */
    bool (*take_key)(struct board *board, struct key key);
    /* Sentences to follow the state, each after a blank. */
    void (*add_state)(const struct board *board, struct buf *out);
    /* Lines to show beside the board. */
    void (*add_talk)(const struct board *board, struct buf *out);
    /* After a move, an undo or board_set_line. */
    void (*line_changed)(struct board *board);
    /* False keeps the caller here, unless the visit is ending or a timed game has begun. */
    bool (*leaving)(struct board *board);
    void *context;
};

/* board.c */

/* Opens on the first `ply` moves of `line`, seen from the same side as `from`. */
void board_open_trial(const struct board *from, const struct trial *trial,
                      const struct history *line, int ply);

/* trial.c: these work on the plain practice board too. */

/* Says why not if the move after the first `ply` is one of the fixed ones. */
bool board_may_change_line(struct board *board, int ply);
/* Shows the line's last position. */
void board_line_changed(struct board *board);
/* `line` is copied. */
void board_set_line(struct board *board, const struct history *line);

#endif
