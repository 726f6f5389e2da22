/* A visit from its start to its end. */
#include "zchess/door/door.h"

#include "live.h"
#include "look.h"
#include "screens.h"
#include "served.h"
#include "zchess/base/clock.h"
#include "zchess/base/log.h"
#include "zchess/club/gate.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LOGIN_VISIT_SECONDS = 60 * MINUTE_SECONDS
};

static enum status open_line(const struct visit *visit, struct line **line, struct fault *fault)
{
    const struct door_options *options = visit->options;

    return line_open(&(struct line_options){.socket = visit->drop ? visit->drop->socket : -1,
                                            .connect_port = options->connect_port,
                                            .telnet = options->telnet,
                                            .no_cts = options->no_cts,
                                            .no_dcd = options->no_dcd},
                     line, fault);
}

static enum status admit(struct visit *visit, struct fault *fault)
{
    struct player player;
    enum club_result result;

    if (visit->drop)
        result = login_from_bbs(visit, &player);
    else if (visit->caller)
        result = login_from_server(visit, &player);
    else if (visit->options->local)
        result = club_admit_sysop(visit->club, &player);
    else
        result = login_by_password(visit, &player);
    if (result == CLUB_OK && !visit->ui->leaving)
        visit->player = player;
    if (result == CLUB_OK)
        return STATUS_OK;
    return fault_set(fault, club_status(result), "%s", club_explain(visit->club, result));
}

/* The section that was asked for, else OPEN, else the first that the player may enter. */
static enum status enter_first_section(struct visit *visit, struct fault *fault)
{
    const char *asked = visit->options->section;
    struct section_names names = section_list(club_home(visit->club));
    struct section section;
    bool found = visit_open_section(visit, asked ? asked : SECTION_DEFAULT, &section);

    if (!found)
        fault_set(fault, STATUS_REFUSED, "%s", buf_text(&visit->ui->notice));
    /* A mistake in OPEN's settings is for the sysop to hear of, not to be stepped round. */
    if (!found && !asked &&
        (!section_is_listed(&names, SECTION_DEFAULT) ||
         club_section(visit->club, SECTION_DEFAULT, &section) == CLUB_OK)) {
        for (size_t i = 0; !found && i < names.count; i++)
            found = visit_open_section(visit, names.name[i], &section);
    }
    ui_clear_notice(visit->ui);
    if (found)
        visit_switch_section(visit, &section);
    if (found && !asked && section_is_listed(&names, SECTION_DEFAULT) &&
        strcmp(section.name, SECTION_DEFAULT) != 0)
        ui_refuse(visit->ui, "%s You are in %s.", fault->text, section.name);
    free(names.name);
    return found ? STATUS_OK : STATUS_REFUSED;
}

static enum status stay(struct visit *visit, struct fault *fault)
{
    const struct door_options *options = visit->options;
    struct ui *ui = visit->ui;
    enum status status = enter_first_section(visit, fault);

    if (status != STATUS_OK)
        return status;
    /* Keys typed ahead for the game that was asked for must not land in one on the clock. */
    if (options->game)
        visit->alerts.known_game = live_game(visit);
    if (options->game && !board_open_game(visit, options->game, BOARD_TO_PLAY))
        return fault_set(fault, STATUS_REFUSED, "%s", buf_text(&ui->notice));
    if (!options->game && !board_come_back(visit) && (visit->drop || options->local))
        opening_show(visit);
    main_menu(visit);
    return STATUS_OK;
}

static enum status receive(struct visit *visit, struct fault *fault)
{
    struct ui *ui = visit->ui;
    enum status status;

    ui->limits.idle_ms = (int64_t)visit->config->idle_seconds * 1000;
    /* Some hosts turn accented letters into control characters. */
    ui->limits.interruptible = !visit->drop;
    if (!visit->caller)
        ui_limit_time(ui, visit->drop ? visit->drop->seconds_left : LOGIN_VISIT_SECONDS);
    text_copy(ui->corner, sizeof ui->corner, visit->config->bbs_name);
    look_set_home(ui->look, club_home(visit->club));
    status = admit(visit, fault);
    if (!visit->player.id)
        return status;
    visit_begin(visit);
    status = stay(visit, fault);
    visit_end(visit);
    if (ui->leaving == LEAVING_FAULT)
        return fault_set(fault, STATUS_SYSTEM,
                         "The disk did not confirm your last action, so it may or may not be kept. "
                         "Call again to see, and please tell the sysop.");
    return status;
}

static const struct {
    const char *for_log;
    const char *for_caller;
} departures[] = {
    [STAYING] = {NULL, ""},
    [LEAVING_FAULT] = {NULL, ""},
    [LEAVING_BY_CHOICE] = {NULL, "Thank you for playing ZCHESS."},
    [LEAVING_LINE_GONE] = {"line dropped", ""},
    [LEAVING_INTERRUPTED] = {"interrupted", "Goodbye. Every move made is saved."},
    [LEAVING_NO_KEY] = {"no key at the key check", "No key was pressed. Returning to the BBS."},
    [LEAVING_IDLE] = {"idle too long", "You were idle too long. Every move made is saved."},
    [LEAVING_DISMISSED] = {"disconnected by the sysop", ""},
    [LEAVING_TIME_UP] = {"out of time", "Your time is up. Every move made is saved."},
};

