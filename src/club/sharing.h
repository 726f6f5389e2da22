/* What the club's files on shared sections have in common, and where the others call them.
 * All of it is for use in a transaction, but for league_lapse_is_ours. */
#ifndef ZCHESS_CLUB_SHARING_H
#define ZCHESS_CLUB_SHARING_H

#include "internal.h"
#include "zchess/club/league.h"
#include "zchess/rules/league_game.h"

/* league_log.c */

bool league_is_own(const struct league *league, const char *board);
/* Does nothing but return false if the event is there already. Sets its id either way. */
bool league_log(struct league *league, struct league_event *event, const char *text,
                const char *signature);
/* Logs an event as this board's own, filling in its first fields and its id. */
void league_say(struct league *league, struct league_event *event);

/* league_people.c */

bool league_is_remote(struct club *club, int64_t player);
/* Refuses a player of a board that cannot be played in this section. */
enum club_result league_check_reach(struct club *club, int64_t player, const char *section);
/* The player whom an event names, who is made if need be. */
int64_t league_need_player(struct league *league, const char *board, const char *name);
void league_note_person(struct league *league, const struct league_event *event);

/* league_mirror.c */

/* One offer's events, and perhaps one of its games. */
struct sitting {
    struct league *league;
    struct league_events answers; /* the offer among them */
    bool gone;                    /* the offer */
    struct league_pairing pairing;
    int64_t known; /* events with a higher number are news */
};

/* False if there is no such offer. Call sitting_free either way. */
bool sitting_load(struct sitting *sitting, const char *offer);
/* Picks one of the offer's joins, and reads that game's events afresh. */
enum league_seating sitting_pick(struct sitting *sitting, const char *join);
void sitting_free(struct sitting *sitting);
/* Ties `act->game`, whose seats are filled, to the picked join and its ratings. */
void sitting_tie(const struct sitting *sitting, struct act *act);
/* Brings `act->game` into line with the picked game's events. The caller stores it. */
void sitting_mirror(const struct sitting *sitting, struct act *act);

/* league_share.c */

/* No time bank and no leave, which the other board could not follow. */
void league_set_terms(struct game *game);
/* For a game that has just been stored: offers it to the other boards, if the section is shared. */
void league_share_new(struct act *act);
/* The sysop's pairing of `act->game`'s seats, one of which is another board's: a challenge. */
enum club_result league_challenge(struct act *act, const struct section *section,
                                  const struct position *start);
/* Logs the events that lead from `before` to `act->game`, or refuses what is not this board's to
 * do. Nothing for a game that is not shared. */
enum club_result league_share(struct act *act, const struct game *before);
/* False for a game that this board only watches. */
bool league_has_say(struct club *club, const struct game *game);
/* Whether this board is the one to keep the game's deadline and, if that has passed at `due`,
 * whether a link has been alive since. */
bool league_lapse_is_ours(struct club *club, const struct game *game, int64_t due);

/* league_rated.c */

/* For any game whose points have just been posted, for the first time if `is_first`. */
void league_count_once(struct act *act, bool is_first);

/* league_talk.c */

enum club_result league_share_message(struct act *act, const char *text);
/* Delivers the picked game's new messages. */
void sitting_hear(const struct sitting *sitting, struct act *act, const unsigned char *secret);

/* pairing.c */

/* Stores a game whose seats are set, and reads it back for its id and names. */
void act_create(struct act *act, const struct section *section, const struct position *start);
/* Makes an offer whose seats are filled a game. */
void act_start(struct act *act, const struct position *start);

/* talk.c */

/* Stores a message from `act->player` after the usual checks. */
enum club_result act_add_message(struct act *act, const char *text);

#endif
