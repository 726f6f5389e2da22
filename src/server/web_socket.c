/* One accepted socket under libwebsockets. That library owns the poll, so the door's descriptors
 * are gathered in an epoll set, which it watches as one file. */
#include "stream.h"
#include "web_call.h"
#include "web_request.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    MOST_DESCRIPTORS = 16,
    SEND_BYTES = 64 * 1024,
    PING_SECONDS = 30,
    SILENCE_SECONDS = 75,
};

struct link {
    struct web_call call;
    struct lws *wsi; /* NULL once the connection has ended */
    int epoll_fd;
    bool answered; /* with a page; libwebsockets would go on to a second request */
    bool upgraded;
    bool closing;
};

static int take_request(struct link *link, const char *upgrade)
{
    struct web_call *call = &link->call;
    enum web_verdict verdict =
        link->answered
            ? WEB_BROKEN
            : web_request_answer(link->wsi, call->connection, call->site, upgrade, &call->from);

    if (verdict == WEB_BROKEN)
        return -1;
    link->answered = verdict == WEB_ANSWERED;
    /* To an upgrade, 1 says that it has been answered instead. */
    return link->answered && upgrade;
}

static int send_next(struct link *link)
{
    struct web_call *call = &link->call;
    struct buf message;
    bool binary;
    bool sent;

    if (call->close) {
        lws_close_reason(link->wsi, (enum lws_close_status)call->close,
                         (unsigned char *)call->last_words, strlen(call->last_words));
        link->closing = true;
        return -1;
    }
    message = web_padding();
    web_call_next_message(call, &message, &binary);
    sent = message.len == LWS_PRE ||
           web_send(link->wsi, &message, binary ? LWS_WRITE_BINARY : LWS_WRITE_TEXT);
    buf_free(&message);
    return sent ? 0 : -1;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t len)
{
    struct link *link = wsi ? lws_context_user(lws_get_context(wsi)) : NULL;

    (void)user;
    if (!link || wsi != link->wsi)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return take_request(link, NULL);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return take_request(link, in);
    case LWS_CALLBACK_ESTABLISHED:
        link->upgraded = true;
        return 0;
    case LWS_CALLBACK_RECEIVE:
        web_call_receive(&link->call, in, len, lws_frame_is_binary(wsi),
                         lws_is_final_fragment(wsi));
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return send_next(link);
    case LWS_CALLBACK_WSI_DESTROY:
        link->wsi = NULL;
        /* fall through */
    case LWS_CALLBACK_TIMER:
        /* Timers run just before the poll, which would otherwise sleep on. */
        lws_cancel_service(lws_get_context(wsi));
        return 0;
    default:
        return 0;
    }
}

static void watch(const struct link *link, int fd, short events)
{
    struct epoll_event event = {.events = (uint32_t)events};

    if (!events)
        epoll_ctl(link->epoll_fd, EPOLL_CTL_DEL, fd, NULL);
    else if (epoll_ctl(link->epoll_fd, EPOLL_CTL_MOD, fd, &event) != 0)
        epoll_ctl(link->epoll_fd, EPOLL_CTL_ADD, fd, &event);
}

/* Does what is due between two waits, and says what to wait for. False at the end. */
static bool settle(struct link *link)
{
    struct web_call *call = &link->call;
    int stop_fd = call->connection->stop_fd;
    int patience_ms;
    int quiet_ms;

    if (!call->stopping && poll(&(struct pollfd){stop_fd, POLLIN, 0}, 1, 0) > 0)
        web_call_stop(call);
    watch(link, stop_fd, call->stopping ? 0 : POLLIN);
    if (!link->wsi || (call->stopping && !call->has_door))
        return false;
    if (!link->upgraded)
        return !link->answered || lws_partial_buffered(link->wsi);
    web_call_pump(call);
    if (call->has_door) {
        watch(link, call->relay.fd, relay_events(&call->relay));
        watch(link, call->relay.proof_fd, POLLIN);
    }
    patience_ms = call->has_door ? relay_patience_ms(&call->relay) : -1;
    quiet_ms = web_call_quiet_ms(call);
    if (quiet_ms == 0 && !link->closing)
        lws_callback_on_writable(link->wsi);
    if (patience_ms > 0 || quiet_ms > 0)
        lws_set_timer_usecs(link->wsi, (patience_ms > 0 ? patience_ms : quiet_ms) * LWS_US_PER_MS);
    return patience_ms != 0;
}

static struct lws_context *new_context(struct link *link)
{
    static const struct lws_protocols handlers[] = {
        {.name = "zchess",
         .callback = on_event,
         .rx_buffer_size = WEB_MESSAGE_BYTES,
         .tx_packet_size = SEND_BYTES},
        {.name = NULL},
    };
    static const lws_retry_bo_t pings = {.secs_since_valid_ping = PING_SECONDS,
                                         .secs_since_valid_hangup = SILENCE_SECONDS};
    const struct web_site *site = link->call.site;
    const struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = handlers,
        .user = link,
        .uid = -1,
        .gid = -1,
        .options = site->certificate ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .ssl_cert_filepath = site->certificate,
        .ssl_private_key_filepath = site->key,
        .ssl_options_set = SSL_OP_NO_TLSv1 | SSL_OP_NO_TLSv1_1 | SSL_OP_NO_TICKET,
        .alpn = "http/1.1",
        .fd_limit_per_thread = MOST_DESCRIPTORS,
        .max_http_header_data = WEB_HEADER_BYTES,
        .timeout_secs = WEB_REQUEST_SECONDS,
        .timeout_secs_ah_idle = WEB_REQUEST_SECONDS,
        .retry_and_idle_policy = &pings,
    };

    lws_set_log_level(0, NULL);
    return lws_create_context(&info);
}

/* The library closes what it is given, so it gets copies. */
static bool adopt(struct lws_context *context, struct link *link)
{
    struct lws_vhost *host = lws_get_vhost_by_name(context, "default");
    lws_sock_file_fd_type file = {.filefd = fcntl(link->epoll_fd, F_DUPFD_CLOEXEC, 0)};

    if (!host || !lws_adopt_descriptor_vhost(host, LWS_ADOPT_RAW_FILE_DESC, file, NULL, NULL))
        return false;
    link->wsi =
        lws_adopt_socket_vhost(host, fcntl(link->call.connection->socket, F_DUPFD_CLOEXEC, 0));
    return true;
}

void web_serve(const struct connection *connection, const struct web_site *site)
{
    struct link link = {.call = {.connection = connection, .site = site},
                        .epoll_fd = epoll_create1(EPOLL_CLOEXEC)};
    struct lws_context *context = link.epoll_fd >= 0 ? new_context(&link) : NULL;

    if (context && adopt(context, &link)) {
        while (settle(&link) && lws_service(context, 0) >= 0)
            continue;
    } else {
        connection_log(connection, "cannot serve a browser%s",
                       site->certificate ? "; check web_certificate and web_key" : "");
    }
    web_call_free(&link.call);
    link.wsi = NULL;
    if (context)
        lws_context_destroy(context);
    close(link.epoll_fd);
    stream_hang_up(connection->socket);
}
