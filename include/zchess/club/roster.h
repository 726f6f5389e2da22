/* The players and their ratings: looking them up, and the sysop's changes. */
#ifndef ZCHESS_CLUB_ROSTER_H
#define ZCHESS_CLUB_ROSTER_H

#include "zchess/club/club.h"
#include "zchess/store/players.h"
#include "zchess/store/ratings.h"

enum club_result club_find_player(struct club *club, const char *name, struct player *out);
enum club_result club_get_player(struct club *club, int64_t id, struct player *out);
/* The players whose names match a PCRE2 pattern. Release `*out` with player_names_free. */
enum club_result club_search_players(struct club *club, const char *pattern,
                                     struct player_names *out);

/* The rating list that a section plays on. The caller frees `out->rows`. */
enum club_result club_standings(struct club *club, const struct section *section,
                                struct standings *out);
/* With the rank. A player who is not on that list gets a new player's figures and rank 0. */
enum club_result club_standing(struct club *club, const struct section *section,
                               const struct player *player, struct standing *out);

/* Puts a player on the section's list, making the player if the name is new. The block list does
 * not apply, so this is also how a sysop makes an exception to it. */
enum club_result club_add_player(struct club *club, const char *name, const struct section *section,
                                 int64_t rating);

enum {
    RECORD_KEEP = INT32_MIN
};

/* A field that is RECORD_KEEP stays as it is. */
struct record_edit {
    int rating;
    struct score score;
};

/* Sets the rating and record of a player who is on the section's list, by a ledger entry. */
enum club_result club_edit_record(struct club *club, int64_t player, const struct section *section,
                                  struct record_edit edit);
/* Takes the player off every list, frees the name, and cancels their unfinished games in every
 * home, unrated. Ended games keep the name. Gives the number of games cancelled. */
enum club_result club_delete_player(struct club *club, int64_t player, int64_t *cancelled);
enum club_result club_rename_player(struct club *club, int64_t player, const char *name);
enum club_result club_ban_player(struct club *club, int64_t player, bool banned);
/* Unties a player from their BBS user number. */
enum club_result club_unbind_player(struct club *club, int64_t player);
enum club_result club_unbind_all(struct club *club, int64_t *count);

/* Whether the player's security level reaches the section's. */
bool club_may_enter(const struct player *player, const struct section *section);

#endif
