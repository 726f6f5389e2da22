#include "forge.h"

#include "zchess/net/packet.h"

const char *forge_packet(struct club_fixture *signer, struct club_fixture *from,
                         struct club_fixture *to, const char *author, const char *event)
{
    struct packet_address address = {.section = SECTION_DEFAULT};
    char signature[EVENT_SIGNATURE_BYTES];
    struct buf text = {0};
    struct buf body = {0};
    struct buf packet = {0};
    struct net_key key;
    struct fault fault;

    assert_int_equal(net_key_load(&signer->home, false, &key, &fault), STATUS_OK);
    buf_printf(&text, "%s %lld 0 %s", author, (long long)club_fixture_now, event);
    event_sign(&key, SECTION_DEFAULT, text.data, signature);
    buf_printf(&body, "after 0\nupto 0\nweather fine\nkey %s %s\nevent %s %s\n", author, key.public,
               signature, text.data);
    text_copy(address.from, sizeof address.from, board_id(from));
    text_copy(address.to, sizeof address.to, board_id(to));
    envelope_write(&address, &body, &key, &packet);
    buf_free(&body);
    buf_free(&text);
    return scratch_keep(to->scratch, buf_take(&packet));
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
