#include "zchess/maint/maint.h"

#include "network.h"
#include "steps.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/club/gate.h"
#include "zchess/maint/safety.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

static void load_sections(struct night *night)
{
    struct section_names names = section_list(club_home(night->club));

    night->sections = memory_new(names.count + 1, sizeof *night->sections);
    for (size_t i = 0; i < names.count; i++)
        night->section_count +=
            night_ok(night, club_section(night->club, names.name[i],
                                         &night->sections[night->section_count]));
    free(names.name);
}

static void sweep(const struct home *home, const char *path)
{
    char *folder = home_resolve(home, path);

    folder_sweep_drafts(folder);
    free(folder);
}

static void tidy(struct night *night)
{
    const struct home *home = club_home(night->club);
    char path[64];

    if (night->report->dry_run)
        return;
    sweep(home, ".");
    sweep(home, "bulletins");
    sweep(home, home->config.bulletins_path);
    sweep(home, home->config.players_path);
    for (size_t i = 0; i < night->section_count; i++)
        sweep(home, text_format(path, sizeof path, "sections/%s", night->sections[i].name));
    store_checkpoint(club_store(night->club));
    night_read_ok(night);
}

static void audit(struct night *night)
{
    maint_audit(night->club, night->report);
}

static void back_up(struct night *night)
{
    maint_backup(night->club, night->report);
}

/* Games end before they are rated and saved, and all of that comes before what reports on it. */
static const struct step {
    const char *name;
    void (*run)(struct night *night);
} steps[] = {
    {"sections", load_sections},
    {"clocks", maint_clocks},
    {"network", maint_network_in},
    {"deadlines", maint_deadlines},
    {"tournaments", maint_tourneys},
    {"ratings", maint_rate},
    {"links", maint_network_out},
    {"audit", audit},
    {"pgn", maint_save_pgn},
    {"players", maint_players},
    {"bulletins", maint_bulletins},
    {"telegrams", maint_forward_telegrams},
    {"backup", back_up},
    {"index", maint_index_positions},
    {"tidying", tidy},
};

static void begin_step(struct night *night, const struct maint_options *options, const char *name)
{
    report_step(night->report, name);
    night->step_failures = 0;
    if (options->progress)
        options->progress(name);
}

static void run_steps(const struct home *home, const struct maint_options *options,
                      struct report *report)
{
    struct night night = {.report = report,
                          .force = options->force,
                          .locked = club_is_long_locked(home, options->now())};
    struct fault fault;

    begin_step(&night, options, "database");
    if (maint_recover(home, options->now, report) &&
        report_check(report, club_open(home, options->now, &night.club, &fault), fault.text)) {
        for (size_t i = 0; i < COUNT_OF(steps) && !club_is_broken(night.club); i++) {
            begin_step(&night, options, steps[i].name);
            steps[i].run(&night);
        }
    }
    report_step(report, NULL);
    free(night.sections);
    club_close(night.club);
}

/* A scheduler often throws the output away, so what needs the sysop goes in the log too. */
static void log_report(const struct home *home, const struct report *report)
{
    struct buf counts = {0};

    for (size_t i = 0; i < report->line_count; i++) {
        if (report->lines[i].level != REPORT_DEED)
            log_write(home->path, "MAINT", "%s", report->lines[i].text);
    }
    for (size_t i = 0; i < report->count_count; i++) {
        if (report->counts[i].count)
            buf_printf(&counts, ", %s %lld", report->counts[i].name,
                       (long long)report->counts[i].count);
    }
    log_write(home->path, "MAINT", "%s%s", report->status == STATUS_OK ? "done" : "not all done",
              buf_text(&counts));
    buf_free(&counts);
}

enum status maint_run(const struct home *home, const struct maint_options *options,
                      struct report *report, struct fault *fault)
{
    /* The lock is on the folder itself, so there is no file to go stale or to be deleted. */
    int fd = open(home->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    enum status status = STATUS_OK;

    if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB) != 0)
        status = errno == EWOULDBLOCK ? fault_set(fault, STATUS_REFUSED,
                                                  "MAINT is already running in %s", home->path)
                                      : fault_errno(fault, "lock", home->path);
    if (status == STATUS_OK)
        run_steps(home, options, report);
    if (status == STATUS_OK && !report->dry_run)
        log_report(home, report);
    if (fd >= 0)
        close(fd);
    return status;
}
