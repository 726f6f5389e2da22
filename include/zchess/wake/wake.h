/* Who is here, and how one process wakes another.
 *
 * A folder holds a table with a slot for each caller, and a datagram socket for each slot. A caller
 * is here while its process holds the lock on its slot. A wake-up is only a hint to read the
 * database again: it is sent without waiting, and may be lost. */
#ifndef ZCHESS_WAKE_WAKE_H
#define ZCHESS_WAKE_WAKE_H

#include "zchess/base/fault.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WAKE_MOST_CALLERS = 10000,
    WAKE_MOST_OF_A_CROWD = 32,
};

/* What a wake-up is about. */
enum wake_topic {
    WAKE_GAME = 1,  /* a game of the player's, or the one being watched */
    WAKE_MAIL = 2,  /* a message, a challenge or the start of a game */
    WAKE_LISTS = 4, /* some game was offered, began or ended */
    WAKE_LOBBY = 8, /* someone came, went or spoke */
    /* One of these wakes at most WAKE_MOST_OF_A_CROWD, so that no burst of work holds up a move.
     * The others must find out by looking. */
    WAKE_CROWD = WAKE_LISTS | WAKE_LOBBY,
};

/* One slot, as it is stored. */
struct presence {
    int64_t player; /* 0 in a free slot */
    int64_t game;   /* on the screen, or 0 */
    int64_t since;  /* seconds since 1970 */
    int32_t pid;
    int32_t node;    /* the BBS's, or 0 */
    int32_t number;  /* of the slot, from 1 */
    uint16_t topics; /* those heard besides what is sent to the player */
    uint16_t doing;  /* the club's word for it */
};

struct presences {
    struct presence *rows; /* the caller frees it */
    size_t count;
};

/* A caller's hold on a slot. */
struct wake;

/* Takes a free slot, making the folder if need be. Where no socket can be made the caller is still
 * here, and hears nothing. */
enum status wake_open(const char *folder, const struct presence *presence, struct wake **out,
                      struct fault *fault);
/* Takes NULL. */
void wake_close(struct wake *wake);

const struct presence *wake_presence(const struct wake *wake);
/* Stores `game`, `topics` and `doing`. Read the database after this, or a change could be missed.
 */
void wake_update(struct wake *wake, const struct presence *presence);

/* Readable when a wake-up has come; -1 without a socket. */
int wake_descriptor(const struct wake *wake);
/* Takes the wake-ups that have come, and returns their topics. */
unsigned wake_take(struct wake *wake);

/* Every process of `player`, or if that is 0, those that hear `topic`: all of them, or if `game` is
 * not 0, those that show it. */
struct wake_call {
    enum wake_topic topic;
    int64_t player;
    int64_t game;
};

/* The sender itself is woken only by WAKE_MAIL. Returns how many were reached. */
size_t wake_send(const char *folder, struct wake_call call);

/* By number. It includes a process that has died since the last sweep. */
struct presences wake_callers(const char *folder);
/* Frees the slots of dead processes and returns what they held. It does nothing if any process has
 * swept within `unless_within_ms`, so the cost does not grow with the number who ask. */
struct presences wake_sweep(const char *folder, int64_t unless_within_ms);

#endif
