#include "ssh_call.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEY_FILE_LIMIT = 64 * 1024
};

/* The first is made here. The others are for old clients, if the sysop adds them. */
static const char *const key_files[] = {"ssh_host_ed25519_key", "ssh_host_ecdsa_key",
                                        "ssh_host_rsa_key"};

static enum status make_key(const char *path, struct fault *fault)
{
    ssh_key key = NULL;
    char *text = NULL;
    enum status status =
        ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK
            ? file_replace(path, text, strlen(text), 0600, fault)
            : fault_set(fault, STATUS_SYSTEM, "libssh cannot make a host key");

    ssh_string_free_char(text);
    ssh_key_free(key);
    return status;
}

static void add_fingerprint(ssh_key key, struct buf *out)
{
    unsigned char *hash = NULL;
    size_t len;
    char *text;

    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &len) != SSH_OK)
        return;
    text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, len);
    buf_add_text(out, text ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
}

/* `fingerprint` may be NULL. */
static enum status load_key(const char *path, ssh_bind bind, struct buf *fingerprint,
                            struct fault *fault)
{
    struct buf text = {0};
    ssh_key key = NULL;
    enum status status = file_read(path, KEY_FILE_LIMIT, &text, fault);

    if (status == STATUS_OK &&
        (ssh_pki_import_privkey_base64(buf_text(&text), "", NULL, NULL, &key) != SSH_OK ||
         ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) != SSH_OK)) {
        ssh_key_free(key);
        status = fault_set(fault, STATUS_REFUSED,
                           "%s is no private key without a passphrase. Put it back from a copy, or "
                           "delete it",
                           path);
    }
    if (status == STATUS_OK && fingerprint)
        add_fingerprint(key, fingerprint);
    buf_free(&text);
    return status;
}

enum status ssh_load_host_keys(const struct home *home, ssh_bind bind, struct buf *fingerprint,
                               struct fault *fault)
{
    enum status status = STATUS_OK;

    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(key_files); i++) {
        char *path = path_join(home->path, key_files[i]);

        if (i == 0 && !file_exists(path))
            status = make_key(path, fault);
        if (status == STATUS_OK && file_exists(path))
            status = load_key(path, bind, i == 0 ? fingerprint : NULL, fault);
        free(path);
    }
    return status;
}
