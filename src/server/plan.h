/* Deciding where to listen, from the command line and the settings. No I/O. */
#ifndef ZCHESS_SERVER_PLAN_H
#define ZCHESS_SERVER_PLAN_H

#include "server.h"

#include <sys/types.h>

enum {
    MOST_PORTS = 16,
};

struct port {
    const struct protocol *protocol;
    struct endpoint at;
};

struct plan {
    const char *home; /* NULL unless given */
    bool help;
    bool version;
    struct port port[MOST_PORTS];
    size_t count;
};

/* Every protocol, NULL-ended. */
extern const struct protocol *const protocols[];

/* `words` come after the program's name, and are NULL-ended. */
enum status plan_read_options(struct plan *plan, const char *const *words, struct fault *fault);
/* If the options gave no address, takes those of the settings, and failing that the usual ones. */
enum status plan_read_settings(struct plan *plan, const struct config *config, struct fault *fault);
/* Refuses to let root serve any address but loopback. */
enum status plan_check_user(const struct plan *plan, uid_t user, struct fault *fault);

#endif
