/* A stand-in for a BBS and the caller's terminal, around a real process.
 *
 *     struct standin *host = standin_new(&(struct standin_options){.cp437 = true});
 *     standin_start(host, ARGS("--home", home, dropfile));
 *     standin_wait_for(host, "Main menu");
 *     standin_type(host, "x");
 *     assert_int_equal(standin_wait_exit(host), 0);
 *     standin_free(host);
 *
 * Each stand-in reads its program's output on a thread of its own, so any number can run at once.
 * Call these functions from the test's thread only. Any failure fails the running test and prints
 * the screen and the program's stderr. Text is UTF-8; x and y count from 0. A returned string
 * lasts until the same function is next called for that stand-in. */
#ifndef ZCHESS_TESTS_STANDIN_H
#define ZCHESS_TESTS_STANDIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A NULL-ended list, for arguments and the environment. */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    STANDIN_DEADLINE_MS = 60000, /* of every wait */
    STANDIN_SIGNALLED = 128,     /* plus the signal: the status of a program killed by one */
};

enum standin_link {
    STANDIN_PTY,          /* cooked, and the controlling terminal of a new session */
    STANDIN_DETACHED_PTY, /* not a controlling terminal, so the kernel sends no signals */
    STANDIN_SOCKET,       /* inherited TCP socket; stdin and stdout are /dev/null */
    STANDIN_LISTENER,     /* the program connects on loopback; stdin and stdout are /dev/null */
    STANDIN_PIPES,
};

enum standin_enter {
    STANDIN_CR,
    STANDIN_CR_LF,
    STANDIN_CR_NUL,
    STANDIN_LF,
};

/* All zero is $ZCHESS_PROGRAM on an 80x24 UTF-8 terminal. */
struct standin_options {
    const char *program;
    const char *folder; /* the working folder */
    /* "NAME=value" sets and "NAME" unsets. Otherwise the program gets only PATH, TMPDIR,
     * TERM=xterm-256color, LANG=C.UTF-8, TZ=UTC and the sanitizers' options. */
    const char *const *env;
    enum standin_link link;
    enum standin_enter enter;
    int columns, rows;
    bool telnet;     /* be a telnet client, which gives its size and the type "SyncTERM" */
    bool expand_lf;  /* put CR before every LF of the output */
    bool cp437;      /* output is translated from CP437, and typed text to it */
    bool no_reports; /* leave cursor-position and other queries unanswered */
};

struct standin;

/* Makes the line but starts nothing yet. The options are copied; NULL gives the defaults. */
struct standin *standin_new(const struct standin_options *options);
/* The descriptor that a STANDIN_SOCKET program will inherit. */
int standin_handle(const struct standin *host);
/* The port of a STANDIN_LISTENER, in decimal. */
const char *standin_port(const struct standin *host);
/* `args` follow the program's name; NULL for none. The program dies with the test process. */
void standin_start(struct standin *host, const char *const *args);
/* Kills and reaps the program. Fails the test if it had ended with a sanitizer's report. */
void standin_free(struct standin *host);

/* Input. */

/* "\n" is sent as the chosen Enter. */
void standin_type(struct standin *host, const char *text);
/* With no translation and no telnet escaping. */
void standin_send(struct standin *host, const void *bytes, size_t len);
/* Presses and releases the left button. As on a real terminal, this is reported in the form that
 * the program asked for; it fails the test if the program has not asked. */
void standin_click(struct standin *host, int x, int y);
void standin_resize(struct standin *host, int columns, int rows);

/* Waiting. Each wait then lets the program finish what it is writing, so that the screen is whole
 * and the count of bytes complete. */

/* `text` may span rows, as standin_screen gives them. */
void standin_wait_for(struct standin *host, const char *text);
void standin_wait_gone(struct standin *host, const char *text);
/* For `text` among the raw bytes since the mark; "" waits for any byte. */
void standin_wait_output(struct standin *host, const char *text);
/* Until `holds` is true. It may look at the screen and the output; `what` names it on failure. */
void standin_wait_until(struct standin *host, bool (*holds)(struct standin *host, void *context),
                        void *context, const char *what);

/* The screen. */

enum {
    STANDIN_DEFAULT_COLOUR = -1,
};

struct standin_cell {
    uint32_t rune;              /* ' ' when empty */
    int foreground, background; /* ANSI order: 0 black, 1 red, ... 15; 0x1RRGGBB if direct */
    bool bold, reverse;         /* neither is folded into the colours */
};

/* Every row, without trailing blanks and ended by "\n". */
const char *standin_screen(struct standin *host);
bool standin_shows(struct standin *host, const char *text);
/* The cell where `text` first starts within a row. */
bool standin_find(struct standin *host, const char *text, int *x, int *y);
struct standin_cell standin_cell(struct standin *host, int x, int y);
void standin_cursor(struct standin *host, int *x, int *y);

/* The bytes as the program sent them, before translation or telnet decoding. */

/* Output is counted from here on; at first from the start. */
void standin_mark(struct standin *host);
const char *standin_output(struct standin *host);
size_t standin_output_count(struct standin *host);
/* All of stderr, which never goes to the line. */
const char *standin_errors(struct standin *host);

/* The end. */

/* Leaves the line open: with SIGHUP this is a hang-up by signal alone. */
void standin_signal(struct standin *host, int signal);
/* Closes the line. That is end of input alone on every link but STANDIN_PTY, where the kernel adds
 * SIGHUP. */
void standin_hang_up(struct standin *host);
/* Ends the input of pipes or a socket and goes on reading output. */
void standin_end_input(struct standin *host);
/* Stops reading output, as a frozen caller does, until the program has ended. */
void standin_stall(struct standin *host);
bool standin_is_running(struct standin *host);
/* The exit status, once all output is read. A sanitizer's report fails the test. */
int standin_wait_exit(struct standin *host);
/* Are the pty's modes as they were at the start? Not after standin_hang_up. */
bool standin_terminal_restored(struct standin *host);

/* A whole command. */

struct standin_result {
    int status;
    char *out;
    char *err;
};

/* Runs a command to its end on pipes. Of `options` only program, folder and env count. `options`
 * and `input` may be NULL. */
struct standin_result standin_run(const struct standin_options *options, const char *const *args,
                                  const char *input);
void standin_result_free(struct standin_result *result);

#endif
