#include "fuzz.h"

#include "zchess/base/memory.h"
#include "zchess/host/dropfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"DOOR.SYS",   "DOOR32.SYS",   "CHAIN.TXT",
                                        "BBSDEV.DRP", "DORINFO1.DEF", "unknown"};
    const char *file = names[fuzz_choose(&data, &size, COUNT_OF(names))];
    struct dropfile drop;
    struct fault fault;

    if (fuzz_accepted(dropfile_load(fuzz_file(file, data, size), &drop, &fault), &fault)) {
        const char *name = dropfile_player_name(&drop, CONFIG_NAME_AUTO);

        assert(*name && text_is_printable(name) && text_length(name) <= NAME_CHARS);
        assert(drop.seconds_left >= 0 && drop.seconds_left <= DROPFILE_MAX_SECONDS);
        assert(drop.security >= 0 && drop.node >= 0);
    }
    return 0;
}
