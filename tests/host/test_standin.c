/* Other tests trust the stand-in host, so it is checked against the shell. */
#include "../support/scratch.h"
#include "../support/standin.h"
#include "../support/unit.h"
#include "zchess/base/buf.h"
#include "zchess/base/file.h"

#include <signal.h>

#define RAW "stty raw -echo; "

static struct standin *run_shell(struct standin_options options, const char *script)
{
    struct standin *host;

    options.program = "sh";
    host = standin_new(&options);
    standin_start(host, ARGS("-c", script));
    return host;
}

TEST(the_screen_has_text_places_and_colours)
{
    struct standin *host = run_shell(
        (struct standin_options){.rows = 3},
        "printf '\\033[2;3H王\\033[1;31;44mé\\033[m Name: '; read x; printf '\\033[2J'; read x");
    struct standin_cell cell;
    int x = 0, y = 0;

    standin_wait_for(host, "Name: ");
    assert_string_equal(standin_screen(host), "\n  王é Name:\n\n");
    assert_true(standin_find(host, "é", &x, &y));
    assert_true(x == 4 && y == 1);
    cell = standin_cell(host, x, y);
    assert_true(cell.rune == u'é' && cell.foreground == 1 && cell.background == 4 && cell.bold);
    assert_int_equal(standin_cell(host, 0, 0).background, STANDIN_DEFAULT_COLOUR);
    standin_cursor(host, &x, &y);
    assert_true(x == 12 && y == 1);
    standin_type(host, "\n");
    standin_wait_gone(host, "Name");
    standin_free(host);
}

TEST(a_host_translates_and_expands)
{
    struct standin *host =
        run_shell((struct standin_options){.link = STANDIN_PIPES, .cp437 = true, .expand_lf = true},
                  "printf '\\333\\nb'; od -An -tx1");

    standin_type(host, "é");
    standin_end_input(host);
    standin_wait_for(host, "█\nb 82");
    assert_contains(standin_output(host), "\xDB\nb");
    standin_free(host);
}

TEST(enter_has_four_forms)
{
    static const char *const sent[] = {" 0d\n", " 0d 0a\n", " 0d 00\n", " 0a\n"};

    for (enum standin_enter enter = STANDIN_CR; enter <= STANDIN_LF; enter++) {
        struct standin *host = run_shell(
            (struct standin_options){.link = STANDIN_PIPES, .enter = enter}, "od -An -tx1");

        standin_type(host, "\n");
        standin_end_input(host);
        assert_int_equal(standin_wait_exit(host), 0);
        assert_string_equal(standin_output(host), sent[enter]);
        standin_free(host);
    }
}

TEST(queries_are_answered_unless_told_not_to)
{
    /* A byte order mark moves the cursor only where it is taken for three characters. */
    static const char script[] = RAW "printf '\\357\\273\\277\\033[6n\\033[?1000h"
                                     "\\033[?1006hgo'; cat -v";
    struct standin *utf8 = run_shell((struct standin_options){0}, script);
    struct standin *cp437 = run_shell((struct standin_options){.cp437 = true}, script);
    struct standin *mute = run_shell((struct standin_options){.no_reports = true}, script);

    standin_wait_for(utf8, "go^[[1;1R");
    standin_wait_for(cp437, "go^[[1;4R");
    standin_wait_for(mute, "go");
    standin_click(mute, 9, 4);
    standin_wait_for(mute, "go^[[<0;10;5M^[[<0;10;5m");
    standin_free(mute);
    standin_free(cp437);
    standin_free(utf8);
}

static bool has_file(struct standin *host, void *path)
{
    (void)host;
    return file_exists(path);
}

TEST(a_program_is_read_while_another_is_awaited)
{
    struct standin *talker = run_shell((struct standin_options){.folder = scratch_path(*state, "")},
                                       "head -c 200000 /dev/zero; : >finished");
    struct standin *idler = run_shell((struct standin_options){0}, "read x");

    standin_wait_until(idler, has_file, (void *)scratch_path(*state, "finished"), "the file");
    assert_int_equal(standin_wait_exit(talker), 0);
    assert_int_equal(standin_output_count(talker), 200000);
    standin_free(idler);
    standin_free(talker);
}

TEST(freeing_kills_and_reaps)
{
    struct standin *host = run_shell((struct standin_options){0}, "echo $$ up; read x");
    pid_t pid;

    standin_wait_for(host, " up");
    pid = (pid_t)strtol(standin_output(host), NULL, 10);
    assert_int_equal(kill(pid, 0), 0);
    standin_free(host);
    assert_int_equal(kill(pid, 0), -1);
}

TEST(a_command_runs_to_its_end)
{
    struct standin_options options = {.program = "sh", .env = ARGS("TZ=EST5", "TERM", "X=y")};
    struct buf input = {0};
    struct standin_result result;

    while (input.len < 200000)
        buf_add_text(&input, "more than a pipe holds\n");
    result = standin_run(&options, ARGS("-c", "cat; env >&2; exit 2"), input.data);
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, input.data);
    assert_contains(result.err, "TZ=EST5\n");
    assert_contains(result.err, "X=y\n");
    assert_contains(result.err, "ASAN_OPTIONS=exitcode=");
    assert_lacks(result.err, "xterm");
    standin_result_free(&result);
    buf_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_has_text_places_and_colours),
        cmocka_unit_test(a_host_translates_and_expands),
        cmocka_unit_test(enter_has_four_forms),
        cmocka_unit_test(queries_are_answered_unless_told_not_to),
        scratch_test(a_program_is_read_while_another_is_awaited),
        cmocka_unit_test(freeing_kills_and_reaps),
        cmocka_unit_test(a_command_runs_to_its_end),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
