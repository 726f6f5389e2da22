#include "rip_answers.h"

#include <ctype.h>

enum {
    SIZE_MOST_DIGITS = 9
};

bool rip_answer_may_start(const struct rip_due *due, unsigned char byte)
{
    return byte == 'R' ? due->version : due->files > 0 && (byte == '0' || byte == '1');
}

/* The major and minor versions, then a character each for the vendor and its release. */
static bool read_version(const unsigned char *at, size_t len, size_t *used, struct key *key)
{
    static const char form[] = "RIPSCRIP####??";
    const size_t major_at = sizeof "RIPSCRIP" - 1;

    for (size_t i = 0; i < len && form[i]; i++) {
        if (form[i] == '#'   ? !isdigit(at[i])
            : form[i] == '?' ? !isalnum(at[i])
                             : at[i] != (unsigned char)form[i])
            return false;
    }
    if (len >= sizeof form - 1) {
        int major = (at[major_at] - '0') * 10 + at[major_at + 1] - '0';

        *used = sizeof form - 1;
        *key = (struct key){.kind = KEY_RIP_VERSION, .x = major > 1 ? major : 1};
    }
    return true;
}

/* "0", or "1." and the size; then CR. */
static bool read_file(const unsigned char *at, size_t len, size_t *used, struct key *key)
{
    size_t end = 1;
    int size = 0;

    if (*at == '1' && len > 1) {
        if (at[end++] != '.')
            return false;
        for (; end < len && end < 2 + SIZE_MOST_DIGITS && isdigit(at[end]); end++)
            size = size * 10 + at[end] - '0';
    }
    if (end == len)
        return true;
    if (at[end] != '\r' && at[end] != '\n')
        return false;
    *used = end + 1;
    *key = (struct key){.kind = KEY_RIP_FILE, .x = size};
    return true;
}

bool rip_answer_read(const unsigned char *at, size_t len, size_t *used, struct key *key)
{
    *used = 0;
    return *at == 'R' ? read_version(at, len, used, key) : read_file(at, len, used, key);
}

void rip_answer_settle(struct rip_due *due, unsigned char byte, bool was_file)
{
    if (!rip_answer_may_start(due, byte))
        return;
    if (byte == 'R')
        due->version = false;
    else
        due->files = was_file ? due->files - 1 : 0;
}
