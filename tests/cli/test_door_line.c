/* How the door's line is read, and `zchess dropfile`. */
#include "../support/cli.h"
#include "../support/standin_dropfile.h"

static const char *door_log(struct cli *cli)
{
    return scratch_read(cli->scratch, "home/ZCHESS.LOG");
}

TEST(words_come_in_any_order_and_case)
{
    struct cli *cli = *state;

    standin_dropfile(cli->scratch, "node1/DOOR.SYS", standin_caller("Ada", 7));
    assert_contains(cli_ok(cli, "node1/DOOR.SYS", "NOTIFY"), "Bo");
    assert_contains(cli_ok(cli, "no_dcd", "Notify", "--term=ASCII", "node1/DOOR.SYS", "No_Cts"),
                    "Bo");
    assert_contains(cli_ok(cli, "node1", "notify"), "Bo");
}

TEST(bbsdev_drp_names_the_drop_file_unless_the_line_does)
{
    struct cli *cli = *state;

    standin_dropfile(cli->scratch, "BBSDEV.DRP", standin_caller("Ada", 7));
    standin_dropfile(cli->scratch, "door32.sys", standin_caller("Cy", 8));
    cli->env = "BBSDEV_DRP=BBSDEV.DRP";
    assert_contains(cli_ok(cli, "NOTIFY"), "Bo");
    assert_string_equal(cli_ok(cli, "NOTIFY", "door32.sys"), "");
    assert_string_equal(cli_ok(cli, "NOTIFY", "--local"), "");
    cli->env = "BBSDEV_DRP=";
    assert_contains(cli_misused(cli, "NOTIFY"), "needs a drop file");
}

TEST(a_missing_drop_file_reaches_the_log_but_a_mistyped_command_does_not)
{
    assert_int_equal(cli_shell(*state, "zchess gone.sys", NULL), 1);
    assert_int_equal(cli_shell(*state, "zchess node9/gone", NULL), 1);
    cli_misused(*state, "confg");
    assert_contains(door_log(*state), "Bad door.sys -> gone.sys");
    assert_contains(door_log(*state), "Bad door.sys -> node9/gone");
    assert_lacks(door_log(*state), "confg");
}

TEST(a_folder_of_the_home_is_not_taken_for_a_drop_file_before_a_command)
{
    struct cli *cli = *state;

    cli->folder = cli->home;
    assert_contains(cli_misused(cli, "players", "list"), "did you mean 'player'?");
}

TEST(a_bad_line_never_opens_the_door)
{
    assert_contains(cli_misused(*state, "NOTIFY"), "needs a drop file or --local");
    assert_contains(cli_misused(*state, "door.sys", "NOTIFI"), "did you mean 'NOTIFY'?");
    assert_contains(cli_misused(*state, "a.sys", "b.sys"), "one drop file");
    assert_contains(cli_misused(*state, "door.sys", "--local"), "--local takes no drop file");
    assert_contains(cli_misused(*state, "--json"), "no option '--json'");
    assert_contains(cli_refused(*state, "--term", "vt52"), "cp437, utf8, ascii, reader or rip");
    assert_contains(cli_refused(*state, "--game", "0"), "not a game's id");
    assert_contains(cli_refused(*state, "--connect", "-1"), "from 1 to 65535");
}

TEST(dropfile_shows_what_the_door_reads)
{
    struct cli *cli = *state;
    struct standin_caller caller = standin_caller("Rook", 12);
    const char *path;
    const char *text;

    caller.real_name = "Ren\x82\x65 Roe";
    path = standin_dropfile(cli->scratch, "DOOR.SYS", caller);
    assert_fields(cli_json(cli, "dropfile", path),
                  "{'format':'DOOR.SYS', 'player':'Renée Roe', 'alias':'Rook', 'user_id':'12',"
                  " 'node':1, 'security':50, 'seconds_left':3600, 'graphics':'ansi',"
                  " 'socket':null}");
    text = cli_ok(cli, "dropfile", path);
    assert_contains(text, "player        Renée Roe\n");
    assert_lacks(text, STANDIN_PASSWORD);

    cli_ok(cli, "setup", "--defaults");
    cli_ok(cli, "config", "set", "name_from", "alias");
    assert_fields(cli_json(cli, "dropfile", path), "{'player':'Rook'}");
}

TEST(dropfile_names_what_is_wrong)
{
    struct cli *cli = *state;

    scratch_write(cli->scratch, "door32.sys", "0\n0\n");
    assert_contains(cli_refused(cli, "dropfile", "door32.sys"), "door32.sys");
    assert_contains(cli_refused(cli, "dropfile", "none.sys"), "No such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(words_come_in_any_order_and_case, game),
        cli_test(bbsdev_drp_names_the_drop_file_unless_the_line_does, game),
        cli_test(a_missing_drop_file_reaches_the_log_but_a_mistyped_command_does_not, home),
        cli_test(a_folder_of_the_home_is_not_taken_for_a_drop_file_before_a_command, home),
        cli_test(a_bad_line_never_opens_the_door, bare),
        cli_test(dropfile_shows_what_the_door_reads, bare),
        cli_test(dropfile_names_what_is_wrong, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
