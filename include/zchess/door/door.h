/* The door: one caller's visit, from the drop file to the goodbye. */
#ifndef ZCHESS_DOOR_DOOR_H
#define ZCHESS_DOOR_DOOR_H

#include "zchess/base/fault.h"
#include "zchess/term/term.h"

#include <stdint.h>

struct door_options {
    const char *home_path;
    const char *dropfile; /* NULL: the caller logs in */
    bool local;           /* enter as the sysop, with no drop file or password */
    bool notify;          /* only say what is waiting; needs a drop file or `local` */
    bool no_cts;
    bool no_dcd;
    bool telnet;
    int connect_port; /* 0 for none */
    int caller_fd;    /* zchessd's socket, see base/caller.h; 0 for none */
    bool term_given;
    enum term_kind term;
    const char *section; /* NULL for the usual one */
    int64_t game;        /* 0, or the game whose board opens at once */
};

/* A visit that ends by X, a hang-up or a time limit is STATUS_OK. Otherwise the fault is for
 * standard error, unless its text is empty because the caller's screen, which is also where
 * standard error goes, has shown it. */
enum status door_run(const struct door_options *options, struct fault *fault);

#endif
