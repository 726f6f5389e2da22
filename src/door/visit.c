#include "visit.h"

#include "live.h"
#include "look_screens.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/club/player_files.h"
#include "zchess/club/roster.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHARGE_EVERY_MS = 60000,
    CHARGE_IN_PLAY_MS =
        15 * CHARGE_EVERY_MS, /* a key that came during the write would be timed late */
};

bool visit_ok(struct visit *visit, enum club_result result)
{
    const char *why = club_explain(visit->club, result);

    if (result == CLUB_FAULT) {
        if (strcmp(why, visit->last_fault.text) != 0)
            log_write(visit->options->home_path, visit_name(visit), "fault: %s", why);
        text_copy(visit->last_fault.text, sizeof visit->last_fault.text, why);
        if (club_is_broken(visit->club))
            visit->ui->leaving = LEAVING_FAULT;
        ui_refuse(visit->ui, "That failed: the door cannot use its files. Please tell the sysop.");
    } else if (result != CLUB_OK) {
        ui_refuse(visit->ui, "%s", why);
    }
    return result == CLUB_OK;
}

const char *visit_name(const struct visit *visit)
{
    if (visit->player.id)
        return visit->player.name;
    return visit->drop ? visit_arrival(visit).name : "";
}

struct arrival visit_arrival(const struct visit *visit)
{
    const struct dropfile *drop = visit->drop;

    return (struct arrival){
        .name = dropfile_player_name(drop, (enum config_name_from)visit->config->name_from),
        .host_user = drop->user_id,
        .security = drop->security,
        .format = dropfile_format_name(drop->format)};
}

bool visit_open_section(struct visit *visit, const char *name, struct section *out)
{
    if (!visit_ok(visit, club_section(visit->club, name, out)))
        return false;
    if (club_may_enter(&visit->player, out))
        return true;
    ui_refuse(visit->ui, "%s needs security level %d.", out->name, out->min_security);
    return false;
}

static void leave_section(struct visit *visit)
{
    if (visit->player.id > 0 && *visit->section.name && !club_is_broken(visit->club))
        club_note_player(visit->club, &visit->section, visit->player.id);
}

void visit_switch_section(struct visit *visit, const struct section *section)
{
    leave_section(visit);
    visit->section = *section;
    text_format(visit->ui->corner, sizeof visit->ui->corner, "%s: %s", section->name,
                section->title);
}

static void charge_time(struct visit *visit)
{
    int64_t seconds = (clock_steady_ms() - visit->charged_to_ms + 999) / 1000;

    visit->charged_to_ms += seconds * 1000;
    visit_ok(visit, club_spend_seconds(visit->club, visit->player.id, seconds));
}

/* Again each minute, since the player may be spending the same allowance on another node. */
static void limit_to_today(struct visit *visit)
{
    int64_t seconds;

    if (visit_ok(visit, club_seconds_left(visit->club, visit->player.id, &seconds)))
        visit->daily_limit_binds |= ui_limit_time(visit->ui, seconds);
}

static void keep_time(void *context)
{
    struct visit *visit = context;

    live_call_flags(visit, &visit->alerts.games);
    /* Some hosts kill a door on hang-up, so time is not left to be counted at the end. */
    if (clock_steady_ms() - visit->charged_to_ms >=
        (alerts_is_playing(visit) ? CHARGE_IN_PLAY_MS : CHARGE_EVERY_MS)) {
        charge_time(visit);
        limit_to_today(visit);
    }
}

static void read_mail(void *context)
{
    alerts_read(context);
}

void visit_begin(struct visit *visit)
{
    struct ui *ui = visit->ui;

    visit->charged_to_ms = clock_steady_ms();
    limit_to_today(visit);
    ui->status.every_seconds = visit->config->status_seconds;
    ui->status.node = visit->drop ? visit->drop->node : 0;
    text_copy(ui->status.name, sizeof ui->status.name, visit->player.name);
    visit->news = (struct news){
        .ui = ui, .club = visit->club, .mail = read_mail, .chores = keep_time, .context = visit};
    alerts_begin(visit);
    visit_ok(visit, news_open(&visit->news, visit->player.id, ui->status.node));
    visit_apply_options(visit);
    visit_apply_look(visit);
    alerts_read(visit);
}

void visit_end(struct visit *visit)
{
    alerts_end(visit);
    news_close(&visit->news);
    charge_time(visit);
    leave_section(visit);
}

struct whereabouts visit_go(struct visit *visit, struct whereabouts to)
{
    struct whereabouts from = news_go(&visit->news, to);

    if (to.game)
        visit->last_game = to.game;
    alerts_update(visit);
    return from;
}

bool visit_current_game(struct visit *visit, struct game *out)
{
    struct match match = {0};
    struct games waiting = {0};
    int64_t id = visit->last_game;
    bool found;

    if (!id && visit_ok(visit, club_waiting(visit->club, visit->player.id, &waiting)) &&
        waiting.count > 0)
        id = waiting.rows[0].id;
    found = id && club_load_match(visit->club, id, &match) == CLUB_OK;
    *out = match.game;
    match_free(&match);
    free(waiting.rows);
    return found;
}

enum ui_event visit_wait_or_move_on(struct visit *visit, struct key *key, int64_t *next_game)
{
    enum ui_event event;

    visit->alerts.next_game = next_game;
    event = ui_wait(visit->ui, key);
    visit->alerts.next_game = NULL;
    return event;
}
