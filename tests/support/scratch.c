#include "scratch.h"

#include "unit.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <ftw.h>
#include <stdio.h>

struct scratch {
    char *folder;
    char **kept;
    size_t count;
};

struct scratch *scratch_new(void)
{
    struct scratch *scratch = memory_new(1, sizeof *scratch);
    const char *parent = getenv("TMPDIR");

    scratch->folder = path_join(parent ? parent : "/tmp", "zchess-test-XXXXXX");
    assert_non_null(mkdtemp(scratch->folder));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    (void)info;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_free(struct scratch *scratch)
{
    nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (size_t i = 0; i < scratch->count; i++)
        free(scratch->kept[i]);
    free(scratch->kept);
    free(scratch->folder);
    free(scratch);
}

int scratch_setup(void **state)
{
    *state = scratch_new();
    return 0;
}

int scratch_teardown(void **state)
{
    scratch_free(*state);
    return 0;
}

const char *scratch_keep(struct scratch *scratch, char *text)
{
    scratch->kept = memory_grow(scratch->kept, scratch->count, sizeof *scratch->kept);
    scratch->kept[scratch->count++] = text;
    return text;
}

const char *scratch_path(struct scratch *scratch, const char *name)
{
    return *name ? scratch_keep(scratch, path_join(scratch->folder, name)) : scratch->folder;
}

const char *scratch_write_bytes(struct scratch *scratch, const char *name, const char *bytes,
                                size_t len)
{
    const char *path = scratch_path(scratch, name);
    const char *folder = scratch_keep(scratch, strndup(path, (size_t)(path_name(path) - path)));
    struct fault fault;

    if (folder_make(folder, 0755, &fault) != STATUS_OK ||
        file_replace(path, bytes, len, 0644, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return path;
}

const char *scratch_write(struct scratch *scratch, const char *name, const char *text)
{
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

const char *scratch_read(struct scratch *scratch, const char *name)
{
    struct buf bytes = {0};
    struct fault fault;

    file_read(scratch_path(scratch, name), SIZE_MAX, &bytes, &fault);
    return scratch_keep(scratch, buf_take(&bytes));
}
