#include "data.h"

#include "unit.h"
#include "zchess/base/file.h"

enum {
    FILE_LIMIT_BYTES = 1 << 20
};

char *data_path(const char *name)
{
    const char *data = getenv("ZCHESS_DATA");

    assert_non_null(data);
    return path_join(data, name);
}

struct lines data_lines(const char *name)
{
    char *path = data_path(name);
    struct lines lines;
    struct fault fault;

    if (lines_load(path, FILE_LIMIT_BYTES, &lines, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    free(path);
    return lines;
}
