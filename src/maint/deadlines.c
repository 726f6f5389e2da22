/* Reminders, forfeits, and what is done in their place when the board has been down. */
#include "steps.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/club/nightly.h"
#include "zchess/store/nightly.h"

#include <stdlib.h>

enum {
    OUTAGE_LEAST_DAYS = 8, /* so that a weekly MAINT is no outage */
    SETBACK_SECONDS = HOUR_SECONDS,
};

static const struct {
    const char *count;
    const char *words;
} lapses[] = {
    [LAPSE_REMINDER] = {"reminders", "a reminder."},
    [LAPSE_GRACE] = {"extended", "more time."},
    [LAPSE_UNJOINED] = {"cancelled", "cancelled, as nobody took it up."},
    [LAPSE_NEVER_MOVED] = {"cancelled", "cancelled, as the late player never moved."},
    [LAPSE_FORFEIT] = {"forfeits", NULL},
    [LAPSE_VOTE] = {"votes_closed", "the move with most votes is played."},
};

static void report_lapse(struct night *night, struct game game, enum lapse lapse,
                         struct ending ending)
{
    struct buf how = {0};

    game.status = GAME_FINISHED;
    game.ending = ending;
    if (lapse == LAPSE_FORFEIT)
        club_add_ending(&how, &game);
    report_count(night->report, lapses[lapse].count, 1);
    night_report_game(night, &game, "%s", how.data ? how.data : lapses[lapse].words);
    buf_free(&how);
}

static void judge_game(struct night *night, struct match *match, bool lenient)
{
    enum lapse lapse = club_lapse(night->club, &match->game, lenient);
    struct ending ending = lapse == LAPSE_FORFEIT ? club_forfeit_ending(match) : (struct ending){0};
    int64_t began_ms = clock_steady_ms();

    if (!night_read_ok(night) || lapse == LAPSE_NONE)
        return;
    if (night->report->dry_run ||
        night_ok(night, club_apply_lapse(night->club, match, lapse, ending)))
        report_lapse(night, match->game, lapse, ending);
    club_rest(began_ms);
}

static void judge_section(struct night *night, const char *section, bool lenient, bool rewind)
{
    struct club *club = night->club;
    int64_t due_by =
        lenient || rewind ? INT64_MAX : club_now(club) + (int64_t)REMIND_DAYS * DAY_SECONDS;
    struct ids slow = store_slow_games(club_store(club), club_home_id(club), section,
                                       club_home(club)->config.max_days, due_by);
    struct match match = {0};

    night_read_ok(night);
    for (size_t i = 0; i < slow.count && !night_is_failing(night); i++) {
        if (!night_ok(night, club_load_match(club, slow.id[i], &match)))
            continue;
        if (rewind && !night->report->dry_run && night_ok(night, club_rewind_turn(club, &match)))
            night_report_game(night, &match.game, "its deadline is set by the present time.");
        judge_game(night, &match, lenient);
    }
    match_free(&match);
    free(slow.id);
}

static bool was_down(struct night *night, int64_t last)
{
    int days = club_home(night->club)->config.max_days;
    int64_t gap = club_now(night->club) - last;
    char date[TIME_BYTES];

    if (!last || night->force ||
        gap <= (int64_t)(days > OUTAGE_LEAST_DAYS ? days : OUTAGE_LEAST_DAYS) * DAY_SECONDS)
        return false;
    report_warning(night->report,
                   "MAINT last ran %lld days ago, on %s, so the board was probably down or its "
                   "clock is wrong. Late players get %d more days; with --force they would not.",
                   (long long)(gap / DAY_SECONDS), clock_format(last, CLOCK_DATE, date),
                   GRACE_DAYS);
    return true;
}

static bool was_set_back(struct night *night, int64_t last)
{
    char time[TIME_BYTES];

    if (last <= club_now(night->club) + SETBACK_SECONDS)
        return false;
    report_warning(night->report,
                   "MAINT last ran at %s, which is still to come, so the clock is or was wrong. "
                   "Deadlines now follow the present time.",
                   clock_format(last, CLOCK_STAMP, time));
    return true;
}

static void close_night(struct night *night, size_t open_count)
{
    struct section_names open = {memory_new(open_count + 1, sizeof *open.name), open_count};
    int64_t frozen = 0;

    for (size_t i = 0; i < open.count; i++)
        text_copy(open.name[i], SECTION_BYTES, night->sections[i].name);
    if (night_ok(night, club_close_night(night->club, &open, &frozen)) && frozen > 0)
        report_deed(night->report, "Deadlines stand still in %lld game%s that cannot be reached.",
                    (long long)frozen, text_plural(frozen));
    free(open.name);
}

void maint_deadlines(struct night *night)
{
    int64_t last = store_maint_time(club_store(night->club), club_home_id(night->club));
    bool timed = club_home(night->club)->config.max_days > 0 ||
                 store_has_banks(club_store(night->club), club_home_id(night->club));
    bool lenient = timed && was_down(night, last);
    bool rewind = timed && was_set_back(night, last);
    size_t open_count = night->locked ? 0 : night->section_count;

    for (size_t i = LAPSE_REMINDER; i < COUNT_OF(lapses); i++)
        report_count(night->report, lapses[i].count, 0);
    if (!night_read_ok(night))
        return;
    for (size_t i = 0; timed && i < open_count; i++)
        judge_section(night, night->sections[i].name, lenient, rewind);
    /* Until every late player has had their days, the next run must see the outage too. */
    if (!night->report->dry_run && !((lenient || rewind) && night->step_failures > 0))
        close_night(night, open_count);
}
