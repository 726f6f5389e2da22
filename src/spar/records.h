/* The club's games, as the zchess command gives them in JSON. Nothing here opens its files. */
#ifndef ZCHESS_SPAR_RECORDS_H
#define ZCHESS_SPAR_RECORDS_H

#include "zchess/chess/history.h"
#include "zchess/spar/inplay.h"

struct record {
    int64_t id; /* 0 for a sparring game */
    char name[SIDE_COUNT][NAME_BYTES];
    char result[8];
    bool ended;
    struct history history;
};

struct records {
    struct record *rows;
    size_t count;
};

/* After any of these `out` is to be freed, whatever the result. */

/* Refused if the caller neither plays in it nor may enter its section. */
enum status records_of_game(const struct inplay *inplay, int64_t id, struct records *out,
                            struct fault *fault);
/* The caller's last `most` finished games, the oldest first. */
enum status records_finished(const struct inplay *inplay, size_t most, struct records *out,
                             struct fault *fault);
/* Everybody's. */
enum status records_in_progress(const struct inplay *inplay, struct records *out,
                                struct fault *fault);
void records_free(struct records *records);

/* The game in which the pieces stand like this, stood so a moment ago, or could after one move; or
 * NULL. The usual start is nobody's. */
const struct record *records_near(const struct records *records, const struct position *position);

#endif
