/* Letting in the callers of zchessd. */
#ifndef ZCHESS_CLUB_SERVED_H
#define ZCHESS_CLUB_SERVED_H

#include "zchess/base/caller.h"
#include "zchess/club/accounts.h"

#define HASH_LOCK "hashes.lock" /* beside the database; each hash locks one byte of it */

enum {
    ADDRESS_FREE_TRIES = 20,       /* wrong passwords from one address before its waits begin */
    ADDRESS_MEMORY_SECONDS = 3600, /* after its last wrong password, or its last sign-up */
    HASH_WAIT_SECONDS = 20,        /* for a turn, while hashes_at_once are running */
};

/* From now on wrong passwords and sign-ups count against this address, which must outlive the club.
 */
void club_set_address(struct club *club, const char *address);

/* The player who logs in under that name: local, and not banned. */
enum club_result club_find_account(struct club *club, const char *name, struct player *out);

/* See PROOF_BYTES. Returns `out`. */
char *player_proof(const struct player *player, char out[PROOF_BYTES]);
/* CLUB_NO_PLAYER if the proof has lapsed. */
enum club_result club_admit_proven(struct club *club, const char *proof, struct player *out);

/* Lets in, and at first makes, the player "[TAG] NAME", on the word of the board with that tag. */
enum club_result club_admit_visitor(struct club *club, const char *tag, const char *name,
                                    struct player *out);

#endif
