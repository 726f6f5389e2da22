/* `zchess config` and `zchess section`. */
#include "../support/cli.h"
#include "zchess/base/file.h"

static const char config_of_1_7[] = "Database Rev      = 1\r\n"
                                    "Sysop Name        = Ren\x82\x65 M\x81ller\r\n"
                                    "BBS Name          = The Rookery\r\n"
                                    "BBS ID            = -ROOK\r\n"
                                    "Max Games         = 12\r\n"
                                    "Max Days          = 0\r\n"
                                    "Bulletins         = C:\\ZCHESS\\BULLS\\\r\n"
                                    "Players           = DATA\\PLAYERS\\\r\n"
                                    "Nodes             = 4\r\n"
                                    "PKUNZIP           = C:\\UTIL\\PKUNZIP.EXE\r\n"
                                    "Downloader        = DSZ\r\n"
                                    "Logging           = 1\r\n"
                                    "Status update     = 1\r\n"
                                    "Minutes a day     = 9999\r\n"
                                    "Time zone         = EST\r\n"
                                    "Give time slices  = 1(1=Yes,0=No)\r\n\x1a";

TEST(a_config_of_1_7_is_shown_without_a_database)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "home/ZCHESS.CFG", config_of_1_7);
    assert_fields(cli_json(cli, "config"),
                  "{'sysop': {'value':'Renée Müller', 'source':'ZCHESS.CFG line 2'},"
                  " 'max_games': {'value':12, 'source':'ZCHESS.CFG line 5'},"
                  " 'bulletins_path': {'value':'bulletins', 'source':'default'},"
                  " 'players_path': {'value':'DATA/PLAYERS', 'source':'ZCHESS.CFG line 8'},"
                  " 'idle_seconds': {'value':600, 'source':'default'}}");
    assert_contains(cli->err, "zchess: warning: ");
    assert_contains(cli->err, "line 7: bulletins_path is the DOS path");
    assert_contains(cli_ok(cli, "config"), "daily_minutes     = 9999 ");
    assert_false(file_exists(scratch_path(cli->scratch, "home/DATA")));
}

TEST(setup_builds_on_a_config_of_1_7_and_leaves_it_alone)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "home/ZCHESS.CFG", config_of_1_7);
    assert_contains(cli_ok(cli, "setup", "--defaults"), "DATA/PLAYERS/zchess.db");
    assert_contains(cli->err, "DOS path");
    assert_string_equal(scratch_read(cli->scratch, "home/ZCHESS.CFG"), config_of_1_7);
    cli_ok(cli, "player", "add", "Ada");

    cli_ok(cli, "config", "set", "max_days", "3");
    assert_contains(scratch_read(cli->scratch, "home/ZCHESS.CFG"),
                    "Max Games         = 12\r\nMax Days          = 3\r\n");
}

TEST(a_section_is_laid_over_the_door)
{
    struct cli *cli = *state;

    assert_string_equal(cli_ok(cli, "config", "set", "MAX_GAMES", "09"),
                        "ZCHESS.CFG now has max_games = 9\n");
    assert_string_equal(cli->err, "");
    assert_fields(cli_json(cli, "config", "--section", "real1"),
                  "{'max_games': {'value':9, 'source':'ZCHESS.CFG line 5'},"
                  " 'max_days': {'value':14, 'source':'ZCHESS.CFG line 6'},"
                  " 'clock_seconds': {'value':300, 'source':'sections/REAL1/section.cfg line 3'},"
                  " 'min_security': {'value':0, 'source':'default'}}");
    scratch_write(cli->scratch, "home/sections/REAL1/section.cfg", "");
    cli_ok(cli, "config", "set", "max_games", "2", "--section", "REAL1");
    assert_fields(cli_json(cli, "config", "--section", "REAL1"),
                  "{'max_games': {'value':2, 'source':'sections/REAL1/section.cfg line 1'}}");
    assert_fields(json_object_get(cli_json(cli, "config"), "max_games"), "{'value':9}");
    assert_null(json_object_get(cli->json, "clock_seconds"));
}

