/* A scratch home, and callers who reach its door through the real program.
 * Anything unexpected fails the running test. A returned string lasts until the test ends. */
#ifndef ZCHESS_TESTS_DOOR_H
#define ZCHESS_TESTS_DOOR_H

#include "cli.h"
#include "club_fixture.h"
#include "standin_dropfile.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#define MAIN_MENU "ZCHESS main menu"
#define OPENING "Press any key"

/* A lone ESC must end the keys that it is sent with. */
#define ESC "\x1b"
#define UP ESC "[A"
#define DOWN ESC "[B"
#define RIGHT ESC "[C"
#define LEFT ESC "[D"
#define HOME ESC "[1~"
#define END ESC "[4~"
#define PAGE_UP ESC "[5~"
#define PAGE_DOWN ESC "[6~"

/* A BBS that gives the door a pty and translates CP437. */
#define BBS ((struct standin_options){.cp437 = true})
/* A UTF-8 terminal with no BBS between. */
#define DIRECT ((struct standin_options){0})

struct door {
    struct cli *cli;
    struct scratch *scratch;
    struct club_fixture *club; /* the test's own connection to the home; NULL in a bare fixture */
    struct standin **hosts;
    size_t host_count;
};

/* Fixtures whose `*state` is a struct door: with no home; with a new home; and with the players
 * Ada, Bo and Cy, and Ada to move against Bo in game 1. Teardown hangs up on every caller who is
 * left, so that each program ends under the sanitizers' eyes. */
int door_setup_bare(void **state);
int door_setup_home(void **state);
int door_setup_game(void **state);
int door_teardown(void **state);
#define door_test(name, fixture) \
    cmocka_unit_test_setup_teardown(name, door_setup_##fixture, door_teardown)

/* The home. */

const char *door_format(struct door *door, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void door_set(struct door *door, const char *key, const char *value);
int64_t door_add_player(struct door *door, const char *name);
const char *door_log(struct door *door);
/* Each loads the game into the club's `match`. Moves are in SAN, with blanks between them. */
const struct game *door_game(struct door *door, int64_t id);
const char *door_moves(struct door *door, int64_t id);
void door_play(struct door *door, int64_t id, const char *moves);

/* Calling. The fixture frees the stand-ins. */

/* A line on which the program will find this home. `options.env` may hold two entries. */
struct standin *door_line(struct door *door, struct standin_options options);
/* Also starts the program, and waits for nothing. */
struct standin *door_dial(struct door *door, struct standin_options options,
                          const char *const *args);
/* A caller whose user number follows from the name. */
struct standin_caller door_caller(const char *name);
/* Writes that caller's DOOR.SYS, in a folder of its own. */
const char *door_sys(struct door *door, const char *name);
/* Passes the opening screen. */
void door_enter(struct standin *host);
/* Through the BBS, as far as the main menu or the board of a game. */
struct standin *door_call(struct door *door, const char *name);
struct standin *door_board(struct door *door, const char *name, int64_t game);
/* From the main menu. */
void door_exit(struct standin *host);

/* Reading. A run of blanks counts as one, and a phrase may wrap from the end of a row. */

bool door_says(struct standin *host, const char *phrase);
void door_wait(struct standin *host, const char *phrase);
/* Each waits for an answer and for the phrase, which no frame on the way may hold. */
void door_press(struct standin *host, const char *keys, const char *phrase);
void door_click(struct standin *host, int x, int y, const char *phrase);
void door_click_on(struct standin *host, const char *text, const char *phrase);

void door_check_phrase(struct standin *host, const char *phrase, bool wanted, const char *file,
                       int line);
#define assert_says(host, phrase) door_check_phrase(host, phrase, true, __FILE__, __LINE__)
#define assert_omits(host, phrase) door_check_phrase(host, phrase, false, __FILE__, __LINE__)

#endif
