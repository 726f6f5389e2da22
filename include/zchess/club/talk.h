/* Messages between the players of a game, notes for everyone, and the door's telegrams.
 * Text is cleaned by text_add_clean before it is stored. Release lists with remarks_free. */
#ifndef ZCHESS_CLUB_TALK_H
#define ZCHESS_CLUB_TALK_H

#include "zchess/club/games.h"
#include "zchess/store/talk.h"

enum {
    REMARKS_A_GAME = 1000, /* of each kind, from one player */
    TELEGRAMS_KEPT_IN_VIEW = 50,
};

enum club_result club_send_message(struct club *club, struct match *match, int64_t player,
                                   const char *text);
/* Refused to anyone but the two players. */
enum club_result club_messages(struct club *club, const struct game *game, int64_t player,
                               struct remarks *out);
enum club_result club_mark_messages(struct club *club, int64_t game, int64_t player,
                                    int64_t last_id);
enum club_result club_has_unread(struct club *club, int64_t game, int64_t player, bool *unread);

/* On the position after `ply` moves. */
enum club_result club_add_note(struct club *club, struct match *match, int64_t player, int ply,
                               const char *text);
enum club_result club_notes(struct club *club, int64_t game, struct remarks *out);
/* Those that the player may read: in a timed game of theirs, only their own until it ends. */
enum club_result club_notes_for(struct club *club, const struct game *game, int64_t player,
                                struct remarks *out);

/* Those not yet seen and, with `old_too`, the latest of the rest. Oldest first. */
enum club_result club_telegrams(struct club *club, int64_t player, bool old_too,
                                struct remarks *out);
enum club_result club_mark_telegrams(struct club *club, int64_t player, int64_t last_id);

#endif
