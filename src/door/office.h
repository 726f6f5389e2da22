/* What the tournament screens share: who is asking, and the stage as last read. */
#ifndef ZCHESS_DOOR_OFFICE_H
#define ZCHESS_DOOR_OFFICE_H

#include "list.h"
#include "menu.h"
#include "screens.h"
#include "zchess/club/plan.h"

struct office {
    struct visit *visit;
    struct ui *ui;
    struct agent agent;
    struct stage stage;
    int number;       /* of the stage to read; 0 for the current one */
    unsigned changes; /* the ui's count when it was read */
    bool directing;
};

/* office.c */

/* False, with the notice set, outside a tournament section. Call office_close either way. */
bool office_open(struct office *office, struct visit *visit);
void office_close(struct office *office);
/* On failure the stage stays as it was. */
bool office_load(struct office *office);
/* Makes an act's words or its refusal the notice, and reads the stage again. */
bool office_report(struct office *office, enum club_result result);
/* A paragraph on where the tournament stands. */
void office_draw_state(const struct office *office);
/* S: goes back one stage, and from the first to the current one. */
void office_turn_stage(struct office *office);

/* Enter alone leaves `*number` as it is. False for going back. */
bool office_ask_number(struct office *office, const struct backdrop *backdrop, const char *label,
                       int least, int most, int *number);
/* Chooses one of `players`. With a `nobody`, that is a last row, which gives 0. */
bool office_pick(struct office *office, const char *title, const struct competitors *players,
                 const char *nobody, int64_t *player);
/* "  3  1400  Ada", or a sentence for a screen reader. */
void office_add_player(const struct office *office, size_t index, const struct competitor *player,
                       struct buf *out);

/* The screens, one file each. */

void cross_screen(struct office *office);
/* A director rules on the game chosen; anyone else watches it. */
void rounds_screen(struct office *office);
void manage_players_screen(struct office *office);
void manage_rules_screen(struct office *office);
/* The forbidden pairs, or else the directors. */
void manage_marks_screen(struct office *office, bool pairs);
void manage_step_screen(struct office *office, struct plan_wish wish);

/* rounds.c: asks for the days. Game 0 is all of them. */
void manage_extend(struct office *office, int64_t game);

#endif
