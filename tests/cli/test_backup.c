#include "../support/cli_club.h"
#include "../support/wreck.h"

#define DATABASE "home/players/zchess.db"

TEST(a_backup_is_made_beside_a_caller_but_restored_only_with_all_off)
{
    struct cli *cli = *state;
    struct cli_club caller;

    cli_play(cli, "1", "e4");
    cli_club_open(&caller, cli);
    assert_fields(cli_json(cli, "backup", "file:my copy?.db"), "{'file': 'file:my copy?.db'}");
    cli_ok(cli, "game", "resign", "1", "--as", "Bo");
    assert_contains(cli_refused(cli, "restore", "file:my copy?.db"), "Run `zchess lock`");
    cli_club_close(&caller);
    assert_fields(cli_json(cli, "lock"), "{'locked': true}");
    assert_contains(cli_ok(cli, "restore", "file:my copy?.db"), "stays closed");
    assert_fields(cli_json(cli, "unlock"), "{'locked': false}");
    assert_fields(cli_json(cli, "game", "show", "1"), "{'status': 'active', 'moves': ['e4']}");
    assert_fields(cli_json(cli, "check"), "{'ok': true, 'games': 1, 'ratings': 3, 'problems': []}");
}

TEST(backup_replaces_nothing_but_a_backup)
{
    struct cli *cli = *state;

    cli_ok(cli, "backup", "copy");
    cli_ok(cli, "backup", "copy");
    assert_int_equal(cli_shell(cli, "ln -s " DATABASE " alias && ln " DATABASE " twin", NULL), 0);
    assert_contains(cli_refused(cli, "backup", "alias"), "live database");
    assert_contains(cli_refused(cli, "backup", "twin"), "live database");
    assert_contains(cli_refused(cli, "backup", "home/players/zchess.db-wal"), "live database");
    assert_contains(cli_refused(cli, "backup", "home/players/writer.lock"), "live database");
    assert_contains(cli_refused(cli, "backup", "home/ZCHESS.CFG"), "is not a backup");
    assert_contains(cli_refused(cli, "backup", "home"), "is a folder");
    assert_contains(cli_refused(cli, "backup", "nowhere/copy"), "no folder");
    assert_contains(cli_misused(cli, "backup", "-"), "pipe");
}

TEST(restore_takes_nothing_but_a_sound_backup)
{
    struct cli *cli = *state;

    cli_ok(cli, "backup", "newer");
    assert_int_equal(cli_shell(cli, "head -c 20000 newer >short && : >empty", NULL), 0);
    wreck_sql(cli->scratch, "newer", "PRAGMA user_version = 99");
    wreck_sql(cli->scratch, "foreign", "CREATE TABLE recipes(name)");
    assert_contains(cli_refused(cli, "restore", "newer"), "a newer ZCHESS");
    assert_contains(cli_refused(cli, "restore", "foreign"), "not a ZCHESS database");
    assert_contains(cli_refused(cli, "restore", "short"), "malformed");
    assert_contains(cli_refused(cli, "restore", "empty"), "it is empty");
    assert_contains(cli_refused(cli, "restore", "nothing"), "it is missing");
    assert_contains(cli_refused(cli, "restore", "home"), "not a regular file");
    assert_contains(cli_refused(cli, "restore", "home/ZCHESS.CFG"), "not a database");
    assert_contains(cli_refused(cli, "restore", DATABASE), "live database");
    assert_int_equal(cli_shell(cli, "ls home/players | grep replaced", NULL), 1);
}

TEST(check_names_what_is_wrong)
{
    struct cli *cli = *state;
    const char *out;

    cli_play(cli, "1", "e4 e5");
    assert_contains(cli_ok(cli, "check"), "replayed 1 game and recomputed 3 ratings");
    wreck_sql(cli->scratch, DATABASE,
              "UPDATE moves SET uci = 'e7e4' WHERE ply = 2; UPDATE standings SET wins = 9 WHERE "
              "player = 3;"
              "UPDATE telegrams SET player = 77");
    assert_int_equal(cli_shell(cli, "zchess check", &out), 1);
    assert_contains(out, "Game 1 is damaged: game 1 does not replay after ply 1.");
    assert_contains(out, "Cy has 1400 (+9 -0 =0)");
    assert_contains(out, "telegrams name players that are not there: 2.");
    assert_int_equal(cli_shell(cli, "zchess check --json", &out), 1);
    assert_fields(cli_parse(cli, out), "{'ok': false, 'problem_count': 3}");
    assert_int_equal(
        cli_shell(cli,
                  "dd if=/dev/zero of=" DATABASE
                  " bs=4096 seek=9 count=1 conv=notrunc 2>/dev/null; zchess check 2>&1",
                  &out),
        3);
    assert_contains(out, "`zchess maint` rebuilds it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_backup_is_made_beside_a_caller_but_restored_only_with_all_off, game),
        cli_test(backup_replaces_nothing_but_a_backup, game),
        cli_test(restore_takes_nothing_but_a_sound_backup, game),
        cli_test(check_names_what_is_wrong, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
