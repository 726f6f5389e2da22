/* Checking a value that someone typed, in a settings file or on the command line. A bad one is
 * STATUS_REFUSED, with a fault in which `what` names it, and leaves `*out` alone. */
#ifndef ZCHESS_BASE_VALUE_H
#define ZCHESS_BASE_VALUE_H

#include "zchess/base/fault.h"

enum status value_number(const char *what, const char *text, int least, int most, int *out,
                         struct fault *fault);

/* The place of `text`, in any case, among the NULL-ended `choices`. */
enum status value_choice(const char *what, const char *text, const char *const *choices, int *out,
                         struct fault *fault);

#endif
