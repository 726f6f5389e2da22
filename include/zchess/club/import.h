/* Bringing games from PGN into the archive, unrated and each once. */
#ifndef ZCHESS_CLUB_IMPORT_H
#define ZCHESS_CLUB_IMPORT_H

#include "zchess/chess/pgn_stream.h"
#include "zchess/club/club.h"

/* Set `section` and zero the rest. */
struct pgn_import {
    const struct section *section;
    int64_t added;
    int64_t annotated; /* were here already, with fewer comments */
    int64_t known;     /* were here already */

    struct pgn_entry *waiting;
    size_t waiting_count;
    size_t waiting_bytes;
};

/* Takes over a good entry, read with its game and its export. Games are stored some at a time. */
enum club_result club_import_game(struct club *club, struct pgn_import *import,
                                  struct pgn_entry *entry);
/* Stores those that wait. Call it at the end, whatever has happened. */
enum club_result club_finish_import(struct club *club, struct pgn_import *import);

#endif
