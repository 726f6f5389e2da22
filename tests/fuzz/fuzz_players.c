/* PLAYERS.TXT, PLAYERS.DAT and PLAYERS.NAM. */
#include "fuzz.h"

#include "zchess/files/player_nam.h"
#include "zchess/files/player_record.h"

static void read_records(enum status (*reader)(const char *, struct records *, struct fault *),
                         const char *path)
{
    struct records records = {0};
    struct fault fault;

    if (fuzz_accepted(reader(path, &records, &fault), &fault)) {
        for (size_t i = 0; i < records.count; i++)
            assert(text_is_utf8(records.rows[i].name, strlen(records.rows[i].name)));
    }
    records_free(&records);
}

static void read_names(const char *path)
{
    struct nam nam = {0};
    struct fault fault;

    if (fuzz_accepted(nam_read(path, NULL, &nam, &fault), &fault))
        assert((nam.damaged > 0) == (nam.first_damaged > 0));
    members_free(&nam.members);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t kind = fuzz_choose(&data, &size, 3);
    const char *path = fuzz_file("PLAYERS", data, size);

    if (kind == 2)
        read_names(path);
    else
        read_records(kind ? dat_read : txt_read, path);
    return 0;
}
