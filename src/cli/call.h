/* One run of the program: the command, what was typed after it, and what was opened for it. */
#ifndef ZCHESS_CLI_CALL_H
#define ZCHESS_CLI_CALL_H

#include "options.h"
#include "zchess/club/games.h"
#include "zchess/store/players.h"

struct command;

struct call {
    const struct command *command;
    const char **words; /* the arguments that follow the command's name */
    size_t count;
    const char *option[OPTION_COUNT]; /* NULL if not given; "" for one that takes no value */

    char *home_path;
    struct home home;
    struct club *club;
    struct match match;
    struct player actor; /* whom --as names */

    struct fault fault; /* why the command failed; empty if that has been said already */
};

/* What is opened before a command runs. Each includes those above it. */
enum call_needs {
    NEEDS_NOTHING,
    NEEDS_PATH, /* `home_path`, which may not exist */
    NEEDS_HOME,
    NEEDS_CLUB, /* and `actor`, if --as is given */
    NEEDS_GAME, /* `match`, whose id is the first word */
};

enum status call_open(struct call *call, enum call_needs needs);
/* Safe whatever was opened. */
void call_close(struct call *call);

/* The status for a result of the club, whose words become the fault. */
enum status call_check(struct call *call, enum club_result result);

/* These need the club. */
enum status call_load_game(struct call *call, const char *id);
enum status call_find_player(struct call *call, const char *name, struct player *out);
/* The section that --section names, or the usual one. */
enum status call_section(struct call *call, struct section *out);

/* STATUS_USAGE if both options were given. */
enum status call_forbid_both(struct call *call, enum option_id one, enum option_id other);

#endif
