/* Reading every game of the PGN files that a command names. */
#ifndef ZCHESS_CLI_PGN_FILES_H
#define ZCHESS_CLI_PGN_FILES_H

#include "call.h"
#include "zchess/chess/pgn_stream.h"

struct pgn_place {
    const char *file; /* as typed, or "standard input" */
    size_t number;    /* of the game, from 1, through all the files */
};

struct pgn_files {
    unsigned keep; /* a sum of enum pgn_keep */
    int threads;   /* with 1, `take` runs on the caller's thread */
    bool prints;   /* `take` prints as it goes, so progress must not share its terminal */
    /* Gets each game, good or bad, one at a time and in order. It may take over the entry's game
     * or export, leaving it zeroed. Any status but STATUS_OK stops the reading. */
    enum status (*take)(void *context, struct pgn_place place, struct pgn_entry *entry);
    void *context;

    /* Counted while reading. */
    size_t games;
    size_t bad_games;
    size_t bad_files;
};

/* Reads the files that are the call's words; "-" is standard input. Each bad game and each file
 * that cannot be read gets a message, and the rest are still read; the status then tells of it,
 * with no fault left to say. If `take` stops the reading, the status is its own. Shows progress on
 * a terminal. */
enum status pgn_files_read(const struct call *call, struct pgn_files *files);

enum status run_pgn_check(struct call *call);
enum status run_pgn_clean(struct call *call);

#endif
