/* A slower disk, for LD_PRELOAD: each flush takes 2 ms more. */
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static int flush_slowly(long call, int fd)
{
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    return (int)syscall(call, fd);
}

int fsync(int fd)
{
    return flush_slowly(SYS_fsync, fd);
}

int fdatasync(int fildes)
{
    return flush_slowly(SYS_fdatasync, fildes);
}
