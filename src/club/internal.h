/* What the club's own files share. */
#ifndef ZCHESS_CLUB_INTERNAL_H
#define ZCHESS_CLUB_INTERNAL_H

#include "zchess/club/games.h"
#include "zchess/store/players.h"

struct sequel {
    void (*run)(struct club *club, int64_t argument);
    int64_t argument;
};

struct club {
    const struct home *home;
    struct store *store;
    int64_t home_id;
    char home_uid[HOME_ID_CHARS + 1];
    int64_t (*now)(void);
    int64_t (*steady_ms)(void); /* these two are club_instant's */
    int64_t boot;
    const char *address;    /* the caller's, or NULL; see club_set_address */
    struct fault detail;    /* the words for a result that has none of its own */
    struct sequel *sequels; /* of the transaction under way */
    size_t sequel_count;
    struct openings *openings; /* read when first needed */
};

/* club.c */

enum club_result club_refuse(struct club *club, enum club_result result, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* A fault from below as a result: `refusal` if it was bad input, else CLUB_FAULT. */
enum club_result club_pass_on(struct club *club, enum status status, enum club_result refusal,
                              const struct fault *fault);
/* `result`, unless the store has failed, which would make it untrue. */
enum club_result club_checked(struct club *club, enum club_result result);
/* One transaction, committed if `body` returns CLUB_OK. */
enum club_result club_write(struct club *club, enum club_result (*body)(struct club *, void *),
                            void *context);

/* The start of a new game in a section that club_section has loaded. */
struct position club_draw_start(const struct section *section);
/* In a transaction: has `run` called once it is on disk, outside the lock, in the order asked and
 * once for each argument. It may write, but cannot fail the act, and a crash may skip it, so it is
 * for what MAINT or a later look makes good: wake-ups, and files that others read. */
void club_after(struct club *club, void (*run)(struct club *, int64_t), int64_t argument);

/* act.c: one transaction on one game. */

struct act {
    struct club *club;
    const struct match *seen;
    struct game game; /* as it is under the lock; stored after the body */
    int64_t player;   /* 0 for the sysop */
    int64_t now;
    const void *argument;
};

/* Refuses a banned player, runs `body`, and reloads the match. */
enum club_result act_run(struct club *club, struct match *match, int64_t player,
                         enum club_result (*body)(struct act *), const void *argument);
/* Whether the player, or the sysop, may act in a game that is being played. */
enum club_result act_check_playing(const struct game *game, int64_t player);
bool act_position_moved_on(const struct act *act);
const char *act_player_name(const struct act *act);
/* Sends "Game N: ..." to a player or a team's members, unless `to` is 0. */
void act_telegram(struct act *act, int64_t to, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void act_tell_both(struct act *act, const char *text);
/* Gives the move to whoever has it in `position`, with a fresh deadline. */
void act_begin_turn(struct act *act, const struct position *position, int ply);

/* play.c: for a seat whose team has voted. The caller has seen that the position is unchanged. */

/* Before the lock is taken, since it may search for a dead position. */
struct judged_move *judged_move_new(const struct match *match, struct move move);
void judged_move_free(struct judged_move *judged);
enum club_result act_move_for(struct act *act, int64_t team, const struct judged_move *judged);
enum club_result act_draw_for(struct act *act, int64_t team);

/* ending.c */

/* Ends the game, rates it and tells both players. */
void act_finish(struct act *act, struct ending ending);
void act_cancel(struct act *act);
/* Gives an ended game another result, or cancels it if that is RESULT_NONE, and tells both players.
 * Ratings follow, also if the body has changed `unrated`. */
void act_correct(struct act *act, struct ending ending);

/* rating.c */

/* Brings the ledger into line with the game's result: by rating it, or by a correction. */
void act_rate(struct act *act);

/* export.c */

/* For club_after: adds a game that has just ended to its GAMES.PGN. */
void export_ended_game(struct club *club, int64_t id);

/* pairing.c */

/* In a transaction: starts and stores `act->game`, whose seats and place are set, from the
 * section's starting position. It checks nothing and tells nobody. */
void act_pair(struct act *act, const struct section *section);

/* leave.c */

/* As a game starts, since a player may be on leave already. */
void act_note_leave(struct act *act);

/* names.c */

/* Writes the name as it would be stored, or refuses it. */
enum club_result names_spell(struct club *club, const char *typed, char out[NAME_BYTES]);
/* CLUB_NAME_BLOCKED if the home's block list matches. */
enum club_result names_check_list(struct club *club, const char *name);

/* roster.c */

/* In a transaction: adds a player, with a name from names_spell, who is on no list yet. */
void roster_create(struct club *club, const char *name, struct player *out);
void roster_create_visitor(struct club *club, const char *name, struct player *out);
/* In a transaction: puts the player on a list if not there yet. Returns the rating. */
int roster_enlist(struct club *club, int64_t list, int64_t player, int rating);
enum club_result roster_check_ban(struct club *club, const struct player *player);
/* Loads a player who must exist and not be banned. */
enum club_result roster_get_active(struct club *club, int64_t id, struct player *out);

/* One transaction that reads a player, lets `edit` change it, and stores it. */
enum club_result roster_edit(struct club *club, int64_t player,
                             enum club_result (*edit)(struct club *, struct player *, const void *),
                             const void *argument);

/* passwords.c; slow, so never inside a transaction. */

enum club_result passwords_hash(struct club *club, const char *password,
                                char out[PASSWORD_HASH_BYTES]);

#endif
