#include "../support/unit.h"
#include "zchess/base/buf.h"
#include "zchess/base/child.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum {
    PATIENCE_MS = 20000,
};

static void assert_splits(const char *text, const char *expected)
{
    struct arguments arguments;
    struct fault fault;
    struct buf seen = {0};

    if (arguments_split(text, &arguments, &fault) != STATUS_OK)
        buf_add_text(&seen, fault.text);
    for (char **word = arguments.word; word && *word; word++)
        buf_printf(&seen, "[%s]", *word);
    assert_string_equal(buf_text(&seen), expected);
    buf_free(&seen);
    arguments_free(&arguments);
}

TEST(only_quotes_and_blanks_are_special)
{
    assert_splits("  a\tb  c ", "[a][b][c]");
    assert_splits("'my tool' --name=\"O'Hara, J\" ''", "[my tool][--name=O'Hara, J][]");
    assert_splits("a $HOME;b *|c\\ d", "[a][$HOME;b][*|c\\][d]");
    assert_splits("a \"b", "the command has a \" that is not closed");
    assert_splits(" ", "the command names no program");
    assert_splits("'' a", "the command names no program");
}

/* `*output` is where the command writes. */
static pid_t start(const char *command, int *output)
{
    struct arguments arguments;
    struct fault fault;
    pid_t child = 0;
    int ends[2];

    assert_int_equal(pipe(ends), 0);
    assert_int_equal(arguments_split(command, &arguments, &fault), STATUS_OK);
    assert_int_equal(child_start(&(struct child_plan){.words = arguments.word,
                                                      .variables = (char *[]){"HOME=/x", NULL},
                                                      .folder = "/usr",
                                                      .in = CHILD_NOTHING,
                                                      .out = ends[1],
                                                      .errors = CHILD_NOTHING},
                                 &child, &fault),
                     STATUS_OK);
    close(ends[1]);
    *output = ends[0];
    arguments_free(&arguments);
    return child;
}

static void assert_prints(const char *command, const char *expected, int code)
{
    char seen[200] = "";
    size_t len = 0;
    int output;
    pid_t child = start(command, &output);

    for (ssize_t got; (got = read(output, seen + len, sizeof seen - 1 - len)) > 0;)
        len += (size_t)got;
    close(output);
    assert_true(child_has_ended(child, PATIENCE_MS));
    assert_int_equal(child_finish(child, 0), code);
    assert_string_equal(seen, expected);
}

TEST(a_child_inherits_nothing_that_it_should_not)
{
    sigset_t blocked;

    sigemptyset(&blocked);
    sigaddset(&blocked, SIGTERM);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    signal(SIGTERM, SIG_IGN);
    signal(SIGCHLD, SIG_IGN);
    assert_prints("sh -c 'kill $$; echo survived'", "", -SIGTERM);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
    assert_prints("ls /proc/self/fd", "0\n1\n2\n3\n", 0); /* 3 is the listing itself */
    assert_prints("printenv HOME", "/x\n", 0);
    assert_prints("sh -c 'pwd; exit 7'", "/usr\n", 7);
}

TEST(finishing_ends_a_stubborn_child_and_its_own)
{
    char byte;
    int output;
    pid_t child = start("sh -c 'trap \"\" HUP; sleep 100 & echo; wait'", &output);

    assert_int_equal(read(output, &byte, 1), 1);
    assert_false(child_has_ended(child, 0));
    assert_int_equal(child_finish(child, 10), -SIGKILL);
    assert_int_equal(read(output, &byte, 1), 0);
    close(output);
}

TEST(one_more_descriptor_can_be_handed_over)
{
    struct child_plan plan = {.words = (char *[]){"sh", "-c", "echo a >&3", NULL}};
    struct fault fault;
    char seen[4] = "";
    pid_t child;
    int ends[2];

    assert_int_equal(pipe(ends), 0);
    plan.extra = ends[1];
    assert_int_equal(child_start(&plan, &child, &fault), STATUS_OK);
    close(ends[1]);
    assert_int_equal(read(ends[0], seen, 3), 2);
    assert_string_equal(seen, "a\n");
    close(ends[0]);
    child_finish(child, 0);
}

TEST(a_missing_program_is_named)
{
    struct child_plan plan = {.words = (char *[]){"./no-such-program", NULL}};
    struct fault fault;
    pid_t child;

    assert_int_equal(child_start(&plan, &child, &fault), STATUS_SYSTEM);
    assert_int_equal(errno, ENOENT);
    assert_contains(fault.text, "cannot run ./no-such-program: No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_quotes_and_blanks_are_special),
        cmocka_unit_test(a_child_inherits_nothing_that_it_should_not),
        cmocka_unit_test(finishing_ends_a_stubborn_child_and_its_own),
        cmocka_unit_test(one_more_descriptor_can_be_handed_over),
        cmocka_unit_test(a_missing_program_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
