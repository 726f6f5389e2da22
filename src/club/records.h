/* The sysop's changes to a player, as steps of a transaction. */
#ifndef ZCHESS_CLUB_RECORDS_H
#define ZCHESS_CLUB_RECORDS_H

#include "zchess/club/roster.h"

/* roster.c: changes `player`, which the caller stores, unless the name is bad or taken. */
enum club_result records_set_name(struct club *club, struct player *player, const void *name);

/* records.c */

enum club_result records_check_rating(struct club *club, int64_t rating);

/* Brings a standing to the figures of `edit` by one ledger entry, and puts the player on the list
 * if need be. False if it has them already. PLAYERS.NAM is left to the caller. */
bool records_set(struct club *club, int64_t list, int64_t player, struct record_edit edit,
                 enum ledger_kind kind);

/* Stores `player` as deleted, and returns how many games that cancelled. */
int64_t records_delete(struct club *club, struct player *player);

int64_t score_games(struct score score);

#endif
