/* Players' SSH keys, wrong passwords by address, and players who call through other boards. */
#ifndef ZCHESS_STORE_ACCOUNTS_H
#define ZCHESS_STORE_ACCOUNTS_H

#include "zchess/store/players.h"

enum {
    SSH_KEYS_MOST = 8, /* of one player */
    SSH_COMMENT_BYTES = 81,
};

struct ssh_key {
    char fingerprint[52]; /* "SHA256:...", as ssh-keygen -l prints it */
    char type[40];
    char comment[SSH_COMMENT_BYTES];
};

struct ssh_keys {
    struct ssh_key row[SSH_KEYS_MOST]; /* the oldest first */
    size_t count;
};

void store_ssh_keys(struct store *store, int64_t player, struct ssh_keys *out);
void store_add_ssh_key(struct store *store, int64_t player, const struct ssh_key *key);
/* All of them if `fingerprint` is NULL. Returns how many went. */
int64_t store_remove_ssh_keys(struct store *store, int64_t player, const char *fingerprint);

struct address_tries {
    int failed;
    int64_t at; /* of the last */
    int64_t retry_at;
};

/* Zero for an address that has none. */
struct address_tries store_address_tries(struct store *store, const char *address);
/* With none failed, the address is forgotten. */
void store_put_address_tries(struct store *store, const char *address, struct address_tries tries);
void store_forget_address_tries(struct store *store, int64_t before);

/* A visitor is a player whom another board vouches for, and whose name starts with its tag. Their
 * names are apart from local ones. */
bool store_find_visitor(struct store *store, const char *name, struct player *out);
/* Whether a visitor has the tag that `name` starts with, or a remote player the ID that it ends
 * with. */
bool store_knows_board_of(struct store *store, const char *name);
/* The id of a new one, to be filled in by store_put_player. */
int64_t store_add_visitor(struct store *store);

#endif
