/* A scratch home with a clock that the test sets. Any failure fails the running test. */
#ifndef ZCHESS_TESTS_CLUB_FIXTURE_H
#define ZCHESS_TESTS_CLUB_FIXTURE_H

#include "scratch.h"
#include "unit.h"
#include "zchess/club/accounts.h"
#include "zchess/club/pairing.h"
#include "zchess/club/play.h"
#include "zchess/club/roster.h"
#include "zchess/club/talk.h"

/* The players that club_fixture_setup adds, at 1400 and with no password or user number. */
enum {
    ADA = 1,
    BO,
    CY
};

struct club_fixture {
    struct scratch *scratch;
    struct home home; /* a test may change its `config` at any time */
    struct club *club;
    struct section open;
    struct match match; /* the game that the calls below work on */
};

/* The time that every fixture's club sees. Setup puts it at noon, local time, on some day. */
extern int64_t club_fixture_now;
int64_t club_fixture_clock(void);
void club_fixture_pass_days(int days);

/* As a cmocka fixture: `*state` is a club_fixture whose home is "home" in its scratch. */
int club_fixture_setup(void **state);
int club_fixture_teardown(void **state);
#define club_test(name) \
    cmocka_unit_test_setup_teardown(name, club_fixture_setup, club_fixture_teardown)

/* Runs setup on the folder `name` and returns its report. */
const char *fixture_make_home(struct scratch *scratch, const char *name);
/* Another connection, to a home that exists. */
struct club_fixture *fixture_open(struct scratch *scratch, const char *name);
void fixture_close(struct club_fixture *fixture);

#define assert_ok(fixture, result) fixture_check(fixture, result, CLUB_OK, "", __FILE__, __LINE__)
/* `words` is part of the club's explanation. */
#define assert_refused(fixture, result, wanted, words) \
    fixture_check(fixture, result, wanted, words, __FILE__, __LINE__)
void fixture_check(const struct club_fixture *fixture, enum club_result result,
                   enum club_result wanted, const char *words, const char *file, int line);

/* Sets one value in OPEN's section.cfg. */
void fixture_set(struct club_fixture *fixture, const char *key, const char *value);

/* Each loads the game into `match`. `fen` may be NULL. */
void fixture_load(struct club_fixture *fixture, int64_t game);
int64_t fixture_pair(struct club_fixture *fixture, int64_t white, int64_t black, const char *fen);
enum club_result fixture_offer(struct club_fixture *fixture, int64_t player, int64_t opponent,
                               enum colour_choice colour);

/* A move that is legal in `match`. */
struct move fixture_move(const struct club_fixture *fixture, const char *text);
/* Plays moves separated by blanks, each by the player whose turn it is. */
void fixture_play(struct club_fixture *fixture, const char *moves);

/* On the OPEN list. */
struct standing fixture_standing(struct club_fixture *fixture, int64_t player);
size_t fixture_waiting(struct club_fixture *fixture, int64_t player);
/* The player's new telegrams, one a line, which are then marked as seen. */
const char *fixture_telegrams(struct club_fixture *fixture, int64_t player);
const char *fixture_log(struct club_fixture *fixture);

#endif
