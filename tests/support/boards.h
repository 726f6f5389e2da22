/* Homes that share their OPEN section, with the test as their mailer. All read the club fixture's
 * clock. Any failure fails the running test. */
#ifndef ZCHESS_TESTS_BOARDS_H
#define ZCHESS_TESTS_BOARDS_H

#include "club_fixture.h"
#include "zchess/net/net.h"

enum {
    BOARDS_MOST = 4
};

struct boards {
    struct scratch *scratch;
    struct club_fixture *at[BOARDS_MOST];
    size_t count;
};

struct boards *boards_new(void);
void boards_free(struct boards *boards);
/* A home in the folder `id`, with one player. */
struct club_fixture *boards_add(struct boards *boards, const char *id, const char *player);

/* As a cmocka fixture: Ada's AAAA and Bo's BBBB, who have met. */
int boards_setup(void **state);
int boards_teardown(void **state);
#define boards_test(name) cmocka_unit_test_setup_teardown(name, boards_setup, boards_teardown)

const char *board_id(const struct club_fixture *board);
/* Where `board` reads from `other`, or writes to it, as a name in the scratch. */
const char *board_inbox(struct club_fixture *board, struct club_fixture *other);
const char *board_outbox(struct club_fixture *board, struct club_fixture *other);
/* One end of a link, and both. */
void board_link(struct club_fixture *board, struct club_fixture *other, bool watches);
void boards_link(struct club_fixture *one, struct club_fixture *other, bool other_watches);

/* One `net run`, which must not fail. Returns its report, whose warnings last as the scratch does.
 */
struct net_report board_run(struct club_fixture *board);
/* Takes a packet out of the outbox, or returns NULL. It lasts as the scratch does. */
const char *board_collect(struct club_fixture *from, struct club_fixture *to);
void board_deliver(struct club_fixture *from, struct club_fixture *to, const char *packet);
/* Runs `from`, carries its packets, and runs `to`. */
void boards_pass(struct club_fixture *from, struct club_fixture *to);
/* Runs and carries until no board has more to say. */
void boards_settle(struct boards *boards);

/* To the home's backup.db, and back from it. */
void board_back_up(struct club_fixture *board);
void board_restore(struct club_fixture *board);
/* Loses the database and the journal, and recovers from PLAYERS.NAM and perhaps that backup. */
void board_recover(struct club_fixture *board, bool with_backup);

/* NAME, or NAME@ID for a player who need not be known yet. */
int64_t board_player(struct club_fixture *board, const char *name);
/* Loads the game with the highest id. */
const struct game *board_latest(struct club_fixture *board);
/* Ada challenges Bo and has White, and both boards have the game loaded. */
void boards_start_game(struct boards *boards, const char *fen);
/* Plays each move on its own board, and lets it arrive. */
void boards_play(struct boards *boards, const char *moves);

/* A line for each shared game that is not cancelled, worded the same on every board. */
const char *board_games(struct club_fixture *board);
/* Every board has the same games, and passes its audit. */
void boards_check(struct boards *boards);

#endif
