#include "zchess/net/key.h"

#include "zchess/base/file.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    KEY_FILE_LIMIT = 4096,
    HALF_BYTES = crypto_sign_SEEDBYTES, /* of a seed, and of a public key */
};

static bool from_hex(const char *text, unsigned char out[HALF_BYTES])
{
    size_t len = 0;

    return sodium_hex2bin(out, HALF_BYTES, text, strlen(text), NULL, &len, NULL) == 0 &&
           len == HALF_BYTES;
}

static enum status make_file(const char *path, struct fault *fault)
{
    unsigned char seed[HALF_BYTES];
    char line[2 * HALF_BYTES + 1];
    enum status status;

    randombytes_buf(seed, sizeof seed);
    sodium_bin2hex(line, sizeof line, seed, sizeof seed);
    line[sizeof line - 1] = '\n';
    status = file_replace(path, line, sizeof line, 0600, fault);
    sodium_memzero(seed, sizeof seed);
    sodium_memzero(line, sizeof line);
    return status;
}

static enum status read_file(const char *path, struct net_key *out, struct fault *fault)
{
    unsigned char seed[HALF_BYTES];
    unsigned char public[HALF_BYTES];
    struct lines lines;
    enum status status = lines_load(path, KEY_FILE_LIMIT, &lines, fault);

    if (status != STATUS_OK)
        return status;
    if (lines.count > 0 && from_hex(text_trim(lines.line[0]), seed)) {
        crypto_sign_seed_keypair(public, out->secret, seed);
        sodium_bin2hex(out->public, sizeof out->public, public, sizeof public);
    } else {
        status = fault_set(fault, STATUS_REFUSED,
                           "%s is damaged: line 1 must be 64 hex digits. Put back your copy", path);
    }
    sodium_memzero(seed, sizeof seed);
    lines_free(&lines);
    return status;
}

/* A copy that has been put back often has lost its mode. */
static enum status keep_private(const char *path, struct net_key *out, struct fault *fault)
{
    struct stat info;

    if (stat(path, &info) != 0 ||
        ((info.st_mode & 077) && (chmod(path, 0600) != 0 || stat(path, &info) != 0)))
        return fault_errno(fault, "keep others from reading", path);
    out->stamp =
        (int64_t)(((uint64_t)info.st_ctim.tv_sec << 30) + (uint64_t)info.st_ctim.tv_nsec) | 1;
    return STATUS_OK;
}

enum status net_key_load(const struct home *home, bool create, struct net_key *out,
                         struct fault *fault)
{
    char *path = path_find(home->path, NET_KEY_FILE);
    enum status status = STATUS_OK;

    if (sodium_init() < 0)
        status = fault_set(fault, STATUS_SYSTEM, "cannot start libsodium");
    else if (!file_exists(path))
        status = create
                     ? make_file(path, fault)
                     : fault_set(fault, STATUS_REFUSED,
                                 "%s is gone. Put back your copy, or make a new key with `zchess "
                                 "net key --force` and give it to the other boards",
                                 path);
    if (status == STATUS_OK)
        status = read_file(path, out, fault);
    if (status == STATUS_OK)
        status = keep_private(path, out, fault);
    free(path);
    return status;
}

void net_key_wipe(struct net_key *key)
{
    sodium_memzero(key->secret, sizeof key->secret);
}

bool net_key_spell(const char *typed, char out[BOARD_KEY_BYTES])
{
    unsigned char public[HALF_BYTES];

    if (sodium_init() < 0 || !from_hex(typed, public) ||
        !crypto_core_ed25519_is_valid_point(public))
        return false;
    sodium_bin2hex(out, BOARD_KEY_BYTES, public, sizeof public);
    return true;
}

void net_sign(const struct net_key *key, const struct buf *text,
              unsigned char out[NET_SIGNATURE_BYTES])
{
    crypto_sign_detached(out, NULL, (const unsigned char *)buf_text(text), text->len, key->secret);
}

bool net_verify(const char *public, const struct buf *text,
                const unsigned char signature[NET_SIGNATURE_BYTES])
{
    unsigned char key[HALF_BYTES];

    return from_hex(public, key) &&
           crypto_sign_verify_detached(signature, (const unsigned char *)buf_text(text), text->len,
                                       key) == 0;
}
