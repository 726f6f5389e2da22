/* The player files, as a step of MAINT. */
#include "steps.h"

#include "zchess/club/player_files.h"

#include <string.h>

static void report_each(struct report *report, const struct buf *lines,
                        void (*add)(struct report *, const char *format, ...))
{
    for (const char *at = buf_text(lines); *at; at += strcspn(at, "\n") + 1)
        add(report, "%.*s", (int)strcspn(at, "\n"), at);
}

void maint_players(struct night *night)
{
    struct report *report = night->report;
    struct player_report players = {0};
    enum club_result result = club_maintain_players(night->club, report->dry_run, &players);

    report_each(report, &players.done, report_deed);
    report_each(report, &players.problems, report_warning);
    night_ok(night, result);
    report_count(report, "players_added", players.added);
    report_count(report, "players_changed", players.changed);
    report_count(report, "players_deleted", players.deleted);
    report_count(report, "lists_written", players.lists);
    player_report_free(&players);
}
