/* Each password hash takes 64 MB, so all doors together run at most hashes_at_once. */
#ifndef ZCHESS_CLUB_HASH_TURN_H
#define ZCHESS_CLUB_HASH_TURN_H

#include "zchess/club/club.h"

/* Waits for a turn, which lasts until `*turn` is closed. Only on CLUB_OK is there one. */
enum club_result hash_turn_take(struct club *club, int *turn);

#endif
