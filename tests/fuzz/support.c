#include "fuzz.h"

#include "zchess/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static char folder[PATH_MAX];
static char path[PATH_MAX];

size_t fuzz_choose(const uint8_t **data, size_t *size, size_t count)
{
    if (*size == 0)
        return 0;
    --*size;
    return *(*data)++ % count;
}

static void remove_folder(void)
{
    unlink(path);
    rmdir(folder);
}

const char *fuzz_folder(void)
{
    const char *parent = getenv("TMPDIR");

    if (!*folder) {
        text_format(folder, sizeof folder, "%s/zchess-fuzz-XXXXXX", parent ? parent : "/tmp");
        if (!mkdtemp(folder) || atexit(remove_folder) != 0)
            abort();
    }
    return folder;
}

const char *fuzz_file(const char *name, const uint8_t *data, size_t size)
{
    FILE *file;

    unlink(path);
    file = fopen(text_format(path, sizeof path, "%s/%s", fuzz_folder(), name), "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    return path;
}

bool fuzz_lines(const uint8_t *data, size_t size, struct lines *out)
{
    struct fault fault;

    return fuzz_accepted(lines_parse((const char *)data, size, "input", out, &fault), &fault);
}

bool fuzz_accepted(enum status status, const struct fault *fault)
{
    if (status == STATUS_OK)
        return true;
    assert(status == STATUS_REFUSED);
    assert(*fault->text && text_is_printable(fault->text));
    return false;
}
