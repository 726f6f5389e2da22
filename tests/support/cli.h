/* Running zchess's commands in a scratch folder. Anything unexpected fails the running test.
 * A returned string lasts until the test ends, and JSON until the next is read. */
#ifndef ZCHESS_TESTS_CLI_H
#define ZCHESS_TESTS_CLI_H

#include "scratch.h"
#include "standin.h"
#include "unit.h"

#include <jansson.h>

struct cli {
    struct scratch *scratch;
    const char *home;   /* at first "home" in the scratch; given as $ZCHESS_HOME unless NULL */
    const char *folder; /* the working folder; at first the scratch, which is also $HOME */
    const char *env;    /* one more "NAME=value", or NULL */
    const char *input;  /* for the next command alone */
    const char *err;    /* what the last command wrote to stderr */
    json_t *json;
};

/* Fixtures whose `*state` is a struct cli: with no home yet, with a new home, and with the players
 * Ada, Bo and Cy, and Ada to move against Bo in game 1. */
int cli_setup_bare(void **state);
int cli_setup_home(void **state);
int cli_setup_game(void **state);
int cli_teardown(void **state);
#define cli_test(name, fixture) \
    cmocka_unit_test_setup_teardown(name, cli_setup_##fixture, cli_teardown)

/* Expects `status`. Returns stdout for 0. Otherwise it expects a message and no result, and returns
 * stderr. */
const char *cli_expect(struct cli *cli, int status, const char *const *args, const char *file,
                       int line);
#define cli_ok(cli, ...) cli_expect(cli, 0, ARGS(__VA_ARGS__), __FILE__, __LINE__)
#define cli_refused(cli, ...) cli_expect(cli, 1, ARGS(__VA_ARGS__), __FILE__, __LINE__)
#define cli_misused(cli, ...) cli_expect(cli, 2, ARGS(__VA_ARGS__), __FILE__, __LINE__)

/* Runs a line of shell in which `zchess` is the program, and returns its status. `out` may be NULL.
 */
int cli_shell(struct cli *cli, const char *line, const char **out);
/* Starts a command on a terminal. The caller frees the stand-in. */
struct standin *cli_start(struct cli *cli, const char *const *args);

/* Plays moves with blanks between them in a game of Ada against Bo, Ada's first. */
void cli_play(struct cli *cli, const char *id, const char *moves);

/* `text` must be one JSON document. */
json_t *cli_parse(struct cli *cli, const char *text);
#define cli_json(cli, ...) cli_parse(cli, cli_ok(cli, __VA_ARGS__, "--json"))

/* Every field of `expected`, which is JSON with ' for ", has that value in `object`. */
void cli_check_fields(const json_t *object, const char *expected, const char *file, int line);
#define assert_fields(object, expected) cli_check_fields(object, expected, __FILE__, __LINE__)

#endif
