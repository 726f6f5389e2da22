/* Packets as bytes, in and out. docs/netchess-format.md defines them. */
#ifndef ZCHESS_NET_PACKET_H
#define ZCHESS_NET_PACKET_H

#include "zchess/club/league.h"
#include "zchess/net/key.h"

#define PACKET_ENDING ".ZCN"

enum {
    PACKET_VERSION = 1,
    PACKET_LIMIT = 4 * 1024 * 1024,
    PACKET_BOARDS_MOST = 256,   /* that a section can know, and so that a packet has keys for */
    EVENT_SIGNATURE_BYTES = 89, /* in base64 */
};

/* envelope.c */

struct packet_address {
    char from[BOARD_ID_BYTES];
    char to[BOARD_ID_BYTES];
    char section[SECTION_BYTES];
};

struct envelope {
    struct packet_address address; /* as far as it can be read */
    char digest[LEAGUE_ID_BYTES];
    const char *damage; /* NULL, or words to follow "it" */
    unsigned char signature[NET_SIGNATURE_BYTES];
    struct buf text; /* what is signed: the head, a line end and the body. The caller frees it. */
};

void envelope_write(const struct packet_address *address, const struct buf *body,
                    const struct net_key *key, struct buf *out);
/* Takes any bytes, and adds them without what a message base may have put in. */
void envelope_squeeze(const char *bytes, size_t len, struct buf *out);
/* Reads the next envelope of squeezed text and steps past it. False if there is none. */
bool envelope_next(const char **text, struct envelope *out);

/* packet.c */

struct packet_key {
    const char *board;
    const char *key;
};

/* Its texts point into the body that it was read from, or are the writer's own. */
struct packet {
    int64_t serial;
    const char *after; /* two marks of the sender's log */
    const char *upto;
    const char *have; /* marks of the receiver's, with blanks between them */
    bool reply;
    bool watch; /* the receiver may only watch */
    struct packet_key *keys;
    size_t key_count;
    struct league_arrival *events;
    size_t event_count;
};

/* Cuts `body` up. False if a line that it needs is missing or wrong. Call packet_free either way.
 */
bool packet_read(char *body, struct packet *out);
void packet_free(struct packet *packet);
/* The lines before the keys and the events. */
void packet_write_head(const struct packet *packet, struct buf *out);
/* How many entries of a log the mark stands for; -1 if it is no mark. */
int64_t mark_length(const char *mark);

void event_sign(const struct net_key *key, const char *section, const char *text,
                char out[EVENT_SIGNATURE_BYTES]);
bool event_verify(const char *public, const char *section, const struct league_arrival *event);

#endif
