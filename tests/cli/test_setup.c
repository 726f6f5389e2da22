#include "../support/cli.h"
#include "zchess/base/file.h"

static bool exists(struct cli *cli, const char *name)
{
    return file_exists(scratch_path(cli->scratch, name));
}

TEST(defaults_make_a_home_and_say_what_comes_next)
{
    struct cli *cli = *state;
    const char *said =
        cli_ok(cli, "setup", "--defaults", "--sysop", "Ada", "--bbs", "The Rookery", "--id=rook");

    assert_contains(said, "players/zchess.db");
    assert_contains(said, "zchess --local");
    assert_string_equal(cli->err, "");
    assert_true(exists(cli, "home/local.sh"));
    assert_contains(scratch_read(cli->scratch, "home/ZCHESS.CFG"),
                    "sysop = Ada\nbbs_name = The Rookery\nbbs_id = ROOK\n");
    assert_int_equal(json_array_size(cli_json(cli, "section", "list")), 7);
}

TEST(a_finished_home_is_kept)
{
    struct cli *cli = *state;
    const char *before = scratch_read(cli->scratch, "home/ZCHESS.CFG");
    const char *said = cli_ok(cli, "setup", "--defaults", "--sysop", "Di Vine", "--bbs", "ZCHESS");

    assert_string_equal(strchr(said, '\n'), "\n");
    assert_contains(said, "set up already");
    assert_contains(cli->err, "`zchess config set sysop 'Di Vine'`");
    assert_lacks(cli->err, "bbs_name");
    assert_string_equal(scratch_read(cli->scratch, "home/ZCHESS.CFG"), before);
    assert_fields(cli_json(cli, "game", "show", "1"), "{'white':'Ada'}");
}

TEST(a_refused_setup_makes_nothing)
{
    assert_contains(cli_refused(*state, "setup", "--defaults", "--id", "TOOLONG"), "limit of 4");
    assert_contains(cli_refused(*state, "setup", "--defaults", "--sysop", " "), "blank");
    assert_contains(cli_misused(*state, "setup"), "setup --defaults");
    assert_contains(cli_misused(*state, "setup", "--defaults", "--host", "wwiv"), "together");
    assert_contains(cli_refused(*state, "setup", "--host", "mistic"), "did you mean 'mystic'?");
    assert_contains(cli_refused(*state, "player", "list"), "zchess setup");
    assert_false(exists(*state, "home"));
}

TEST(a_home_that_cannot_be_made_is_a_system_fault)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "home", "a file");
    assert_int_equal(cli_shell(cli, "zchess setup --defaults", NULL), 3);
    assert_contains(cli->err, "cannot make the folder");
}

TEST(host_entries_have_absolute_paths)
{
    static const char *const hosts[] = {"synchronet", "ENiGMA", "mystic", "wwiv"};
    struct cli *cli = *state;
    const char *home = scratch_keep(cli->scratch, path_join(cli->folder, "home"));
    const char *program = scratch_keep(cli->scratch, realpath(getenv("ZCHESS_PROGRAM"), NULL));

    for (size_t i = 0; i < sizeof hosts / sizeof *hosts; i++) {
        const char *entries = cli_ok(cli, "setup", "--host", hosts[i], "--home", "./home/../home");

        assert_contains(entries, home);
        assert_contains(entries, program);
        assert_contains(entries, "NOTIFY");
        assert_lacks(entries, "{home}");
        assert_lacks(entries, "{program}");
    }
}

TEST(a_path_that_the_host_cannot_carry_is_warned_of)
{
    struct cli *cli = *state;

    cli_ok(cli, "setup", "--host", "mystic", "--home", "my door");
    assert_contains(cli->err, "my door has a blank");
    assert_contains(cli->err, "not a home yet");
    cli_ok(cli, "setup", "--host", "enigma", "--home", "my door");
    assert_lacks(cli->err, "my door has");
    cli_ok(cli, "setup", "--host", "enigma", "--home", "a\"b");
    assert_contains(cli->err, "the character \"");
    assert_contains(cli_ok(cli, "setup", "--host", "synchronet", "--home", "my door"), "my door'");
    cli_ok(cli, "setup", "--host", "wwiv", "--home",
           "a-folder-whose-name-alone-takes-up-most-of-what-a-chain-record-can-hold");
    assert_contains(cli->err, "WWIV holds 79");
}

static void assert_home_is(struct cli *cli, const char *name)
{
    const json_t *setting = json_object_get(cli_json(cli, "config"), "bbs_name");

    assert_string_equal(json_string_value(json_object_get(setting, "value")), name);
}

TEST(the_home_is_sought_in_order)
{
    struct cli *cli = *state;
    const char *given = cli->home;

    cli_ok(cli, "setup", "--defaults", "--bbs", "variable");
    cli_ok(cli, "setup", "--defaults", "--bbs", "option", "--home", "other");
    cli->home = NULL;
    cli_ok(cli, "setup", "--defaults", "--bbs", "user");
    assert_true(exists(cli, ".local/share/zchess/ZCHESS.CFG"));
    assert_home_is(cli, "user");

    cli->env = scratch_keep(cli->scratch, path_join("XDG_DATA_HOME=", cli->folder + 1));
    cli_ok(cli, "setup", "--defaults", "--bbs", "data");
    assert_true(exists(cli, "zchess/ZCHESS.CFG"));
    assert_home_is(cli, "data");

    cli->folder = scratch_path(cli->scratch, "other/sections/OPEN");
    assert_home_is(cli, "option");
    cli->home = given;
    assert_home_is(cli, "variable");
    assert_contains(cli_ok(cli, "--home", "../..", "config"), "= option");
    assert_contains(cli_ok(cli, "config", "--home=../.."), "= option");
}

TEST(homes_with_one_players_path_share_players_but_not_games)
{
    struct cli *cli = *state;

    cli_ok(cli, "game", "resign", "1", "--as", "Bo");
    cli->home = scratch_path(cli->scratch, "second");
    cli_ok(cli, "setup", "--defaults");
    cli_ok(cli, "config", "set", "players_path", "../home/players");
    assert_contains(cli->err, "do not move by themselves");
    assert_contains(cli_refused(cli, "player", "list"), "setup --defaults");
    cli_ok(cli, "setup", "--defaults");

    assert_fields(json_array_get(cli_json(cli, "player", "list"), 0),
                  "{'name':'Ada', 'rating':1416}");
    assert_string_equal(cli_ok(cli, "game", "list", "--json"), "[]\n");
    cli_refused(cli, "game", "show", "1");
    assert_string_equal(cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Cy"), "2\n");
    cli_ok(cli, "game", "resign", "2", "--as", "Cy");
    assert_fields(json_array_get(cli_json(cli, "player", "list", "--home", "home"), 0),
                  "{'name':'Ada', 'rating':1432, 'wins':2}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(defaults_make_a_home_and_say_what_comes_next, bare),
        cli_test(a_finished_home_is_kept, game),
        cli_test(a_refused_setup_makes_nothing, bare),
        cli_test(a_home_that_cannot_be_made_is_a_system_fault, bare),
        cli_test(host_entries_have_absolute_paths, home),
        cli_test(a_path_that_the_host_cannot_carry_is_warned_of, bare),
        cli_test(the_home_is_sought_in_order, bare),
        cli_test(homes_with_one_players_path_share_players_but_not_games, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
