/* Running one function on several threads. */
#ifndef ZCHESS_BASE_THREADS_H
#define ZCHESS_BASE_THREADS_H

enum {
    THREAD_LIMIT = 256,
};

/* The cores that this process may use, from 1 to THREAD_LIMIT. */
int threads_available(void);

/* Calls `work` on 1..THREAD_LIMIT threads, the caller's included, and waits for them all. The
 * system may refuse some, so the work must not depend on their number. */
void threads_run(int count, void *(*work)(void *), void *argument);

#endif
