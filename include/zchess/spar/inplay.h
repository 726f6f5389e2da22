/* INPLAY.DAT, in which the door tells an add-on about its caller. */
#ifndef ZCHESS_SPAR_INPLAY_H
#define ZCHESS_SPAR_INPLAY_H

#include "zchess/base/fault.h"
#include "zchess/base/text.h"
#include "zchess/look/folder.h"
#include "zchess/term/term.h"

#include <limits.h>

enum {
    INPLAY_LIMIT_BYTES = 16 * 1024,
};

struct inplay {
    char player[NAME_BYTES];
    char home[PATH_MAX];
    char program[PATH_MAX];
    int64_t game; /* 0 for none */
    int64_t security;
    enum term_kind terminal;
    char look[LOOK_KINDS][LOOK_NAME_BYTES];
    bool palette; /* has 256 colours */
    bool mouse;
};

/* Keys that it does not know are skipped. `player` and `home` must be there. */
enum status inplay_parse(const char *bytes, size_t len, struct inplay *out, struct fault *fault);

#endif
