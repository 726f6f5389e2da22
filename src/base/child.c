#include "zchess/base/child.h"

#include "zchess/base/buf.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    WAIT_STEP_MS = 2,
};

void arguments_add(struct arguments *arguments, const char *word)
{
    arguments->word = memory_resize(arguments->word, arguments->count + 2, sizeof(char *));
    arguments->word[arguments->count++] = memory_copy_text(word);
    arguments->word[arguments->count] = NULL;
}

void arguments_free(struct arguments *arguments)
{
    for (size_t i = 0; i < arguments->count; i++)
        free(arguments->word[i]);
    free(arguments->word);
    *arguments = (struct arguments){0};
}

/* Steps past one word. Returns the quote that it leaves open, or 0. */
static char take_word(const char **text, struct buf *word)
{
    char quote = 0;

    for (; **text && (quote || !strchr(" \t", **text)); ++*text) {
        if (**text == quote)
            quote = 0;
        else if (!quote && strchr("\"'", **text))
            quote = **text;
        else
            buf_add_char(word, **text);
    }
    return quote;
}

enum status arguments_split(const char *text, struct arguments *out, struct fault *fault)
{
    char quote = 0;

    *out = (struct arguments){0};
    while (*(text += strspn(text, " \t"))) {
        struct buf word = {0};

        quote = take_word(&text, &word);
        arguments_add(out, buf_text(&word));
        buf_free(&word);
    }
    if (!quote && out->count > 0 && *out->word[0])
        return STATUS_OK;
    arguments_free(out);
    if (quote)
        return fault_set(fault, STATUS_REFUSED, "the command has a %c that is not closed", quote);
    return fault_set(fault, STATUS_REFUSED, "the command names no program");
}

static bool is_overridden(const char *variable, char *const *overrides)
{
    for (; overrides && *overrides; overrides++) {
        if (strncmp(variable, *overrides, strcspn(*overrides, "=") + 1) == 0)
            return true;
    }
    return false;
}

static struct arguments environment_with(char *const *overrides)
{
    struct arguments all = {.word = memory_new(1, sizeof(char *))};

    for (char **variable = environ; variable && *variable; variable++) {
        if (!is_overridden(*variable, overrides))
            arguments_add(&all, *variable);
    }
    for (; overrides && *overrides; overrides++)
        arguments_add(&all, *overrides);
    return all;
}

/* Each source is first moved above them all, since it may itself be one of the targets. */
static int plan_streams(const struct child_plan *plan, posix_spawn_file_actions_t *actions)
{
    int source[] = {plan->in, plan->out, plan->errors, [CHILD_EXTRA_FD] = plan->extra};
    const char *device = plan->terminal ? plan->terminal : "/dev/null";
    int count = CHILD_EXTRA_FD + (plan->extra > 0);
    int spare = count;
    int error = 0;

    if (plan->terminal)
        source[0] = source[1] = source[2] = CHILD_NOTHING;
    for (int fd = 0; fd < count; fd++)
        spare = source[fd] < spare ? spare : source[fd] + 1;
    for (int fd = 0; fd < count && !error; fd++) {
        if (source[fd] != CHILD_NOTHING)
            error = posix_spawn_file_actions_adddup2(actions, source[fd], spare + fd);
    }
    for (int fd = 0; fd < count && !error; fd++) {
        if (source[fd] != CHILD_NOTHING)
            error = posix_spawn_file_actions_adddup2(actions, spare + fd, fd);
        else
            error = posix_spawn_file_actions_addopen(actions, fd, device, O_RDWR, 0);
    }
    return error ? error : posix_spawn_file_actions_addclosefrom_np(actions, count);
}

static void plan_signals(posix_spawnattr_t *attributes)
{
    struct sigaction on_child;
    sigset_t signals;

    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    if (sigaction(SIGCHLD, NULL, &on_child) == 0 && on_child.sa_handler == SIG_IGN)
        sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
}

enum status child_start(const struct child_plan *plan, pid_t *child, struct fault *fault)
{
    struct arguments environment = environment_with(plan->variables);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    enum status status = STATUS_OK;
    int error;

    if (posix_spawn_file_actions_init(&actions) != 0 || posix_spawnattr_init(&attributes) != 0)
        memory_exhausted();
    plan_signals(&attributes);
    error = plan_streams(plan, &actions);
    if (!error && plan->folder)
        error = posix_spawn_file_actions_addchdir_np(&actions, plan->folder);
    if (!error)
        error = posix_spawnp(child, plan->words[0], &actions, &attributes, plan->words,
                             environment.word);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    arguments_free(&environment);
    if (error) {
        errno = error;
        status = fault_errno(fault, "run", plan->words[0]);
        errno = error;
    }
    return status;
}

bool child_has_ended(pid_t child, int timeout_ms)
{
    int64_t deadline_ms = clock_steady_ms() + timeout_ms;

    for (;;) {
        siginfo_t info = {0};

        if (waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid)
            return true;
        if (clock_steady_ms() >= deadline_ms)
            return false;
        poll(NULL, 0, WAIT_STEP_MS);
    }
}

/* Until it is collected the child keeps its number, so the group cannot be a stranger's. */
int child_finish(pid_t child, int grace_ms)
{
    int how = 0;

    kill(-child, SIGHUP);
    kill(-child, SIGCONT);
    child_has_ended(child, grace_ms);
    kill(-child, SIGKILL);
    while (waitpid(child, &how, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(how) ? -WTERMSIG(how) : WEXITSTATUS(how);
}
