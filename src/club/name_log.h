/* Keeping PLAYERS.NAM up with the database. Both are for use in a transaction, and append once it
 * is on disk. */
#ifndef ZCHESS_CLUB_NAME_LOG_H
#define ZCHESS_CLUB_NAME_LOG_H

#include "zchess/club/club.h"
#include "zchess/store/ratings.h"

/* Posts a ledger entry. */
void name_log_post(struct club *club, const struct ledger_entry *entry);
/* For a player who has changed: a line on the shared list, and on each other that they are on. */
void name_log_note(struct club *club, int64_t player);

#endif
