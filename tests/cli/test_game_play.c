/* The commands that start, play and end games. */
#include "../support/cli_club.h"
#include "zchess/club/talk.h"

TEST(a_game_to_mate_gives_1416_and_1384)
{
    struct cli *cli = *state;

    cli_play(cli, "1", "e2-e4 5755 bc4 b8c6 Qh5 Nf6??");
    assert_string_equal(cli_ok(cli, "game", "move", "1", "qf7", "--as", "ada"),
                        "Game 1: Ada played 4. Qxf7#. Ada won by checkmate.\n");
    assert_fields(cli_json(cli, "game", "show", "1"),
                  "{'moves':['e4','e5','Bc4','Nc6','Qh5','Nf6','Qxf7#'], 'status':'finished',"
                  " 'result':'1-0', 'reason':'checkmate', 'deadline':null}");
    assert_fields(json_array_get(cli_json(cli, "player", "list"), 0),
                  "{'name':'Ada', 'rating':1416, 'wins':1, 'losses':0}");
    assert_fields(json_array_get(cli->json, 2), "{'name':'Bo', 'rating':1384, 'losses':1}");
    assert_contains(cli_refused(cli, "game", "move", "1", "junk", "--as", "Bo"), "game is over");
}

TEST(a_refused_move_says_why)
{
    static const char *const cases[][4] = {
        {"1", "junk", "Bo", "not your move"},
        {"1", "e4", "Cy", "not playing"},
        {"1", "e4", "Di", "no player named Di"},
        {"1", "junk", "Ada", "not a move"},
        {"1", "Nd2", "Ada", "Nbd2 or Nfd2?"},
        {"1", "Bxh7", "Ada", "h7"},
        {"2", "e4", "Ada", "no game 2"},
        {"-1", "e4", "Ada", "not a game's id"},
        {"18446744073709551617", "e4", "Ada", "not a game's id"},
    };

    cli_play(*state, "1", "d4 d5 Nf3 Nf6");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(
            cli_refused(*state, "game", "move", cases[i][0], cases[i][1], "--as", cases[i][2]),
            cases[i][3]);
    assert_fields(cli_json(*state, "game", "show", "1"), "{'moves':['d4','d5','Nf3','Nf6']}");
}

TEST(ply_guards_against_a_stale_move)
{
    cli_play(*state, "1", "e4 e5");
    assert_contains(cli_refused(*state, "game", "move", "1", "d4", "--as", "Ada", "--ply", "0"),
                    "at ply 2, not 0");
    cli_refused(*state, "game", "move", "1", "d4", "--as", "Ada", "--ply", "-2");
    assert_fields(cli_json(*state, "game", "move", "1", "d4", "--as", "Ada", "--ply", "2"),
                  "{'moves':['e4','e5','d4']}");
}

TEST(new_pairs_existing_players_whatever_the_limit)
{
    struct cli *cli = *state;

    cli_ok(cli, "config", "set", "max_games", "0");
    assert_contains(cli_refused(cli, "game", "offer", "--as", "Cy"), "Special section");
    assert_string_equal(cli_ok(cli, "game", "new", "--white", "Bo", "--black", "Ada"), "2\n");
    cli->input = "4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\r\n";
    assert_fields(cli_json(cli, "game", "new", "--white", "Cy", "--black", "Bo", "--fen", "-"),
                  "{'id':3, 'fen':'4k3/8/8/8/8/8/8/R3K3 b Q - 0 9'}");
    assert_contains(cli_ok(cli, "game", "move", "3", "Kd7", "--as", "Bo"), "9... Kd7. Cy to move.");
    cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Di");
    cli_refused(cli, "game", "new", "--white", "Ada", "--black", "ADA");
    cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Bo", "--fen", "8/8");
    cli_refused(cli, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "OPEN2");
    assert_int_equal(json_array_size(cli_json(cli, "game", "list")), 3);
}

TEST(an_open_game_is_joined_or_withdrawn)
{
    assert_string_equal(cli_ok(*state, "game", "offer", "--as", "Ada", "--colour", "Black"), "2\n");
    assert_fields(cli_json(*state, "game", "show", "2"),
                  "{'white':null, 'black':'Ada', 'status':'open', 'deadline':null}");
    cli_refused(*state, "game", "withdraw", "2", "--as", "Bo");
    assert_string_equal(cli_ok(*state, "game", "join", "2", "--as", "Cy"),
                        "Game 2: Cy joined, and has White. Cy to move.\n");
    assert_contains(cli_refused(*state, "game", "join", "2", "--as", "Bo"), "no longer open");

    cli_ok(*state, "game", "offer", "--as", "Bo");
    assert_fields(cli_json(*state, "game", "withdraw", "3", "--as", "Bo"),
                  "{'status':'cancelled', 'result':'*', 'reason':null}");
    assert_contains(cli_refused(*state, "game", "offer", "--as", "Bo", "--colour", "red"),
                    "white, black or random");
}

