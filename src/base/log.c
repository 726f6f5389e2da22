#include "zchess/base/log.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/text.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_log(const char *path)
{
    int flags = O_WRONLY | O_APPEND | O_CLOEXEC | O_NONBLOCK;

    /* The second try is for a log that is retired between the two opens. */
    for (int tries = 0; tries < 2; tries++) {
        int fd = file_create_shared(path, flags);

        if (fd < 0)
            fd = open(path, flags);
        if (fd >= 0)
            return fd;
    }
    return -1;
}

/* Of several writers that find the log full, only the one that locks it and still finds it under
 * its name moves it, so a fresh log never replaces the full one. */
static bool retire_if_full(int fd, size_t coming, const char *home_path, const char *path)
{
    struct stat open_file;
    struct stat named_file;
    char *backup;

    if (fstat(fd, &open_file) != 0 || (size_t)open_file.st_size + coming < LOG_LIMIT_BYTES ||
        flock(fd, LOCK_EX | LOCK_NB) != 0 || stat(path, &named_file) != 0 ||
        named_file.st_ino != open_file.st_ino)
        return false;
    backup = path_join(home_path, "ZCHESS.BAK");
    rename(path, backup);
    free(backup);
    return true;
}

void log_write(const char *home_path, const char *who, const char *format, ...)
{
    char stamp[TIME_BYTES];
    char *path = path_join(home_path, "ZCHESS.LOG");
    struct buf event = {0};
    struct buf line = {0};
    va_list args;
    int fd;

    va_start(args, format);
    buf_vprintf(&event, format, args);
    va_end(args);
    buf_printf(&line, "%s ", clock_format(clock_now(), CLOCK_STAMP, stamp));
    text_add_clean(&line, *who ? who : "-");
    buf_add_text(&line, ": ");
    text_add_clean(&line, buf_text(&event));
    buf_add_char(&line, '\n');

    fd = open_log(path);
    if (fd >= 0 && retire_if_full(fd, line.len, home_path, path)) {
        close(fd);
        fd = open_log(path);
    }
    if (fd >= 0) {
        dprintf(fd, "%s", line.data);
        close(fd);
    }
    buf_free(&line);
    buf_free(&event);
    free(path);
}
