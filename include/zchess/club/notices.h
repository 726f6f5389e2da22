/* Notices: what notify_command is run for. */
#ifndef ZCHESS_CLUB_NOTICES_H
#define ZCHESS_CLUB_NOTICES_H

#include "zchess/club/preferences.h"
#include "zchess/store/players.h"

enum notice_reach {
    NOTICES_SENT,
    NOTICES_NO_COMMAND,
    NOTICES_TURNED_OFF,
    NOTICES_NO_ADDRESS, /* and the command needs one */
};

enum notice_reach club_notice_reach(const struct club *club, const struct preferences *wishes);
/* A sentence on it. */
const char *club_notice_words(enum notice_reach reach);

/* Runs the command for a trial notice, and waits for it. */
enum club_result club_try_notice(struct club *club, const struct player *player);

#endif
