/* `zchess net`, and the game commands with a player of another board. */
#include "../support/net_cli.h"
#include "zchess/base/buf.h"

#include <sys/stat.h>
#include <unistd.h>

#define LINKS "home/sections/OPEN/NET.CFG"

static void exchange(struct cli *cli)
{
    cli_ok(cli, "net", "run");
    net_ok(cli, "moon", "net", "run");
    cli_ok(cli, "net", "run");
}

static const char *moon_key(struct cli *cli)
{
    json_t *key = cli_parse(cli, net_ok(cli, "moon", "net", "key", "--json"));

    return scratch_keep(cli->scratch, strdup(json_string_value(json_object_get(key, "key"))));
}

TEST(two_boards_play_through_one_common_folder)
{
    struct cli *cli = *state;

    net_cli_link(cli, "stick", "stick", "stick", "stick");
    assert_string_equal(cli_ok(cli, "game", "new", "--white", "Ada", "--black", "bo@moon"), "1\n");
    assert_fields(json_array_get(cli_json(cli, "net", "status"), 0),
                  "{'id': 'MOON', 'section': 'OPEN', 'last_contact': null, 'backlog': 1}");
    cli_ok(cli, "net", "run");
    exchange(cli);
    net_ok(cli, "moon", "game", "join", "1", "--as", "Bo");
    exchange(cli);
    cli_ok(cli, "game", "move", "1", "e4", "--as", "Ada");
    assert_contains(cli_refused(cli, "game", "move", "1", "e5", "--as", "Bo@MOON"), "no player");
    exchange(cli);
    net_ok(cli, "moon", "game", "resign", "1", "--as", "Bo");
    exchange(cli);
    assert_fields(json_array_get(cli_json(cli, "game", "list", "--player", "Bo@MOON"), 0),
                  "{'black': 'Bo@MOON', 'moves': ['e4'], 'result': '1-0'}");
    assert_int_equal(json_array_size(cli_json(cli, "player", "list")), 1);
    exchange(cli);
    assert_fields(json_array_get(cli_json(cli, "net", "status"), 0), "{'backlog': 0, 'errors': 0}");
    cli_ok(cli, "check");
}

TEST(a_home_put_back_from_a_plain_copy_catches_up)
{
    struct cli *cli = *state;

    net_cli_link(cli, "a", "b", "b", "a");
    exchange(cli);
    exchange(cli);
    assert_int_equal(cli_shell(cli, "cp -a home copy", NULL), 0);
    cli_ok(cli, "game", "offer", "--as", "Ada");
    exchange(cli);
    exchange(cli);
    assert_int_equal(cli_shell(cli, "rm -r home && cp -a copy home", NULL), 0);
    exchange(cli);
    assert_fields(cli_json(cli, "game", "show", "1"), "{'status': 'open'}");
}

TEST(the_key_is_private_and_is_never_replaced_unasked)
{
    struct cli *cli = *state;
    const char *path = scratch_path(cli->scratch, "home/NET.KEY");
    const char *key;
    struct stat info;

    net_cli_link(cli, "a", "b", "b", "a");
    assert_int_equal(chmod(path, 0644), 0);
    key = cli_ok(cli, "net", "key");
    assert_string_equal(cli_ok(cli, "net", "key", "--force"), key);
    assert_int_equal(stat(path, &info), 0);
    assert_int_equal(info.st_mode & 0777, 0600);
    assert_int_equal(unlink(path), 0);
    assert_contains(cli_refused(cli, "net", "key"), "NET.KEY is gone");
    assert_contains(cli_refused(cli, "net", "run"), "NET.KEY is gone");
    assert_string_not_equal(cli_ok(cli, "net", "key", "--force"), key);
    exchange(cli);
    assert_contains(net_ok(cli, "moon", "net", "status"), "it is damaged");
}

TEST(bad_links_are_refused)
{
    struct cli *cli = *state;
    const char *before;
    const char *key;

    net_cli_link(cli, "a", "b", "b", "a");
    before = scratch_read(cli->scratch, LINKS);
    key = moon_key(cli);
    assert_contains(cli_refused(cli, "net", "link", "MARS", "abc", "--relayed"), "64 hex digits");
    assert_contains(cli_refused(cli, "net", "link", "../x", key, "--relayed"), "a board's id");
    assert_contains(cli_refused(cli, "net", "link", "SUN", key, "--relayed"), "own id");
    assert_contains(cli_refused(cli, "net", "link", "MARS", key, "--relayed", "--section", "REAL1"),
                    "cannot be shared");
    assert_contains(cli_misused(cli, "net", "link", "MARS", key, "--inbox", "a"), "--outbox");
    assert_contains(cli_refused(cli, "net", "unlink", "MARS"), "no link to MARS");
    assert_string_equal(scratch_read(cli->scratch, LINKS), before);
    assert_contains(cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Bo@MARS"),
                    "not shared with a board named MARS");
    assert_contains(cli_refused(cli, "game", "new", "--white", "Cy@MOON", "--black", "Bo@MOON"),
                    "player of this board");
    assert_contains(cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Bo@MOON",
                                "--section", "REAL1"),
                    "REAL1 is not shared");
    cli_ok(cli, "net", "unlink", "moon");
    assert_int_equal(json_array_size(cli_json(cli, "net", "status")), 0);
    assert_contains(cli_ok(cli, "net", "run"), "No links");
}

TEST(net_cfg_may_be_typed_by_hand_and_keeps_its_remarks)
{
    struct cli *cli = *state;
    struct buf text = {0};

    net_cli_link(cli, "a", "b", "b", "a");
    buf_printf(
        &text,
        "\xEF\xBB\xBFResend_Minutes=0\r\n\r\n [ moon ] ; by stick\r\n; Sundays\r\nKEY = %s\r\n"
        "inbox=..\\a\\\r\noutbox = \"../b\"\r\n",
        moon_key(cli));
    scratch_write(cli->scratch, LINKS, text.data);
    cli_ok(cli, "net", "run");
    assert_fields(cli_json(cli, "net", "run"), "{'written': 1}");
    assert_fields(cli_parse(cli, net_ok(cli, "moon", "net", "run", "--json")), "{'read': 1}");
    cli_ok(cli, "net", "link", "MOON", moon_key(cli), "--inbox", "c", "--outbox", "d");
    assert_contains(scratch_read(cli->scratch, LINKS), "; Sundays\r\n");
    buf_add_text(&text, "watch_only = perhaps\r\n");
    scratch_write(cli->scratch, LINKS, text.data);
    assert_contains(cli_refused(cli, "net", "run"), "NET.CFG line 8: watch_only must be");
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(two_boards_play_through_one_common_folder, bare),
        cli_test(a_home_put_back_from_a_plain_copy_catches_up, bare),
        cli_test(the_key_is_private_and_is_never_replaced_unasked, bare),
        cli_test(bad_links_are_refused, bare),
        cli_test(net_cfg_may_be_typed_by_hand_and_keeps_its_remarks, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
