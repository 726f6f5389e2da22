#include "talker.h"

#include "zchess/base/clock.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum status talker_start(struct talker *talker, char *const *words, struct fault *fault)
{
    enum status status;
    int ends[2];

    *talker = (struct talker){0};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fault_errno(fault, "make a line for", words[0]);
    status = child_start(
        &(struct child_plan){
            .words = words, .in = ends[1], .out = ends[1], .errors = CHILD_NOTHING},
        &talker->child, fault);
    close(ends[1]);
    if (status == STATUS_OK) {
        talker->fd = ends[0];
    } else {
        talker->child = 0;
        close(ends[0]);
    }
    return status;
}

bool talker_listen(struct talker *talker, int64_t deadline_ms, size_t limit)
{
    int64_t left_ms = deadline_ms - clock_steady_ms();
    char bytes[16384];
    ssize_t got;

    if (left_ms <= 0 || poll(&(struct pollfd){talker->fd, POLLIN, 0}, 1, (int)left_ms) <= 0)
        return false;
    got = read(talker->fd, bytes, sizeof bytes);
    if (got > 0)
        buf_add(&talker->heard, bytes, (size_t)got);
    return got > 0 && talker->heard.len <= limit;
}

int talker_stop(struct talker *talker, int patience_ms)
{
    int code = 0;

    if (talker->child) {
        close(talker->fd);
        child_has_ended(talker->child, patience_ms);
        code = child_finish(talker->child, 0);
    }
    buf_free(&talker->heard);
    talker->child = 0;
    return code;
}
