/* `zchess import`, `player edit` and `player delete`. */
#include "../support/cli.h"

static void players_are_edited_and_deleted(void **state)
{
    struct cli *cli = *state;

    assert_fields(cli_json(cli, "player", "edit", "ada", "--rating", "1650", "--draws", "2"),
                  "{'name': 'Ada', 'rating': 1650, 'wins': 0, 'losses': 0, 'draws': 2}");
    assert_contains(cli_misused(cli, "player", "edit", "Ada"), "needs --rating");
    assert_contains(cli_refused(cli, "player", "edit", "Ada", "--wins", "x"), "--wins must be");
    assert_fields(cli_json(cli, "player", "delete", "Bo"), "{'name': 'Bo', 'cancelled': 1}");
    assert_fields(cli_json(cli, "game", "show", "1"), "{'black': 'Bo', 'status': 'cancelled'}");
    assert_contains(cli_refused(cli, "player", "delete", "Bo"), "no player named Bo");
    assert_lacks(cli_ok(cli, "player", "list"), "Bo");
}

static void import_reads_the_file_here_into_the_folders_list(void **state)
{
    struct cli *cli = *state;
    const char *out;

    cli_ok(cli, "player", "add", "Ada", "--section", "REAL1");
    cli_ok(cli, "maint");
    cli->folder = scratch_path(cli->scratch, "home/sections/REAL1");
    assert_int_equal(cli_shell(cli, "sed -i 's/^Rating.*/rating=1777/' PLAYERS.TXT", &out), 0);
    assert_contains(cli_ok(cli, "import", "--dry-run"), "nothing was changed");
    assert_fields(cli_json(cli, "import"), "{'rating_list': 'REAL1', 'changed': 1, 'added': 0}");
    assert_contains(cli_ok(cli, "player", "list", "--section", "REAL1"), "1777");
    assert_lacks(cli_ok(cli, "player", "list"), "1777");

    assert_int_equal(cli_shell(cli, "cp PLAYERS.DAT ../../copy.dat", &out), 0);
    assert_fields(cli_json(cli, "import", "../../copy.dat", "--section", "real2"),
                  "{'rating_list': 'REAL2', 'added': 1}");
}

static void import_refuses_what_it_cannot_read(void **state)
{
    struct cli *cli = *state;

    assert_contains(cli_refused(cli, "import"), "There is no file");
    assert_contains(cli_refused(cli, "import", "home/ZCHESS.CFG"), "not a .TXT, .DAT or .NAM");
    scratch_write(cli->scratch, "players.txt", "Number = 0\nName = Di\n");
    assert_contains(cli_refused(cli, "import"), "line 2: the last record has no $end_record$");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(players_are_edited_and_deleted, game),
        cli_test(import_reads_the_file_here_into_the_folders_list, game),
        cli_test(import_refuses_what_it_cannot_read, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
