#include "zchess/base/value.h"

#include "zchess/base/text.h"

#include <strings.h>

enum status value_number(const char *what, const char *text, int least, int most, int *out,
                         struct fault *fault)
{
    int64_t number;

    if (text_to_number(text, &number) && number >= least && number <= most) {
        *out = (int)number;
        return STATUS_OK;
    }
    if (least == most)
        return fault_set(fault, STATUS_REFUSED, "%s must be %d, not '%s'", what, least,
                         TEXT_START(text, 40));
    return fault_set(fault, STATUS_REFUSED, "%s must be a whole number from %d to %d, not '%s'",
                     what, least, most, TEXT_START(text, 40));
}

enum status value_choice(const char *what, const char *text, const char *const *choices, int *out,
                         struct fault *fault)
{
    struct buf all = {0};

    for (int i = 0; choices[i]; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            *out = i;
            return STATUS_OK;
        }
    }
    for (int i = 0; choices[i]; i++) {
        if (i > 0)
            buf_add_text(&all, choices[i + 1] ? ", " : " or ");
        buf_add_text(&all, choices[i]);
    }
    fault_set(fault, STATUS_REFUSED, "%s must be %s, not '%s'", what, buf_text(&all),
              TEXT_START(text, 40));
    buf_free(&all);
    return STATUS_REFUSED;
}
