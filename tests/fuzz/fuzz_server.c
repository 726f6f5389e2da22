/* The same bytes as a greeting, a message to a door, a public key and each list of addresses. */
#include "fuzz.h"

#include "../../src/server/rlogin.h"
#include "zchess/club/ssh_keys.h"

static void read_as_bytes(const char *bytes, size_t size)
{
    struct rlogin_greeting greeting;
    struct rlogin_piece piece;
    struct caller caller;
    struct buf again = {0};

    if (rlogin_parse(bytes, size, &greeting) == RLOGIN_WHOLE)
        assert(greeting.len <= size && strlen(greeting.name) < NAME_BYTES);
    for (size_t at = 0; (piece = rlogin_next_piece(bytes + at, size - at)).len > 0; at += piece.len)
        assert(piece.len <= size - at);
    if (caller_decode(bytes, size, &caller)) {
        caller_encode(&caller, &again);
        assert(again.len == size && memcmp(again.data, bytes, size) == 0);
    }
    buf_free(&again);
}

static void read_as_text(const char *text)
{
    struct calling_boards boards = {0};
    char written[ADDRESS_BYTES];
    struct endpoint endpoint;
    struct endpoint again;
    struct ssh_key key;
    struct fault fault;

    if (fuzz_accepted(ssh_key_parse(text, &key, &fault), &fault))
        assert(strlen(key.fingerprint) == 50 && text_is_printable(key.comment));
    if (fuzz_accepted(calling_boards_parse(text, &boards, &fault), &fault))
        assert(calling_boards_find(&boards, &boards.rows[0].from.address) == boards.rows);
    if (fuzz_accepted(endpoint_parse("--ssh", text, &endpoint, &fault), &fault))
        assert(endpoint_parse("--ssh", endpoint_text(&endpoint, written), &again, &fault) ==
                   STATUS_OK &&
               again.port == endpoint.port && address_equal(&again.address, &endpoint.address));
    free(boards.rows);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buf text = {0};

    buf_add(&text, data, size);
    read_as_bytes((const char *)data, size);
    read_as_text(buf_text(&text));
    buf_free(&text);
    return 0;
}
