#include "zchess/base/pattern.h"

#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct pattern {
    pcre2_code *code;
    pcre2_match_data *match;
    pcre2_match_context *limits;
};

enum status pattern_compile(const char *source, struct pattern **out, struct fault *fault)
{
    struct pattern *pattern;
    pcre2_code *code;
    PCRE2_SIZE offset;
    int error;

    if (strlen(source) > PATTERN_BYTES)
        return fault_set(fault, STATUS_REFUSED, "a pattern may have %d bytes at most",
                         PATTERN_BYTES);
    code = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                         PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS | PCRE2_NEVER_BACKSLASH_C, &error,
                         &offset, NULL);
    if (!code) {
        PCRE2_UCHAR reason[160];

        pcre2_get_error_message(error, reason, sizeof reason);
        return fault_set(fault, STATUS_REFUSED, "bad pattern at position %zu: %s", (size_t)offset,
                         (const char *)reason);
    }
    pattern = memory_new(1, sizeof *pattern);
    pattern->code = code;
    pattern->match = pcre2_match_data_create(1, NULL);
    pattern->limits = pcre2_match_context_create(NULL);
    if (!pattern->match || !pattern->limits)
        memory_exhausted();
    pcre2_set_match_limit(pattern->limits, PATTERN_MATCH_LIMIT);
    pcre2_set_depth_limit(pattern->limits, PATTERN_DEPTH_LIMIT);
    *out = pattern;
    return STATUS_OK;
}

enum pattern_result pattern_search(struct pattern *pattern, const char *text)
{
    int found = pcre2_match(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, 0,
                            pattern->match, pattern->limits);

    if (found >= 0)
        return PATTERN_YES;
    return found == PCRE2_ERROR_NOMATCH ? PATTERN_NO : PATTERN_TOO_COSTLY;
}

void pattern_free(struct pattern *pattern)
{
    if (!pattern)
        return;
    pcre2_match_context_free(pattern->limits);
    pcre2_match_data_free(pattern->match);
    pcre2_code_free(pattern->code);
    free(pattern);
}