TEST(a_bad_setting_changes_nothing)
{
    struct cli *cli = *state;
    const char *before = scratch_read(cli->scratch, "home/ZCHESS.CFG");

    assert_contains(cli_refused(cli, "config", "set", "max_days", "-1"), "from 0 to 32767");
    assert_contains(cli_refused(cli, "config", "set", "max_dys", "1"), "did you mean max_days?");
    assert_contains(cli_refused(cli, "config", "set", "bbs_name", "a\nb"), "cannot be printed");
    assert_contains(cli_refused(cli, "config", "set", "takebacks", "0"), "add --section");
    assert_contains(cli_refused(cli, "config", "set", "sysop", "Ada", "--section", "OPEN"),
                    "leave out --section");
    assert_contains(cli_refused(cli, "config", "set", "title", "x", "--section", "OPEN7"),
                    "no section OPEN7");
    assert_contains(cli_refused(cli, "config", "--section", "OPEN7"), "no section OPEN7");
    assert_string_equal(scratch_read(cli->scratch, "home/ZCHESS.CFG"), before);
}

TEST(set_mends_a_file_one_mistake_at_a_time)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "home/ZCHESS.CFG", "1\nAda\nBBS\nROOK\nmany\nsoon\n");
    assert_contains(cli_refused(cli, "config"), "line 5: max_games must be");
    cli_ok(cli, "config", "set", "max_games", "5");
    assert_contains(cli->err, "a mistake remains");
    assert_contains(cli->err, "line 6: max_days must be");
    cli_ok(cli, "config", "set", "max_days", "7");
    assert_string_equal(cli->err, "");
    assert_fields(json_object_get(cli_json(cli, "config"), "max_days"), "{'value':7}");
}

TEST(set_makes_no_home)
{
    struct cli *cli = *state;

    assert_contains(cli_refused(cli, "config", "set", "max_days", "3", "--home", "."),
                    "has no ZCHESS.CFG");
    assert_false(file_exists(scratch_path(cli->scratch, "ZCHESS.CFG")));
}

TEST(sections_are_added_and_listed)
{
    struct cli *cli = *state;

    assert_contains(cli_ok(cli, "section", "add", "tourn1"), "Added TOURN1");
    assert_contains(cli_refused(cli, "section", "add", "TOURN1"), "already has");
    assert_contains(cli_refused(cli, "section", "add", "../OPEN"), "not a section name");
    assert_contains(cli_ok(cli, "section", "list"), "\nTOURN1     tournament      OPEN ");
    assert_fields(json_array_get(cli_json(cli, "section", "list"), 6),
                  "{'name':'REAL6', 'kind':'real-time', 'clock_seconds':7200,"
                  " 'rating_list':'REAL6'}");
}

TEST(a_broken_section_hides_no_other_and_can_be_mended)
{
    struct cli *cli = *state;
    const char *out;

    scratch_write(cli->scratch, "home/sections/OPEN/section.cfg", "takebacks = perhaps\n");
    assert_int_equal(cli_shell(cli, "zchess section list --json", &out), 1);
    assert_contains(cli->err, "section.cfg line 1: takebacks must be");
    assert_int_equal(json_array_size(cli_parse(cli, out)), 6);
    assert_contains(cli_ok(cli, "config", "set", "takebacks", "no", "--section", "open"),
                    "takebacks = 0");
    assert_int_equal(json_array_size(cli_json(cli, "section", "list")), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_config_of_1_7_is_shown_without_a_database, bare),
        cli_test(setup_builds_on_a_config_of_1_7_and_leaves_it_alone, bare),
        cli_test(a_section_is_laid_over_the_door, home),
        cli_test(a_bad_setting_changes_nothing, home),
        cli_test(set_mends_a_file_one_mistake_at_a_time, bare),
        cli_test(set_makes_no_home, bare),
        cli_test(sections_are_added_and_listed, home),
        cli_test(a_broken_section_hides_no_other_and_can_be_mended, home),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
