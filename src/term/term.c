#include "zchess/term/term.h"

#include "zchess/base/memory.h"

#include <strings.h>

bool term_kind_from_name(const char *name, enum term_kind *out)
{
    static const struct {
        const char *name;
        enum term_kind kind;
    } kinds[] = {
        {"cp437", TERM_CP437}, {"utf8", TERM_UTF8},     {"utf-8", TERM_UTF8},
        {"ascii", TERM_ASCII}, {"reader", TERM_READER}, {"rip", TERM_RIP},
    };

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcasecmp(name, kinds[i].name) == 0) {
            *out = kinds[i].kind;
            return true;
        }
    }
    return false;
}