TEST(a_challenge_is_for_one_player)
{
    cli_ok(*state, "game", "offer", "--as", "Ada", "--against", "Cy");
    assert_contains(cli_ok(*state, "game", "show", "2"), "Waiting for Cy to accept.");
    assert_contains(cli_refused(*state, "game", "join", "2", "--as", "Bo"), "someone else");
    assert_string_equal(cli_ok(*state, "game", "decline", "2", "--as", "Cy"),
                        "Game 2: Cy declined the challenge. Cancelled, unrated.\n");
}

TEST(a_draw_is_offered_declined_and_agreed)
{
    assert_fields(cli_json(*state, "game", "draw", "1", "--as", "Ada"), "{'draw_offer':'Ada'}");
    assert_contains(cli_refused(*state, "game", "draw", "1", "--as", "Ada"), "asked already");
    assert_contains(cli_ok(*state, "game", "decline", "1", "--as", "Bo"), "declined the draw");
    assert_contains(cli_ok(*state, "game", "draw", "1", "--as", "Bo"), "Bo offered a draw.");
    assert_string_equal(cli_ok(*state, "game", "draw", "1", "--as", "Ada"),
                        "Game 1: Ada accepted the offer. Drawn by agreement.\n");
}

TEST(a_takeback_needs_consent)
{
    cli_refused(*state, "game", "takeback", "1", "--as", "Ada");
    cli_play(*state, "1", "e4 e5 Ke2");
    assert_fields(cli_json(*state, "game", "takeback", "1", "--as", "Ada"),
                  "{'takeback_request':'Ada', 'moves':['e4','e5','Ke2']}");
    assert_string_equal(cli_ok(*state, "game", "takeback", "1", "--as", "Bo"),
                        "Game 1: Bo allowed the take-back. Ada to move.\n");
    assert_fields(cli_json(*state, "game", "show", "1"),
                  "{'takeback_request':null, 'moves':['e4','e5']}");
}

TEST(a_draw_is_claimed_with_or_without_a_move)
{
    cli_ok(*state, "config", "set", "draw_claims", "1", "--section", "OPEN");
    cli_play(*state, "1", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_contains(cli_refused(*state, "game", "claim", "1", "--as", "Bo"), "No draw to claim");
    cli_refused(*state, "game", "claim", "1", "e5", "--as", "Bo");
    assert_fields(cli_json(*state, "game", "claim", "1", "Ng8", "--as", "Bo"),
                  "{'result':'1/2-1/2', 'reason':'repetition'}");

    cli_ok(*state, "game", "new", "--white=Ada", "--black=Bo",
           "--fen=4k3/8/8/8/8/8/8/R3K3 w - - 99");
    cli_play(*state, "2", "Ra2");
    assert_fields(cli_json(*state, "game", "claim", "2", "--as", "Bo"), "{'reason':'move rule'}");
}

TEST(resigning_ends_a_game_once)
{
    cli_refused(*state, "game", "resign", "1", "--as", "Cy");
    assert_string_equal(cli_ok(*state, "game", "resign", "1", "--as", "Ada"),
                        "Game 1: Ada resigned. Bo won by resignation.\n");
    cli_refused(*state, "game", "resign", "1", "--as", "Bo");
}

TEST(messages_reach_the_opponent_cleaned)
{
    struct cli *cli = *state;
    struct cli_club opened;
    struct match match = {0};
    struct remarks messages;

    cli_ok(cli, "game", "message", "1", "--as", "Ada", "--", "--hi\x1b[2J");
    cli->input = "caf\x82\r\nat two?\r\n";
    cli_ok(cli, "game", "message", "1", "-", "--as", "Ada");
    cli_refused(cli, "game", "message", "1", "-", "--as", "Ada");
    cli_refused(cli, "game", "message", "1", "hello", "--as", "Cy");
    assert_int_equal(cli_shell(cli, "zchess game message 1 - --as Ada </dev/zero", NULL), 1);
    assert_contains(cli->err, "limit of 64 KiB");

    cli_club_open(&opened, cli);
    assert_int_equal(club_load_match(opened.club, 1, &match), CLUB_OK);
    club_messages(opened.club, &match.game, cli_club_player(&opened, "Bo"), &messages);
    assert_true(messages.count == 2);
    assert_string_equal(messages.rows[0].text, "--hi?[2J");
    assert_string_equal(messages.rows[1].text, "café at two?");
    remarks_free(&messages);
    match_free(&match);
    cli_club_close(&opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(a_game_to_mate_gives_1416_and_1384, game),
        cli_test(a_refused_move_says_why, game),
        cli_test(ply_guards_against_a_stale_move, game),
        cli_test(new_pairs_existing_players_whatever_the_limit, game),
        cli_test(an_open_game_is_joined_or_withdrawn, game),
        cli_test(a_challenge_is_for_one_player, game),
        cli_test(a_draw_is_offered_declined_and_agreed, game),
        cli_test(a_takeback_needs_consent, game),
        cli_test(a_draw_is_claimed_with_or_without_a_move, game),
        cli_test(resigning_ends_a_game_once, game),
        cli_test(messages_reach_the_opponent_cleaned, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
