/* MAINT's steps. Each can be killed anywhere and run again, honours the report's dry run, and puts
 * its failures in the report so that the others still run. */
#ifndef ZCHESS_MAINT_STEPS_H
#define ZCHESS_MAINT_STEPS_H

#include "zchess/club/games.h"
#include "zchess/maint/report.h"

struct night {
    struct club *club;
    struct report *report;
    bool force;
    bool locked;              /* callers are kept out */
    int step_failures;        /* in the step under way */
    struct section *sections; /* those whose settings can be read */
    size_t section_count;
};

/* NULL unless it is one of `sections`. */
const struct section *night_find_section(const struct night *night, const char *name);

/* Whether the club did it. Anything else but CLUB_STALE goes in the report. */
bool night_ok(struct night *night, enum club_result result);
/* The same for the reads of the store since the last check. */
bool night_read_ok(struct night *night);
/* True when the step has failed so often that the next game would fail too, as on a full disk. */
bool night_is_failing(const struct night *night);
/* "Game 7, Ada against Bo: " and the rest. */
void night_report_game(struct night *night, const struct game *game, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* clocks.c */
void maint_clocks(struct night *night);

/* deadlines.c */
void maint_deadlines(struct night *night);

/* tourneys.c */
void maint_tourneys(struct night *night);

/* chores.c */
void maint_rate(struct night *night);
void maint_save_pgn(struct night *night);
void maint_index_positions(struct night *night);
void maint_forward_telegrams(struct night *night);

/* players_step.c */
void maint_players(struct night *night);

/* bulletins.c */
void maint_bulletins(struct night *night);

#endif
