#include "command.h"

#include "nearest.h"

#include <string.h>

const char *command_word_in(const struct command *group, const struct command *command)
{
    const char *blank = strchr(command->name, ' ');
    size_t len = blank ? (size_t)(blank - command->name) : 0;

    if (strlen(group->name) != len || strncmp(group->name, command->name, len) != 0)
        return NULL;
    return blank ? blank + 1 : command->name;
}

bool command_is_group(const struct command *command)
{
    for (size_t at = 0; command_at(at); at++) {
        if (command_word_in(command, command_at(at)))
            return true;
    }
    return false;
}

static const struct command *find_in(const struct command *group, const char *word)
{
    for (size_t at = 0; command_at(at); at++) {
        const struct command *row = command_at(at);
        const char *last = command_word_in(group, row);

        if (last && strcasecmp(last, word) == 0)
            return row;
    }
    return NULL;
}

const struct command *command_find(const char ***words, size_t *count)
{
    const struct command *found = &command_door;

    for (const struct command *deeper; *count > 0 && (deeper = find_in(found, **words));) {
        found = deeper;
        ++*words;
        --*count;
    }
    return found;
}

enum status command_refuse(const struct command *group, const char *word, struct fault *fault)
{
    struct nearest nearest = {.typed = word};

    for (size_t at = 0; command_at(at); at++) {
        const struct command *row = command_at(at);
        const char *last = command_word_in(group, row);
        const char *blank = strchr(row->name, ' ');

        if (last)
            nearest_consider(&nearest, last, row->name);
        else if (!*group->name && blank && strcasecmp(blank + 1, word) == 0)
            nearest_consider(&nearest, word, row->name); /* the group was left out */
    }
    if (!*group->name)
        nearest_consider(&nearest, "NOTIFY", "NOTIFY");
    fault_set(fault, STATUS_USAGE, "there is no command '%s%s%s'", group->name,
              *group->name ? " " : "", TEXT_START(word, 60));
    nearest_suggest(&nearest, fault);
    return STATUS_USAGE;
}
