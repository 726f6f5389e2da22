/* Drop files as a BBS writes them. */
#ifndef ZCHESS_TESTS_STANDIN_DROPFILE_H
#define ZCHESS_TESTS_STANDIN_DROPFILE_H

#include "scratch.h"

#include <stdbool.h>

/* On DOOR.SYS's password line, so that a test can check that it never shows. */
#define STANDIN_PASSWORD "swordfish"

enum standin_graphics {
    STANDIN_ASCII,
    STANDIN_ANSI,
    STANDIN_RIP, /* ANSI in CHAIN.TXT and DORINFO, which cannot say it */
};

/* A format leaves out what it has no line for. Names are written byte for byte. */
struct standin_caller {
    const char *name;      /* the alias */
    const char *real_name; /* NULL: the same. DOOR.SYS has it on line 10 and the alias on 36 */
    int number;
    int node;
    int security;
    int minutes;
    enum standin_graphics graphics;
    bool socket; /* say that the line is the socket `handle` */
    int handle;
    const char *charset; /* for BBSDEV.DRP */
};

/* On node 1 with security 50, 60 minutes, ANSI, IBM437 and no socket (handle -1). */
struct standin_caller standin_caller(const char *name, int number);

/* Writes `name` in the scratch folder, in the format that its last part names ("node2/door32.sys",
 * "DORINFO1.DEF"), and returns the full path. */
const char *standin_dropfile(struct scratch *scratch, const char *name,
                             struct standin_caller caller);

#endif
