/* A packet's signed wrapping, made of characters that any message base passes on. */
#include "zchess/net/packet.h"

#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define OPENING "[ZCHESS-NET:"
#define CLOSING "[END]"

enum {
    LINE_CHARS = 64,
    HEAD_BYTES = 64,
};

static void add_head(struct buf *out, const struct packet_address *address)
{
    buf_printf(out, OPENING "%d:%s:%s:%s]\n", PACKET_VERSION, address->from, address->to,
               address->section);
}

void envelope_write(const struct packet_address *address, const struct buf *body,
                    const struct net_key *key, struct buf *out)
{
    size_t room =
        sodium_base64_encoded_len(NET_SIGNATURE_BYTES + body->len, sodium_base64_VARIANT_ORIGINAL);
    char *letters = memory_new(room, 1);
    unsigned char signature[NET_SIGNATURE_BYTES];
    struct buf bytes = {0};

    add_head(&bytes, address);
    buf_add(&bytes, body->data, body->len);
    net_sign(key, &bytes, signature);
    buf_cut(&bytes, 0);
    buf_add(&bytes, signature, sizeof signature);
    buf_add(&bytes, body->data, body->len);
    sodium_bin2base64(letters, room, (const unsigned char *)bytes.data, bytes.len,
                      sodium_base64_VARIANT_ORIGINAL);
    add_head(out, address);
    for (size_t at = 0; at < room - 1; at += LINE_CHARS)
        buf_printf(out, "%.*s\n", LINE_CHARS, letters + at);
    buf_add_text(out, CLOSING "\n");
    buf_free(&bytes);
    free(letters);
}

/* FidoNet's kludges, tear lines, origins and routing. */
static bool is_control_line(const char *line, size_t len)
{
    static const char *const starts[] = {"\1", "---", " * Origin:", "SEEN-BY:"};

    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (len >= strlen(starts[i]) && memcmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    }
    return false;
}

void envelope_squeeze(const char *bytes, size_t len, struct buf *out)
{
    bool at_start = true;
    bool skipping = false;

    for (size_t i = 0; i < len; i++) {
        if (at_start)
            skipping = is_control_line(bytes + i, len - i);
        at_start = bytes[i] == '\n' || bytes[i] == '\r';
        if (!skipping && bytes[i] > ' ' && bytes[i] <= '~')
            buf_add_char(out, bytes[i]);
    }
}

static const char *read_head(const char *head, size_t len, struct packet_address *out)
{
    char words[HEAD_BYTES];
    char *rest = text_format(words, sizeof words, "%.*s", (int)len, head);
    const char *word[4];
    int64_t version;

    for (size_t i = 0; i < COUNT_OF(word); i++)
        word[i] = rest ? strsep(&rest, ":") : "";
    if (!text_to_number(word[0], &version) || !league_is_board_id(word[1]) ||
        !league_is_board_id(word[2]) || !*word[3] || strlen(word[3]) > SECTION_CHARS)
        return "has a damaged first line";
    text_copy(out->from, sizeof out->from, word[1]);
    text_copy(out->to, sizeof out->to, word[2]);
    text_copy(out->section, sizeof out->section, word[3]);
    return version == PACKET_VERSION ? NULL : "is in a version of the format that is unknown here";
}

static const char *read_body(const char *letters, size_t len, struct envelope *out)
{
    unsigned char *bytes = memory_new(len + 1, 1);
    bool whole = sodium_base642bin(bytes, len, letters, len, NULL, &len, NULL,
                                   sodium_base64_VARIANT_ORIGINAL) == 0 &&
                 len > NET_SIGNATURE_BYTES;

    if (whole) {
        memcpy(out->signature, bytes, NET_SIGNATURE_BYTES);
        add_head(&out->text, &out->address);
        buf_add(&out->text, bytes + NET_SIGNATURE_BYTES, len - NET_SIGNATURE_BYTES);
    }
    free(bytes);
    return whole ? NULL : "is damaged";
}

bool envelope_next(const char **text, struct envelope *out)
{
    const char *start = strstr(*text, OPENING);
    const char *head;
    const char *body;
    size_t head_len;

    *out = (struct envelope){0};
    if (!start)
        return false;
    head = start + strlen(OPENING);
    head_len = strcspn(head, "[]");
    body = head + head_len + (head[head_len] == ']');
    *text = body + strcspn(body, "[");
    league_digest(start, (size_t)(*text - start), out->digest);
    out->damage = read_head(head, head_len, &out->address);
    if (!out->damage && !has_prefix(*text, CLOSING))
        out->damage = "is cut short";
    if (!out->damage)
        out->damage = read_body(body, (size_t)(*text - body), out);
    return true;
}
