/* A notice on its way: raised in a transaction, queued after the commit, and handed to
 * notify_command by a process of its own. */
#ifndef ZCHESS_CLUB_NOTICE_H
#define ZCHESS_CLUB_NOTICE_H

#include "internal.h"

enum notice_field {
    NOTICE_EVENT,
    NOTICE_ADDRESS,
    NOTICE_PLAYER,
    NOTICE_OPPONENT,
    NOTICE_GAME,
    NOTICE_BBS,
    NOTICE_SUBJECT,
    NOTICE_TEXT,
    NOTICE_FIELDS,
};

/* Each value is one line. */
struct notice {
    const char *value[NOTICE_FIELDS];
};

/* notices.c, in a transaction. */

/* When a game has been made or has moved on: tells whoever it now waits for. */
void act_notice_turn(const struct act *act);
/* Tells the player who has just been invited to a team. */
void act_notice_invitation(const struct act *act);
void act_notice_deadline(const struct act *act);

/* notice_queue.c */

/* Returns without waiting for the command. It takes the place of a queued notice of the same
 * `name`, which is fit for a file. Failures go to the log. */
void notice_post(const struct club *club, const char *name, const struct notice *notice);

/* notice_command.c */

bool notice_needs_address(const struct config *config);
/* Runs the command, for notify_seconds at most. */
enum status notice_deliver(const struct home *home, const struct notice *notice,
                           struct fault *fault);

#endif
