/* How a text starts. */
#ifndef ZCHESS_BASE_PREFIX_H
#define ZCHESS_BASE_PREFIX_H

#include <stdbool.h>
#include <string.h>
#include <strings.h>

static inline bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Only ASCII letters are folded. */
static inline bool has_prefix_any_case(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

#endif
