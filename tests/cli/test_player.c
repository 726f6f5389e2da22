#include "../support/cli_club.h"
#include "zchess/club/accounts.h"

#include <signal.h>

TEST(the_list_is_best_first)
{
    struct cli *cli = *state;

    assert_string_equal(cli_ok(cli, "player", "list", "--json"), "[]\n");
    assert_string_equal(cli_ok(cli, "player", "add", " Ada "),
                        "Added Ada to the OPEN list, rated 1400.\n");
    cli_ok(cli, "player", "add", "Zoë \"Z\"", "--rating", "2800");
    assert_string_equal(
        cli_ok(cli, "player", "list", "--json"),
        "[{\"name\": \"Zoë \\\"Z\\\"\", \"rating\": 2800, \"wins\": 0, \"losses\": 0, "
        "\"draws\": 0},\n"
        " {\"name\": \"Ada\", \"rating\": 1400, \"wins\": 0, \"losses\": 0, \"draws\": 0}]\n");
    assert_contains(cli_ok(cli, "player", "list"), "\n   2    1400     0       0      0  Ada\n");

    cli_ok(cli, "player", "add", "ada", "--section", "real2", "--rating=1200");
    assert_int_equal(json_array_size(cli_json(cli, "player", "list", "--section", "REAL2")), 1);
    assert_fields(json_array_get(cli->json, 0), "{'name':'Ada', 'rating':1200}");
}

TEST(bad_names_and_ratings_are_refused)
{
    static const char *const ratings[] = {
        "1199", "2801", "-1400", "1400.5", "", "4294968696", "99999999999999999999999"};

    for (size_t i = 0; i < sizeof ratings / sizeof *ratings; i++)
        assert_contains(cli_refused(*state, "player", "add", "Di", "--rating", ratings[i]),
                        "from 1200 to 2800");
    assert_contains(cli_refused(*state, "player", "add", "ADA"), "already");
    assert_contains(cli_refused(*state, "player", "add", ""), "blank");
    assert_contains(cli_refused(*state, "player", "add", "Di\x1b[5m"), "control characters");
    assert_contains(cli_refused(*state, "player", "add", "Di", "--section", "REAL9"), "no section");
    assert_int_equal(json_array_size(cli_json(*state, "player", "list")), 3);
}

TEST(find_takes_a_pattern)
{
    assert_string_equal(cli_ok(*state, "player", "find", "^(a|C)"), "Ada\nCy\n");
    assert_string_equal(cli_ok(*state, "player", "find", "nobody"), "");
    assert_string_equal(cli_ok(*state, "player", "find", "nobody", "--json"), "[]\n");
    assert_contains(cli_refused(*state, "player", "find", "("), "bad pattern");
}

TEST(a_renamed_player_keeps_games)
{
    assert_string_equal(cli_ok(*state, "player", "rename", "ada", "Ada L"),
                        "Renamed Ada to Ada L.\n");
    assert_fields(cli_json(*state, "game", "show", "1"), "{'white':'Ada L'}");
    assert_contains(cli_refused(*state, "player", "rename", "Bo", "cy"), "already");
    assert_contains(cli_refused(*state, "player", "rename", "Ada", "Di"), "no player named Ada");
}

TEST(renaming_the_sysop_points_to_the_setting)
{
    cli_ok(*state, "config", "set", "sysop", "ada");
    cli_ok(*state, "player", "rename", "Ada", "Ada L");
    assert_contains(((struct cli *)*state)->err, "config set sysop");
}

TEST(a_banned_player_cannot_move)
{
    cli_ok(*state, "player", "ban", "Ada");
    assert_string_equal(cli_ok(*state, "player", "find", "Ada"), "Ada  (banned)\n");
    assert_fields(json_array_get(cli_json(*state, "player", "find", "Ada"), 0),
                  "{'name':'Ada', 'banned':true}");
    assert_contains(cli_refused(*state, "game", "move", "1", "e4", "--as", "Ada"), "banned");
    cli_ok(*state, "player", "unban", "Ada");
    cli_play(*state, "1", "e4");
    cli_refused(*state, "player", "ban", "Di");
}

static enum club_result call_in(struct cli *cli, const char *name, const char *number)
{
    struct cli_club opened;
    struct player player;
    enum club_result result;

    cli_club_open(&opened, cli);
    result =
        club_admit(opened.club, &(struct arrival){name, number, 50, "DOOR.SYS"}, NULL, &player);
    cli_club_close(&opened);
    return result;
}

TEST(unbind_lets_another_user_number_in)
{
    assert_int_equal(call_in(*state, "Ada", "7"), CLUB_OK);
    assert_int_equal(call_in(*state, "Bo", "8"), CLUB_OK);
    assert_contains(cli_ok(*state, "player", "unbind", "Ada"), "number 7");
    assert_int_equal(call_in(*state, "Ada", "17"), CLUB_OK);
    assert_int_equal(call_in(*state, "Bo", "18"), CLUB_OTHER_USER);
    assert_contains(cli_ok(*state, "player", "unbind", "--all"), "2 players");
    assert_int_equal(call_in(*state, "Bo", "18"), CLUB_OK);
    cli_misused(*state, "player", "unbind");
    cli_misused(*state, "player", "unbind", "Ada", "--all");
}

