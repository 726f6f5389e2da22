/* What reaches a caller on any screen: messages, challenges, the start of a real-time game and the
 * sysop's order to leave. */
#ifndef ZCHESS_DOOR_ALERTS_H
#define ZCHESS_DOOR_ALERTS_H

#include "zchess/club/chat.h"

struct visit;

struct alerts {
    struct games games;  /* the player's timed games, and challenges to them */
    int64_t last_line;   /* of chat, read by the inbox */
    int64_t last_sender; /* of a message */
    bool answer_wanted;  /* Ctrl-G was pressed in the lobby, which takes it up */
    int64_t known_game;  /* running, and has been on the board */
    int64_t looked_at;   /* the latest challenge without clocks that has been on the board */
    int detours;         /* that are open */
    int64_t *next_game;  /* during visit_wait_or_move_on */
    struct buf parting;  /* the sysop's words, for LEAVING_DISMISSED */
};

/* Before the caller is listed as here, so that nothing sent to them is missed. */
void alerts_begin(struct visit *visit);
void alerts_end(struct visit *visit);
void alerts_read(struct visit *visit);
/* After a change of screen. */
void alerts_update(struct visit *visit);
/* Whether the caller is at the board of a game of theirs whose clocks run. */
bool alerts_is_playing(const struct visit *visit);

/* "Bo says: hello" */
void chat_add_line(struct buf *out, const struct chat_line *line);

#endif
