/* The web side. Each connection carries one request, or one call over a WebSocket. */
#ifndef ZCHESS_SERVER_WEB_H
#define ZCHESS_SERVER_WEB_H

#include "server.h"
#include "zchess/base/caller.h"

#define WEB_DOOR_PATH "/door"

enum {
    WEB_HEADER_BYTES = 8192,
    WEB_REQUEST_SECONDS = 10, /* to send a request */
    WEB_REPLY_STALLS = 2,     /* times stall_seconds, to take the reply */
    WEB_MESSAGE_BYTES = 4096, /* of a text message on the WebSocket */
    TICKET_KEY_BYTES = 32,
    TICKET_SECONDS = 3600,
};

extern const struct protocol protocol_web;

/* What all connections share. */
struct web_site {
    char *certificate; /* both NULL without TLS */
    char *key;
    char *assets;
    struct networks proxies;
    unsigned char ticket_key[TICKET_KEY_BYTES];
};

enum web_code {
    WEB_OK = 200,
    WEB_NOT_MODIFIED = 304,
    WEB_FORBIDDEN = 403,
    WEB_NOT_FOUND = 404,
    WEB_BAD_METHOD = 405,
    WEB_UNAVAILABLE = 503,
};

struct web_request {
    const struct connection *connection;
    const struct web_site *site;
    const char *path;
    char **query; /* each "NAME=VALUE", decoded */
    size_t query_count;
};

struct web_reply {
    enum web_code code;
    const char *type;
    struct buf body;
    char download[32];  /* the name to save it under, or empty */
    bool is_data;       /* other sites' scripts may read it */
    bool inline_styles; /* which the terminal needs */
};

/* web_socket.c: serves the connection to its end. */

void web_serve(const struct connection *connection, const struct web_site *site);

/* web_reply.c */

#define WEB_HTML "text/html; charset=utf-8"
#define WEB_JSON "application/json"

/* The value of a name in the query. NULL if it is missing or empty. */
const char *web_argument(const struct web_request *request, const char *name);
/* Adds the whole response. `known_tag` is the request's If-None-Match. */
void web_reply_write(const struct web_reply *reply, const char *known_tag, bool head_only,
                     struct buf *out);

/* web_assets.c */

/* The folder of the files that npm provides, which need not exist. The caller frees it. */
char *web_assets_folder(const struct server *server);
bool web_assets_are_built(const struct web_site *site);
/* One of setup/web/static. */
const char *web_static_text(const char *name);
/* False if there is no such file. */
bool web_asset(const struct web_site *site, const char *name, struct web_reply *reply);

/* web_trust.c: no I/O. */

struct web_handshake {
    const char *origin; /* the headers; empty if missing */
    const char *host;
    bool tls;
    bool local; /* from this machine, and not through a proxy */
};

enum status web_check_origins(const char *origins, struct fault *fault);
bool web_origin_is_allowed(const struct web_handshake *handshake, const char *origins);
/* Who is calling, given the X-Forwarded-For header. */
struct address web_caller_address(const struct networks *proxies, const struct address *peer,
                                  const char *forwarded);

/* web_ticket.c: a ticket lets a browser that was cut off come back without the password. */

void ticket_write(const unsigned char key[TICKET_KEY_BYTES], const char *proof, int64_t now,
                  struct buf *out);
/* False if it is forged or has lapsed. */
bool ticket_read(const unsigned char key[TICKET_KEY_BYTES], const char *ticket, int64_t now,
                 char proof[PROOF_BYTES]);

#endif
