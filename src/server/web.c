/* The web as one of the listener's protocols. */
#include "web.h"

#include "zchess/base/memory.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static enum status refuse_file(const char *setting, const char *path, const char *wanted,
                               struct fault *fault)
{
    unsigned long error = ERR_get_error();

    return fault_set(fault, STATUS_REFUSED, "%s: cannot use %s: %s", setting, path,
                     ERR_GET_LIB(error) == ERR_LIB_SYS ? strerror(ERR_GET_REASON(error)) : wanted);
}

/* Each connection reads the files again, so a renewed certificate needs no restart. */
static enum status check_certificate(const struct web_site *site, struct fault *fault)
{
    SSL_CTX *tls = SSL_CTX_new(TLS_server_method());
    char no_passphrase[] = "";
    enum status status = STATUS_OK;

    if (!tls)
        memory_exhausted();
    SSL_CTX_set_default_passwd_cb_userdata(tls, no_passphrase);
    if (SSL_CTX_use_certificate_chain_file(tls, site->certificate) != 1)
        status = refuse_file("web_certificate", site->certificate,
                             "it is not a PEM certificate, or its key is too weak", fault);
    else if (SSL_CTX_use_PrivateKey_file(tls, site->key, SSL_FILETYPE_PEM) != 1 ||
             SSL_CTX_check_private_key(tls) != 1)
        status = refuse_file("web_key", site->key,
                             "it is not that certificate's key, in PEM with no passphrase", fault);
    SSL_CTX_free(tls);
    return status;
}

static enum status prepare_tls(struct web_site *site, const struct home *home, struct fault *fault)
{
    const struct config *config = &home->config;

    if (!*config->web_certificate && !*config->web_key)
        return STATUS_OK;
    if (!*config->web_certificate || !*config->web_key)
        return fault_set(fault, STATUS_REFUSED, "set both web_certificate and web_key, or neither");
    site->certificate = home_resolve(home, config->web_certificate);
    site->key = home_resolve(home, config->web_key);
    return check_certificate(site, fault);
}

static enum status prepare(const struct server *server, void **state, struct fault *fault)
{
    const struct config *config = &server->home.config;
    struct web_site *site = memory_new(1, sizeof *site);
    enum status status = networks_parse("web_proxy", config->web_proxy, &site->proxies, fault);

    *state = site;
    site->assets = web_assets_folder(server);
    if (status == STATUS_OK)
        status = web_check_origins(config->web_origins, fault);
    if (status == STATUS_OK)
        status = prepare_tls(site, &server->home, fault);
    if (status == STATUS_OK && sodium_init() < 0)
        status = fault_set(fault, STATUS_SYSTEM, "cannot start libsodium");
    if (status == STATUS_OK)
        randombytes_buf(site->ticket_key, sizeof site->ticket_key);
    return status;
}

static void release(void *state)
{
    struct web_site *site = state;

    free(site->certificate);
    free(site->key);
    free(site->assets);
    free(site->proxies.rows);
    free(site);
}

static void describe(const void *state, const struct endpoint *at, struct buf *out)
{
    const struct web_site *site = state;
    char text[ADDRESS_BYTES];

    buf_printf(out, "%s://%s/", site->certificate ? "https" : "http", endpoint_text(at, text));
    if (!web_assets_are_built(site))
        buf_add_text(out, " (to play there, first run 'make web')");
}

static bool is_gateway(const void *state, const struct address *peer)
{
    const struct web_site *site = state;

    return networks_hold(&site->proxies, peer);
}

static void serve(struct connection *connection, void *state)
{
    web_serve(connection, state);
}

const struct protocol protocol_web = {
    .name = CALLER_BROWSER,
    .setting = offsetof(struct config, web_listen),
    .usual = "127.0.0.1:8080",
    TOO_BUSY("HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 10\r\n"
             "Connection: close\r\n\r\n" FULL_WORDS "\n"),
    .prepare = prepare,
    .release = release,
    .describe = describe,
    .is_gateway = is_gateway,
    .serve = serve,
};
