/* A tournament's next step: proposed outside the writer lock, open to editing, and then carried out
 * in one transaction, unless the tournament has changed meanwhile. */
#ifndef ZCHESS_CLUB_PLAN_H
#define ZCHESS_CLUB_PLAN_H

#include "zchess/club/tourney.h"

enum {
    GROUP_USUAL_PLAYERS = 5, /* at most, unless the director chooses the number of groups */
    GROUP_MOST_PLAYERS = 40,
    STAGE_MOST_GAMES = 10000,
};

enum plan_kind {
    PLAN_GROUPS,      /* a stage of round-robins */
    PLAN_GROUP_ROUND, /* their next round, where games have clocks */
    PLAN_SWISS_ROUND,
    PLAN_FINISH,
};

/* A zeroed field leaves the choice to the tournament's rules. */
struct plan_wish {
    enum {
        WISH_ANY_STEP,
        WISH_START,
        WISH_NEXT,
        WISH_FINISH, /* with the standings as they are */
    } step;
    const char *system; /* these three only at the start; this one as typed */
    int rounds;
    int cycles;
    int groups;
    int advance;
    bool by_hand; /* a Swiss round with nobody paired yet */
};

struct plan {
    enum plan_kind kind;
    struct stage before;
    struct tourney after;
    /* PLAN_GROUPS: by group and number. PLAN_SWISS_ROUND: those present. */
    struct competitors players;
    int groups;
    struct meetings boards; /* of a round. Whoever is on none of a Swiss's scores nothing. */
    bool altered;           /* a Swiss round is not as the Dutch system has it */
    bool unpairable;        /* the Dutch system has no legal pairing, so there are no boards */
};

/* Refuses while games are unfinished. Release `*out` with plan_free, whatever the result. */
enum club_result plan_propose(struct agent *agent, const struct plan_wish *wish, struct plan *out);
enum club_result plan_carry_out(struct agent *agent, const struct plan *plan);
/* What plan_carry_out would say of the groups or boards as they are. */
enum club_result plan_check(struct club *club, const struct plan *plan);
void plan_free(struct plan *plan);

/* "Stage 2: 4 players in 1 group, 12 games." */
void plan_add_summary(struct buf *out, const struct plan *plan);
/* "Ada - Bo", with what a director should know: "(have met)". */
void plan_add_board(struct buf *out, const struct plan *plan, const struct meeting *board);
/* Of a group of PLAN_GROUPS, from 1. */
int plan_group_size(const struct plan *plan, int group);
int plan_games(const struct plan *plan);

/* Whoever is present in a Swiss round and on no board. */
bool plan_leaves_out(const struct plan *plan, int64_t player);

/* Editing groups */

/* Deals the players out afresh, balanced by rating. 0 is the fewest groups of the usual size. */
enum club_result plan_deal(struct club *club, struct plan *plan, int groups);
/* Moves or adds a player. One more than `groups` opens a group, and 0 leaves the player out. */
enum club_result plan_place(struct club *club, struct plan *plan, int64_t player, int group);

/* Editing a Swiss round */

/* Pairs two players, or gives `white` the bye if `black` is 0. Their former opponents meet. */
enum club_result plan_pair(struct club *club, struct plan *plan, int64_t white, int64_t black);
/* Takes away the player's board, or with 0 every board. */
void plan_unpair(struct plan *plan, int64_t player);

#endif
