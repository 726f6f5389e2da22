/* Every good game of a file, once cleaned, reads back and cleans to the same text. */
#include "fuzz.h"

#include "zchess/base/text.h"
#include "zchess/chess/pgn_stream.h"

struct source {
    const uint8_t *data;
    size_t left;
};

static size_t read_source(void *context, char *bytes, size_t len)
{
    struct source *source = context;

    len = len < source->left ? len : source->left;
    memcpy(bytes, source->data, len);
    source->data += len;
    source->left -= len;
    return len;
}

static void read_back(const struct pgn_entry *entry)
{
    struct pgn_batch batch = {entry->export.data, entry->export.len, .line = 1};
    struct pgn_entry again;

    assert(text_is_utf8(entry->export.data, entry->export.len));
    if (!pgn_batch_read(&batch, PGN_KEEP_EXPORT, &again))
        abort();
    assert(!again.fault && again.plies == entry->plies);
    assert(strcmp(again.export.data, entry->export.data) == 0);
    pgn_entry_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct source source = {data, size};
    struct pgn_stream stream = {.read = read_source, .source = &source};
    struct pgn_batch batch;
    struct pgn_entry entry;

    while (pgn_stream_next(&stream, &batch)) {
        while (pgn_batch_read(&batch, PGN_KEEP_GAME | PGN_KEEP_EXPORT, &entry)) {
            if (entry.fault)
                assert(text_is_printable(entry.fault));
            else
                read_back(&entry);
            pgn_entry_free(&entry);
        }
    }
    pgn_stream_free(&stream);
    return 0;
}
