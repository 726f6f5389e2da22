/* `zchess config set`. It reads no more than it must, so that it can mend a file with mistakes. */
#include "output.h"
#include "run.h"
#include "zchess/rules/start.h"

#include <stdlib.h>
#include <string.h>

/* A home and a section with every default, which give the two tables of settings. */
struct defaults {
    struct home home;
    struct section section;
};

static void defaults_init(struct defaults *defaults)
{
    struct fault unused;

    defaults->home.path = NULL;
    config_init(&defaults->home.config);
    section_init(&defaults->section, &defaults->home, SECTION_DEFAULT, &unused);
}

static void print_table(const char *heading, const struct settings_table *table)
{
    output_blank_line();
    output_line("%s:", heading);
    for (const struct setting *row = table->rows; row < table->rows + table->count; row++) {
        char lead[40];

        if (!row->inert)
            output_wrapped(text_format(lead, sizeof lead, "  %s", row->key), 20, row->help);
    }
}

void config_print_keys(void)
{
    struct defaults defaults;

    defaults_init(&defaults);
    print_table("The door's settings", defaults.home.config.settings.table);
    print_table("A section's settings", defaults.section.settings.table);
}

/* Catches a real key that is aimed at the wrong file. */
static enum status check_place(struct call *call, const struct defaults *defaults)
{
    const struct setting *door = settings_find(defaults->home.config.settings.table, *call->words);
    const struct setting *section = settings_find(defaults->section.settings.table, *call->words);

    if (call->option[OPTION_SECTION] && door && !section)
        return fault_set(&call->fault, STATUS_REFUSED,
                         "%s is a setting of the whole door; leave out --section", door->key);
    if (!call->option[OPTION_SECTION] && section && !door)
        return fault_set(&call->fault, STATUS_REFUSED,
                         "%s is a setting of each section; add --section NAME", section->key);
    return STATUS_OK;
}

/* The value is spelled as the file now has it. */
static void print_value(struct call *call, struct settings *settings, const char *file)
{
    const struct setting *row = settings_find(settings->table, call->words[0]);
    char value[SETTING_BYTES];

    settings_assign(settings, row, call->words[1], &call->fault);
    settings_text(settings, row, value);
    output_result(
        call->option[OPTION_JSON],
        json_pack("{s:s, s:o}", "key", row->key, "value", config_value_json(settings, row)),
        "%s now has %s = %s", file, row->key, value);
}

static void tell_of_other_mistake(const struct fault *fault)
{
    output_message("warning: a mistake remains: %s", fault->text);
}

/* What the table of settings cannot check. Other mistakes in the file are passed over. */
static enum status check_start(struct call *call, const char *name)
{
    struct section section;
    struct position start;
    struct fault other;

    if (strcasecmp(call->words[0], "start_fen") != 0 ||
        section_load(&section, &call->home, name, NULL, &other) != STATUS_OK)
        return STATUS_OK;
    text_copy(section.start_fen, sizeof section.start_fen, call->words[1]);
    return start_of_section(&section, 0, &start, &call->fault);
}

static enum status set_in_section(struct call *call, const char *name)
{
    struct section section;
    struct fault fault;
    char file[80];
    enum status status = check_start(call, name);

    if (status == STATUS_OK)
        status = section_save(&call->home, name, call->words[0], call->words[1], &call->fault);
    if (status != STATUS_OK)
        return status;
    status = section_load(&section, &call->home, name, NULL, &fault);
    print_value(call, &section.settings,
                text_format(file, sizeof file, "sections/%s/" SECTION_FILE, section.name));
    if (status != STATUS_OK)
        tell_of_other_mistake(&fault);
    return STATUS_OK;
}

static enum status set_in_door(struct call *call)
{
    struct config *config = &call->home.config;
    char *path = home_config_path(call->home_path);
    char *old_data = home_resolve(&call->home, config->players_path);
    enum status status =
        settings_save(&config->settings, path, call->words[0], call->words[1], &call->fault);
    char *new_data = home_resolve(&call->home, config->players_path);
    struct fault fault;

    if (status == STATUS_OK) {
        print_value(call, &config->settings, CONFIG_FILE);
        if (strcmp(old_data, new_data) != 0)
            output_message("players and games do not move by themselves. Move the old folder to "
                           "%s, or run `zchess setup --defaults` to start or share a database "
                           "there",
                           new_data);
        if (config_load(config, path, NULL, &fault) != STATUS_OK)
            tell_of_other_mistake(&fault);
    }
    free(new_data);
    free(old_data);
    free(path);
    return status;
}

enum status run_config_set(struct call *call)
{
    const char *section = call->option[OPTION_SECTION];
    enum status status = home_load(&call->home, call->home_path, NULL, &call->fault);
    struct defaults defaults;

    if (status == STATUS_SYSTEM || !home_exists(call->home_path))
        return status;
    defaults_init(&defaults);
    status = check_place(call, &defaults);
    if (status != STATUS_OK)
        return status;
    return section ? set_in_section(call, section) : set_in_door(call);
}
