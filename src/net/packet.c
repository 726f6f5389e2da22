/* The lines inside a packet, and the signatures of its events. */
#include "zchess/net/packet.h"

#include "zchess/base/memory.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

int64_t mark_length(const char *mark)
{
    size_t digits = strspn(mark, "0123456789");

    return digits > 0 && digits < 16 && strlen(mark) < LEAGUE_MARK_BYTES && !strchr(mark, ' ')
               ? strtoll(mark, NULL, 10)
               : -1;
}

static void read_line(char *line, struct packet *out)
{
    const char *word = strsep(&line, " ");
    const char *first;

    if (strcmp(word, "reply") == 0)
        out->reply = true;
    if (strcmp(word, "watch") == 0)
        out->watch = true;
    if (line && strcmp(word, "have") == 0)
        out->have = line;
    if (!line || line == out->have)
        return;
    first = strsep(&line, " ");
    if (strcmp(word, "serial") == 0) {
        text_to_number(first, &out->serial);
    } else if (strcmp(word, "after") == 0) {
        out->after = first;
    } else if (strcmp(word, "upto") == 0) {
        out->upto = first;
    } else if (line && strcmp(word, "key") == 0 && out->key_count < PACKET_BOARDS_MOST) {
        out->keys = memory_grow(out->keys, out->key_count, sizeof *out->keys);
        out->keys[out->key_count++] = (struct packet_key){first, strsep(&line, " ")};
    } else if (line && strcmp(word, "event") == 0) {
        out->events = memory_grow(out->events, out->event_count, sizeof *out->events);
        out->events[out->event_count++] = (struct league_arrival){line, first};
    }
}

bool packet_read(char *body, struct packet *out)
{
    *out = (struct packet){.after = "", .upto = "", .have = ""};
    while (body)
        read_line(strsep(&body, "\n"), out);
    return mark_length(out->after) >= 0 && mark_length(out->upto) >= 0;
}

void packet_free(struct packet *packet)
{
    free(packet->keys);
    free(packet->events);
    *packet = (struct packet){0};
}

void packet_write_head(const struct packet *packet, struct buf *out)
{
    buf_printf(out, "serial %lld\nafter %s\nupto %s\nhave %s\n%s%s", (long long)packet->serial,
               packet->after, packet->upto, packet->have, packet->reply ? "reply\n" : "",
               packet->watch ? "watch\n" : "");
}

static struct buf signed_event(const char *section, const char *text)
{
    struct buf bytes = {0};

    buf_printf(&bytes, "ZCHESS-EVENT %s %s", section, text);
    return bytes;
}

void event_sign(const struct net_key *key, const char *section, const char *text,
                char out[EVENT_SIGNATURE_BYTES])
{
    unsigned char signature[NET_SIGNATURE_BYTES];
    struct buf bytes = signed_event(section, text);

    net_sign(key, &bytes, signature);
    sodium_bin2base64(out, EVENT_SIGNATURE_BYTES, signature, sizeof signature,
                      sodium_base64_VARIANT_ORIGINAL);
    buf_free(&bytes);
}

bool event_verify(const char *public, const char *section, const struct league_arrival *event)
{
    unsigned char signature[NET_SIGNATURE_BYTES];
    struct buf bytes = signed_event(section, event->text);
    size_t len = 0;
    bool good =
        sodium_base642bin(signature, sizeof signature, event->signature, strlen(event->signature),
                          NULL, &len, NULL, sodium_base64_VARIANT_ORIGINAL) == 0 &&
        len == sizeof signature && net_verify(public, &bytes, signature);

    buf_free(&bytes);
    return good;
}
