#include "parse.h"

#include "command.h"
#include "nearest.h"
#include "run.h"

#include <ctype.h>
#include <string.h>

/* Options may stand before the command's name, so what is wrong with them is judged afterwards. */
struct scan {
    struct call *call;
    const char *unknown; /* the first such option */
    bool faulty;         /* the call's fault tells of a known one */
};

/* "-" is standard input, and "-5" a number for its command to refuse. */
static bool is_option(const char *arg)
{
    return arg[0] == '-' && arg[1] && !isdigit((unsigned char)arg[1]);
}

static enum option_id find_option(const char *arg)
{
    size_t len = strcspn(arg, "=");

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (strncasecmp(option_table[id].name, arg, len) == 0 && !option_table[id].name[len])
            return id;
    }
    return strcmp(arg, "-h") == 0 ? OPTION_HELP : OPTION_COUNT;
}

static const char *option_trouble(enum option_id id, const char *value, const char *earlier)
{
    if (!option_table[id].value)
        return value ? "takes no value" : NULL;
    /* An empty --home, as from an unset shell variable, must not mean the current folder. */
    if (!value || (id == OPTION_HOME && !*value))
        return "needs a value";
    return earlier && strcmp(earlier, value) != 0 ? "is given twice" : NULL;
}

/* `next` may be NULL. Returns true if it was taken as the value. */
static bool scan_option(struct scan *scan, const char *arg, const char *next)
{
    enum option_id id = find_option(arg);
    const char *equals = strchr(arg, '=');
    const char *value = equals ? equals + 1 : NULL;
    const char *trouble;
    bool takes_next;

    if (id == OPTION_COUNT) {
        if (!scan->unknown)
            scan->unknown = arg;
        return false;
    }
    takes_next = option_table[id].value && !value && next && strncmp(next, "--", 2) != 0;
    if (takes_next)
        value = next;
    trouble = option_trouble(id, value, scan->call->option[id]);
    if (!trouble) {
        scan->call->option[id] = value ? value : "";
    } else if (!scan->faulty) {
        fault_set(&scan->call->fault, STATUS_USAGE, "%s %s", option_table[id].name, trouble);
        scan->faulty = true;
    }
    return takes_next;
}

static uint64_t options_of(const struct command *command)
{
    return command->options | command->required | OPTIONS_EVERYWHERE;
}

static const char *title_of(const struct command *command)
{
    return *command->name ? command->name : "the door";
}

static enum status refuse_option(struct call *call, const char *arg)
{
    char name[64];
    struct nearest nearest = {0};

    text_format(name, sizeof name, "%.*s", (int)strcspn(arg, "="), arg);
    nearest.typed = name + strspn(name, "-");
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (options_of(call->command) & OPTION_BIT(id))
            nearest_consider(&nearest, option_table[id].name + 2, option_table[id].name);
    }
    fault_set(&call->fault, STATUS_USAGE, "%s has no option '%s'", title_of(call->command), name);
    nearest_suggest(&nearest, &call->fault);
    return STATUS_USAGE;
}

static enum status check_options(struct call *call)
{
    const struct command *command = call->command;

    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (call->option[id] && !(options_of(command) & OPTION_BIT(id)))
            return refuse_option(call, option_table[id].name);
    }
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const char *value = option_table[id].value;

        if (!call->option[id] && (command->required & OPTION_BIT(id)))
            return fault_set(&call->fault, STATUS_USAGE, "%s needs %s%s%s", command->name,
                             option_table[id].name, value ? " " : "", value ? value : "");
    }
    return STATUS_OK;
}

static const char *next_argument(const char *arguments)
{
    arguments += strcspn(arguments, " ");
    return arguments + (*arguments == ' ');
}

static enum status check_arguments(struct call *call)
{
    const struct command *command = call->command;
    const char *wanted = command->arguments ? command->arguments : "";
    bool repeats = strstr(wanted, "...") != NULL;
    size_t matched = 0;

    if (call->option[OPTION_ALL])
        wanted = next_argument(wanted);
    for (; *wanted && matched < call->count; matched++)
        wanted = next_argument(wanted);
    if (*wanted && *wanted != '[')
        return fault_set(&call->fault, STATUS_USAGE, "%s needs %s", command->name, wanted);
    if (matched < call->count && !repeats)
        return fault_set(&call->fault, STATUS_USAGE, "%s does not expect '%s'%s", command->name,
                         TEXT_START(call->words[matched], 60),
                         matched > 0 ? "; put quotes round an argument that has blanks" : "");
    return STATUS_OK;
}

static enum status check_line(const struct scan *scan)
{
    struct call *call = scan->call;
    const struct command *command = call->command;
    bool door = command == &command_door;
    enum status status;

    /* After an unknown option, the word may be that option's value. */
    if (call->count > 0 && !scan->unknown &&
        (door ? !door_takes_words(call) : command_is_group(command)))
        return command_refuse(command, call->words[0], &call->fault);
    if (call->option[OPTION_HELP] || call->option[OPTION_VERSION])
        return STATUS_OK;
    if (scan->unknown)
        return refuse_option(call, scan->unknown);
    if (scan->faulty)
        return STATUS_USAGE;
    if (!command->run)
        return fault_set(&call->fault, STATUS_USAGE, "%s needs a command after it", command->name);
    status = check_options(call);
    /* The door's words come in any order, so it checks them itself. */
    return status == STATUS_OK && !door ? check_arguments(call) : status;
}

enum status parse_line(struct call *call, const char **args, size_t count)
{
    struct scan scan = {.call = call};
    bool options_ended = false;

    call->words = args;
    for (size_t i = 0; i < count; i++) {
        if (options_ended || !is_option(args[i]))
            call->words[call->count++] = args[i];
        else if (strcmp(args[i], "--") == 0)
            options_ended = true;
        else
            i += scan_option(&scan, args[i], i + 1 < count ? args[i + 1] : NULL);
    }
    call->command = command_find(&call->words, &call->count);
    return check_line(&scan);
}
