#include "address.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"

#include <arpa/inet.h>
#include <string.h>

enum {
    V4_AT = 12, /* where an IPv4 address lies in its IPv6 form */
    V4_LOOPBACK_NET = 127,
    ALL_BITS = 128,
    WORD_BYTES = 2 * ADDRESS_BYTES,
};

static bool is_v4(const struct address *address)
{
    return IN6_IS_ADDR_V4MAPPED(&address->ip);
}

static struct address from_v4(struct in_addr v4)
{
    struct address address = {.ip.s6_addr = {[V4_AT - 2] = 0xFF, 0xFF}};

    memcpy(&address.ip.s6_addr[V4_AT], &v4, sizeof v4);
    return address;
}

bool address_parse(const char *text, struct address *out)
{
    struct in_addr v4;

    if (inet_pton(AF_INET, strcasecmp(text, "localhost") == 0 ? "127.0.0.1" : text, &v4) != 1)
        return inet_pton(AF_INET6, text, &out->ip) == 1;
    *out = from_v4(v4);
    return true;
}

char *address_text(const struct address *address, char out[ADDRESS_BYTES])
{
    if (is_v4(address))
        inet_ntop(AF_INET, &address->ip.s6_addr[V4_AT], out, ADDRESS_BYTES);
    else
        inet_ntop(AF_INET6, &address->ip, out, ADDRESS_BYTES);
    return out;
}

bool address_is_loopback(const struct address *address)
{
    return is_v4(address) ? address->ip.s6_addr[V4_AT] == V4_LOOPBACK_NET
                          : IN6_IS_ADDR_LOOPBACK(&address->ip);
}

static struct address first_bits(struct address address, int bits)
{
    for (int bit = bits; bit < ALL_BITS; bit++)
        address.ip.s6_addr[bit / 8] &= (uint8_t) ~(0x80U >> (bit % 8));
    return address;
}

struct address address_household(const struct address *address)
{
    return is_v4(address) ? *address : first_bits(*address, ALL_BITS / 2);
}

bool address_equal(const struct address *a, const struct address *b)
{
    return memcmp(a->ip.s6_addr, b->ip.s6_addr, sizeof a->ip.s6_addr) == 0;
}

enum status endpoint_parse(const char *what, const char *text, struct endpoint *out,
                           struct fault *fault)
{
    char copy[WORD_BYTES];
    char *colon = strrchr(text_copy(copy, sizeof copy, text), ':');
    const char *host = colon ? copy : "localhost";
    int64_t port;

    if (colon && copy[0] == '[' && colon[-1] == ']') {
        colon[-1] = '\0';
        host++;
    } else if (colon && strchr(copy, ':') == colon) {
        *colon = '\0';
    } else {
        host = colon ? "" : host;
    }
    if (!address_parse(host, &out->address) || !text_to_number(colon ? colon + 1 : copy, &port) ||
        port < 0 || port > UINT16_MAX)
        return fault_set(fault, STATUS_REFUSED,
                         "%s needs ADDR:PORT in numbers, such as 127.0.0.1:2323 or [::1]:2323, "
                         "with a port up to %d, not '%s'",
                         what, UINT16_MAX, TEXT_START(text, 60));
    out->port = (int)port;
    return STATUS_OK;
}

char *endpoint_text(const struct endpoint *endpoint, char out[ADDRESS_BYTES])
{
    char host[ADDRESS_BYTES];

    return text_format(out, ADDRESS_BYTES, is_v4(&endpoint->address) ? "%s:%d" : "[%s]:%d",
                       address_text(&endpoint->address, host), endpoint->port);
}

socklen_t endpoint_to_socket(const struct endpoint *endpoint, struct sockaddr_storage *out)
{
    in_port_t port = htons((uint16_t)endpoint->port);
    struct sockaddr_in v4 = {.sin_family = AF_INET, .sin_port = port};
    struct sockaddr_in6 v6 = {
        .sin6_family = AF_INET6, .sin6_port = port, .sin6_addr = endpoint->address.ip};

    if (!is_v4(&endpoint->address)) {
        memcpy(out, &v6, sizeof v6);
        return sizeof v6;
    }
    memcpy(&v4.sin_addr, &endpoint->address.ip.s6_addr[V4_AT], sizeof v4.sin_addr);
    memcpy(out, &v4, sizeof v4);
    return sizeof v4;
}

struct endpoint endpoint_from_socket(const struct sockaddr_storage *socket_address)
{
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;

    memcpy(&v4, socket_address, sizeof v4);
    memcpy(&v6, socket_address, sizeof v6);
    if (socket_address->ss_family == AF_INET)
        return (struct endpoint){from_v4(v4.sin_addr), ntohs(v4.sin_port)};
    return (struct endpoint){{v6.sin6_addr}, ntohs(v6.sin6_port)};
}

enum status network_parse(const char *what, const char *text, struct network *out,
                          struct fault *fault)
{
    char copy[WORD_BYTES];
    char *slash = strchr(text_copy(copy, sizeof copy, text), '/');
    char about[2 * WORD_BYTES];
    int fixed_bits;
    enum status status;

    if (slash)
        *slash = '\0';
    if (!address_parse(copy, &out->address))
        return fault_set(fault, STATUS_REFUSED,
                         "%s needs addresses in numbers, such as 127.0.0.1 or 10.0.0.0/8, not '%s'",
                         what, TEXT_START(text, 60));
    out->bits = ALL_BITS;
    if (!slash)
        return STATUS_OK;
    fixed_bits = strchr(copy, ':') ? 0 : V4_AT * 8;
    text_format(about, sizeof about, "in %s, the number after %s/", what, copy);
    status = value_number(about, slash + 1, 1, ALL_BITS - fixed_bits, &out->bits, fault);
    out->bits += fixed_bits;
    return status;
}

bool network_holds(const struct network *network, const struct address *address)
{
    struct address ours = first_bits(network->address, network->bits);
    struct address theirs = first_bits(*address, network->bits);

    return address_equal(&ours, &theirs);
}

enum status networks_parse(const char *what, const char *list, struct networks *out,
                           struct fault *fault)
{
    char word[WORD_BYTES];
    enum status status = STATUS_OK;

    while (status == STATUS_OK && list_next_word(&list, word, sizeof word)) {
        out->rows = memory_grow(out->rows, out->count, sizeof *out->rows);
        status = network_parse(what, word, &out->rows[out->count++], fault);
    }
    return status;
}

bool networks_hold(const struct networks *networks, const struct address *address)
{
    for (size_t i = 0; i < networks->count; i++) {
        if (network_holds(&networks->rows[i], address))
            return true;
    }
    return false;
}

bool list_next_word(const char **list, char *out, size_t size)
{
    static const char dividers[] = ", \t";
    const char *word = *list + strspn(*list, dividers);
    size_t len = strcspn(word, dividers);

    text_format(out, size, "%.*s", (int)len, word);
    *list = word + len;
    return len > 0;
}