static const char *say_goodbye(struct visit *visit)
{
    const struct ui *ui = visit->ui;
    const char *gone = ui->leaving == LEAVING_LINE_GONE ? line_gone_reason(ui->line) : NULL;

    if (visit->config->logging && departures[ui->leaving].for_log)
        log_write(visit->options->home_path, visit_name(visit), "exit: %s%s%s (%s)",
                  departures[ui->leaving].for_log, gone ? ", " : "", gone ? gone : "",
                  line_description(ui->line));
    if (ui->leaving == LEAVING_DISMISSED)
        return buf_text(&visit->alerts.parting);
    if (ui->leaving == LEAVING_TIME_UP && !visit->player.id)
        return "The time to log in is up.";
    if (ui->leaving == LEAVING_TIME_UP && visit->daily_limit_binds)
        return "Your time is up for today, by this door's daily limit. Come back tomorrow.";
    return departures[ui->leaving].for_caller;
}

/* Does all that needs the line. `status` is that of the preparation, which the caller may have to
 * be told of. `notice` is NOTIFY's text, or the plain words for a failure if it has any. */
static enum status answer(struct visit *visit, enum status status, const char *notice,
                          struct fault *fault)
{
    const char *last_words = "";
    struct fault line_fault;
    struct line *line;
    struct ui ui;
    bool shares_stderr;

    if (open_line(visit, &line, &line_fault) != STATUS_OK) {
        log_write(visit->options->home_path, visit_name(visit), "%s", line_fault.text);
        *fault = line_fault;
        return STATUS_SYSTEM;
    }
    ui_init(&ui, line);
    visit->ui = &ui;
    if (status == STATUS_OK) {
        visit_detect_terminal(visit);
        if (visit->options->notify)
            notify_show(visit, notice);
        else
            status = receive(visit, fault);
        if (status != STATUS_OK)
            log_write(visit->options->home_path, visit_name(visit), "turned away: %s", fault->text);
    }
    if (status != STATUS_OK)
        last_words = visit->club && club_is_damaged(visit->club) ? GATE_REPAIR_WORDS
                     : *notice                                   ? notice
                                                                 : fault->text;
    else if (!visit->options->notify)
        last_words = say_goodbye(visit);
    ui_close(&ui, last_words);
    if (visit->drop && *last_words)
        line_linger(line);
    shares_stderr = line_is_terminal(line) && isatty(STDERR_FILENO);
    line_close(line);
    /* zchessd's callers have been told, and the log has it too. */
    if (shares_stderr || visit->caller)
        fault->text[0] = '\0';
    visit->ui = NULL;
    return status;
}

static enum status read_dropfile(struct visit *visit, struct dropfile *drop, struct fault *fault)
{
    const struct door_options *options = visit->options;
    struct fault cause;
    enum status status = dropfile_load(options->dropfile, drop, &cause);

    if (status == STATUS_OK) {
        visit->drop = drop;
        return status;
    }
    log_write(options->home_path, "", "Bad door.sys -> %s (%s)", options->dropfile, cause.text);
    return fault_set(fault, status, "bad drop file: %s", cause.text);
}

enum status door_run(const struct door_options *options, struct fault *fault)
{
    struct home home = {0};
    struct visit visit = {.options = options, .config = &home.config};
    struct buf notice = {0};
    const char *for_caller = NULL;
    struct dropfile drop;
    struct caller caller;
    enum status status = options->dropfile ? read_dropfile(&visit, &drop, fault) : STATUS_OK;

    if (status == STATUS_OK && options->caller_fd)
        status = served_begin(&visit, &caller, fault);
    if (status != STATUS_OK)
        return options->connect_port && !options->notify ? answer(&visit, status, "", fault)
                                                         : status;
    status = home_load(&home, options->home_path, NULL, fault);
    if (status == STATUS_OK && options->notify && club_is_locked(&home)) {
        home_free(&home);
        return STATUS_OK;
    }
    if (status == STATUS_OK)
        status = club_open_gate(&home, clock_now, &visit.club, &for_caller, fault);
    if (for_caller && !options->notify)
        buf_add_text(&notice, for_caller);
    if (status == STATUS_OK && options->notify)
        status = notify_compose(&visit, &notice, fault);
    if (status != STATUS_OK)
        log_write(options->home_path, visit_name(&visit), "cannot open the door: %s", fault->text);

    /* A BBS's caller cannot see standard error, so is told of a failure on the line. */
    if (options->notify ? notice.len > 0
                        : status == STATUS_OK || visit.drop || visit.caller || for_caller)
        status = answer(&visit, status, buf_text(&notice), fault);
    buf_free(&notice);
    buf_free(&visit.alerts.parting);
    club_close(visit.club);
    home_free(&home);
    return status;
}
