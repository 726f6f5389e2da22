/* The descriptors under a line: choosing them, their modes, and single reads and writes that never
 * wait. They are mostly shared with the host, so they are left as they were found. */
#ifndef ZCHESS_HOST_CHANNEL_H
#define ZCHESS_HOST_CHANNEL_H

#include "zchess/host/line.h"

#include <sys/types.h>
#include <termios.h>

struct channel {
    int in, out;
    bool in_is_socket, out_is_socket;
    bool owned;    /* a connection that we made */
    bool terminal; /* `in` is one, and had `old_modes` */
    struct termios old_modes;
    char description[64];
};

/* Chooses as line_open describes. */
enum status channel_open(const struct line_options *options, struct channel *channel,
                         struct fault *fault);
void channel_close(struct channel *channel);

/* As read and write, but they fail with EAGAIN rather than wait. */
ssize_t channel_read(const struct channel *channel, void *bytes, size_t size);
ssize_t channel_write(const struct channel *channel, const void *bytes, size_t len);

/* Whether a socket or serial port still holds output. */
bool channel_is_sending(const struct channel *channel);

/* False, writing nothing, unless it is a terminal that knows its size. */
bool channel_size(const struct channel *channel, int *columns, int *rows);

#endif
