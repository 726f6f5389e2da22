#include "zchess/base/fault.h"

#include "zchess/base/text.h"

#include <errno.h>
#include <string.h>

enum status fault_set(struct fault *fault, enum status status, const char *format, ...)
{
    struct buf raw = {0};
    struct buf clean = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&raw, format, args);
    va_end(args);
    text_add_clean(&clean, buf_text(&raw));
    text_copy(fault->text, sizeof fault->text, buf_text(&clean));
    buf_free(&clean);
    buf_free(&raw);
    return status;
}

enum status fault_errno(struct fault *fault, const char *action, const char *path)
{
    return fault_set(fault, STATUS_SYSTEM, "cannot %s %s: %s", action, path, strerror(errno));
}
