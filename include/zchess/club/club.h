/* The club: one home's players and games. Each thing that can be done is one function here and one
 * transaction, whoever asks for it. Unless a function returns CLUB_OK it has changed nothing. */
#ifndef ZCHESS_CLUB_CLUB_H
#define ZCHESS_CLUB_CLUB_H

#include "zchess/base/section.h"

#include <stdint.h>

enum club_result {
    CLUB_OK,
    CLUB_FAULT, /* the system failed; everything below is a refusal */
    CLUB_BAD_FILE,
    CLUB_BAD_SECTION,
    CLUB_SECTION_CLOSED,
    CLUB_LOW_SECURITY,
    CLUB_BAD_NAME,
    CLUB_NAME_TAKEN,
    CLUB_NAME_BLOCKED,
    CLUB_NAME_RESERVED,
    CLUB_NO_PLAYER,
    CLUB_BANNED,
    CLUB_OTHER_USER,
    CLUB_NEEDS_PASSWORD,
    CLUB_NO_PASSWORD,
    CLUB_BAD_PASSWORD,
    CLUB_WRONG_PASSWORD,
    CLUB_TRY_LATER,
    CLUB_BAD_RATING,
    CLUB_SPECIAL_SECTION,
    CLUB_TOO_MANY_GAMES,
    CLUB_SELF,
    CLUB_BAD_START,
    CLUB_NO_GAME,
    CLUB_NOT_YOUR_GAME,
    CLUB_TEAM_GAME,
    CLUB_NOT_OPEN,
    CLUB_NOT_INVITED,
    CLUB_NOT_CREATOR,
    CLUB_NOT_STARTED,
    CLUB_ENDED,
    CLUB_NOT_YOUR_MOVE,
    CLUB_ILLEGAL_MOVE,
    CLUB_STALE,
    CLUB_ALREADY_ASKED,
    CLUB_NO_OFFER,
    CLUB_NO_CLAIM,
    CLUB_NO_TAKEBACKS,
    CLUB_NOTHING_TO_UNDO,
    CLUB_NO_CONDITIONS,
    CLUB_BAD_DAYS,
    CLUB_EMPTY_TEXT,
    CLUB_TEXT_TOO_LONG,
    CLUB_TOO_MANY_REMARKS,
    CLUB_REFUSED, /* for a reason that no caller needs to tell from the others */
    CLUB_RESULTS,
};

struct club;
struct store;

/* `home` must outlive the club. `now` gives seconds since 1970: clock_now, outside tests. */
enum status club_open(const struct home *home, int64_t (*now)(void), struct club **out,
                      struct fault *fault);
/* Takes NULL. */
void club_close(struct club *club);

const struct home *club_home(const struct club *club);
/* For MAINT's reads. Writing is left to the club. */
struct store *club_store(const struct club *club);
int64_t club_home_id(const struct club *club);
int64_t club_now(const struct club *club);
/* Whether the name is the one in the sysop setting. */
bool club_is_sysop(const struct club *club, const char *name);

/* A sentence on the result that the club has just returned. Valid until its next call. */
const char *club_explain(const struct club *club, enum club_result result);
enum status club_status(enum club_result result);

/* True after the one fault that may have changed something: the disk did not confirm a commit. The
 * club is of no further use. */
bool club_is_broken(const struct club *club);

/* Whether another process has changed anything since the last call. */
bool club_changed(struct club *club);

/* Between the writes of a long job: waits twice as long as it has been since the last one began, by
 * clock_steady_ms, which leaves the writer lock to the callers. */
void club_rest(int64_t began_ms);

enum club_result club_section(struct club *club, const char *name, struct section *out);

#endif
