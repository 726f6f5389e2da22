#include "seats.h"

#include "zchess/base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/mman.h>

struct seat {
    atomic_bool taken;
    bool has_address;
    struct address household;
};

struct seats {
    pthread_mutex_t lock; /* for taking a seat; it outlives a relay that dies holding it */
    int most;
    int most_per_address;
    size_t slots;
    struct seat seat[];
};

static size_t bytes_for(size_t slots)
{
    return sizeof(struct seats) + slots * sizeof(struct seat);
}

struct seats *seats_new(size_t slots, int most, int most_per_address)
{
    struct seats *seats =
        mmap(NULL, bytes_for(slots), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pthread_mutexattr_t kind;

    if (seats == MAP_FAILED)
        memory_exhausted();
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_setpshared(&kind, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_setrobust(&kind, PTHREAD_MUTEX_ROBUST);
    pthread_mutex_init(&seats->lock, &kind);
    pthread_mutexattr_destroy(&kind);
    seats->most = most;
    seats->most_per_address = most_per_address;
    seats->slots = slots;
    return seats;
}

void seats_free(struct seats *seats)
{
    if (seats)
        munmap(seats, bytes_for(seats->slots));
}

static enum seat_result find_room(const struct seats *seats, const struct seat *wanted)
{
    int all = 0;
    int neighbours = 0;

    for (const struct seat *seat = seats->seat; seat < seats->seat + seats->slots; seat++) {
        if (!seat->taken)
            continue;
        all++;
        neighbours += wanted->has_address && seat->has_address &&
                      address_equal(&seat->household, &wanted->household);
    }
    if (all >= seats->most)
        return SEAT_FULL;
    return neighbours >= seats->most_per_address ? SEAT_CROWDED : SEAT_TAKEN;
}

enum seat_result seats_take(struct seats *seats, size_t slot, const struct address *from)
{
    struct seat *seat = &seats->seat[slot];
    enum seat_result result;

    if (pthread_mutex_lock(&seats->lock) == EOWNERDEAD)
        pthread_mutex_consistent(&seats->lock);
    seat->taken = false;
    seat->has_address = from != NULL;
    if (from)
        seat->household = address_household(from);
    result = find_room(seats, seat);
    seat->taken = result == SEAT_TAKEN;
    pthread_mutex_unlock(&seats->lock);
    return result;
}

void seats_leave(struct seats *seats, size_t slot)
{
    seats->seat[slot].taken = false;
}
