/* PCRE2 patterns: Unicode, without regard to case, under fixed limits. */
#ifndef ZCHESS_BASE_PATTERN_H
#define ZCHESS_BASE_PATTERN_H

#include "zchess/base/fault.h"

enum {
    PATTERN_BYTES = 1000,
    PATTERN_MATCH_LIMIT = 100000,
    PATTERN_DEPTH_LIMIT = 1000,
};

struct pattern;

enum pattern_result {
    PATTERN_NO,
    PATTERN_YES,
    PATTERN_TOO_COSTLY, /* a limit was reached before the answer was known */
};

enum status pattern_compile(const char *source, struct pattern **out, struct fault *fault);
/* Looks anywhere in `text`. */
enum pattern_result pattern_search(struct pattern *pattern, const char *text);
void pattern_free(struct pattern *pattern);

#endif
