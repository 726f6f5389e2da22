#include "secret.h"

#include "zchess/base/memory.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/signalfd.h>
#include <termios.h>
#include <unistd.h>

enum reading {
    READ_DONE,
    READ_INTERRUPTED,
    READ_FAILED, /* see errno */
};

/* Reads up to CR, LF or the end of input, and no further. `signals` is a signalfd, or -1. */
static enum reading read_line(int signals, char out[SECRET_BYTES])
{
    memset(out, 0, SECRET_BYTES);
    for (size_t len = 0; len + 1 < SECRET_BYTES; len++) {
        struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {signals, POLLIN, 0}};
        char byte = '\n';

        if (poll(watched, COUNT_OF(watched), -1) < 0)
            return READ_FAILED;
        if (watched[1].revents)
            return READ_INTERRUPTED;
        if (read(STDIN_FILENO, &byte, 1) < 0)
            return READ_FAILED;
        if (byte == '\n' || byte == '\r')
            break;
        /* A NUL would cut the password short unseen; another control character gets it refused. */
        out[len] = (char)(byte ? byte : '\a');
    }
    return READ_DONE;
}

static enum reading read_unseen(const char *prompt, int signals, char out[SECRET_BYTES])
{
    struct termios usual;
    struct termios quiet;
    enum reading reading;
    bool whole;

    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return READ_FAILED;
    quiet = usual;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    if (tcsetattr(STDIN_FILENO, TCSANOW, &quiet) != 0)
        return READ_FAILED;
    fputs(prompt, stderr);
    reading = read_line(signals, out);
    /* What is left of a secret must not reach the shell. */
    whole = reading == READ_DONE && strlen(out) + 1 < SECRET_BYTES;
    tcsetattr(STDIN_FILENO, whole ? TCSANOW : TCSAFLUSH, &usual);
    fputc('\n', stderr);
    return reading;
}

/* A signal is held back until echo is on again, and then has its usual effect. If the process
 * outlives it, as after Ctrl-Z and `fg`, the question is put again. */
static enum reading ask(const char *prompt, char out[SECRET_BYTES])
{
    static const int held_back[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    enum reading reading = READ_INTERRUPTED;
    sigset_t held;
    sigset_t before;
    int signals;

    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(held_back); i++)
        sigaddset(&held, held_back[i]);
    signals = signalfd(-1, &held, SFD_CLOEXEC);
    if (signals < 0)
        return READ_FAILED;
    while (reading == READ_INTERRUPTED) {
        sigprocmask(SIG_BLOCK, &held, &before);
        reading = read_unseen(prompt, signals, out);
        sigprocmask(SIG_UNBLOCK, &held, NULL);
        sigprocmask(SIG_SETMASK, &before, NULL);
    }
    close(signals);
    return reading;
}

static enum status ask_twice(char password[SECRET_BYTES], struct fault *fault)
{
    char again[SECRET_BYTES];
    enum status status = STATUS_OK;

    if (ask("New password: ", password) != READ_DONE || ask("Once more: ", again) != READ_DONE)
        status = fault_errno(fault, "read", "the terminal");
    else if (strcmp(password, again) != 0)
        status = fault_set(fault, STATUS_REFUSED, "the two passwords differ");
    explicit_bzero(again, sizeof again);
    return status;
}

static enum status read_piped(char password[SECRET_BYTES], struct fault *fault)
{
    const size_t mark = strlen(UTF8_MARK);

    if (read_line(-1, password) != READ_DONE)
        return fault_errno(fault, "read", "standard input");
    if (strncmp(password, UTF8_MARK, mark) == 0)
        memmove(password, password + mark, SECRET_BYTES - mark);
    return STATUS_OK;
}

enum status secret_read(char password[SECRET_BYTES], struct fault *fault)
{
    if (!isatty(STDIN_FILENO))
        return read_piped(password, fault);
    return ask("Password: ", password) == READ_DONE ? STATUS_OK
                                                    : fault_errno(fault, "read", "the terminal");
}

enum status secret_read_new(char password[SECRET_BYTES], struct fault *fault)
{
    return isatty(STDIN_FILENO) ? ask_twice(password, fault) : read_piped(password, fault);
}
