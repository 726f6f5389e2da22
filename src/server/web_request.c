#include "web_request.h"

#include "page.h"
#include "zchess/base/memory.h"

#include <strings.h>
#include <unistd.h>

struct buf web_padding(void)
{
    struct buf padded = {0};

    buf_add(&padded, (char[LWS_PRE]){0}, LWS_PRE);
    return padded;
}

bool web_send(struct lws *wsi, struct buf *padded, enum lws_write_protocol how)
{
    return lws_write(wsi, (unsigned char *)padded->data + LWS_PRE, padded->len - LWS_PRE, how) >= 0;
}

/* Empty if it is missing. */
static const char *header(struct lws *wsi, enum lws_token_indexes token, char out[WEB_HEADER_BYTES])
{
    if (lws_hdr_copy(wsi, out, WEB_HEADER_BYTES, token) <= 0)
        *out = '\0';
    return out;
}

#define HEADER(wsi, token) header(wsi, token, (char[WEB_HEADER_BYTES]){0})

static void read_query(struct lws *wsi, struct web_request *request)
{
    char pair[WEB_HEADER_BYTES];

    while (lws_hdr_copy_fragment(wsi, pair, sizeof pair, WSI_TOKEN_HTTP_URI_ARGS,
                                 (int)request->query_count) >= 0) {
        request->query = memory_grow(request->query, request->query_count, sizeof *request->query);
        request->query[request->query_count++] = memory_copy_text(pair);
    }
}

static void free_query(struct web_request *request)
{
    for (size_t i = 0; i < request->query_count; i++)
        free(request->query[i]);
    free(request->query);
}

static bool origin_is_allowed(struct lws *wsi, const struct web_request *request)
{
    const struct connection *connection = request->connection;
    const struct web_handshake handshake = {
        .origin = HEADER(wsi, WSI_TOKEN_ORIGIN),
        .host = HEADER(wsi, WSI_TOKEN_HOST),
        .tls = request->site->certificate != NULL,
        .local = address_is_loopback(&connection->peer) &&
                 !networks_hold(&request->site->proxies, &connection->peer),
    };

    if (web_origin_is_allowed(&handshake, connection->server->home.config.web_origins))
        return true;
    connection_log(connection, "turned away a page from '%s'; web_origins can allow it",
                   TEXT_START(handshake.origin, 80));
    return false;
}

static enum web_verdict send_reply(struct lws *wsi, const struct web_reply *reply, bool head_only)
{
    struct buf bytes = web_padding();
    bool sent;

    web_reply_write(reply, HEADER(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH), head_only, &bytes);
    sent = web_send(wsi, &bytes, LWS_WRITE_HTTP);
    buf_free(&bytes);
    return sent ? WEB_ANSWERED : WEB_BROKEN;
}

enum web_verdict web_request_answer(struct lws *wsi, const struct connection *connection,
                                    const struct web_site *site, const char *upgrade,
                                    struct address *from)
{
    bool head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
    struct web_request request = {
        .connection = connection,
        .site = site,
        .path = HEADER(wsi, head_only ? WSI_TOKEN_HEAD_URI : WSI_TOKEN_GET_URI),
    };
    struct web_reply reply = {0};
    enum web_verdict verdict;

    if (!*request.path) {
        page_refuse(&request, WEB_BAD_METHOD, &reply);
    } else if (!upgrade || strcasecmp(upgrade, "websocket") != 0 ||
               strcmp(request.path, WEB_DOOR_PATH) != 0) {
        read_query(wsi, &request);
        page_answer(&request, &reply);
        free_query(&request);
    } else if (!origin_is_allowed(wsi, &request)) {
        page_refuse(&request, WEB_FORBIDDEN, &reply);
    } else {
        *from = web_caller_address(&site->proxies, &connection->peer,
                                   HEADER(wsi, WSI_TOKEN_X_FORWARDED_FOR));
        return WEB_ADMITTED;
    }
    verdict = send_reply(wsi, &reply, head_only);
    /* In place of the time to log in. */
    alarm((unsigned)connection->server->home.config.stall_seconds * WEB_REPLY_STALLS);
    lws_set_timeout(wsi, NO_PENDING_TIMEOUT, 0);
    buf_free(&reply.body);
    return verdict;
}
