/* MAINT's steps for sections that are shared with other boards. */
#ifndef ZCHESS_MAINT_NETWORK_H
#define ZCHESS_MAINT_NETWORK_H

#include "steps.h"

/* Before the deadlines, so that they are judged on the latest news. */
void maint_network_in(struct night *night);
/* After them, to send what they did, and to name the links and games that need the sysop. */
void maint_network_out(struct night *night);
/* For maint_bulletins. */
void maint_print_leagues(struct night *night, const struct section_names *public);

#endif
