/* `zchess tourney`: the commands that run a section's tournament. The first word names the section.
 */
#ifndef ZCHESS_CLI_TOURNEY_H
#define ZCHESS_CLI_TOURNEY_H

#include "call.h"
#include "zchess/club/plan.h"

#include <jansson.h>

/* tourney_acts.c */

struct agent tourney_agent(const struct call *call);
/* The player whom a word names. */
enum status tourney_player(struct call *call, const char *name, int64_t *id);

enum status run_tourney_join(struct call *call);
enum status run_tourney_withdraw(struct call *call);
enum status run_tourney_replace(struct call *call);
enum status run_tourney_bye(struct call *call);
enum status run_tourney_forbid(struct call *call);
enum status run_tourney_director(struct call *call);
enum status run_tourney_result(struct call *call);
enum status run_tourney_forfeit(struct call *call);
enum status run_tourney_extend(struct call *call);
enum status run_tourney_undo(struct call *call);
enum status run_tourney_set(struct call *call);
void tourney_rules_help(void);

/* tourney_steps.c */

enum status run_tourney_start(struct call *call);
enum status run_tourney_next(struct call *call);
enum status run_tourney_round(struct call *call);
enum status run_tourney_finish(struct call *call);

/* tourney_show.c */

/* {"round", "white", "black", "bye"} */
json_t *tourney_meeting_json(const struct stage *stage, const struct meeting *meeting);
/* The names in first place. */
json_t *tourney_champions_json(const struct stage *stage);

enum status run_tourney_show(struct call *call);
enum status run_tourney_standings(struct call *call);
enum status run_tourney_pairings(struct call *call);
enum status run_tourney_export(struct call *call);

#endif
