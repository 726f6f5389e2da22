/* What the club's files on tournaments share. */
#ifndef ZCHESS_CLUB_DIRECTING_H
#define ZCHESS_CLUB_DIRECTING_H

#include "internal.h"
#include "zchess/club/plan.h"

/* tourney.c */

/* One transaction on a tournament. */
struct deed {
    struct agent *agent;
    struct club *club;
    struct stage stage; /* the current one, under the lock; its `tourney` is stored afterwards */
    bool directs;       /* else a player acts for themselves */
    const void *argument;
};

/* Runs `body` if the agent is a director, or is the player `subject`. */
enum club_result deed_run(struct agent *agent, int64_t subject,
                          enum club_result (*body)(struct deed *), const void *argument);
/* Words what was done, for the log and the agent. Returns CLUB_OK. */
enum club_result deed_done(struct deed *deed, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Sends "SECTION: ..." to a player. */
void tourney_telegram(struct club *club, const struct stage *stage, int64_t to, const char *words);
/* The same, unless that player is the one who acts. */
void deed_telegram(struct deed *deed, int64_t to, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Reads the stage again, after changes to it. */
void deed_reload(struct deed *deed);
/* Refuses once the tournament is over. */
enum club_result tourney_check_open(struct club *club, const struct stage *stage);
/* A player who may be entered, with their present rating. */
enum club_result tourney_recruit(struct club *club, const struct section *section, int64_t player,
                                 struct competitor *out);
int tourney_rating(struct club *club, const struct section *section, int64_t player);

/* For ending.c, once the game's ending is set and before it is rated. */
void act_tell_tourney(struct act *act);

/* tourney_entries.c */

/* Someone in the current stage, of a tournament that is not over. */
enum club_result deed_find(struct deed *deed, int64_t id, struct competitor *out);

/* tourney_games.c */

/* Starts and stores a meeting's game, and tells both players. */
void deed_start_game(struct deed *deed, struct meeting meeting, int group);
/* Ends an unfinished game as lost by one of its players. */
void deed_forfeit(struct deed *deed, const struct meeting *meeting, int64_t loser);
/* Cancels a game, taking back any rating, and tells both players `why`. */
void deed_cancel(struct deed *deed, const struct meeting *meeting, const char *why);
/* The same for a game that leaves the tournament. */
void deed_strike(struct deed *deed, const struct meeting *meeting, const char *why);

/* tourney_title.c */

/* Tells everyone who played in any stage, once, who the champions are: "LEAD Ada is ...". */
void title_announce(struct club *club, const struct stage *last, const char *lead);
/* For a game with a new ending in a tournament that is over. Announces a change of champions. */
void title_follow_correction(struct act *act);

/* plan_edit.c */

/* By group, then rating, then name, and numbered so. */
void competitors_seed(struct competitors *players);
void competitors_add(struct competitors *players, const struct competitor *player);
/* Adds a board to a Swiss round; with nobody as `black`, the bye. */
void plan_add_pair(struct plan *plan, int64_t white, int64_t black);

/* plan_start.c */

void meetings_add(struct meetings *meetings, struct meeting meeting);
/* Adds a round's games of one group, but for those of a player who has left. */
void meetings_add_berger(struct meetings *meetings, const struct stage *stage,
                         const struct group *group, int round);
/* Adds the games of all groups that start next after a round: with clocks one round's, else all
 * that are left. Returns the last round taken. */
int stage_next_games(const struct stage *stage, int after, struct meetings *out);

/* tourney_rules.c */

enum club_result tourney_read_system(struct club *club, struct tourney *tourney, const char *value);

#endif
