/* Envelopes in a file, a packet's body, and single events. A signature would stop nearly every
 * input, so each layer gets the input directly. */
#include "fuzz.h"

#include "zchess/net/packet.h"
#include "zchess/rules/league_event.h"

static void read_envelopes(const char *bytes, size_t len)
{
    struct buf squeezed = {0};
    struct envelope envelope;
    const char *text;

    envelope_squeeze(bytes, len, &squeezed);
    text = buf_text(&squeezed);
    while (envelope_next(&text, &envelope)) {
        assert(envelope.damage || *envelope.address.from);
        buf_free(&envelope.text);
    }
    buf_free(&squeezed);
}

static void read_body(const char *bytes, size_t len)
{
    char *body = strndup(bytes, len);
    struct packet packet;

    if (packet_read(body, &packet))
        assert(mark_length(packet.after) >= 0 && mark_length(packet.upto) >= 0);
    packet_free(&packet);
    free(body);
}

static void read_event(const char *bytes, size_t len)
{
    struct league_event event;

    league_event_read(bytes, len, &event);
    league_event_free(&event);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const layers[])(const char *, size_t) = {read_envelopes, read_body, read_event};
    size_t layer = fuzz_choose(&data, &size, 3);

    layers[layer]((const char *)data, size);
    return 0;
}
