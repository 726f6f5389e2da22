/* Network addresses, written as numbers. No name is ever looked up. */
#ifndef ZCHESS_SERVER_ADDRESS_H
#define ZCHESS_SERVER_ADDRESS_H

#include "zchess/base/fault.h"

#include <netinet/in.h>
#include <stdbool.h>

enum {
    ADDRESS_BYTES = 64, /* room for any text made here */
};

/* An IPv4 address is kept in its IPv6 form. */
struct address {
    struct in6_addr ip;
};

struct endpoint {
    struct address address;
    int port; /* 0 lets the system choose */
};

/* An address, or with "/BITS" all that start like it. */
struct network {
    struct address address;
    int bits; /* of the IPv6 form */
};

struct networks {
    struct network *rows; /* free() it */
    size_t count;
};

bool address_parse(const char *text, struct address *out);
/* Returns `out`. */
char *address_text(const struct address *address, char out[ADDRESS_BYTES]);
bool address_is_loopback(const struct address *address);
/* What limits count as one caller's address: itself, or for IPv6 its /64. */
struct address address_household(const struct address *address);
bool address_equal(const struct address *a, const struct address *b);

/* "ADDR:PORT", "[IPV6]:PORT", "localhost:PORT", or a port alone, which is on loopback.
 * `what` names the option or setting in the fault. */
enum status endpoint_parse(const char *what, const char *text, struct endpoint *out,
                           struct fault *fault);
char *endpoint_text(const struct endpoint *endpoint, char out[ADDRESS_BYTES]);
socklen_t endpoint_to_socket(const struct endpoint *endpoint, struct sockaddr_storage *out);
struct endpoint endpoint_from_socket(const struct sockaddr_storage *socket_address);

enum status network_parse(const char *what, const char *text, struct network *out,
                          struct fault *fault);
bool network_holds(const struct network *network, const struct address *address);
/* Adds each of a list to `out`. */
enum status networks_parse(const char *what, const char *list, struct networks *out,
                           struct fault *fault);
bool networks_hold(const struct networks *networks, const struct address *address);

/* Copies the next word of a list that commas or blanks divide, and steps past it. False at the
 * end. A word too long for `out` is cut. */
bool list_next_word(const char **list, char *out, size_t size);

#endif
