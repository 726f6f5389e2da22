/* A ticket is "SEAL EXPIRY PROOF", where SEAL is libsodium's authenticator of the rest, in hex. */
#include "web.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static_assert(TICKET_KEY_BYTES == crypto_auth_KEYBYTES, "a whole key");

enum {
    SEAL_CHARS = 2 * crypto_auth_BYTES
};

void ticket_write(const unsigned char key[TICKET_KEY_BYTES], const char *proof, int64_t now,
                  struct buf *out)
{
    unsigned char seal[crypto_auth_BYTES];
    char hex[SEAL_CHARS + 1];
    struct buf claim = {0};

    buf_printf(&claim, " %lld %s", (long long)now + TICKET_SECONDS, proof);
    crypto_auth(seal, (const unsigned char *)claim.data, claim.len, key);
    buf_printf(out, "%s%s", sodium_bin2hex(hex, sizeof hex, seal, sizeof seal), claim.data);
    buf_free(&claim);
}

bool ticket_read(const unsigned char key[TICKET_KEY_BYTES], const char *ticket, int64_t now,
                 char proof[PROOF_BYTES])
{
    unsigned char seal[crypto_auth_BYTES];
    const char *claim;
    char *rest;

    if (strlen(ticket) <= SEAL_CHARS ||
        sodium_hex2bin(seal, sizeof seal, ticket, SEAL_CHARS, NULL, NULL, NULL) != 0)
        return false;
    claim = ticket + SEAL_CHARS;
    if (crypto_auth_verify(seal, (const unsigned char *)claim, strlen(claim), key) != 0 ||
        strtoll(claim, &rest, 10) <= now)
        return false;
    text_copy(proof, PROOF_BYTES, rest + 1);
    return true;
}
