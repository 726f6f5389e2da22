#include "door_links.h"

struct standin *door_call_over(struct door *door, const char *name, struct standin_options options)
{
    struct standin *host = door_line(door, options);
    struct standin_caller caller = door_caller(name);
    const char *args[5] = {0};
    size_t count = 1;

    caller.node = (int)door->host_count;
    caller.socket = options.link == STANDIN_SOCKET;
    if (caller.socket)
        caller.handle = standin_handle(host);
    args[0] = standin_dropfile(door->scratch, door_format(door, "node%d/DOOR32.SYS", caller.node),
                               caller);
    if (options.link == STANDIN_LISTENER) {
        args[count++] = "--connect";
        args[count++] = standin_port(host);
    }
    if (options.telnet)
        args[count] = "--telnet";
    standin_start(host, args);
    door_enter(host);
    return host;
}
