/* What was written to a list's PLAYERS.TXT and PLAYERS.DAT lately, kept in a folder beside them. It
 * is how an edit is told from an export, and our own files from those of another program. */
#ifndef ZCHESS_FILES_PLAYER_EXPORTS_H
#define ZCHESS_FILES_PLAYER_EXPORTS_H

#include "zchess/store/members.h"

#define EXPORTS_FOLDER ".exports"

enum {
    EXPORTS_KEPT = 8
};

struct exports {
    bool any;        /* files have been written here */
    uint32_t dat[2]; /* checksums of the new file, and of the one that it was to replace */
    uint32_t txt[EXPORTS_KEPT]; /* the exports' stamps, the latest first */
    size_t txt_count;
};

/* Waits until no other process is working on these files, and keeps others out until `*lock` is
 * closed. A dry run makes nothing, and so may get -1. The calls that write need this first. */
enum status exports_lock(const char *folder, bool dry_run, int *lock, struct fault *fault);

enum status exports_read(const char *folder, struct exports *out, struct fault *fault);
/* Also removes the exports that are no longer listed. */
enum status exports_write(const char *folder, const struct exports *exports, struct fault *fault);

/* Keeps `members` as the latest export, whose stamp is then `exports->txt[0]`. It needs
 * exports_write to last. */
enum status exports_add(const char *folder, const char *list, const struct members *members,
                        bool dry_run, struct exports *exports, struct fault *fault);
/* The players of an export, by Number. STATUS_REFUSED, with `out` empty, if it is not kept. */
enum status exports_load(const char *folder, uint32_t stamp, struct members *out,
                         struct fault *fault);

/* Whether the file has exactly these bytes. */
bool player_file_holds(const char *path, const struct buf *bytes);
/* Replaces the file unless it has these bytes already. */
enum status player_file_put(const char *path, const struct buf *bytes, struct fault *fault);
/* Copies PLAYERS.EXT to the first free PLAYERS-N.EXT, unless one has the same bytes, and gives its
 * path, which the caller frees. A dry run only finds the path. */
enum status player_file_keep(const char *path, bool dry_run, char **copy, struct fault *fault);

#endif
