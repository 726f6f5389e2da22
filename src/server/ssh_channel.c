/* The session channel. libssh refuses every request that has no callback here: commands,
 * subsystems, variables and forwarding. */
#include "ssh_call.h"

/* What a callback returns. */
enum {
    GRANTED = 0,
    DENIED = -1,
};

static int take_size(ssh_session session, ssh_channel channel, int columns, int rows,
                     int width_pixels, int height_pixels, void *context)
{
    struct ssh_call *call = context;

    (void)session, (void)channel, (void)width_pixels, (void)height_pixels;
    call->request.columns = columns;
    call->request.rows = rows;
    if (call->has_door)
        relay_resize(&call->relay, columns, rows);
    return GRANTED;
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *type, int columns,
                         int rows, int width_pixels, int height_pixels, void *context)
{
    struct ssh_call *call = context;

    call->request.type = text_copy(call->type, sizeof call->type, type);
    return take_size(session, channel, columns, rows, width_pixels, height_pixels, call);
}

static int open_door(ssh_session session, ssh_channel channel, void *context)
{
    struct ssh_call *call = context;

    (void)session, (void)channel;
    if (call->has_door || call->parting)
        return DENIED;
    call->request.proof = call->proof;
    call->parting = relay_open(&call->relay, call->connection, &call->request);
    call->has_door = !call->parting;
    return call->has_door ? GRANTED : DENIED;
}

static int take_typing(ssh_session session, ssh_channel channel, void *bytes, uint32_t len,
                       int is_stderr, void *context)
{
    struct ssh_call *call = context;

    (void)session, (void)channel;
    if (call->has_door && !is_stderr) {
        relay_type(&call->relay, bytes, len);
        call->typed += len;
    }
    return (int)len;
}

static ssh_channel open_channel(ssh_session session, void *context)
{
    struct ssh_call *call = context;

    if (!call->logged_in || call->channel)
        return NULL;
    call->channel = ssh_channel_new(session);
    call->channel_callbacks =
        (struct ssh_channel_callbacks_struct){.size = sizeof call->channel_callbacks,
                                              .userdata = call,
                                              .channel_pty_request_function = take_terminal,
                                              .channel_pty_window_change_function = take_size,
                                              .channel_shell_request_function = open_door,
                                              .channel_data_function = take_typing};
    if (call->channel)
        ssh_set_channel_callbacks(call->channel, &call->channel_callbacks);
    return call->channel;
}

void ssh_offer_door(struct ssh_call *call)
{
    call->callbacks.channel_open_request_session_function = open_channel;
}

/* libssh would queue without end, so it gets more only when it has sent all that it had. */
void ssh_send_output(struct ssh_call *call)
{
    const struct buf *output = &call->relay.output;

    while (output->len > 0 && !(ssh_get_status(call->session) & SSH_WRITE_PENDING)) {
        uint32_t room = ssh_channel_window_size(call->channel);
        uint32_t len = output->len < room ? (uint32_t)output->len : room;
        int sent = len > 0 ? ssh_channel_write(call->channel, output->data, len) : 0;

        if (sent <= 0)
            break;
        relay_sent(&call->relay, (size_t)sent);
    }
}
