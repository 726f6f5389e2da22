/* For LD_PRELOAD: both clocks stand at $PINNED_TIME seconds, and the boot's id is $PINNED_BOOT.
 * With $PINNED_CREEP, each reading is a millisecond later than the last. */
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const char *pinned(const char *name)
{
    const char *value = getenv(name);

    if (!value)
        abort();
    return value;
}

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    static long readings;
#ifdef SYS_clock_gettime64
    long call = SYS_clock_gettime64;
#else
    long call = SYS_clock_gettime;
#endif

    if (clock_id != CLOCK_REALTIME && clock_id != CLOCK_BOOTTIME)
        return (int)syscall(call, clock_id, tp);
    *tp = (struct timespec){.tv_sec = strtoll(pinned("PINNED_TIME"), NULL, 10)};
    if (getenv("PINNED_CREEP")) {
        tp->tv_sec += ++readings / 1000;
        tp->tv_nsec = readings % 1000 * 1000000;
    }
    return 0;
}

static int open_boot_id(void)
{
    const char *id = pinned("PINNED_BOOT");
    int fd = memfd_create("boot_id", MFD_CLOEXEC);

    if (pwrite(fd, id, strlen(id), 0) < 0)
        abort();
    return fd;
}

int open(const char *file, int oflag, ...)
{
    mode_t mode = 0;
    va_list rest;

    if (strcmp(file, "/proc/sys/kernel/random/boot_id") == 0)
        return open_boot_id();
    va_start(rest, oflag);
    if (oflag & O_CREAT || (oflag & O_TMPFILE) == O_TMPFILE)
        mode = va_arg(rest, mode_t);
    va_end(rest);
    return openat(AT_FDCWD, file, oflag, mode);
}
