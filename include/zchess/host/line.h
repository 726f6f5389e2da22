/* The line to the caller: standard input and output, or a socket, with or without telnet.
 *
 * A process has one line open at a time. Meanwhile SIGHUP, SIGTERM, SIGINT, SIGQUIT and SIGWINCH
 * are blocked and noticed only inside these calls, so they never cut other work short, and SIGPIPE
 * is ignored. No other signal is touched. */
#ifndef ZCHESS_HOST_LINE_H
#define ZCHESS_HOST_LINE_H

#include "zchess/base/fault.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    LINE_STALL_MS = 60000,    /* a reader that takes nothing for this long is gone */
    LINE_LAST_WORDS_MS = 500, /* all the waiting done for a line that is gone */
    LINE_DRAIN_MS = 2000,     /* the longest that closing a live line waits for its output */
    LINE_LINGER_MS = 150,
    LINE_MAX_CELLS = 1000, /* columns and rows are clamped to this */
};

struct line;

struct line_options {
    int socket;       /* from the drop file, or -1 */
    int connect_port; /* on loopback, or 0 */
    bool telnet;      /* without it, IAC is never sent or interpreted */
    bool no_cts;      /* clears CRTSCTS on a terminal */
    bool no_dcd;      /* sets CLOCAL on a terminal */
    int stall_ms;     /* 0 for LINE_STALL_MS */
};

/* Takes the first of these that applies: `connect_port`; `socket`, if it really is a connected
 * socket and either `telnet` is set or standard input is no terminal; standard input and output.
 * A terminal is put in raw mode, keeping what was typed ahead. */
enum status line_open(const struct line_options *options, struct line **out, struct fault *fault);

/* Waits, within the limits above, for output to leave, and restores the terminal. An inherited
 * socket stays usable by the host. Signals are restored too, unless the line is gone: then they
 * stay blocked, so that the host's next one cannot stop the clean-up. Takes NULL. */
void line_close(struct line *line);

enum line_event {
    LINE_DATA,
    LINE_TIMEOUT,
    LINE_RESIZED, /* ask line_size */
    LINE_WOKEN,   /* see line_wake_on */
    LINE_GONE,    /* from now on the only answer */
};

/* While `fd` is readable and nothing is typed, line_read gives LINE_WOKEN. -1 ends that. */
void line_wake_on(struct line *line, int fd);

/* Waits up to `timeout_ms`, or for ever if that is negative. `*count` is 1 to `size` for LINE_DATA
 * and otherwise 0. */
enum line_event line_read(struct line *line, void *bytes, size_t size, int timeout_ms,
                          size_t *count);

/* Sends the bytes as they are, with no change of line ends. False if not all went out; the line is
 * then gone. A line that is gone is still tried, briefly, for a goodbye and a terminal reset. */
bool line_write(struct line *line, const void *bytes, size_t len);

/* Waits until the last write is LINE_LINGER_MS old. Some hosts stop relaying when the door exits,
 * and a pseudo-terminal cannot tell whether they have read everything. For use after a goodbye. */
void line_linger(struct line *line);

/* NULL while the line is up. Else the first cause, for the log: "hang-up", "end of input",
 * "SIGTERM", "output stalled" and the like. */
const char *line_gone_reason(const struct line *line);

/* For the log: "terminal on standard input", "inherited socket 5, telnet". */
const char *line_description(const struct line *line);

/* True when the line is a terminal device, be it the user's own or a host's pseudo-terminal. */
bool line_is_terminal(const struct line *line);

/* From telnet, else from the terminal device. False, writing nothing, when neither tells. */
bool line_size(const struct line *line, int *columns, int *rows);

/* What a telnet client calls itself, in lower case; "" until line_read has met its answer. */
const char *line_terminal_type(const struct line *line);

#endif
