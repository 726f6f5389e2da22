/* One caller's visit, as every screen sees it. */
#ifndef ZCHESS_DOOR_VISIT_H
#define ZCHESS_DOOR_VISIT_H

#include "alerts.h"
#include "news.h"
#include "zchess/base/caller.h"
#include "zchess/club/accounts.h"
#include "zchess/door/door.h"
#include "zchess/host/dropfile.h"

struct visit {
    const struct door_options *options;
    const struct config *config;
    const struct dropfile *drop; /* NULL without a BBS */
    const struct caller *caller; /* NULL unless zchessd answered the call */
    struct ui *ui;
    struct club *club;
    struct news news;
    struct alerts alerts;
    struct player player; /* id 0 until the caller is let in */
    struct section section;
    struct terminal detected; /* before the player's options */
    struct fault last_fault;  /* so that one that keeps coming is logged once */
    bool daily_limit_binds;   /* it ends the visit before the BBS would */
    bool display_chosen;      /* during this visit, which outranks --term */
    int64_t charged_to_ms;    /* the time counted against the daily limit so far */
    int64_t last_game;        /* that was on the board, or 0 */
};

/* True for CLUB_OK. Anything else becomes the notice, and a fault of the system is logged. */
bool visit_ok(struct visit *visit, enum club_result result);

/* The name for the log: the player's, else the drop file's, else "". */
const char *visit_name(const struct visit *visit);
struct arrival visit_arrival(const struct visit *visit);

/* Loads a section that the player may enter. On failure the notice says why. */
bool visit_open_section(struct visit *visit, const char *name, struct section *out);
void visit_switch_section(struct visit *visit, const struct section *section);

/* Starts the daily limit, the status line and the look for changes, once the player is known. */
void visit_begin(struct visit *visit);
void visit_end(struct visit *visit);

/* Says what the caller is doing, which others see and which decides what wakes them. Call it before
 * reading what a screen shows, and with the result when the screen closes. */
struct whereabouts visit_go(struct visit *visit, struct whereabouts to);
/* The game that was last on the board, else the one that P would open. False if there is none. */
bool visit_current_game(struct visit *visit, struct game *out);
/* ui_wait for a board that may give way: a game that the caller is taken to meanwhile is put in
 * `*next_game`, and not opened on top. */
enum ui_event visit_wait_or_move_on(struct visit *visit, struct key *key, int64_t *next_game);

/* terminal.c */

/* Finds what the terminal is from the option, the drop file, the environment or the terminal. */
void visit_detect_terminal(struct visit *visit);
/* Puts the player's options into effect. */
void visit_apply_options(struct visit *visit);
/* For a line with no drop file behind it. */
struct terminal terminal_detect_direct(struct ui *ui);

/* notify.c */

/* Adds a line for each game that waits for the caller; nothing if none does. */
enum status notify_compose(struct visit *visit, struct buf *out, struct fault *fault);
void notify_show(struct visit *visit, const char *text);

#endif
