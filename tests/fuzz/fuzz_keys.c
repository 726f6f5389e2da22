/* Whatever a terminal sends, in pieces of any size, only printable characters count as typing. */
#include "fuzz.h"

#include "zchess/base/text.h"
#include "zchess/term/keys.h"

static void drain(struct keys *keys)
{
    struct key key;

    while (keys_next(keys, &key))
        assert(key.kind != KEY_CHAR || rune_is_printable(key.rune));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t flags = fuzz_choose(&data, &size, 16);
    size_t piece = 1 + fuzz_choose(&data, &size, 64);
    struct keys *keys = keys_new(flags & 1 ? KEYS_UTF8 : KEYS_CP437);

    if (flags & 2)
        keys_expect_rip_version(keys);
    if (flags & 4)
        keys_expect_rip_files(keys, 2);
    for (size_t at = 0; at < size; at += piece) {
        keys_feed(keys, data + at, size - at < piece ? size - at : piece);
        drain(keys);
        if (flags & 8 && keys_pending(keys)) {
            keys_timeout(keys);
            drain(keys);
        }
    }
    keys_free(keys);
    return 0;
}
