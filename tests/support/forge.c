#include "forge.h"

#include "zchess/net/packet.h"

static struct net_key key_of(struct club_fixture *board)
{
    struct net_key key;
    struct fault fault;

    assert_int_equal(net_key_load(&board->home, false, &key, &fault), STATUS_OK);
    return key;
}

static const char *add_event(struct buf *body, struct club_fixture *signer, const char *author,
                             const char *event)
{
    const struct net_key key = key_of(signer);
    char signature[EVENT_SIGNATURE_BYTES];
    char id[LEAGUE_ID_BYTES];
    struct buf text = {0};

    buf_printf(&text, "%s %lld %zu %s", author, (long long)club_fixture_now, body->len, event);
    event_sign(&key, SECTION_DEFAULT, text.data, signature);
    buf_printf(body, "event %s %s\n", signature, text.data);
    league_digest(text.data, text.len, id);
    buf_free(&text);
    return scratch_keep(signer->scratch, strdup(id));
}

static const char *seal(struct buf *body, struct club_fixture *signer, struct club_fixture *from,
                        struct club_fixture *to)
{
    const struct net_key key = key_of(signer);
    struct packet_address address = {.section = SECTION_DEFAULT};
    struct buf packet = {0};

    buf_add_text(body, "after 0\nupto 0\nweather fine\n");
    text_copy(address.from, sizeof address.from, board_id(from));
    text_copy(address.to, sizeof address.to, board_id(to));
    envelope_write(&address, body, &key, &packet);
    buf_free(body);
    return scratch_keep(to->scratch, buf_take(&packet));
}

const char *forge_packet(struct club_fixture *signer, struct club_fixture *from,
                         struct club_fixture *to, const char *author, const char *event)
{
    struct buf body = {0};

    buf_printf(&body, "key %s %s\n", author, key_of(signer).public);
    add_event(&body, signer, author, event);
    return seal(&body, signer, from, to);
}

const char *forge_event(struct buf *body, struct club_fixture *signer, const char *format, ...)
{
    struct buf event = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&event, format, args);
    va_end(args);
    return add_event(body, signer, board_id(signer),
                     scratch_keep(signer->scratch, buf_take(&event)));
}

void forge_deliver(struct buf *body, struct club_fixture *from, struct club_fixture *to)
{
    board_deliver(from, to, seal(body, from, from, to));
}

const char *forge_open(struct scratch *scratch, const char *packet)
{
    struct buf squeezed = {0};
    struct envelope envelope;
    const char *text;

    envelope_squeeze(packet, strlen(packet), &squeezed);
    text = scratch_keep(scratch, buf_take(&squeezed));
    assert_true(envelope_next(&text, &envelope));
    assert_null(envelope.damage);
    return scratch_keep(scratch, buf_take(&envelope.text));
}
