/* A board's Ed25519 key. It is a file in the home, so no restore of the database touches it. */
#ifndef ZCHESS_NET_KEY_H
#define ZCHESS_NET_KEY_H

#include "zchess/base/home.h"
#include "zchess/store/league.h"

#define NET_KEY_FILE "NET.KEY"

enum {
    NET_SECRET_BYTES = 64,
    NET_SIGNATURE_BYTES = 64,
};

struct net_key {
    unsigned char secret[NET_SECRET_BYTES];
    char public[BOARD_KEY_BYTES];
    int64_t stamp; /* changes when the file is put back from a copy; never 0 */
};

/* Makes the file first if it is missing and `create` is set. Release with net_key_wipe. */
enum status net_key_load(const struct home *home, bool create, struct net_key *out,
                         struct fault *fault);
void net_key_wipe(struct net_key *key);

/* Writes a public key, as typed, in its one spelling. False if it is no key. */
bool net_key_spell(const char *typed, char out[BOARD_KEY_BYTES]);

void net_sign(const struct net_key *key, const struct buf *text,
              unsigned char out[NET_SIGNATURE_BYTES]);
bool net_verify(const char *public, const struct buf *text,
                const unsigned char signature[NET_SIGNATURE_BYTES]);

#endif
