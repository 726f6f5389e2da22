/* Who counts as a caller, in memory that the listener and all relays share. Each relay has a slot,
 * and may take a seat in it. */
#ifndef ZCHESS_SERVER_SEATS_H
#define ZCHESS_SERVER_SEATS_H

#include "address.h"

enum seat_result {
    SEAT_TAKEN,
    SEAT_FULL,
    SEAT_CROWDED, /* too many from that address */
};

struct seats *seats_new(size_t slots, int most, int most_per_address)
    __attribute__((returns_nonnull));
/* Takes NULL. */
void seats_free(struct seats *seats);

/* `from` may be NULL, for a caller whom no address limits. */
enum seat_result seats_take(struct seats *seats, size_t slot, const struct address *from);
/* For the listener, once the slot's process has ended. It never waits. */
void seats_leave(struct seats *seats, size_t slot);

#endif