static enum club_result try_password(struct cli *cli, const char *password)
{
    struct cli_club opened;
    enum club_result result;

    cli_club_open(&opened, cli);
    result = club_check_password(opened.club, cli_club_player(&opened, "Ada"), password);
    cli_club_close(&opened);
    return result;
}

TEST(a_piped_password_is_the_first_line)
{
    static const struct {
        const char *input;
        const char *password;
    } cases[] = {
        {"first\nsecond\n", "first"},
        {"\xEF\xBB\xBFnotepad\r\n", "notepad"},
        {" old mac \rrest", " old mac "},
        {"né end", "né end"},
    };
    struct cli *cli = *state;

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cli->input = cases[i].input;
        assert_string_equal(cli_ok(cli, "player", "password", "ada"), "Ada has a new password.\n");
        assert_int_equal(try_password(cli, cases[i].password), CLUB_OK);
    }
}

TEST(an_unfit_password_is_refused)
{
    struct cli *cli = *state;

    assert_contains(cli_refused(cli, "player", "password", "Ada"), "4 to 128");
    assert_int_equal(cli_shell(cli, "zchess player password Ada </dev/zero", NULL), 1);
    assert_int_equal(cli_shell(cli, "printf 'half\\0way' | zchess player password Ada", NULL), 1);
    assert_int_equal(try_password(cli, "half"), CLUB_NO_PASSWORD);
}

static bool has_asked(struct standin *host, void *prompt)
{
    return strstr(standin_errors(host), prompt) != NULL;
}

static struct standin *start_asking(struct cli *cli)
{
    struct standin *host = cli_start(cli, ARGS("player", "password", "Ada"));

    standin_wait_until(host, has_asked, "New password: ", "the prompt");
    return host;
}

static void finish_asking(struct standin *host, int status)
{
    assert_int_equal(standin_wait_exit(host), status);
    assert_true(standin_terminal_restored(host));
    assert_lacks(standin_output(host), "sesame");
    standin_free(host);
}

static void type_passwords(struct cli *cli, const char *second, int status)
{
    struct standin *host = start_asking(cli);

    standin_type(host, "sesame\n");
    standin_wait_until(host, has_asked, "Once more: ", "the second prompt");
    standin_type(host, second);
    finish_asking(host, status);
}

TEST(a_terminal_is_asked_twice_without_echo)
{
    type_passwords(*state, "sesame!\n", 1);
    assert_int_equal(try_password(*state, "sesame"), CLUB_NO_PASSWORD);
    type_passwords(*state, "sesame\n", 0);
    assert_int_equal(try_password(*state, "sesame"), CLUB_OK);
}

TEST(an_interrupted_question_restores_the_terminal)
{
    struct standin *host = start_asking(*state);

    standin_type(host, "sesame\x03");
    finish_asking(host, STANDIN_SIGNALLED + SIGINT);
    host = start_asking(*state);
    standin_signal(host, SIGTERM);
    finish_asking(host, STANDIN_SIGNALLED + SIGTERM);
}

TEST(commands_that_change_something_report_it_as_json)
{
    assert_fields(cli_json(*state, "player", "add", "Di", "--rating", "1500"),
                  "{'name':'Di', 'rating':1500, 'rating_list':'OPEN'}");
    assert_fields(cli_json(*state, "player", "rename", "di", "Dee"), "{'name':'Dee'}");
    assert_fields(cli_json(*state, "player", "ban", "dee"), "{'name':'Dee', 'banned':true}");
    assert_fields(cli_json(*state, "player", "unbind", "--all"), "{'players':0}");
    assert_fields(cli_json(*state, "section", "add", "open2"), "{'name':'OPEN2'}");
    assert_fields(cli_json(*state, "config", "set", "max_days", "07"),
                  "{'key':'max_days', 'value':7}");
    assert_fields(cli_json(*state, "setup", "--defaults"), "{'made':[]}");
    assert_fields(cli_json(*state, "perft", "2"), "{'nodes':400, 'divide':null}");
    assert_fields(json_object_get(cli_json(*state, "perft", "2", "--divide"), "divide"),
                  "{'e2e4':20}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(the_list_is_best_first, home),
        cli_test(bad_names_and_ratings_are_refused, game),
        cli_test(find_takes_a_pattern, game),
        cli_test(a_renamed_player_keeps_games, game),
        cli_test(renaming_the_sysop_points_to_the_setting, game),
        cli_test(a_banned_player_cannot_move, game),
        cli_test(unbind_lets_another_user_number_in, game),
        cli_test(a_piped_password_is_the_first_line, game),
        cli_test(an_unfit_password_is_refused, game),
        cli_test(a_terminal_is_asked_twice_without_echo, game),
        cli_test(an_interrupted_question_restores_the_terminal, game),
        cli_test(commands_that_change_something_report_it_as_json, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
