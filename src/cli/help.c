/* Help, written from the tables of commands and options. */
#include "command.h"
#include "output.h"
#include "run.h"

#include <string.h>

enum {
    LIST_INDENT = 20, /* where the text beside a command or an option starts */
};

static const struct option_row *wording(const struct command *command, enum option_id id)
{
    for (const struct option_row *row = command->rewordings; row && row->name; row++) {
        if (strcmp(row->name, option_table[id].name) == 0)
            return row;
    }
    return &option_table[id];
}

static void add_usage(struct buf *out, const struct command *command)
{
    if (command->arguments)
        buf_printf(out, " %s", command->arguments);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *row = wording(command, id);
        bool required = command->required & OPTION_BIT(id);

        /* --all is among the arguments. */
        if (id == OPTION_ALL || !(required || command->options & OPTION_BIT(id)))
            continue;
        buf_printf(out, required ? " %s" : " [%s", row->name);
        if (row->value)
            buf_printf(out, GLUE "%s", row->value);
        buf_add_text(out, required ? "" : "]");
    }
}

static void print_usage(const struct command *command)
{
    const char *blank = *command->name ? " " : "";
    struct buf lead = {0};
    struct buf rest = {0};

    buf_printf(&lead, "Usage: zchess%s%s", blank, command->name);
    add_usage(&rest, command);
    if (command->run)
        output_wrapped(buf_text(&lead), (int)lead.len + 1, buf_text(&rest) + (rest.len > 0));
    if (command_is_group(command))
        output_line("%6s zchess%s%s COMMAND ...", command->run ? "" : "Usage:", blank,
                    command->name);
    buf_free(&rest);
    buf_free(&lead);
}

static void print_heading(const char *heading)
{
    output_blank_line();
    output_line("%s:", heading);
}

static void print_members(const struct command *group)
{
    print_heading("Commands");
    for (size_t at = 0; command_at(at); at++) {
        const struct command *row = command_at(at);
        const char *word = command_word_in(group, row);

        if (word)
            output_line("  %-*s%s", LIST_INDENT - 2, word, row->summary);
    }
}

static void print_options(const struct command *command)
{
    uint64_t shown = command->options | command->required | OPT(HELP);

    if (command->needs != NEEDS_NOTHING || !command->run)
        shown |= OPT(HOME);
    if (command == &command_door)
        shown |= OPT(VERSION);
    print_heading("Options");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *row = wording(command, id);
        char lead[LIST_INDENT + 1];

        if (shown & OPTION_BIT(id))
            output_wrapped(
                text_format(lead, sizeof lead, "  %s %s", row->name, row->value ? row->value : ""),
                LIST_INDENT, row->help);
    }
}

void help_print(const struct command *command)
{
    print_usage(command);
    output_blank_line();
    output_line("%s.", command->summary);
    if (command->details) {
        output_blank_line();
        output_wrapped("", 0, command->details);
    }
    if (command_is_group(command))
        print_members(command);
    print_options(command);
    if (command->more_help)
        command->more_help();
    print_heading(strchr(command->example, '\n') ? "Examples" : "Example");
    output_lines("  ", command->example);
}

enum status run_help(struct call *call)
{
    const struct command *topic = command_find(&call->words, &call->count);
    bool door = topic == &command_door && call->count > 0 && strcasecmp(*call->words, "door") == 0;

    if (call->count > 0 && !door) {
        call->command = topic;
        return command_refuse(topic, call->words[0], &call->fault);
    }
    help_print(topic);
    return STATUS_OK;
}
