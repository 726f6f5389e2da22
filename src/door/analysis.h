/* The analysis board: a trial on a stored game, with the caller's notebook. */
#ifndef ZCHESS_DOOR_ANALYSIS_H
#define ZCHESS_DOOR_ANALYSIS_H

#include "trial.h"
#include "zchess/club/notebook.h"

/* The trial's context. */
struct analysis {
    struct match *match;
    struct notebook notebook;
};

/* analysis.c */

void board_analyse(struct board *board, const char *argument);

/* analysis_notebook.c: `board` is the analysis board. */

/* For the first `plies` moves on the board, or NULL. */
const struct notebook_entry *analysis_entry(const struct board *board, int plies);
/* Whether the line on the board has moves that neither the game nor the notebook has. */
bool analysis_is_unsaved(const struct board *board);
/* Stores the text for the first `plies` moves; NULL removes the entry. */
bool analysis_store(struct board *board, int plies, const char *text);
/* Asks for that text first. */
void analysis_write(struct board *board, int plies);
/* What the notebook has on the position shown, and the lines that go on from it. */
void analysis_add_entries(const struct board *board, struct buf *out);
void analysis_list(struct board *board, const char *argument);

#endif
