/* Who is calling, and their passwords, options and time. */
#ifndef ZCHESS_CLUB_ACCOUNTS_H
#define ZCHESS_CLUB_ACCOUNTS_H

#include "zchess/club/club.h"
#include "zchess/store/players.h"

#define BLOCK_LIST_FILE "BADNAMES.TXT"

enum {
    PASSWORD_LEAST_CHARS = 4,
    PASSWORD_MOST_CHARS = 128,
    PASSWORD_FREE_TRIES = 5, /* wrong ones in a row before the waits begin */
};

/* What a BBS says about its caller. */
struct arrival {
    const char *name;
    const char *host_user; /* "" if the drop file has no user number */
    int64_t security;
    const char *format; /* of the drop file */
};

/* The player that this caller would be let in as, without asking or writing anything. */
enum club_result club_recognise(struct club *club, const struct arrival *arrival,
                                struct player *out);

/* Lets a BBS's caller in, making the player or tying the user number as need be. `password` is
 * NULL until CLUB_NEEDS_PASSWORD has been returned. */
enum club_result club_admit(struct club *club, const struct arrival *arrival, const char *password,
                            struct player *out);

/* For a caller with no drop file: CLUB_OK if the name is free to sign up with, CLUB_NEEDS_PASSWORD
 * if it can log in, else why it can do neither. */
enum club_result club_ask_name(struct club *club, const char *name);
enum club_result club_log_in(struct club *club, const char *name, const char *password,
                             struct player *out);
enum club_result club_sign_up(struct club *club, const char *name, const char *password,
                              struct player *out);

/* With no test and the highest security level: for someone who can write the home anyway. */
enum club_result club_admit_sysop(struct club *club, struct player *out);

/* Wrong tries count against the player, as they do in club_log_in and club_admit. */
enum club_result club_check_password(struct club *club, int64_t player, const char *password);
enum club_result club_set_password(struct club *club, int64_t player, const char *password);
enum club_result club_set_options(struct club *club, int64_t player, const struct options *options);

/* What daily_minutes leaves of today; INT32_MAX when there is no limit. */
enum club_result club_seconds_left(struct club *club, int64_t player, int64_t *seconds);
enum club_result club_spend_seconds(struct club *club, int64_t player, int64_t seconds);

#endif
