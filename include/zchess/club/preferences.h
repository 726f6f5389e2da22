/* A player's theme, pieces and wishes for notices. */
#ifndef ZCHESS_CLUB_PREFERENCES_H
#define ZCHESS_CLUB_PREFERENCES_H

#include "zchess/club/club.h"
#include "zchess/store/preferences.h"

enum club_result club_preferences(struct club *club, int64_t player, struct preferences *out);
/* Blanks around the value are dropped. An address that a program could take for an option, a file
 * or a command is refused. */
enum club_result club_prefer(struct club *club, int64_t player, enum preference kind,
                             const char *value);

#endif
