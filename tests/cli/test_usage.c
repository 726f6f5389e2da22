#include "../support/cli.h"
#include "zchess/base/text.h"

TEST(version_is_printed)
{
    assert_string_equal(cli_ok(*state, "--version"), "ZCHESS 2.0.0\n");
}

TEST(help_is_the_same_however_it_is_asked_for)
{
    const char *help = cli_ok(*state, "help", "game", "move");

    assert_contains(help, "Usage: zchess game move ID MOVE --as NAME [--ply N] [--json]\n");
    assert_string_equal(cli_ok(*state, "game", "move", "--help"), help);
    assert_string_equal(cli_ok(*state, "-h", "game", "move", "1", "--as"), help);
    assert_string_equal(cli_ok(*state, "help"), cli_ok(*state, "--help"));
    assert_contains(cli_ok(*state, "config", "set", "-h"), "draw_claims");
}

/* The indented lines under a heading of a help text. */
static const char *part_of(struct cli *cli, const char *help, const char *heading)
{
    const char *start = strstr(help, heading);
    const char *end;

    if (!start)
        return "";
    start = strchr(start + 1, '\n') + 1;
    end = strstr(start, "\n\n");
    return end ? scratch_keep(cli->scratch, strndup(start, (size_t)(end + 1 - start))) : start;
}

static void check_help(struct cli *cli, const char *help)
{
    const char *examples = part_of(cli, help, "\nExample");

    assert_contains(examples, "  zchess ");
    for (const char *line = help; *line; line = strchr(line, '\n') + 1)
        assert_in_range(strcspn(line, "\n"), 0, 79);
    for (const char *line = examples; *line; line = strchr(line, '\n') + 1) {
        const char *example = scratch_keep(cli->scratch, strndup(line, strcspn(line, "\n")));

        if (cli_shell(cli, example, NULL) > 1)
            fail_msg("%s: %s", example, cli->err);
    }
}

TEST(every_help_fits_the_screen_and_its_examples_parse)
{
    struct cli *cli = *state;
    char topics[200][40] = {""};
    size_t count = 1;

    for (size_t i = 0; i < count; i++) {
        char command[80];
        const char *help;

        text_format(command, sizeof command, "zchess %s --help", topics[i]);
        assert_int_equal(cli_shell(cli, command, &help), 0);
        check_help(cli, help);
        for (const char *line = part_of(cli, help, "\nCommands:"); *line;
             line = strchr(line, '\n') + 1) {
            assert_true(count < 200);
            text_format(topics[count++], sizeof *topics, "%s %.*s", topics[i],
                        (int)strcspn(line + 2, " "), line + 2);
        }
    }
    assert_true(count > 30);
}

TEST(a_mistyped_word_is_answered_with_the_nearest)
{
    assert_contains(cli_misused(*state, "gmae", "list"), "did you mean 'game'?");
    assert_contains(cli_misused(*state, "pos"), "did you mean 'position'?");
    assert_contains(cli_misused(*state, "resign"), "did you mean 'game resign'?");
    assert_contains(cli_misused(*state, "game", "mvoe"), "did you mean 'game move'?");
    assert_contains(cli_misused(*state, "config", "st", "a", "b"), "did you mean 'config set'?");
    assert_contains(cli_misused(*state, "help", "plyer"), "did you mean 'player'?");
    assert_contains(cli_misused(*state, "game", "list", "--jsno"), "did you mean '--json'?");
    assert_contains(cli_misused(*state, "position", "-json"), "did you mean '--json'?");
    assert_contains(cli_misused(*state, "--hom", "x", "config"), "did you mean '--home'?");
    assert_lacks(cli_misused(*state, "xyzzy"), "did you mean");
}

TEST(wrong_usage_is_named_before_any_home_is_needed)
{
    assert_contains(cli_misused(*state, "game"), "zchess game --help");
    assert_contains(cli_misused(*state, "game", "move", "1", "--as", "A"), "needs MOVE");
    assert_contains(cli_misused(*state, "game", "move", "1", "e4"), "needs --as NAME");
    assert_contains(cli_misused(*state, "public", "games"), "needs --json\n");
    assert_contains(cli_misused(*state, "game", "show", "1", "2"), "does not expect '2'");
    assert_contains(cli_misused(*state, "game", "show", "1", "--as", "A"), "no option '--as'");
    assert_contains(cli_misused(*state, "position", "--fen"), "--fen needs a value");
    assert_contains(cli_misused(*state, "position", "--fen", "--json"), "--fen needs a value");
    assert_contains(cli_misused(*state, "position", "--json=1"), "--json takes no value");
    assert_contains(cli_misused(*state, "config", "--home="), "--home needs a value");
    assert_contains(cli_misused(*state, "perft", "1", "--threads=1", "--threads=2"), "twice");
}

TEST(options_stand_anywhere_until_two_dashes)
{
    assert_fields(cli_parse(*state, cli_ok(*state, "--json", "position", "e4")),
                  "{'moves':['e4']}");
    assert_string_equal(cli_ok(*state, "--threads=2", "PERFT", "--", "2"), "400\n");
    assert_contains(cli_refused(*state, "position", "--", "--help"), "'--help'");
}

TEST(control_characters_are_never_echoed)
{
    static const char nasty[] = "a\x1b[2J\xc2\x9b\r\n\a";
    char option[40];
    const char *said[] = {
        cli_misused(*state, nasty),
        cli_misused(*state, "game", nasty),
        cli_misused(*state, text_format(option, sizeof option, "--%s", nasty)),
        cli_refused(*state, "position", nasty),
        cli_refused(*state, "position", "--fen", nasty),
        cli_refused(*state, "dropfile", nasty),
        cli_refused(*state, "--home", nasty, "config"),
        cli_ok(*state, "--home", nasty, "setup", "--host", "mystic"),
        cli_ok(*state, "--home", nasty, "setup", "--defaults"),
    };

    for (size_t i = 0; i < sizeof said / sizeof *said; i++)
        assert_null(strpbrk(said[i], "\x1b\x9b\r\a"));
}

TEST(lost_output_is_a_system_fault)
{
    struct cli *cli = *state;

    assert_int_equal(cli_shell(cli, "zchess position >/dev/full", NULL), 3);
    assert_contains(cli->err, "cannot write to standard output: No space left");
    assert_int_equal(cli_shell(cli, "zchess section list >&-", NULL), 3);
    /* A pipe whose only reader has gone. */
    assert_int_equal(cli_shell(cli, "mkfifo p; exec 3<>p 4>p 3<&-; zchess help >&4", NULL), 3);
    assert_contains(cli->err, "Broken pipe");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(version_is_printed, bare),
        cli_test(help_is_the_same_however_it_is_asked_for, bare),
        cli_test(every_help_fits_the_screen_and_its_examples_parse, game),
        cli_test(a_mistyped_word_is_answered_with_the_nearest, bare),
        cli_test(wrong_usage_is_named_before_any_home_is_needed, bare),
        cli_test(options_stand_anywhere_until_two_dashes, bare),
        cli_test(control_characters_are_never_echoed, bare),
        cli_test(lost_output_is_a_system_fault, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
