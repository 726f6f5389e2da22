#include "plan.h"

const struct protocol *const protocols[] = {
    &protocol_telnet,
    NULL,
};
