/* The club of a command-line test's home, for what no command can do or show. */
#ifndef ZCHESS_TESTS_CLI_CLUB_H
#define ZCHESS_TESTS_CLI_CLUB_H

#include "cli.h"
#include "zchess/club/club.h"

struct cli_club {
    struct home home;
    struct club *club;
};

void cli_club_open(struct cli_club *opened, const struct cli *cli);
void cli_club_close(struct cli_club *opened);
int64_t cli_club_player(struct cli_club *opened, const char *name);

#endif
