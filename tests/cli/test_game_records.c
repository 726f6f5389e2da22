/* The commands that show games, and the sysop's rulings on them. */
#include "../support/cli_club.h"
#include "zchess/base/clock.h"
#include "zchess/club/pairing.h"

#include <time.h>

TEST(json_has_exactly_the_promised_fields)
{
    struct cli *cli = *state;

    cli_ok(cli, "config", "set", "max_days", "0");
    cli_play(cli, "1", "e4");
    assert_fields(cli_json(cli, "game", "show", "1"),
                  "{'id':1, 'section':'OPEN', 'white':'Ada', 'black':'Bo',"
                  " 'fen':'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',"
                  " 'moves':['e4'], 'status':'active', 'result':'*', 'reason':null,"
                  " 'white_ms':null, 'black_ms':null, 'clocks':null, 'group':null, 'round':null,"
                  " 'deadline':null, 'draw_offer':null, 'takeback_request':null,"
                  " 'bank':null, 'white_leave':null, 'black_leave':null, 'chess960':false,"
                  " 'start_fen':'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'}");
    assert_int_equal(json_object_size(cli->json), 22);
}

TEST(text_shows_the_board_and_all_that_is_pending)
{
    const char *text;

    cli_ok(*state, "config", "set", "openings_file", "");
    cli_play(*state, "1", "e4 f5 Qh5");
    cli_ok(*state, "game", "draw", "1", "--as", "Bo");
    cli_ok(*state, "game", "takeback", "1", "--as", "Ada");
    cli_ok(*state, "game", "note", "1", "Early.", "--as", "Cy");
    cli_ok(*state, "game", "message", "1", "Between us", "--as", "Ada");
    text = cli_ok(*state, "game", "show", "1");
    assert_contains(text, "Game 1 in OPEN\nWhite:     Ada (1400)\nBlack:     Bo (1400)\n");
    assert_contains(text, "  5 | . . . . . p . Q |\n  4 | . . . . P . . . |\n");
    assert_contains(text, "Moves:     1. e4 f5 2. Qh5+\n"
                          "State:     Bo to move. Check.\n"
                          "Offer:     Bo offers a draw.\n"
                          "Offer:     Ada asks for a take-back.\n");
    assert_contains(text, "(14 days left)\nNote:      Cy, after 2. Qh5+: Early.\n");
    assert_lacks(text, "Between us");
}

TEST(pgn_carries_the_notes)
{
    const char *pgn;

    cli_play(*state, "1", "e4 e5");
    cli_ok(*state, "game", "note", "1", "Solid", "--as", "Cy");
    cli_ok(*state, "game", "resign", "1", "--as", "Bo");
    pgn = cli_ok(*state, "game", "show", "1", "--pgn");
    assert_contains(pgn, "[White \"Ada\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n");
    assert_contains(pgn, "\n\n1. e4 e5 {Cy: Solid} 1-0\n\n");
    cli_misused(*state, "game", "show", "1", "--pgn", "--json");
}

TEST(the_list_covers_every_section_unless_narrowed)
{
    struct cli *cli = *state;

    cli_ok(cli, "section", "add", "OPEN2");
    cli_ok(cli, "game", "new", "--white", "Cy", "--black", "Bo", "--section", "open2");
    cli_ok(cli, "game", "offer", "--as", "Cy", "--colour", "white");
    cli_ok(cli, "game", "resign", "1", "--as", "Ada");
    assert_string_equal(
        cli_ok(cli, "game", "list"),
        " Game  Section  White             Black             Plies  State\n"
        "    1  OPEN     Ada               Bo                    0  0-1 resignation\n"
        "    2  OPEN2    Cy                Bo                    0  White to move\n"
        "    3  OPEN     Cy                -                     0  open\n");
    assert_int_equal(json_array_size(cli_json(cli, "game", "list", "--player", "bo")), 2);
    assert_int_equal(
        json_array_size(cli_json(cli, "game", "list", "--player=Cy", "--section=open")), 1);
    assert_fields(json_array_get(cli->json, 0), "{'id':3, 'black':null}");
    assert_string_equal(cli_ok(cli, "game", "list", "--section", "REAL1", "--json"), "[]\n");
    cli_refused(cli, "game", "list", "--player", "Di");
    cli_refused(cli, "game", "list", "--section", "OPEN3");
}

