/* A caller with a RIP terminal, who reaches the door through the real program. */
#ifndef ZCHESS_TESTS_RIP_CALLER_H
#define ZCHESS_TESTS_RIP_CALLER_H

#include "door.h"
#include "rip_terminal.h"

#define RIP_154 "RIPSCRIP015410"

struct rip_caller {
    struct standin *host; /* never marked */
    struct rip_terminal *terminal;
    size_t taken; /* bytes of the host's output */
};

/* `version` and `holds` are the terminal's. Waits for nothing. */
struct rip_caller rip_dial(struct door *door, const char *version, const char *holds,
                           const char *const *args);
void rip_hang_up(struct rip_caller *caller);

/* Each waits for a new, whole frame that has the phrase within a row, and returns its bytes. */
size_t rip_wait(struct rip_caller *caller, const char *phrase);
size_t rip_press(struct rip_caller *caller, const char *keys, const char *phrase);
size_t rip_click_on(struct rip_caller *caller, const char *text, const char *phrase);
/* A square is named as it is with White at the bottom. */
size_t rip_click_square(struct rip_caller *caller, const char *square, const char *phrase);

/* Takes in what has come, for a caller who is not in graphics. */
void rip_catch_up(struct rip_caller *caller);
/* In the middle of the square. */
struct rip_pixel rip_square(const struct rip_caller *caller, const char *square);

#endif
