/* PLAYERS.NAM: a checksummed line for each change to a player, from which a list can be rebuilt. */
#ifndef ZCHESS_FILES_PLAYER_NAM_H
#define ZCHESS_FILES_PLAYER_NAM_H

#include "zchess/base/section.h"
#include "zchess/store/members.h"

#define NAM_FILE "PLAYERS.NAM"

enum {
    NAM_LINE_BYTES = 1024, /* a longer line is damage */
    PLAYER_FILE_MODE = 0660,
};

struct nam {
    char list[SECTION_BYTES];
    struct members members; /* the sound lines, in their order */
    size_t damaged;         /* how many lines are not sound, and the first of them */
    size_t first_damaged;
    size_t strays; /* sound lines of other lists */
};

void nam_encode(struct buf *out, const char *list, const struct members *members);

/* Reads the lines of `list`, or if that is NULL, of the first list named. A missing file is an
 * empty one. Free `out->members` whatever the result. */
enum status nam_read(const char *path, const char *list, struct nam *out, struct fault *fault);

/* One write and no flush. Needs no lock, even against nam_reset. */
enum status nam_append(const char *folder, const char *list, const struct members *members,
                       struct fault *fault);

/* Replaces the first `size` bytes of the file by `lines`. What was appended after them is kept. */
enum status nam_reset(const char *path, int64_t size, const struct buf *lines, struct fault *fault);

#endif
