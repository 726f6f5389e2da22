#include "signals.h"

#include "zchess/base/memory.h"

#include <sys/signalfd.h>
#include <unistd.h>

static const struct {
    int number;
    const char *name;
} endings[] = {
    {SIGHUP, "SIGHUP"},
    {SIGTERM, "SIGTERM"},
    {SIGINT, "SIGINT"},
    {SIGQUIT, "SIGQUIT"},
};

enum status signals_open(struct signals *signals, struct fault *fault)
{
    sigset_t watched;

    sigemptyset(&watched);
    sigaddset(&watched, SIGWINCH);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        sigaddset(&watched, endings[i].number);
    signals->fd = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
    if (signals->fd < 0)
        return fault_errno(fault, "watch", "signals");
    sigprocmask(SIG_BLOCK, &watched, &signals->old_mask);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &signals->old_pipe);
    return STATUS_OK;
}

const char *signals_take(struct signals *signals, bool *resized)
{
    struct signalfd_siginfo info;
    const char *ending = NULL;

    while (read(signals->fd, &info, sizeof info) == sizeof info) {
        if (info.ssi_signo == SIGWINCH)
            *resized = true;
        for (size_t i = 0; i < COUNT_OF(endings) && !ending; i++) {
            if (endings[i].number == (int)info.ssi_signo)
                ending = endings[i].name;
        }
    }
    return ending;
}

void signals_close(struct signals *signals, bool restore)
{
    close(signals->fd);
    if (restore) {
        sigaction(SIGPIPE, &signals->old_pipe, NULL);
        sigprocmask(SIG_SETMASK, &signals->old_mask, NULL);
    }
}
