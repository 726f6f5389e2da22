#include "zchess/base/threads.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>

int threads_available(void)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;

    return count < THREAD_LIMIT ? count : THREAD_LIMIT;
}

void threads_run(int count, void *(*work)(void *), void *argument)
{
    pthread_t others[THREAD_LIMIT];
    int started = 0;

    assert(count >= 1 && count <= THREAD_LIMIT);
    while (started + 1 < count && pthread_create(&others[started], NULL, work, argument) == 0)
        started++;
    work(argument);
    while (started > 0)
        pthread_join(others[--started], NULL);
}
