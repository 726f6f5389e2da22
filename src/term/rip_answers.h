/* A RIP terminal's answers, which are plain text among the keys. */
#ifndef ZCHESS_TERM_RIP_ANSWERS_H
#define ZCHESS_TERM_RIP_ANSWERS_H

#include "zchess/term/keys.h"

/* The answers that are looked for. */
struct rip_due {
    bool version;
    int files;
};

bool rip_answer_may_start(const struct rip_due *due, unsigned char byte);
/* For bytes that may start one. False if they are typing; else `*used` is the answer's length, or
 * 0 if it is too early to say. */
bool rip_answer_read(const unsigned char *at, size_t len, size_t *used, struct key *key);
/* Notes that whatever began with `byte` is done with. */
void rip_answer_settle(struct rip_due *due, unsigned char byte, bool was_file);

#endif
