/* The message is each field in turn, ended by NUL. */
#include "zchess/base/caller.h"

#include "zchess/base/memory.h"

#include <string.h>

#define FIELD(name) offsetof(struct caller, name), sizeof((struct caller *)0)->name

static const struct {
    size_t offset;
    size_t size;
} fields[] = {{FIELD(way)}, {FIELD(address)}, {FIELD(proof)}, {FIELD(tag)}, {FIELD(name)}};

void caller_encode(const struct caller *caller, struct buf *out)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *text = (const char *)caller + fields[i].offset;

        buf_add(out, text, strlen(text) + 1);
    }
}

bool caller_decode(const char *bytes, size_t len, struct caller *out)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        size_t used = strnlen(bytes, len) + 1;

        if (used > len || used > fields[i].size)
            return false;
        memcpy((char *)out + fields[i].offset, bytes, used);
        bytes += used;
        len -= used;
    }
    return len == 0;
}
