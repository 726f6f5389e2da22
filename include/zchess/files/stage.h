/* One stage of a tournament, read whole, with its standings worked out from its games. */
#ifndef ZCHESS_FILES_STAGE_H
#define ZCHESS_FILES_STAGE_H

#include "zchess/rules/standings.h"
#include "zchess/store/tourney.h"

/* A Swiss is one group. */
struct group {
    const struct competitor *players; /* indexed as in `event` */
    struct event event;
    struct placings placings;
};

struct stage {
    struct section section;
    struct tourney tourney;
    int number;
    struct competitors players;
    struct meetings meetings; /* with the byes granted for coming rounds */
    struct marks marks;
    struct tiebreak_order order;
    struct group *groups; /* none while entries are taken */
    int group_count;
};

/* Stage 0 is the current one. A section with nothing stored has the usual rules and no entries. */
void stage_read(struct store *store, int64_t home, const struct section *section, int number,
                struct stage *out);
void stage_free(struct stage *stage);

bool stage_has_begun(const struct stage *stage);
bool stage_is_swiss(const struct stage *stage);
/* How many rounds it will have. */
int stage_rounds(const struct stage *stage);
size_t stage_unfinished(const struct stage *stage);

/* Each is NULL if there is none. */
const struct competitor *competitors_find(const struct competitors *players, int64_t player);
const struct meeting *meetings_find(const struct meetings *meetings, int64_t player, int round);
const char *stage_name_of(const struct stage *stage, int64_t player);

/* Has withdrawn or been deleted. */
bool competitor_has_left(const struct competitor *player);
/* Has not left, and is not banned. */
bool competitor_can_play(const struct competitor *player);
bool meeting_has_player(const struct meeting *meeting, int64_t player);
/* A loss by forfeit or on time before both sides have moved is no game played. */
bool ending_is_unplayed(struct ending ending, int ply);
/* "1-0", "1/2-1/2", "+/-" for a forfeit, "-/-" for no result, "*" while unfinished. */
const char *stage_result_of(const struct stage *stage, const struct meeting *meeting);
/* The same with "unfinished". */
const char *stage_result_words(const struct stage *stage, const struct meeting *meeting);

/* Of one of `players`, once the stage has groups. */
struct group *stage_group_of(const struct stage *stage, const struct competitor *player);
const struct placing *stage_placing_of(const struct stage *stage, const struct competitor *player);

/* What stage_read does once a stage has begun: fills `groups`, which is empty. */
void stage_form_groups(struct stage *stage);
/* Enters in a Swiss's event who will miss the next round, and who must not meet in it. The
 * standings are left as they were. */
void stage_enter_coming_round(struct stage *stage);

enum event_system tourney_event_system(const struct tourney_rules *rules);
struct tiebreak_order tourney_tiebreaks(const struct tourney_rules *rules);

#endif
