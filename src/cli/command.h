/* The table of commands, from which the line is checked and help is written. */
#ifndef ZCHESS_CLI_COMMAND_H
#define ZCHESS_CLI_COMMAND_H

#include "call.h"

struct command {
    const char *name;                  /* "position", "game" or "game move" */
    enum status (*run)(struct call *); /* NULL for a name that only groups others */
    enum call_needs needs;
    /* Also gives their number: one in brackets may be left out, and "..." repeats the last. */
    const char *arguments;
    uint64_t options;  /* those that may be given, beside OPTIONS_EVERYWHERE */
    uint64_t required; /* those that must be */
    const char *summary;
    const char *details;     /* may be NULL */
    void (*more_help)(void); /* may be NULL */
    const char *example;     /* a command a line */
    /* Options that mean something else here than in option_table. May be NULL; so is the last name.
     */
    const struct option_row *rewordings;
};

/* What runs when no command is named. Its name is empty, and it is the group of all the rest. */
extern const struct command command_door;
/* One table a topic, in table_TOPIC.c. The last row's name is NULL. */
extern const struct command commands_setup[];
extern const struct command commands_maint[];
extern const struct command commands_backup[];
extern const struct command commands_watch[];
extern const struct command commands_look[];
extern const struct command commands_notices[];
extern const struct command commands_player[];
extern const struct command commands_game[];
extern const struct command commands_team[];
extern const struct command commands_archive[];
extern const struct command commands_tourney[];
extern const struct command commands_trf[];
extern const struct command commands_net[];
extern const struct command commands_pgn[];
extern const struct command commands_rules[];
extern const struct command commands_public[];
/* Counts through the rows of all the tables; NULL after the last. */
const struct command *command_at(size_t index);

/* The last word of the command's name if it is directly in `group`, else NULL. */
const char *command_word_in(const struct command *group, const struct command *command);
bool command_is_group(const struct command *command);

/* Follows the words down the table as far as they name commands, and steps past those. */
const struct command *command_find(const char ***words, size_t *count);

/* Words the fault for a command that `group` lacks, naming the nearest. Returns STATUS_USAGE. */
enum status command_refuse(const struct command *group, const char *word, struct fault *fault);

#endif
