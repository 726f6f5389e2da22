/* What callers say to each other while they are here: in the lobby, from node to node, and among a
 * game's watchers. Text is cleaned by text_add_clean. PLAYER_CONSOLE speaks as the sysop, who has
 * no rate limit and cannot be ignored. Release lists with chat_free. */
#ifndef ZCHESS_CLUB_CHAT_H
#define ZCHESS_CLUB_CHAT_H

#include "zchess/club/presence.h"
#include "zchess/store/chat.h"

enum {
    CHAT_CHARS = 160,
    CHAT_KEPT = 200, /* lines of a room */
    CHAT_BURST = 5,  /* lines from one player within CHAT_BURST_SECONDS */
    CHAT_BURST_SECONDS = 10,
};

enum club_result club_say_in_lobby(struct club *club, int64_t player, const char *text);
/* Refused unless `to` is here. */
enum club_result club_tell(struct club *club, int64_t player, int64_t to, const char *text);
/* Refused to the game's players while it is being played. */
enum club_result club_say_to_watchers(struct club *club, int64_t game, int64_t player,
                                      const char *text);
enum club_result club_broadcast(struct club *club, const char *text);
/* Ends that visit, with `words` for the caller if they are not empty. */
enum club_result club_dismiss(struct club *club, const struct presence *caller, const char *words);

/* The lobby's latest lines, with the broadcasts and what the player was told. */
enum club_result club_lobby_chat(struct club *club, int64_t player, int most, struct chat *out);
/* Empty for the game's players while it is being played. */
enum club_result club_watchers_chat(struct club *club, const struct game *game, int64_t player,
                                    struct chat *out);

/* Where a new visit's inbox starts. */
enum club_result club_last_chat(struct club *club, int64_t *id);
/* What has been sent to the caller since line `*after`, which is moved on. */
enum club_result club_inbox(struct club *club, const struct presence *caller, int64_t *after,
                            struct chat *out);

/* An ignored player's lines are hidden, and their messages refused. */
enum club_result club_set_ignored(struct club *club, int64_t player, int64_t other, bool ignored);
enum club_result club_ignores(struct club *club, int64_t player, int64_t other, bool *ignores);
/* Release `*out` with player_names_free. */
enum club_result club_ignored(struct club *club, int64_t player, struct player_names *out);

#endif