TEST(a_list_longer_than_a_page_has_each_game_once)
{
    const size_t games = 205;
    struct cli_club opened;
    struct section section;
    const json_t *list;
    int64_t id;

    cli_club_open(&opened, *state);
    assert_int_equal(club_section(opened.club, "OPEN", &section), CLUB_OK);
    for (size_t i = 1; i < games; i++)
        club_pair(opened.club, &section, cli_club_player(&opened, "Bo"),
                  cli_club_player(&opened, "Cy"), NULL, &id);
    cli_club_close(&opened);

    list = cli_json(*state, "game", "list");
    assert_int_equal(json_array_size(list), games);
    for (size_t i = 0; i < games; i++)
        assert_int_equal(json_integer_value(json_object_get(json_array_get(list, i), "id")), i + 1);
}

TEST(adjudication_gives_each_result)
{
    static const char *const cases[][3] = {
        {"2", "1-0", "{'status':'finished', 'result':'1-0', 'reason':'adjudication'}"},
        {"3", "0-1", "{'result':'0-1'}"},
        {"4", "1/2-1/2", "{'result':'1/2-1/2'}"},
        {"5", "cancel", "{'status':'cancelled', 'result':'*'}"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cli_ok(*state, "game", "new", "--white", "Ada", "--black", "Bo");
        assert_fields(cli_json(*state, "game", "adjudicate", cases[i][0], cases[i][1]),
                      cases[i][2]);
    }
    assert_contains(cli_refused(*state, "game", "adjudicate", "2", "0-1"), "game is over");
    assert_fields(cli_json(*state, "game", "adjudicate", "4", "0-1", "--force"),
                  "{'result':'0-1'}");
    assert_contains(cli_refused(*state, "game", "adjudicate", "1", "*"), "1/2-1/2 or cancel");
}

static int64_t deadline_of(const json_t *game)
{
    const char *text = json_string_value(json_object_get(game, "deadline"));
    struct tm time = {0};

    assert_non_null(text);
    assert_non_null(strptime(text, "%Y-%m-%dT%H:%M:%SZ", &time));
    return timegm(&time);
}

TEST(extend_moves_the_deadline)
{
    static const char *const bad_days[] = {"0", "-3", "3651", "1.5"};
    int64_t first = deadline_of(cli_json(*state, "game", "show", "1"));

    assert_contains(cli_ok(*state, "game", "extend", "1", "3"), "Added 3 days, until ");
    assert_string_equal(cli_ok(*state, "game", "extend", "--all", "1"), "Added 1 day to 1 game.\n");
    assert_fields(cli_json(*state, "game", "extend", "2", "--all"), "{'games':1}");
    for (size_t i = 0; i < sizeof bad_days / sizeof *bad_days; i++)
        assert_contains(cli_refused(*state, "game", "extend", "1", bad_days[i]), "1 to 3650");
    assert_contains(cli_misused(*state, "game", "extend", "1"), "needs DAYS");
    cli_misused(*state, "game", "extend", "--all", "1", "2");
    assert_int_equal(deadline_of(cli_json(*state, "game", "show", "1")) - first, 6 * DAY_SECONDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(json_has_exactly_the_promised_fields, game),
        cli_test(text_shows_the_board_and_all_that_is_pending, game),
        cli_test(pgn_carries_the_notes, game),
        cli_test(the_list_covers_every_section_unless_narrowed, game),
        cli_test(a_list_longer_than_a_page_has_each_game_once, game),
        cli_test(adjudication_gives_each_result, game),
        cli_test(extend_moves_the_deadline, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
