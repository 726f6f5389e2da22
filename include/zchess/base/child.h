/* Other programs: their command lines, and starting and ending them. No shell is ever involved. */
#ifndef ZCHESS_BASE_CHILD_H
#define ZCHESS_BASE_CHILD_H

#include "zchess/base/fault.h"

#include <stdbool.h>
#include <sys/types.h>

/* A zeroed struct is an empty list. */
struct arguments {
    char **word; /* NULL until something is added, then NULL-ended */
    size_t count;
};

/* Blanks and tabs part the words; '...' and "..." keep theirs and may join other text. Nothing else
 * is special, not even a backslash. An open quote or no word is STATUS_REFUSED, and `out` is empty.
 * Fill in placeholders afterwards, word by word, so that a value can never become two words. */
enum status arguments_split(const char *text, struct arguments *out, struct fault *fault);
/* Adds a copy. */
void arguments_add(struct arguments *arguments, const char *word);
void arguments_free(struct arguments *arguments);

enum {
    CHILD_NOTHING = -1, /* in place of a descriptor: /dev/null */
    CHILD_EXTRA_FD = 3,
};

struct child_plan {
    char *const *words;     /* NULL-ended; a first word without a slash is looked for in PATH */
    char *const *variables; /* NULL, or NULL-ended NAME=VALUE, which override our environment */
    const char *folder;     /* NULL to stay; a relative program is found from here */
    int in, out, errors;    /* set all three; they stay ours to close */
    const char *terminal;   /* NULL, or a device that controls the child and replaces those three */
    int extra;              /* 0, or a descriptor that the child gets as CHILD_EXTRA_FD */
};

/* The child leads a new session and process group, has no signal blocked or ignored, and inherits
 * no other descriptor. One that cannot be run is STATUS_SYSTEM, with errno. If we were started with
 * SIGCHLD ignored, that is undone, or nobody could learn how the child ended. */
enum status child_start(const struct child_plan *plan, pid_t *child, struct fault *fault);

/* Waits up to `timeout_ms`, which may be 0. The child stays to be collected by child_finish. */
bool child_has_ended(pid_t child, int timeout_ms);

/* Sends the group SIGHUP, gives the child `grace_ms` to end, kills what is left of the group and
 * collects the child. Returns its exit code, or minus the signal that ended it. */
int child_finish(pid_t child, int grace_ms);

#endif
