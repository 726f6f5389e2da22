/* The server's side of telnet, from buffer to buffer. No I/O. */
#ifndef ZCHESS_HOST_TELNET_LAYER_H
#define ZCHESS_HOST_TELNET_LAYER_H

#include "zchess/base/buf.h"

#include <stdbool.h>

enum {
    TELNET_TYPE_BYTES = 41, /* RFC 1091 allows 40 characters */
};

/* Its owner empties the buffers and clears `resized`. It must not move while open. */
struct telnet_layer {
    struct telnet_t *protocol;
    struct buf typed;   /* decoded input */
    struct buf to_send; /* encoded output and negotiation */
    int columns, rows;  /* 0 until the client tells */
    bool resized;
    bool text_only; /* the client has refused binary mode */
    bool sent_cr;
    bool broken;           /* input can no longer be understood */
    unsigned char last[2]; /* the latest bytes of input */
    char type[TELNET_TYPE_BYTES];
};

/* Queues the opening offers. Nothing waits for the answers, as a host may have settled them. */
void telnet_layer_open(struct telnet_layer *layer);
/* Also takes a zeroed layer. */
void telnet_layer_close(struct telnet_layer *layer);

void telnet_layer_decode(struct telnet_layer *layer, const char *bytes, size_t len);
void telnet_layer_encode(struct telnet_layer *layer, const char *bytes, size_t len);

#endif
