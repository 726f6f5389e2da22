/* A system that lets a process down. mishaps.c stands in for the C library's calls that change
 * files, also for SQLite, and for its clocks. Nothing goes wrong until mishap_arm. */
#ifndef ZCHESS_TESTS_MISHAPS_H
#define ZCHESS_TESTS_MISHAPS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* A step is a write to a regular file, a flush, a truncation, a rename, an unlink or a flock. */
struct mishap {
    uint64_t seed;
    int steps_to_live;  /* then SIGKILL: before the step, in it, or a moment later; 0 for never */
    int write_odds;     /* one write in so many fails, perhaps half done; 0 for none */
    int flush_odds;     /* the same for flushes */
    const char *spared; /* a file whose writes do not fail; may be NULL */
    const char *fatal;  /* one in whose first write the process is killed; may be NULL */
};

/* Shared by all processes. */
struct disk {
    atomic_int limited; /* files may grow only by `room` bytes more */
    atomic_int room;
    atomic_int refused_writes; /* for lack of room */
    atomic_int failed_writes;
    atomic_int failed_flushes;
};

/* Zeroed memory that is shared with every later child. */
void *mishap_share(unsigned bytes);
struct disk *mishap_disk(void);

/* For this process, and those that it starts. */
void mishap_arm(struct mishap plan);
/* Whether any call of this process has been made to fail. */
bool mishap_struck(void);
/* The flushes that have succeeded in this process. None reaches a real disk. */
int mishap_flushes(void);

/* Puts forward the date, and the steady clock, of this process and its later children. */
void mishap_pass_time(int64_t date_seconds, int64_t steady_seconds);

#endif
