/* Damaging a club fixture's database, and seeing what comes back. Any failure fails the running
 * test. A returned string lasts until the test ends. */
#ifndef ZCHESS_TESTS_WRECK_H
#define ZCHESS_TESTS_WRECK_H

#include "club_fixture.h"

#define WRECK_PLAYERS "home/players/"
#define WRECK_DATABASE WRECK_PLAYERS "zchess.db"
#define WRECK_JOURNAL WRECK_PLAYERS "JOURNAL.LOG"

enum wreck {
    WRECK_DELETE,
    WRECK_EMPTY,
    WRECK_CUT,
    WRECK_START,
    WRECK_MIDDLE,
    WRECK_KINDS,
};

/* The fixture's club. Leaving is harmless if it has left. */
void wreck_leave(struct club_fixture *fixture);
void wreck_return(struct club_fixture *fixture);

/* `name` is in the fixture's scratch. */
void wreck_file(struct club_fixture *fixture, const char *name, enum wreck how);
/* Runs a line of shell in the scratch, which must succeed. */
void wreck_shell(struct club_fixture *fixture, const char *line);
/* Runs SQL on a database file as a sysop might, and gives the rows. */
const char *wreck_sql(struct scratch *scratch, const char *name, const char *sql);
/* All that the players would miss: accounts, ratings, games, moves and talk. */
const char *wreck_contents(struct club_fixture *fixture);

/* Makes tonight's backup, and returns its account. */
const char *wreck_back_up(struct club_fixture *fixture);
/* Before the backup: Ada beats Bo in game 1, and begins game 2 against Cy and game 3 against Bo.
 * The next day Cy wins game 2, game 3 goes on, and Di joins and begins game 4. Then all leave. */
void wreck_play_two_days(struct club_fixture *fixture);

#endif
