/* Who may have a new name, and how a local name is kept apart from those of other boards. */
#ifndef ZCHESS_CLUB_NEW_NAMES_H
#define ZCHESS_CLUB_NEW_NAMES_H

#include "internal.h"

/* Whether a stranger may sign up now under this name, which nobody has. */
enum club_result new_name_check(struct club *club, const char *name);
/* In a transaction: counts a sign-up against the caller's address, or refuses one too many. */
enum club_result new_name_count(struct club *club);

/* A local name that would be read as another board's [TAG] NAME or NAME@ID has a \ before it. */

/* For a BBS's new caller: escapes `name` if this home knows that board. */
enum club_result new_name_escape(struct club *club, char name[NAME_BYTES]);
/* The local player whose BBS calls them `name`, if that was escaped. */
bool new_name_find_escaped(struct club *club, const char *name, struct player *out);
/* In a transaction: escapes the name of a local player who has that of a new visitor. */
enum club_result new_name_make_way(struct club *club, const char *name);

#endif
