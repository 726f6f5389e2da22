#include "run.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool run_ok(struct run *run, enum status status, const struct fault *fault)
{
    if (status == STATUS_OK)
        return true;
    buf_printf(&run->report->failures, "%s\n", fault->text);
    if (status > run->report->status)
        run->report->status = status;
    return false;
}

bool run_write(struct run *run, struct share *share,
               enum club_result (*body)(struct club *, void *), void *context)
{
    enum club_result result = league_write(run->club, body, context);
    struct fault fault;

    fault_set(&fault, STATUS_OK, "%s", club_explain(run->club, result));
    league_free(&share->league);
    share->league = league_load(run->club, share->section.name);
    /* After a failure the boards may not have been read, so nothing more is tried. */
    share->usable = run_ok(run, club_status(result), &fault) &&
                    run_ok(run, store_check(club_store(run->club), &fault), &fault);
    return share->usable;
}

static void load_shares(struct run *run)
{
    struct section_names names = section_list(club_home(run->club));

    run->shares = memory_new(names.count + 1, sizeof *run->shares);
    for (size_t i = 0; i < names.count; i++) {
        struct share *share = &run->shares[run->share_count];
        struct fault fault;
        enum status status =
            share_load(run->club, names.name[i], share, &run->report->warnings, &fault);

        share->usable = run_ok(run, status, &fault);
        if (!share->usable || share->links.count > 0 || share->league.id)
            run->share_count++;
    }
    free(names.name);
}

static enum club_result close_round(struct club *club, void *context)
{
    struct share *share = context;
    struct league *league = &share->league;

    league_announce_players(league, &share->section);
    for (size_t i = 1; i < league->boards.count; i++) {
        struct league_board *board = &league->boards.rows[i];
        struct link_status status = link_status_of(share, board);
        struct buf text = {0};

        if (!status.silent || board->told)
            continue;
        net_add_silence(&text, &status, club_now(club));
        league_tell_sysop(club, text.data);
        buf_free(&text);
        board->told = true;
        league_put_board(league, board);
    }
    return CLUB_OK;
}

static bool comes_first(const struct run *run, const struct link *link)
{
    for (size_t i = 0; i < run->share_count; i++) {
        const struct links *links = &run->shares[i].links;

        for (size_t n = 0; run->shares[i].usable && n < links->count; n++) {
            if (strcmp(links->rows[n].inbox, link->inbox) == 0)
                return &links->rows[n] == link;
        }
    }
    return false;
}

static void read_once(struct run *run, struct share *share, const struct link *link)
{
    run->report->links++;
    if (comes_first(run, link))
        inbox_read(run, share, link);
}

static void each_link(struct run *run,
                      void (*visit)(struct run *, struct share *, const struct link *))
{
    for (size_t i = 0; i < run->share_count; i++) {
        struct share *share = &run->shares[i];

        for (size_t n = 0; share->usable && n < share->links.count; n++) {
            if (*share->links.rows[n].inbox)
                visit(run, share, &share->links.rows[n]);
        }
    }
}

static void exchange(struct run *run)
{
    struct share *const end = run->shares + run->share_count;
    struct fault fault;

    for (struct share *share = run->shares; share < end; share++)
        share->usable =
            share->usable && run_ok(run, share_settle(share, &run->key, &fault), &fault);
    each_link(run, read_once);
    for (struct share *share = run->shares; share < end; share++) {
        if (share->usable && share->links.count > 0)
            run_write(run, share, close_round, share);
    }
    each_link(run, outbox_write);
}

static bool has_any_share(struct club *club)
{
    const struct home *home = club_home(club);
    struct section_names names = section_list(home);
    bool found = store_has_league(club_store(club), club_home_id(club));

    for (size_t i = 0; !found && i < names.count; i++) {
        char *path = section_path(home, names.name[i], LINKS_FILE);

        found = file_exists(path);
        free(path);
    }
    free(names.name);
    return found;
}

void net_run(struct club *club, struct net_report *report)
{
    struct run run = {club, .report = report};
    struct fault fault;
    int lock = -1;

    if (has_any_share(club) && run_ok(&run, net_lock(club_home(club), &lock, &fault), &fault))
        load_shares(&run);
    if (run.share_count > 0 &&
        run_ok(&run, net_key_load(club_home(club), false, &run.key, &fault), &fault))
        exchange(&run);
    for (size_t i = 0; i < run.share_count; i++)
        share_free(&run.shares[i]);
    free(run.shares);
    net_key_wipe(&run.key);
    if (lock >= 0)
        close(lock);
}

void net_report_free(struct net_report *report)
{
    buf_free(&report->warnings);
    buf_free(&report->failures);
}
