#include "nearest.h"

#include "zchess/base/text.h"

#include <string.h>

void nearest_consider(struct nearest *nearest, const char *candidate, const char *advice)
{
    size_t len = strlen(nearest->typed);
    int distance = text_distance(nearest->typed, candidate);

    /* An abbreviation is as near as a slip of one key. */
    if (len >= 2 && distance > 1 && strncasecmp(nearest->typed, candidate, len) == 0)
        distance = 1;
    if (distance > (len <= 3 ? 1 : 2) || (nearest->advice && distance >= nearest->distance))
        return;
    nearest->advice = advice;
    nearest->distance = distance;
}

void nearest_suggest(const struct nearest *nearest, struct fault *fault)
{
    if (nearest->advice)
        text_format(fault->text, sizeof fault->text, "%s; did you mean '%s'?", fault->text,
                    nearest->advice);
}
