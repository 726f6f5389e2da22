#include "unit.h"

void unit_check_part(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("%s \"%s\" in:\n", wanted ? "Expected" : "Did not expect", part);
    /* print_error cuts long text. */
    for (size_t at = 0; at < strlen(text); at += 512)
        print_error("%.512s", text + at);
    print_error("\n");
    _fail(file, line);
}

int unit_count(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

uint32_t unit_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

int unit_below(uint64_t *seed, int limit)
{
    return (int)(unit_random(seed) % (uint32_t)limit);
}
