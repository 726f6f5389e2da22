/* The sockets. A wake-up is one byte, its topic. */
#include "table.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    SOCKET_NAME_BYTES = 8,
    MOST_TAKEN_AT_ONCE = 1024,
};

/* The folder, under a name short enough for a socket's address. */
struct post {
    char folder[sizeof((struct sockaddr_un){0}.sun_path) - SOCKET_NAME_BYTES];
    int folder_fd; /* -1 unless the name leads through it */
    int socket;
};

struct wake {
    struct presence presence;
    struct post post;
    struct table table;
};

static int new_socket(void)
{
    return socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

static void post_open(struct post *post, const char *folder)
{
    post->folder_fd = -1;
    post->socket = new_socket();
    if (snprintf(post->folder, sizeof post->folder, "%s", folder) < (int)sizeof post->folder)
        return;
    post->folder_fd = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    snprintf(post->folder, sizeof post->folder, "/proc/self/fd/%d", post->folder_fd);
}

static void post_close(struct post *post)
{
    if (post->socket >= 0)
        close(post->socket);
    if (post->folder_fd >= 0)
        close(post->folder_fd);
    post->socket = post->folder_fd = -1;
}

static struct sockaddr_un address_of(const struct post *post, int number)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};

    snprintf(address.sun_path, sizeof address.sun_path, "%s/%hu", post->folder,
             (unsigned short)number);
    return address;
}

static void listen_at(struct post *post, int number)
{
    struct sockaddr_un address = address_of(post, number);

    unlink(address.sun_path);
    if (bind(post->socket, (struct sockaddr *)&address, sizeof address) != 0 ||
        chmod(address.sun_path, 0660) != 0)
        post_close(post);
}

enum status wake_open(const char *folder, const struct presence *presence, struct wake **out,
                      struct fault *fault)
{
    struct wake wake = {.presence = *presence};

    *out = NULL;
    wake.presence.pid = getpid();
    if (folder_make(folder, 02770, fault) != STATUS_OK ||
        table_claim(folder, &wake.presence, &wake.table, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    post_open(&wake.post, folder);
    listen_at(&wake.post, wake.presence.number);
    *out = memory_new(1, sizeof wake);
    **out = wake;
    return STATUS_OK;
}

void wake_close(struct wake *wake)
{
    if (!wake)
        return;
    if (wake->post.socket >= 0) {
        struct sockaddr_un address = address_of(&wake->post, wake->presence.number);

        unlink(address.sun_path);
    }
    post_close(&wake->post);
    table_put(wake->table, wake->presence.number, &(struct presence){0});
    table_close(wake->table);
    free(wake);
}

const struct presence *wake_presence(const struct wake *wake)
{
    return &wake->presence;
}

void wake_update(struct wake *wake, const struct presence *presence)
{
    wake->presence.game = presence->game;
    wake->presence.topics = presence->topics;
    wake->presence.doing = presence->doing;
    table_put(wake->table, wake->presence.number, &wake->presence);
}

int wake_descriptor(const struct wake *wake)
{
    return wake->post.socket;
}

unsigned wake_take(struct wake *wake)
{
    unsigned topics = 0;
    uint8_t topic = 0;

    for (int i = 0; i < MOST_TAKEN_AT_ONCE && recv(wake->post.socket, &topic, 1, 0) >= 0; i++)
        topics |= topic;
    return topics;
}

static bool is_called(const struct presence *caller, struct wake_call call)
{
    if (call.player)
        return caller->player == call.player;
    return (caller->topics & call.topic) && (!call.game || caller->game == call.game);
}

static bool send_once(const struct post *post, int number, uint8_t topic)
{
    struct sockaddr_un address = address_of(post, number);

    return sendto(post->socket, &topic, 1, MSG_NOSIGNAL, (struct sockaddr *)&address,
                  sizeof address) == 1;
}

/* Unread datagrams count against their sender, so stalled callers could use up a socket. */
static bool send_to(struct post *post, int number, uint8_t topic)
{
    if (send_once(post, number, topic))
        return true;
    if (errno != EAGAIN)
        return false;
    close(post->socket);
    post->socket = new_socket();
    return send_once(post, number, topic);
}

size_t wake_send(const char *folder, struct wake_call call)
{
    struct presences callers = wake_callers(folder);
    struct post post = {.folder_fd = -1, .socket = -1};
    pid_t skipped = call.topic == WAKE_MAIL ? 0 : getpid();
    size_t most = call.topic & WAKE_CROWD ? WAKE_MOST_OF_A_CROWD : SIZE_MAX;
    size_t reached = 0;

    for (size_t i = 0; i < callers.count && reached < most; i++) {
        if (!is_called(&callers.rows[i], call) || callers.rows[i].pid == skipped)
            continue;
        if (!*post.folder)
            post_open(&post, folder);
        reached += send_to(&post, callers.rows[i].number, (uint8_t)call.topic);
    }
    post_close(&post);
    free(callers.rows);
    return reached;
}
