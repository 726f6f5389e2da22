/* OpenSSH's form of a public key. Its base64 holds strings, each after a 32-bit length. */
#include "zchess/club/ssh_keys.h"

#include "zchess/base/memory.h"

#include <sodium.h>
#include <string.h>

#define FINGERPRINT_LEAD "SHA256:"

enum {
    LENGTH_BYTES = 4
};

static const struct key_type {
    const char *name;
    int strings;       /* with the name, which comes first */
    size_t last_least; /* bytes in the last */
} types[] = {
    {"ssh-ed25519", 2, 32},
    {"ssh-rsa", 3, SSH_RSA_LEAST_BITS / 8 + 1}, /* a modulus has a leading zero */
    {"ecdsa-sha2-nistp256", 3, 65},
    {"ecdsa-sha2-nistp384", 3, 97},
    {"ecdsa-sha2-nistp521", 3, 133},
    {"sk-ssh-ed25519@openssh.com", 3, 1},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 4, 1},
};

static const struct key_type *find_type(const char *word, size_t len)
{
    for (const struct key_type *type = types; type < types + COUNT_OF(types); type++) {
        if (strlen(type->name) == len && strncmp(type->name, word, len) == 0)
            return type;
    }
    return NULL;
}

/* The length of the last string; 0 unless the bytes are just the strings of that type. */
static size_t measure(const struct key_type *type, const unsigned char *bytes, size_t left)
{
    size_t len = 0;

    for (int i = 0; i < type->strings; i++) {
        if (left < LENGTH_BYTES)
            return 0;
        len = (size_t)bytes[0] << 24 | (size_t)bytes[1] << 16 | (size_t)bytes[2] << 8 | bytes[3];
        bytes += LENGTH_BYTES;
        left -= LENGTH_BYTES;
        if (len > left || (i == 0 && find_type((const char *)bytes, len) != type))
            return 0;
        bytes += len;
        left -= len;
    }
    return left == 0 ? len : 0;
}

static void write_fingerprint(const unsigned char *bytes, size_t len, struct ssh_key *key)
{
    const size_t lead = strlen(FINGERPRINT_LEAD);
    unsigned char hash[crypto_hash_sha256_BYTES];

    crypto_hash_sha256(hash, bytes, len);
    text_copy(key->fingerprint, sizeof key->fingerprint, FINGERPRINT_LEAD);
    sodium_bin2base64(key->fingerprint + lead, sizeof key->fingerprint - lead, hash, sizeof hash,
                      sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
}

/* `line` has single blanks. */
static enum status parse_clean(const char *line, struct ssh_key *out, struct fault *fault)
{
    size_t type_len = strcspn(line, " ");
    const struct key_type *type = find_type(line, type_len);
    const char *encoded = line + type_len + (line[type_len] == ' ');
    size_t encoded_len = strcspn(encoded, " ");
    unsigned char bytes[SSH_KEY_LINE_CHARS];
    size_t len = 0;
    size_t last = 0;

    if (strstr(line, "PRIVATE KEY") || strstr(line, "PuTTY-User-Key"))
        return fault_set(fault, STATUS_REFUSED,
                         "That is a private key: keep it secret. Give the line in its .pub file.");
    if (text_length(line) > SSH_KEY_LINE_CHARS)
        return fault_set(fault, STATUS_REFUSED, "A key's line may have %d characters at most.",
                         SSH_KEY_LINE_CHARS);
    if (!type)
        return fault_set(fault, STATUS_REFUSED,
                         "A public key starts with ssh-ed25519, ssh-rsa, ecdsa-sha2- or sk-.");
    if (sodium_base642bin(bytes, sizeof bytes, encoded, encoded_len, NULL, &len, NULL,
                          sodium_base64_VARIANT_ORIGINAL) == 0)
        last = measure(type, bytes, len);
    if (last == 0)
        return fault_set(fault, STATUS_REFUSED,
                         "That key is cut short or damaged. Copy the whole line.");
    if (last < type->last_least)
        return fault_set(fault, STATUS_REFUSED, "That key is too weak. RSA needs %d bits.",
                         SSH_RSA_LEAST_BITS);
    write_fingerprint(bytes, len, out);
    text_copy(out->type, sizeof out->type, type->name);
    text_copy(out->comment, sizeof out->comment,
              encoded + encoded_len + (encoded[encoded_len] == ' '));
    return STATUS_OK;
}

enum status ssh_key_parse(const char *line, struct ssh_key *out, struct fault *fault)
{
    struct buf clean = {0};
    enum status status;

    text_add_clean(&clean, line);
    status = parse_clean(buf_text(&clean), out, fault);
    buf_free(&clean);
    return status;
}
