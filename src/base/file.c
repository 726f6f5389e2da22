#include "zchess/base/file.h"

#include "zchess/base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_MARK ".zchess-draft-"

char *path_join(const char *folder, const char *name)
{
    struct buf path = {0};

    if (name[0] != '/') {
        buf_add_text(&path, folder);
        if (path.len > 0 && path.data[path.len - 1] != '/')
            buf_add_char(&path, '/');
    }
    buf_add_text(&path, name);
    return buf_take(&path);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *path_find(const char *folder, const char *name)
{
    char *path = path_join(folder, name);
    DIR *dir = file_exists(path) ? NULL : opendir(folder);

    if (!dir)
        return path;
    for (const struct dirent *entry; (entry = readdir(dir));) {
        if (strcasecmp(entry->d_name, name) == 0) {
            free(path);
            path = path_join(folder, entry->d_name);
            break;
        }
    }
    closedir(dir);
    return path;
}

char *path_of_program(void)
{
    return realpath("/proc/self/exe", NULL);
}

bool paths_are_same(const char *one, const char *other)
{
    struct stat first;
    struct stat second;

    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool folder_exists(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static enum status read_all(int fd, const char *path, size_t limit, struct buf *out,
                            struct fault *fault)
{
    struct stat info;
    size_t total = 0;

    if (fstat(fd, &info) != 0 || !S_ISREG(info.st_mode))
        return fault_set(fault, STATUS_REFUSED, "%s is not a regular file", path);
    for (;;) {
        char block[4096];
        ssize_t got = read(fd, block, sizeof block);

        if (got == 0)
            return STATUS_OK;
        if (got < 0)
            return fault_errno(fault, "read", path);
        total += (size_t)got;
        if (total > limit)
            return fault_set(fault, STATUS_REFUSED, "%s is larger than the limit of %zu KiB", path,
                             limit / 1024);
        buf_add(out, block, (size_t)got);
    }
}

enum status file_read(const char *path, size_t limit, struct buf *out, struct fault *fault)
{
    /* O_NONBLOCK, or opening a FIFO would wait for a writer. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    enum status status;

    if (fd < 0) {
        bool missing = errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG;

        fault_errno(fault, "read", path);
        return missing ? STATUS_REFUSED : STATUS_SYSTEM;
    }
    status = read_all(fd, path, limit, out, fault);
    close(fd);
    return status;
}

bool file_has_bytes(const char *path, const struct buf *bytes)
{
    struct buf old = {0};
    struct fault unread;
    bool same = file_read(path, bytes->len, &old, &unread) == STATUS_OK && old.len == bytes->len &&
                memcmp(buf_text(&old), buf_text(bytes), old.len) == 0;

    buf_free(&old);
    return same;
}

bool file_write_all(int fd, const char *bytes, size_t len)
{
    while (len > 0) {
        ssize_t sent = write(fd, bytes, len);

        if (sent < 0)
            return false;
        bytes += sent;
        len -= (size_t)sent;
    }
    return true;
}

static bool inherit_access(int fd, const char *path, mode_t mode)
{
    struct stat old;

    if (stat(path, &old) != 0)
        return fchmod(fd, mode) == 0;
    /* Only root can give a file away, but any member can keep it in its group. */
    if (fchown(fd, old.st_uid, old.st_gid) != 0 && fchown(fd, (uid_t)-1, old.st_gid) != 0 &&
        errno != EPERM && errno != EINVAL)
        return false;
    return fchmod(fd, old.st_mode & 07777) == 0;
}

/* Makes a rename survive a power cut. Some file systems cannot, and the file is whole either way.
 */
static void flush_folder_of(const char *path)
{
    struct buf folder = {0};
    int fd;

    buf_printf(&folder, "%.*s.", (int)(path_name(path) - path), path);
    fd = open(folder.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    buf_free(&folder);
}

enum status file_replace(const char *path, const char *bytes, size_t len, mode_t mode,
                         struct fault *fault)
{
    char *linked = realpath(path, NULL);
    const char *target = linked ? linked : path;
    struct buf draft = {0};
    enum status status = STATUS_OK;
    int fd;

    buf_printf(&draft, "%s" DRAFT_MARK "XXXXXX", target);
    fd = mkostemp(draft.data, O_CLOEXEC);
    if (fd < 0) {
        status = fault_errno(fault, "write", path);
        goto done;
    }
    flock(fd, LOCK_EX); /* against folder_sweep_drafts */
    if (!inherit_access(fd, target, mode) || !file_write_all(fd, bytes, len) || fsync(fd) != 0 ||
        rename(draft.data, target) != 0) {
        status = fault_errno(fault, "write", path);
        unlink(draft.data);
    } else {
        flush_folder_of(target);
    }
    close(fd);
done:
    buf_free(&draft);
    free(linked);
    return status;
}

void folder_sweep_drafts(const char *folder)
{
    DIR *dir = opendir(folder);

    if (!dir)
        return;
    for (const struct dirent *entry; (entry = readdir(dir));) {
        int fd = strstr(entry->d_name, DRAFT_MARK)
                     ? openat(dirfd(dir), entry->d_name, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
                     : -1;

        if (fd < 0)
            continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(dir), entry->d_name, 0);
        close(fd);
    }
    closedir(dir);
}

int file_create_shared(const char *path, int flags)
{
    int fd = open(path, flags | O_CREAT | O_EXCL | O_CLOEXEC, 0660);

    if (fd >= 0)
        fchmod(fd, 0660);
    return fd;
}

enum status folder_make(const char *path, mode_t mode, struct fault *fault)
{
    char *partial;

    if (folder_exists(path))
        return STATUS_OK;
    partial = memory_copy_text(path);
    for (char *at = partial; *at; at++) {
        if (at > partial && *at == '/' && at[strspn(at, "/")]) {
            *at = '\0';
            mkdir(partial, 0777); /* a failure shows below */
            *at = '/';
        }
    }
    free(partial);
    if (mkdir(path, mode) == 0 ? chmod(path, mode) != 0 : errno != EEXIST || !folder_exists(path))
        return fault_errno(fault, "make the folder", path);
    return STATUS_OK;
}
