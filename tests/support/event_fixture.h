/* Tournaments in memory, from TRF text or made up at random. */
#ifndef ZCHESS_TESTS_EVENT_FIXTURE_H
#define ZCHESS_TESTS_EVENT_FIXTURE_H

#include "zchess/rules/dutch.h"
#include "zchess/rules/trf.h"

/* A 001 line; the number and the total are four characters each. */
#define TRF_PLAYER(number, total, rounds)                                                          \
    "001 " number "      Somebody                          1500                            " total \
    "     " rounds "\n"

/* Seven players after three rounds of four, with forfeits and two kinds of bye. */
extern const char trf_of_seven[];

enum status event_try_text(const char *trf, struct event *out, struct fault *fault);
/* A refusal fails the running test. */
struct event event_from_text(const char *trf);
/* Adds the event's TRF, ranked in the usual order. */
void event_to_text(const struct event *event, struct buf *out);

/* With ratings that fall evenly from 2400 to 1200. */
struct event event_of_size(enum event_system system, int players, int rounds);

/* Gives about one player in `one_in` an absence or a bye in the next round. */
void event_excuse_some(struct event *event, uint32_t one_in, uint64_t *seed);
/* Enters the next round with results that favour the higher rated, and a few forfeits. */
void event_play(struct event *event, const struct round_pairing *pairing, uint64_t *seed);

#endif
