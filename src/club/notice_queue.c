/* Notices wait as files, a value to a line. Whoever holds the folder's lock is the courier, who
 * delivers them one at a time, so a burst or a hanging command never means many processes. */
#include "notice.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    NOTICE_FILE_LIMIT = 16 * 1024,
    STALE_HOURS = 6,
    LOCK_FD = 3,
};

static int is_queued(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* The settings are read afresh, so that a sysop who mends the command need not wait. */
static enum status deliver(const char *home_path, const struct notice *notice, struct fault *fault)
{
    struct home home = {0};
    enum status status = home_load(&home, home_path, NULL, fault);

    if (status == STATUS_OK && *home.config.notify_command)
        status = notice_deliver(&home, notice, fault);
    home_free(&home);
    return status;
}

static void deliver_file(const char *home_path, const char *path)
{
    struct notice notice = {{[NOTICE_PLAYER] = ""}};
    struct lines lines;
    struct fault fault;
    struct stat info;
    enum status status = lines_load(path, NOTICE_FILE_LIMIT, &lines, &fault);

    for (size_t i = 0; i < lines.count && i < NOTICE_FIELDS; i++)
        notice.value[i] = lines.line[i];
    if (status == STATUS_OK && lines.count != NOTICE_FIELDS)
        status = fault_set(&fault, STATUS_REFUSED, "a queued notice was damaged");
    if (status == STATUS_OK && stat(path, &info) == 0 &&
        clock_now() - info.st_mtime > (int64_t)STALE_HOURS * HOUR_SECONDS)
        status = fault_set(&fault, STATUS_REFUSED, "a notice was dropped after waiting %d hours",
                           STALE_HOURS);
    if (status == STATUS_OK)
        status = deliver(home_path, &notice, &fault);
    if (status != STATUS_OK)
        log_write(home_path, notice.value[NOTICE_PLAYER], "notify_command: %s", fault.text);
    lines_free(&lines);
}

/* False if one could not be taken. Each is moved aside, as a newer one may come in its name. */
static bool deliver_queued(const char *home_path, const char *folder)
{
    char *taken = path_join(folder, ".taken");
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_queued, versionsort);
    int done = 0;

    for (int i = 0; i < count; i++) {
        char *path = path_join(folder, entries[i]->d_name);

        if (rename(path, taken) == 0) {
            deliver_file(home_path, taken);
            remove(taken);
            done++;
        }
        free(path);
        free(entries[i]);
    }
    free(entries);
    free(taken);
    return done == count;
}

static bool has_queued(const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_queued, NULL);

    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return count > 0;
}

/* The look after unlocking finds a notice whose sender saw the lock still held. */
static void be_courier(const struct home *home, const char *folder)
{
    bool took_all;

    do {
        took_all = deliver_queued(home->path, folder);
        flock(LOCK_FD, LOCK_UN);
    } while (took_all && has_queued(folder) && flock(LOCK_FD, LOCK_EX | LOCK_NB) == 0);
}

/* In a new process: lets go of the caller's line, the database and every lock but `lock`. */
static void detach(int lock)
{
    sigset_t none;
    int nothing;

    setsid();
    dup2(lock, LOCK_FD);
    closefrom(LOCK_FD + 1);
    nothing = open("/dev/null", O_RDWR);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nothing, fd);
    close(nothing);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* The courier is a grandchild, so that there is nothing left for this process to wait for. */
static enum status start_courier(const struct home *home, const char *folder, int lock,
                                 struct fault *fault)
{
    pid_t child = fork();
    int failed = 0;

    if (child == 0) {
        detach(lock);
        child = fork();
        if (child == 0)
            be_courier(home, folder);
        _exit(child < 0);
    }
    while (child > 0 && waitpid(child, &failed, 0) < 0 && errno == EINTR)
        continue;
    if (child < 0 || failed)
        return fault_set(fault, STATUS_SYSTEM, "cannot start a process");
    return STATUS_OK;
}

static enum status call_courier(const struct home *home, const char *folder, struct fault *fault)
{
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    enum status status = STATUS_OK;

    if (lock < 0)
        return fault_errno(fault, "open", folder);
    if (flock(lock, LOCK_EX | LOCK_NB) == 0)
        status = start_courier(home, folder, lock, fault);
    close(lock);
    return status;
}

/* With no flush, which would hold up the move. */
static enum status enqueue(const char *folder, const char *name, const struct notice *notice,
                           struct fault *fault)
{
    char *path = path_join(folder, name);
    struct buf draft = {0};
    struct buf text = {0};
    enum status status = STATUS_OK;
    int fd;

    buf_printf(&draft, "%s/.%ld", folder, (long)getpid());
    for (int i = 0; i < NOTICE_FIELDS; i++)
        buf_printf(&text, "%s\n", notice->value[i]);
    unlink(draft.data);
    fd = file_create_shared(draft.data, O_WRONLY | O_CLOEXEC);
    if (fd < 0 || !file_write_all(fd, text.data, text.len) || rename(draft.data, path) != 0) {
        status = fault_errno(fault, "write", path);
        unlink(draft.data);
    }
    if (fd >= 0)
        close(fd);
    buf_free(&text);
    buf_free(&draft);
    free(path);
    return status;
}

void notice_post(const struct club *club, const char *name, const struct notice *notice)
{
    const struct home *home = club->home;
    char *folder = path_join(home->path, "notices");
    struct fault fault;
    enum status status = folder_make(folder, 02770, &fault);

    if (status == STATUS_OK)
        status = enqueue(folder, name, notice, &fault);
    if (status == STATUS_OK)
        status = call_courier(home, folder, &fault);
    if (status != STATUS_OK)
        log_write(home->path, notice->value[NOTICE_PLAYER], "notify_command: %s", fault.text);
    free(folder);
}
