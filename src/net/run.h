/* What the files of one run share. */
#ifndef ZCHESS_NET_RUN_H
#define ZCHESS_NET_RUN_H

#include "zchess/net/net.h"
#include "zchess/net/packet.h"

/* A section that has a NET.CFG, or had one. */
struct share {
    struct section section;
    struct links links;
    struct league league;
    bool usable; /* else its packets are left where they are */
};

struct run {
    struct club *club;
    struct net_key key;
    struct net_report *report;
    struct share *shares;
    size_t share_count;
};

/* run.c */

/* Each returns whether all is well, and reports it if not. */
bool run_ok(struct run *run, enum status status, const struct fault *fault);
/* One transaction. The share's boards are read again afterwards. */
bool run_write(struct run *run, struct share *share,
               enum club_result (*body)(struct club *, void *), void *context);

/* shares.c */

/* Waits for any other run. The caller closes `*fd` unless it is -1. */
enum status net_lock(const struct home *home, int *fd, struct fault *fault);
/* Reads NET.CFG and the section's boards. Call share_free whatever the result. */
enum status share_load(struct club *club, const char *section, struct share *out,
                       struct buf *warnings, struct fault *fault);
/* Makes the stored boards what NET.CFG says. */
enum status share_settle(struct share *share, const struct net_key *key, struct fault *fault);
void share_free(struct share *share);

/* status.c */

struct link_status link_status_of(const struct share *share, const struct league_board *board);

/* inbox.c */

/* `share` and `link` answer for packets there that name no link of this board. */
void inbox_read(struct run *run, struct share *share, const struct link *link);

/* aside.c */

/* Moves the file out of its inbox, and writes the reason beside it. */
void aside_move(struct run *run, const char *path, const char *reason);

/* receive.c */

/* Applies a packet whose signature is good. */
bool receive_packet(struct run *run, struct share *share, const struct envelope *envelope,
                    struct packet *packet);
/* Counts an error against the link, and logs and reports it. `digest`, unless NULL, is not looked
 * at again. */
void receive_complain(struct run *run, struct share *share, const char *link, const char *digest,
                      const char *text);

/* outbox.c */

void outbox_write(struct run *run, struct share *share, const struct link *link);

#endif
