/* Which pages may open the door, and whose word is taken for a caller's address. */
#include "web.h"
#include "zchess/base/prefix.h"

#include <string.h>
#include <strings.h>

#define HOST_CHARS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.:[]"

/* NULL if `origin` does not start with `scheme`. */
static const char *after(const char *origin, const char *scheme)
{
    return has_prefix_any_case(origin, scheme) ? origin + strlen(scheme) : NULL;
}

static void cut_end(char *text, const char *end)
{
    size_t len = strlen(text);

    if (len > strlen(end) && strcmp(text + len - strlen(end), end) == 0)
        text[len - strlen(end)] = '\0';
}

/* The next of the list as a browser would send it: with no last slash and no usual port. */
static bool next_origin(const char **list, char out[SETTING_BYTES])
{
    if (!list_next_word(list, out, SETTING_BYTES))
        return false;
    cut_end(out, "/");
    cut_end(out, after(out, "https://") ? ":443" : ":80");
    return true;
}

enum status web_check_origins(const char *origins, struct fault *fault)
{
    for (char origin[SETTING_BYTES]; next_origin(&origins, origin);) {
        const char *host = after(origin, "https://");

        host = host ? host : after(origin, "http://");
        if (!host || !*host || host[strspn(host, HOST_CHARS)])
            return fault_set(fault, STATUS_REFUSED,
                             "web_origins: '%s' is not an origin such as https://chess.example.org",
                             TEXT_START(origin, 80));
    }
    return STATUS_OK;
}

/* Whether it is a number or localhost, neither of which a stranger's DNS can point here. */
static bool is_fixed_host(const char *host)
{
    char name[ADDRESS_BYTES];
    struct address address;

    text_copy(name, sizeof name, host + (*host == '['));
    name[strcspn(name, *host == '[' ? "]" : ":")] = '\0';
    return strcasecmp(name, "localhost") == 0 || address_parse(name, &address);
}

bool web_origin_is_allowed(const struct web_handshake *handshake, const char *origins)
{
    const char *host = after(handshake->origin, "https://");

    for (char origin[SETTING_BYTES]; next_origin(&origins, origin);) {
        if (strcasecmp(origin, handshake->origin) == 0)
            return true;
    }
    if (!host && !handshake->tls)
        host = after(handshake->origin, "http://");
    if (!host || !*host || strcasecmp(host, handshake->host) != 0)
        return false;
    /* Otherwise a site could give its own name this machine's address, and so reach a server that
     * is meant to be private. A certificate rules that out. */
    return !handshake->local || handshake->tls || is_fixed_host(host);
}

/* Each proxy adds the address that called it. All that comes before the last stranger in the list
 * is that stranger's own claim. */
struct address web_caller_address(const struct networks *proxies, const struct address *peer,
                                  const char *forwarded)
{
    struct address caller = *peer;

    if (!networks_hold(proxies, peer))
        return caller;
    for (char word[ADDRESS_BYTES]; list_next_word(&forwarded, word, sizeof word);) {
        struct address hop;

        if (!address_parse(word, &hop))
            caller = *peer;
        else if (!networks_hold(proxies, &hop))
            caller = hop;
    }
    return caller;
}
