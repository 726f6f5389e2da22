/* The commands for games between boards. */
#ifndef ZCHESS_CLI_NET_H
#define ZCHESS_CLI_NET_H

#include "call.h"

enum status run_net_key(struct call *call);
enum status run_net_link(struct call *call);
enum status run_net_unlink(struct call *call);
enum status run_net_run(struct call *call);
enum status run_net_status(struct call *call);

#endif
