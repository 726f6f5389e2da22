/* Adding to a file that other programs also write, empty or move. */
#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RETRY_MS = 2
};

static int open_or_make(const char *path, mode_t mode)
{
    const int flags = O_RDWR | O_APPEND | O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
    int fd = file_create_shared(path, flags);

    if (fd < 0)
        return errno == EEXIST ? open(path, flags) : -1;
    fchmod(fd, mode);
    return fd;
}

/* False also if the file was moved away before the lock was had. */
static bool lock(int fd, const char *path, const struct stat *opened)
{
    struct flock whole = {.l_type = F_WRLCK};
    struct stat named;

    return fcntl(fd, F_OFD_SETLK, &whole) == 0 && stat(path, &named) == 0 &&
           named.st_ino == opened->st_ino;
}

enum status file_open_to_add(const char *path, mode_t mode, int wait_ms, int *fd,
                             struct fault *fault)
{
    const int64_t give_up_ms = clock_steady_ms() + wait_ms;

    do {
        struct stat opened;
        bool regular;

        *fd = open_or_make(path, mode);
        if (*fd < 0)
            return fault_errno(fault, "add to", path);
        regular = fstat(*fd, &opened) == 0 && S_ISREG(opened.st_mode);
        if (regular && lock(*fd, path, &opened))
            return STATUS_OK;
        close(*fd);
        *fd = -1;
        if (!regular)
            return fault_set(fault, STATUS_SYSTEM, "%s is not a regular file", path);
        poll(NULL, 0, RETRY_MS);
    } while (clock_steady_ms() < give_up_ms);
    return fault_set(fault, STATUS_SYSTEM, "another program keeps %s locked", path);
}

enum status file_add(int fd, const char *path, const struct buf *bytes, struct fault *fault)
{
    off_t size = lseek(fd, 0, SEEK_END);

    if (file_write_all(fd, bytes->data, bytes->len) && fdatasync(fd) == 0)
        return STATUS_OK;
    fault_errno(fault, "add to", path);
    if (ftruncate(fd, size) != 0)
        fault_errno(fault, "take half an entry out of", path);
    return STATUS_SYSTEM;
}
