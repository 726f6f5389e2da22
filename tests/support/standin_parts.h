/* What the stand-in host's own files share. */
#ifndef ZCHESS_TESTS_STANDIN_PARTS_H
#define ZCHESS_TESTS_STANDIN_PARTS_H

#include "standin.h"
#include "standin_emulation.h"
#include "standin_link.h"

#include <pthread.h>
#include <sys/eventfd.h>

struct standin {
    /* The test's thread alone uses these. */
    pthread_t relay;
    pid_t pid; /* 0 before the start */
    bool ended;
    bool status_seen;
    int status;
    size_t mark;
    struct buf screen_copy, output_copy, errors_copy;

    int wake_relay, wake_test; /* eventfds */

    /* `lock` guards the rest. No test is failed while it is held. */
    pthread_mutex_t lock;
    struct link link;
    struct emulation *terminal;
    struct buf output;
    struct buf input; /* still to be sent */
    bool stalled;
    bool closing;
};

static inline void clear_wake(int fd)
{
    eventfd_t count;

    eventfd_read(fd, &count);
}

static inline void lock(struct standin *host)
{
    pthread_mutex_lock(&host->lock);
}

static inline void unlock(struct standin *host)
{
    pthread_mutex_unlock(&host->lock);
}

/* After a change to what the relay should watch. */
static inline void unlock_and_wake(struct standin *host)
{
    unlock(host);
    eventfd_write(host->wake_relay, 1);
}

/* With the lock held; these never wait. True if there was output. */
bool standin_relay_once(struct standin *host);
void standin_write_input(struct standin *host);

/* Takes what output is waiting, and returns the length of it all. */
size_t standin_read_so_far(struct standin *host);
/* Prints the screen, stops the program and fails the test. */
void standin_give_up(struct standin *host, const char *problem, const char *subject);
/* Gives up if a sanitizer has stopped the program. */
void standin_check_sanitizers(struct standin *host);

#endif
