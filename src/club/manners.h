/* What every kind of talk is held to. Each is called in a transaction. */
#ifndef ZCHESS_CLUB_MANNERS_H
#define ZCHESS_CLUB_MANNERS_H

#include "internal.h"

enum club_result manners_check_length(struct club *club, const char *text, int most_chars);
/* The rate limit. Messages in `game` count too, unless that is 0. */
enum club_result manners_check_pace(struct club *club, int64_t player, int64_t game);
/* Refuses if `to` ignores the player. */
enum club_result manners_check_welcome(struct club *club, int64_t player, int64_t to);

#endif
