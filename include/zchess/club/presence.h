/* The callers who are in this home's door now. */
#ifndef ZCHESS_CLUB_PRESENCE_H
#define ZCHESS_CLUB_PRESENCE_H

#include "zchess/club/games.h"
#include "zchess/wake/wake.h"

/* For presence.doing. */
enum doing {
    DOING_MENUS,
    DOING_LOBBY,
    DOING_PLAYING, /* has a game of their own on the board */
    DOING_WATCHING,
    DOING_STUDYING, /* the practice board or a classic game */
    DOING_CONSOLE,  /* `zchess watch`, which is no caller */
    DOINGS,
};

/* The player of a console, which only listens. */
#define PLAYER_CONSOLE (-1)
/* That of a caller with no account, whom nobody sees and who can change nothing. */
#define PLAYER_GUEST (-2)

/* Lists the player as here until club_leave, or until the process ends. */
enum club_result club_arrive(struct club *club, int64_t player, int node, struct wake **out);
/* Takes NULL. When a player's last node goes, so do their real-time seeks and challenges. */
void club_leave(struct club *club, struct wake *wake);
/* Withdraws those, and gives their number. */
enum club_result club_withdraw_timed(struct club *club, int64_t player, size_t *count);
/* Sets what the caller is doing, and the topics that go with it. */
void club_go(struct club *club, struct wake *wake, enum doing doing, int64_t game);
/* What a caller hears while doing that. */
uint16_t doing_topics(enum doing doing);

/* Adds "in the lobby", "playing 12" and so on. */
void doing_add_words(struct buf *out, const struct presence *caller);
/* A number for this visit, which the next one in its slot does not share. */
int64_t presence_visit(const struct presence *caller);

/* Does club_leave's work for callers who were killed, unless someone has within `unless_within_ms`.
 */
void club_sweep(struct club *club, int64_t unless_within_ms);

/* Gives the system back the memory that earlier screens used, for a caller who may stay long. */
void club_shrink(struct club *club);

/* By number, without consoles. */
struct presences club_callers(const struct club *club);
bool callers_include(const struct presences *callers, int64_t player);

#endif
