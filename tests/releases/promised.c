/* Prints the program's tables that a release may add to but never change, an item a line. */
#include "../../src/cli/command.h"
/* NOLINTNEXTLINE(bugprone-suspicious-include): the list of migrations is private to that file. */
#include "../../src/store/schema.c"

#include <stdio.h>

static void print_command(const struct command *command)
{
    const char *blank = *command->name ? " " : "";

    if (!command->run)
        return;
    printf("zchess%s%s\n", blank, command->name);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_row *option = &option_table[id];

        if ((command->options | command->required) & OPTION_BIT(id))
            printf("zchess%s%s %s%s\n", blank, command->name, option->name,
                   option->value ? " VALUE" : "");
    }
}

int main(void)
{
    print_command(&command_door);
    for (size_t i = 0; command_at(i); i++)
        print_command(command_at(i));
    for (size_t i = 0; i < COUNT_OF(migrations); i++)
        printf("migration %zu: %s\n", i + 1, migrations[i]);
    return fflush(stdout) != 0;
}
