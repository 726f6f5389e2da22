#include "plan.h"
#include "web.h"

const struct protocol *const protocols[] = {
    &protocol_ssh, &protocol_telnet, &protocol_rlogin, &protocol_web, NULL,
};
