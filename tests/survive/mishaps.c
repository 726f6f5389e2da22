/* The calls are defined here, so the library's checking wrappers must not be. */
#undef _FORTIFY_SOURCE

#include "mishaps.h"

#include "../support/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum {
    LONGEST_FUSE_NS = 400000,
    AT_POSITION = -1, /* an offset, as pwritev2 takes it */
};

static struct mishap armed;
static struct disk *disk;
static bool struck;
static int flushes;
static int64_t date_ahead;
static int64_t steady_ahead;

void *mishap_share(unsigned bytes)
{
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    assert_true(block != MAP_FAILED);
    return block;
}

struct disk *mishap_disk(void)
{
    if (!disk)
        disk = mishap_share(sizeof *disk);
    return disk;
}

void mishap_arm(struct mishap plan)
{
    armed = plan;
}

bool mishap_struck(void)
{
    return struck;
}

int mishap_flushes(void)
{
    return flushes;
}

void mishap_pass_time(int64_t date_seconds, int64_t steady_seconds)
{
    date_ahead += date_seconds;
    steady_ahead += steady_seconds;
}

static bool one_in(int odds)
{
    return odds > 0 && unit_random(&armed.seed) % (uint32_t)odds == 0;
}

/* This reaches the places between two calls, such as a change to SQLite's shared memory. */
static void kill_soon(void)
{
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec delay = {.it_value.tv_nsec = 1 + unit_random(&armed.seed) % LONGEST_FUSE_NS};
    timer_t timer;

    if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0 ||
        timer_settime(timer, 0, &delay, NULL) != 0)
        raise(SIGKILL);
}

/* True if the process is to die at this step. */
static bool fuse_ends(void)
{
    if (armed.steps_to_live == 0 || --armed.steps_to_live > 0)
        return false;
    if (one_in(2))
        return true;
    kill_soon();
    return false;
}

static void step(void)
{
    if (fuse_ends())
        raise(SIGKILL);
}

static int fail_with(int error, atomic_int *count)
{
    struck = true;
    ++*count;
    errno = error;
    return -1;
}

static bool is_at(const struct stat *file, const char *path)
{
    struct stat named;

    return path && stat(path, &named) == 0 && named.st_ino == file->st_ino;
}

/* How many of the bytes the disk has room for. */
static size_t take_room(off_t offset, size_t len, off_t size)
{
    int growth = (int)(offset + (off_t)len - size);
    int room;

    if (!disk->limited || growth <= 0)
        return len;
    room = atomic_fetch_sub(&disk->room, growth);
    if (room >= growth)
        return len;
    disk->room = 0;
    return room > 0 && (size_t)(growth - room) < len ? len - (size_t)(growth - room) : 0;
}

static ssize_t really_write(int fd, const void *bytes, size_t len, off_t offset)
{
    return pwritev2(fd, &(struct iovec){(void *)bytes, len}, 1, offset, 0);
}

static ssize_t write_at(int fd, const void *bytes, size_t len, off_t offset)
{
    struct stat file;

    if (!armed.seed || len == 0 || fd <= STDERR_FILENO || fstat(fd, &file) != 0 ||
        !S_ISREG(file.st_mode))
        return really_write(fd, bytes, len, offset);
    if (fuse_ends() || is_at(&file, armed.fatal)) {
        really_write(fd, bytes, one_in(2) ? unit_random(&armed.seed) % len : 0, offset);
        raise(SIGKILL);
    }
    if (one_in(armed.write_odds) && !is_at(&file, armed.spared)) {
        really_write(fd, bytes, one_in(2) ? unit_random(&armed.seed) % len : 0, offset);
        return fail_with(EIO, &disk->failed_writes);
    }
    len = take_room(offset == AT_POSITION ? file.st_size : offset, len, file.st_size);
    return len > 0 ? really_write(fd, bytes, len, offset)
                   : fail_with(ENOSPC, &disk->refused_writes);
}

ssize_t write(int fd, const void *buf, size_t n)
{
    return write_at(fd, buf, n, AT_POSITION);
}

ssize_t pwrite(int fd, const void *buf, size_t nbytes, off_t offset)
{
    return write_at(fd, buf, nbytes, offset);
}

int fsync(int fd)
{
    (void)fd;
    step();
    if (one_in(armed.flush_odds))
        return fail_with(EIO, &disk->failed_flushes);
    flushes++;
    return 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

int ftruncate(int fd, off_t length)
{
    step();
    return (int)syscall(SYS_ftruncate, fd, (long)length);
}

int rename(const char *old, const char *new)
{
    step();
    return renameat(AT_FDCWD, old, AT_FDCWD, new);
}

int unlink(const char *name)
{
    step();
    return unlinkat(AT_FDCWD, name, 0);
}

int flock(int fd, int operation)
{
    step();
    return (int)syscall(SYS_flock, fd, operation);
}

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    timespec_get(tp, TIME_UTC);
    tp->tv_sec += clock_id == CLOCK_REALTIME ? date_ahead : steady_ahead;
    return 0;
}
