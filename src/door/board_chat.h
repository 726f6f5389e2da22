/* Talk that runs beside the board: between the players of a timed game, in a team, and among
 * watchers. */
#ifndef ZCHESS_DOOR_BOARD_CHAT_H
#define ZCHESS_DOOR_BOARD_CHAT_H

#include "zchess/club/chat.h"
#include "zchess/term/screen.h"

struct board;

struct board_chat {
    struct chat watchers;
    struct buf lines;     /* the latest of both kinds */
    int64_t last_message; /* in `lines` */
    int64_t last_comment;
    int64_t last_team_line;
};

void board_chat_free(struct board_chat *chat);
/* After the game's messages are loaded. */
void board_chat_load(struct board *board);
/* Starts such a line at the prompt, if that is the way to talk here. */
bool board_chat_begin(struct board *board);
/* True if `typed` is a line of talk, which is then said. One that is refused stays typed. */
bool board_chat_submit(struct board *board, const char *typed);
/* Draws the latest lines and the banner at the foot of `area`, and returns the rows taken. */
int board_chat_draw(struct board *board, struct area area);

#endif
