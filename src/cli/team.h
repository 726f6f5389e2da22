/* The commands for consultation games. */
#ifndef ZCHESS_CLI_TEAM_H
#define ZCHESS_CLI_TEAM_H

#include "call.h"

/* team_acts.c */

enum status run_team_new(struct call *call);
enum status run_team_join(struct call *call);
enum status run_team_invite(struct call *call);
enum status run_team_leave(struct call *call);
enum status run_team_remove(struct call *call);
enum status run_team_start(struct call *call);
enum status run_team_vote(struct call *call);
enum status run_team_close(struct call *call);
enum status run_team_say(struct call *call);

/* team_show.c */

enum status run_team_show(struct call *call);

#endif
