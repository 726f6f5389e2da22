/* Two homes that are linked by the commands that sysops would type. */
#ifndef ZCHESS_TESTS_NET_CLI_H
#define ZCHESS_TESTS_NET_CLI_H

#include "cli.h"

/* Runs a command in the home of that name. */
#define net_ok(cli, name, ...) cli_ok(cli, "--home", name, __VA_ARGS__)

/* Makes "home", which is SUN with the player Ada, and "moon", which is MOON with Bo. Each reads and
 * writes the folders in the scratch that are given for it. */
void net_cli_link(struct cli *cli, const char *sun_inbox, const char *sun_outbox,
                  const char *moon_inbox, const char *moon_outbox);

#endif
