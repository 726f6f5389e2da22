/* A calling board's greeting, and the setting that lists such boards. */
#include "fuzz.h"

#include "../../src/server/rlogin.h"

static void read_greeting(const char *bytes, size_t len)
{
    struct rlogin_greeting greeting;

    if (rlogin_parse(bytes, len, &greeting) != RLOGIN_WHOLE)
        return;
    assert(greeting.len <= len && strlen(greeting.name) < RLOGIN_FIELD_BYTES);
    assert(strlen(greeting.terminal) < RLOGIN_FIELD_BYTES);
    if (rlogin_parse(bytes, greeting.len - 1, &greeting) != RLOGIN_PARTIAL)
        abort();
}

static void read_boards(const char *bytes, size_t len)
{
    struct calling_boards boards = {0};
    char *list = strndup(bytes, len);
    struct fault fault;

    if (fuzz_accepted(calling_boards_parse(list, &boards, &fault), &fault)) {
        for (size_t i = 0; i < boards.count; i++)
            assert(*boards.rows[i].tag);
    }
    free(boards.rows);
    free(list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_greeting((const char *)data, size);
    read_boards((const char *)data, size);
    return 0;
}
