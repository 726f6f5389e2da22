/* NETCHESS: games between boards, by files in folders. docs/network.md is the sysop's guide. */
#ifndef ZCHESS_NET_NET_H
#define ZCHESS_NET_NET_H

#include "zchess/club/league.h"
#include "zchess/net/links.h"

#define NET_ASIDE_FOLDER "netbad"

/* This board's public key, made if it has never had one or, with `force`, if it has lost it. */
enum status net_public_key(struct club *club, bool force, char out[BOARD_KEY_BYTES],
                           struct fault *fault);

/* Writes the link into the section's NET.CFG and makes its folders, or removes the link to `id` if
 * `link` is NULL. It holds from then on. */
enum status net_link(struct club *club, const struct section *section, const char *id,
                     struct link *link, struct fault *fault);

/* Starts zeroed. Each text is sentences, one a line. */
struct net_report {
    int64_t links;
    int64_t packets_read;
    int64_t events; /* that were new */
    int64_t packets_written;
    int64_t set_aside;
    int64_t left; /* in an inbox, for other boards */
    struct buf warnings;
    struct buf failures;
    enum status status; /* the worst of those */
};

/* Reads every inbox and writes every outbox. What fails is in the report, and the rest goes on. */
void net_run(struct club *club, struct net_report *report);
void net_report_free(struct net_report *report);

struct link_status {
    char section[SECTION_BYTES];
    struct league_board board;
    int64_t backlog; /* events that it has not acknowledged */
    bool silent;
};

struct net_status {
    struct link_status *rows; /* the caller frees it */
    size_t count;
};

/* Every other board of every shared section. It changes nothing and needs no key. */
enum status net_status(struct club *club, struct net_status *out, struct fault *fault);
/* "BBBB has sent nothing for OPEN in 4 days. ..." */
void net_add_silence(struct buf *out, const struct link_status *status, int64_t now);

#endif
