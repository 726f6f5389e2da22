/* A request whose headers libwebsockets has read. */
#ifndef ZCHESS_SERVER_WEB_REQUEST_H
#define ZCHESS_SERVER_WEB_REQUEST_H

#include "web.h"

#include <libwebsockets.h>

enum web_verdict {
    WEB_ANSWERED, /* the reply may still be on its way */
    WEB_ADMITTED, /* the upgrade to a call may go ahead */
    WEB_BROKEN,
};

/* `upgrade` is the Upgrade header, or NULL. `*from` is set for a call. */
enum web_verdict web_request_answer(struct lws *wsi, const struct connection *connection,
                                    const struct web_site *site, const char *upgrade,
                                    struct address *from);

/* Sends all but the first LWS_PRE bytes, which libwebsockets overwrites. */
bool web_send(struct lws *wsi, struct buf *padded, enum lws_write_protocol how);
struct buf web_padding(void);

#endif
