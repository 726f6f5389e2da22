/* How games begin. */
#ifndef ZCHESS_CLUB_PAIRING_H
#define ZCHESS_CLUB_PAIRING_H

#include "zchess/club/games.h"

enum colour_choice {
    COLOUR_WHITE,
    COLOUR_BLACK,
    COLOUR_BY_LOT,
};

/* Whether the player could start or join a game in the section now. */
enum club_result club_may_start(struct club *club, int64_t player, const struct section *section);

/* An open game if `opponent` is 0, else a challenge. `colour` is the player's own. */
enum club_result club_offer_game(struct club *club, int64_t player, const struct section *section,
                                 int64_t opponent, enum colour_choice colour, int64_t *id);

/* The sysop's own pairing, which starts at once and ignores max_games. `start` may be NULL. */
enum club_result club_pair(struct club *club, const struct section *section, int64_t white,
                           int64_t black, const struct position *start, int64_t *id);

/* Whether the game has a seat that this player could take. */
enum club_result club_seat_free(const struct game *game, int64_t player);
/* Takes an open game, or accepts a challenge. */
enum club_result club_join(struct club *club, struct match *match, int64_t player);
/* Cancels a game that the player offered and nobody has taken. */
enum club_result club_withdraw(struct club *club, struct match *match, int64_t player);

/* Challenges the opponent of an ended game to another, with the colours swapped, or accepts if the
 * opponent has asked first. `*id` is the new game, also if the player had offered it already. */
enum club_result club_rematch(struct club *club, struct match *match, int64_t player, int64_t *id);

#endif
