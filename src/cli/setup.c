/* `zchess setup`: the form, and --defaults. */
#include "zchess/club/setup.h"

#include "output.h"
#include "run.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/door/door.h"
#include "zchess/door/setup_form.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The options that give a new home's settings. */
static const struct preset {
    enum option_id option;
    const char *key;
} presets[] = {{OPTION_SYSOP, "sysop"}, {OPTION_BBS, "bbs_name"}, {OPTION_ID, "bbs_id"}};

static enum status check_modes(struct call *call)
{
    enum status status = call_forbid_both(call, OPTION_HOST, OPTION_DEFAULTS);

    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(presets); i++)
        status = call_forbid_both(call, OPTION_HOST, presets[i].option);
    if (status == STATUS_OK && call->option[OPTION_JSON] && !call->option[OPTION_DEFAULTS])
        return fault_set(&call->fault, STATUS_USAGE, "--json needs --defaults");
    return status;
}

static enum status read_presets(struct call *call, struct config *fresh)
{
    enum status status = STATUS_OK;

    config_init(fresh);
    for (size_t i = 0; status == STATUS_OK && i < COUNT_OF(presets); i++) {
        const struct setting *row = settings_find(fresh->settings.table, presets[i].key);
        const char *value = call->option[presets[i].option];

        if (value)
            status = settings_assign(&fresh->settings, row, value, &call->fault);
    }
    if (status == STATUS_OK && !fresh->sysop[0])
        return fault_set(&call->fault, STATUS_REFUSED, "the sysop's name cannot be blank");
    return status;
}

/* Without links or "..", if the home exists. The caller frees it. */
static char *plain_home_path(const struct call *call)
{
    char *path = realpath(call->home_path, NULL);

    return path ? path : memory_copy_text(call->home_path);
}

/* The start of a command that reaches the same home. */
static void add_program(struct buf *out, const struct call *call)
{
    buf_add_text(out, "zchess");
    if (call->option[OPTION_HOME]) {
        buf_add_text(out, " --home ");
        text_add_shell_word(out, call->option[OPTION_HOME]);
    }
}

static void tell_of_kept_values(const struct call *call, const struct config *fresh)
{
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        const struct setting *row = settings_find(fresh->settings.table, presets[i].key);
        char kept[SETTING_BYTES];
        char asked[SETTING_BYTES];
        struct buf command = {0};

        settings_text(&call->home.config.settings, row, kept);
        settings_text(&fresh->settings, row, asked);
        if (!call->option[presets[i].option] || strcmp(kept, asked) == 0)
            continue;
        add_program(&command, call);
        buf_printf(&command, " config set %s %s", row->key, *asked == '-' ? "-- " : "");
        text_add_shell_word(&command, asked);
        output_message(CONFIG_FILE " was kept, with %s = %s. To change that, run `%s`", row->key,
                       kept, buf_text(&command));
        buf_free(&command);
    }
}

static void tell_what_was_made(const struct call *call, const char *home, const char *report)
{
    struct buf names = {0};
    struct buf program = {0};

    for (const char *at = report; *at; at++) {
        if (*at != '\n')
            buf_add_char(&names, *at);
        else if (at[1])
            buf_add_text(&names, ", ");
    }
    add_program(&program, call);
    output_line("Made in %s:", home);
    output_wrapped("", 2, buf_text(&names));
    output_line("To play as the sysop:  %s --local", buf_text(&program));
    output_line("To add it to a BBS:    %s setup --host HOST", buf_text(&program));
    buf_free(&program);
    buf_free(&names);
}

static void print_made_json(const char *home, const char *report)
{
    json_t *made = json_array();
    struct buf path = {0};

    for (const char *end; (end = strchr(report, '\n')); report = end + 1)
        json_array_append_new(made, json_stringn(report, (size_t)(end - report)));
    text_add_decoded(&path, home, strlen(home));
    output_json(json_pack("{s:s, s:o}", "home", buf_text(&path), "made", made));
    buf_free(&path);
}

static enum status make_home(struct call *call, const struct config *fresh, const char *program)
{
    struct buf report = {0};
    struct buf warnings = {0};
    enum status status = club_setup(call->home_path, fresh, program, &report, &call->fault);
    char *home = plain_home_path(call);

    if (status == STATUS_OK)
        status = home_load(&call->home, home, &warnings, &call->fault);
    output_warnings(buf_text(&warnings));
    if (status == STATUS_OK) {
        tell_of_kept_values(call, fresh);
        if (call->option[OPTION_JSON])
            print_made_json(home, buf_text(&report));
        else if (report.len > 0)
            tell_what_was_made(call, home, buf_text(&report));
        else
            output_line("%s is set up already.", home);
    }
    free(home);
    buf_free(&warnings);
    buf_free(&report);
    return status;
}

static enum status run_form(struct call *call, const struct config *fresh, const char *program)
{
    enum setup_outcome outcome = SETUP_LEFT;
    enum status status;

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fault_set(&call->fault, STATUS_USAGE,
                         "the setup form needs a terminal; `zchess setup --defaults` makes a home "
                         "without one");
    status = setup_form_run(call->home_path, fresh, program, &outcome, &call->fault);
    if (status != STATUS_OK || outcome != SETUP_SAVED_OPEN_DOOR)
        return status;
    return door_run(&(struct door_options){.home_path = call->home_path, .local = true},
                    &call->fault);
}

enum status run_setup(struct call *call)
{
    struct config fresh;
    enum status status = check_modes(call);
    char *program;

    if (status == STATUS_OK)
        status = read_presets(call, &fresh);
    if (status != STATUS_OK)
        return status;
    program = path_of_program();
    if (!program)
        return fault_errno(&call->fault, "find this program through", "/proc/self/exe");
    if (call->option[OPTION_HOST]) {
        char *home = plain_home_path(call);

        status = setup_print_host(call, program, home);
        free(home);
    } else if (call->option[OPTION_DEFAULTS]) {
        status = make_home(call, &fresh, program);
    } else {
        status = run_form(call, &fresh, program);
    }
    free(program);
    return status;
}
