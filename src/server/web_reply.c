#include "web.h"

#include "zchess/base/checksum.h"

#include <string.h>

const char *web_argument(const struct web_request *request, const char *name)
{
    size_t len = strlen(name);

    for (size_t i = 0; i < request->query_count; i++) {
        const char *pair = request->query[i];

        if (strncmp(pair, name, len) == 0 && pair[len] == '=' && pair[len + 1])
            return pair + len + 1;
    }
    return NULL;
}

static const char *code_words(enum web_code code)
{
    switch (code) {
    case WEB_OK:
        return "OK";
    case WEB_NOT_MODIFIED:
        return "Not Modified";
    case WEB_FORBIDDEN:
        return "Forbidden";
    case WEB_NOT_FOUND:
        return "Not Found";
    case WEB_BAD_METHOD:
        return "Method Not Allowed";
    default:
        return "Service Unavailable";
    }
}

static void add_safeguards(const struct web_reply *reply, struct buf *out)
{
    buf_printf(out,
               "Content-Security-Policy: default-src 'none'; script-src 'self'; "
               "style-src 'self'%s; img-src 'self'; connect-src 'self'; base-uri 'none'; "
               "form-action 'none'; frame-ancestors 'none'\r\n"
               "X-Content-Type-Options: nosniff\r\n"
               "Referrer-Policy: no-referrer\r\n",
               reply->inline_styles ? " 'unsafe-inline'" : "");
    if (reply->is_data)
        buf_add_text(out, "Access-Control-Allow-Origin: *\r\n");
}

void web_reply_write(const struct web_reply *reply, const char *known_tag, bool head_only,
                     struct buf *out)
{
    enum web_code code = reply->code;
    char tag[32];

    text_format(tag, sizeof tag, "\"%zx-%08x\"", reply->body.len,
                (unsigned)checksum_crc32(buf_text(&reply->body), reply->body.len));
    if (code == WEB_OK && strstr(known_tag, tag))
        code = WEB_NOT_MODIFIED;
    buf_printf(out,
               "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\nETag: %s\r\n"
               "Cache-Control: no-cache\r\nConnection: close\r\n",
               (int)code, code_words(code), reply->type, reply->body.len, tag);
    add_safeguards(reply, out);
    if (code == WEB_BAD_METHOD)
        buf_add_text(out, "Allow: GET, HEAD\r\n");
    if (*reply->download)
        buf_printf(out, "Content-Disposition: attachment; filename=\"%s\"\r\n", reply->download);
    buf_add_text(out, "\r\n");
    if (!head_only && code != WEB_NOT_MODIFIED)
        buf_add(out, buf_text(&reply->body), reply->body.len);
}
