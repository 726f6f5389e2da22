/* FIDE's Tournament Report File. */
#ifndef ZCHESS_RULES_TRF_H
#define ZCHESS_RULES_TRF_H

#include "zchess/base/lines.h"
#include "zchess/rules/standings.h"

enum {
    TRF_MAX_BYTES = 8 << 20,
    TRF_MAX_FORBIDDEN_PAIRS = 500000,
};

/* A file that is malformed or contradicts itself is refused, naming `origin` and the line; `out`
 * then needs no event_free. */
enum status trf_read(const struct lines *lines, const char *origin, struct event *out,
                     struct fault *fault);

/* Adds the event as UTF-8 with CR LF line ends. `standings` fills the rank column. */
void trf_write(const struct event *event, const struct placings *standings, struct buf *out);

#endif
