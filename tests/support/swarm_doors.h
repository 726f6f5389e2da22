/* What the swarm's files share. */
#ifndef ZCHESS_TESTS_SWARM_DOORS_H
#define ZCHESS_TESTS_SWARM_DOORS_H

#include "club_fixture.h"
#include "swarm.h"

#include <sys/types.h>

enum {
    SWARM_LINES = 8,
    SWARM_PLIES = 400,
    SWARM_TAIL_BYTES = 31,
    SWARM_PATIENCE_MS = 120000,
};

struct swarm_game {
    int64_t id;
    const struct history *line;
    int typed;       /* plies typed so far */
    int shown;       /* plies that a screen has shown as made */
    bool mover_saw;  /* the next mover's screen has the last move typed */
    double typed_ms; /* when that was typed; 0 if it is not to be timed */
    double due_ms;
};

/* Caller 2n has White in game n, and caller 2n + 1 has Black. */
struct swarm_caller {
    const char *dropfile;
    pid_t pid;
    pid_t relay;                     /* 0 for a direct door */
    int line;                        /* a pty, or a socket to zchessd */
    char tail[SWARM_TAIL_BYTES + 1]; /* of the output, for text that spans two reads */
};

struct swarm {
    struct scratch *scratch;
    struct club_fixture *club;
    const char *preload;
    const char *wal;
    struct history lines[SWARM_LINES];
    struct swarm_game *games;
    struct swarm_caller *callers;
    int count;
    int poller;
    pid_t server; /* 0 for direct doors */
    int port;
    uint64_t seed;
};

/* swarm_doors.c */

/* The home and the games, with nobody calling yet. */
struct swarm *swarm_prepare(int callers, int games, const char *preload);
/* Has each caller `go`, a few at a time, and waits until all their screens show `text`. */
void swarm_move_all(struct swarm *swarm, void (*go)(struct swarm *, int), const char *text);
/* Starts to listen to the caller's line. */
void swarm_watch(struct swarm *swarm, int caller);
/* The number that follows `label` in a process's file in /proc. */
double swarm_proc_number(pid_t pid, const char *file, const char *label);
int64_t swarm_wal_bytes(const struct swarm *swarm);
/* Runs the program in the swarm's home, with `line` as its input and output. */
pid_t swarm_spawn(const struct swarm *swarm, int line, const char *first, const char *second,
                  const char *third);
void swarm_call(struct swarm *swarm, int caller);
void swarm_kill(struct swarm *swarm, int caller);
void swarm_type(const struct swarm *swarm, int caller, const char *keys);
/* Waits that long at most for output, and gives each piece to `hear` unless that is NULL. */
void swarm_listen(struct swarm *swarm, double wait_ms,
                  void (*hear)(void *context, int caller, const char *text), void *context);

#endif
