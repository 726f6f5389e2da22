/* Whether callers may come in. Those who are inside may stay, and commands still work. */
#ifndef ZCHESS_CLUB_GATE_H
#define ZCHESS_CLUB_GATE_H

#include "zchess/club/club.h"

#define GATE_FILE "ZCHESS.LCK"
/* For a caller, whenever the database cannot be used. */
#define GATE_REPAIR_WORDS "The chess door is closed for repairs. Please come back later."

bool club_is_locked(const struct home *home);
/* Whether the door is locked, and not just for this run of MAINT. */
bool club_is_long_locked(const struct home *home, int64_t now);
/* A door that is locked again keeps its first time. */
enum status club_set_locked(const struct home *home, bool locked, int64_t now, struct fault *fault);

/* club_open for a caller, who is also kept out by the lock and by damage that awaits repair. On
 * failure `fault` is for the log, and `*for_caller` says it plainly; it is NULL if `fault` will do.
 */
enum status club_open_gate(const struct home *home, int64_t (*now)(void), struct club **out,
                           const char **for_caller, struct fault *fault);

/* True once this club has met a damaged page. It is then broken too, and a caller should leave with
 * GATE_REPAIR_WORDS. */
bool club_is_damaged(const struct club *club);

#endif
