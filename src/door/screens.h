/* The door's screens. Each returns when the caller leaves it, or leaves the door. */
#ifndef ZCHESS_DOOR_SCREENS_H
#define ZCHESS_DOOR_SCREENS_H

#include "visit.h"
#include "zchess/chess/pgn.h"
#include "zchess/club/games.h"

/* opening.c */

/* The picture and the welcome, as the top of a page. */
void opening_draw(struct visit *visit);
/* A line under them, in the middle if it fits. */
void opening_say(struct ui *ui, struct style style, const char *text);
/* Waits for a key, which is also the key check. */
void opening_show(struct visit *visit);

/* login.c. A caller who gives up is CLUB_OK too, but is leaving. */

enum club_result login_from_bbs(struct visit *visit, struct player *out);
enum club_result login_by_password(struct visit *visit, struct player *out);
enum club_result login_from_server(struct visit *visit, struct player *out);

/* One file each. */

void main_menu(struct visit *visit);
/* Adds a line on each of its keys. */
void main_menu_add_help(struct buf *out);
void new_game_screen(struct visit *visit);
/* The rest of new_game_screen, once the opponent is known. NULL offers an open game. */
void new_game_against(struct visit *visit, const struct player *opponent);
void new_consultation_screen(struct visit *visit);
void join_screen(struct visit *visit);
void my_games_screen(struct visit *visit);
void all_games_screen(struct visit *visit);
void ratings_screen(struct visit *visit);
/* Asks for a name or a pattern, and offers a list if that is not exact. False for going back. */
bool player_ask(struct visit *visit, const char *title, struct player *out);
/* The same, with the players of the boards that share the section. */
bool opponent_ask(struct visit *visit, const char *title, struct player *out);
void record_screen(struct visit *visit, int64_t player);
void sections_screen(struct visit *visit);
void options_screen(struct visit *visit);
void telegrams_screen(struct visit *visit);
void classics_screen(struct visit *visit);
void help_screen(struct visit *visit);

/* board.c */

enum board_purpose {
    BOARD_TO_PLAY, /* if the caller is one of the players */
    BOARD_TO_VIEW,
};

/* False, with the notice set, if the game cannot be opened. */
bool board_open_game(struct visit *visit, int64_t id, enum board_purpose purpose);
/* Opens the game that has waited longest for the player, or says that none waits. */
void board_open_waiting(struct visit *visit);
/* Goes on from the first `plies` moves of `from`, or from the usual start if that is NULL. */
void board_open_practice(struct visit *visit, const struct history *from, int plies);
void board_open_record(struct visit *visit, const struct pgn_game *game);

#endif
