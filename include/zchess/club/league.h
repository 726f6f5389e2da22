/* Sections that are shared with other boards. Every untimed game that is begun in one is a set of
 * events in the section's log, and its row is kept equal to what those events amount to. */
#ifndef ZCHESS_CLUB_LEAGUE_H
#define ZCHESS_CLUB_LEAGUE_H

#include "zchess/club/games.h"
#include "zchess/store/league.h"

bool club_section_is_shared(struct club *club, const char *section);
bool club_game_is_shared(struct club *club, int64_t game);

/* A player of this board or, failing that, one of another who is known here as NAME@ID. */
enum club_result club_find_anyone(struct club *club, const char *name, struct player *out);
/* The same, but NAME may be new: that board will decline a challenge if it has no such player. */
enum club_result club_find_opponent(struct club *club, const struct section *section,
                                    const char *name, struct player *out);
/* club_search_players, and then the players of the section's other boards. */
enum club_result club_search_opponents(struct club *club, const struct section *section,
                                       const char *pattern, struct player_names *out);

/* The rest is for the net module. */

struct league {
    struct club *club;
    char section[SECTION_BYTES];
    struct league_boards boards;
    int64_t id; /* 0 if the section has never had a link; else the first board is this one */
};

struct league league_load(struct club *club, const char *section);
void league_free(struct league *league);
/* NULL if it is unknown. */
struct league_board *league_board(const struct league *league, const char *name);
/* Whether there is a link on which neither end only watches. */
bool league_has_playing_link(const struct league *league);

/* The hash that names an event. */
void league_digest(const char *text, size_t len, char out[LEAGUE_ID_BYTES]);

/* One transaction, committed if `body` returns CLUB_OK. What follows is for such a body. */
enum club_result league_write(struct club *club, enum club_result (*body)(struct club *, void *),
                              void *context);

/* Stores the board, and adds it to `boards` if it is new, which may move the others. */
void league_put_board(struct league *league, struct league_board *board);

/* An event whose signature is good. */
struct league_arrival {
    const char *text;
    const char *signature;
};

/* Logs those that are new, and brings players and games into line. `secret` is this board's
 * Ed25519 key, which opens messages. Returns how many were new. */
int64_t league_take(struct league *league, const struct section *section,
                    const struct league_arrival *arrivals, size_t count,
                    const unsigned char *secret);
/* Tells the other boards of players who have come, left or changed their rating. */
void league_announce_players(struct league *league, const struct section *section);
/* In the log, and by telegram if the sysop is a player. */
void league_tell_sysop(struct club *club, const char *text);

#endif
