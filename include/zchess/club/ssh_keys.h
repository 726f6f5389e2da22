/* The public keys with which a player may log in over SSH. Only their fingerprints are kept. */
#ifndef ZCHESS_CLUB_SSH_KEYS_H
#define ZCHESS_CLUB_SSH_KEYS_H

#include "zchess/club/club.h"
#include "zchess/store/accounts.h"

enum {
    SSH_KEY_LINE_CHARS = 3000,
    SSH_RSA_LEAST_BITS = 2048,
};

/* Reads the line of a .pub file: type, key and any comment. */
enum status ssh_key_parse(const char *line, struct ssh_key *out, struct fault *fault);

enum club_result club_ssh_keys(struct club *club, int64_t player, struct ssh_keys *out);
enum club_result club_add_ssh_key(struct club *club, int64_t player, const char *line);
/* All of them if `fingerprint` is NULL. */
enum club_result club_remove_ssh_keys(struct club *club, int64_t player, const char *fingerprint);
/* CLUB_OK if the line is one of the player's keys. That the caller holds it is for SSH to prove. */
enum club_result club_check_ssh_key(struct club *club, int64_t player, const char *line);

#endif
