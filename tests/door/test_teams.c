/* Consultation games through the door. */
#include "../support/teams.h"

#include "../support/rip_caller.h"
#include "zchess/base/memory.h"

#define GAME "2"

TEST(teams_are_formed_and_started_from_the_menus)
{
    struct door *door = *state;
    struct standin *ada = door_call(door, "Ada");
    struct standin *bo = door_call(door, "Bo");
    struct standin *cy;

    door_press(ada, "nt", "Which colour does your team have?");
    door_press(ada, "bKnights\nBo\n", "Bo is a player");
    door_press(ada, "\nats\n", "You are the host");
    door_press(ada, "s", "Boats has no member yet");
    door_press(ada, "iCy\nb", "Invited: Cy");

    door_press(bo, "j", "a team game");
    door_press(bo, "\n", "join White");
    door_press(bo, "w", "leave");
    standin_wait_gone(ada, "Nobody yet");

    cy = door_call(door, "Cy");
    assert_says(cy, "invites you");
    door_press(cy, "p", "You are invited");
    door_press(cy, "y", "Ada, Cy.");
    door_press(ada, "s", "Waiting for Boats");
    door_wait(bo, "The game has started");
    door_press(bo, "x", "Your team's move");
    door_press(bo, "e4\n", "That plays it");
    door_press(bo, "y", "Waiting for Knights");
    door_wait(ada, "Your team's move");
    assert_string_equal(door_moves(door, 2), "e4");
}

TEST(a_team_talks_and_votes_on_every_terminal)
{
    static const char *const terms[] = {"cp437", "utf8", "ascii", "reader"};
    static const char *const moves[] = {"a3", "b3", "c3", "d3"};
    static const char *const replies[] = {"a6", "b6", "c6", "d6"};
    struct door *door = *state;
    struct club_fixture *f = door->club;

    teams_start(f);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct standin *host =
            door_dial(door, i == 1 ? DIRECT : BBS,
                      ARGS(door_sys(door, "Cy"), "--game", GAME, "--term", terms[i]));

        door_wait(host, "Your team's move");
        cli_ok(door->cli, "team", "say", GAME, door_format(door, "Plan %zu", i), "--as", "Di");
        door_wait(host, door_format(door, "Di says: Plan %zu", i));
        door_press(host, door_format(door, "%s\n", moves[i]), "Vote for");
        door_press(host, "y", "it takes 2");
        door_press(host, "t", ": Cy.");
        door_press(host, "m", "Say:");
        standin_hang_up(host);
        standin_wait_exit(host);
        fixture_load(f, 2);
        assert_ok(f, teams_vote(f, ADA, moves[i]));
        assert_ok(f, teams_vote(f, BO, replies[i]));
        assert_ok(f, teams_vote(f, ED, replies[i]));
    }
    assert_string_equal(door_moves(door, 2), "a3 a6 b3 b6 c3 c6 d3 d6");
}

TEST(a_rip_caller_votes_with_the_mouse)
{
    struct door *door = *state;
    struct rip_caller cy;

    teams_start(door->club);
    cy = rip_dial(door, NULL, ".ICN", ARGS(door_sys(door, "Cy"), "--term", "rip", "--game", GAME));
    rip_wait(&cy, "Your team's move");
    rip_click_square(&cy, "e2", "The pawn");
    rip_click_square(&cy, "e4", "Vote for e4?");
    rip_click_square(&cy, "e4", "You have voted");
    rip_click_on(&cy, "T teams", "For e4: Cy.");
    rip_click_on(&cy, "M talk", "No talk yet");
    rip_hang_up(&cy);
}

TEST(the_other_side_and_watchers_see_no_votes_or_talk)
{
    struct door *door = *state;
    struct standin *outsiders[2];
    struct standin *ada;

    teams_start(door->club);
    outsiders[0] = door_board(door, "Bo", 2);
    outsiders[1] = door_board(door, "Fay", 2);
    ada = door_board(door, "Ada", 2);
    door_press(ada, "\"An ambush\n", "Ada says");
    door_press(ada, "mAnd a trap\n", "And a trap");
    door_press(ada, "Nh3\ny", "1 for Nh3");
    for (size_t i = 0; i < COUNT_OF(outsiders); i++) {
        door_press(outsiders[i], "t", "Ada, Cy, Di.");
        door_press(outsiders[i], "x/pgn\n", "[WhiteTeam");
        door_press(outsiders[i], "xv", "Note:");
        assert_lacks(standin_output(outsiders[i]), "ambush");
        assert_lacks(standin_output(outsiders[i]), "trap");
        assert_lacks(standin_output(outsiders[i]), "Nh3");
    }
}

TEST(the_game_is_in_notify_p_and_g_for_each_member)
{
    struct door *door = *state;
    struct club_fixture *f = door->club;
    struct standin *host;

    teams_start(f);
    assert_ok(f, teams_vote(f, CY, "e4"));
    assert_ok(f, club_say_to_team(f->club, &f->match, CY, "Best by test"));
    host = door_dial(door, BBS, ARGS(door_sys(door, "Cy"), "NOTIFY"));
    assert_int_equal(standin_wait_exit(host), 0);
    assert_int_equal(standin_output_count(host), 0);
    door_wait(door_dial(door, BBS, ARGS(door_sys(door, "Di"), "NOTIFY")),
              "Rooks waits for your vote (game 2, ");
    door_press(door_call(door, "Cy"), "g", "White 1 you have voted");
    door_press(door_call(door, "Ed"), "g", "Black 1 their move");

    host = door_call(door, "Di");
    door_press(host, "g", "your vote new message");
    door_press(host, "xp", "M: 1 new");
    door_press(host, "m", "Say:");
    door_press(host, ESC, "Vote:");
    assert_omits(host, "1 new");
}

TEST(closing_drawing_resigning_and_leaving_at_the_board)
{
    struct door *door = *state;
    struct club_fixture *f = door->club;
    struct standin *host;

    teams_start(f);
    assert_ok(f, teams_vote(f, ADA, "e4"));
    assert_ok(f, teams_vote(f, CY, "d4"));
    host = door_board(door, "Di", 2);
    door_press(host, "/close\n", "2 of 3 have voted");
    door_press(host, "c4\ny", "/close plays the first");
    door_press(host, "/close\n", "play e4?");
    door_press(host, "y", "Waiting for Rooks");
    door_press(host, "/resign\ny", "1 for resigning");
    door_press(host, "/unvote\n/draw\ny", "1 for a draw; it");
    door_press(host, "tl", "Leave your team?");
    door_press(host, "y", MAIN_MENU);
    assert_false(game_has_member(door_game(door, 2), DI));

    assert_ok(f, teams_move_to(f, ED, MOTION_RESIGN));
    host = door_board(door, "Bo", 2);
    door_press(host, "/resign\ny", "Knights won by resignation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(teams_are_formed_and_started_from_the_menus, game),
        door_test(a_team_talks_and_votes_on_every_terminal, game),
        door_test(a_rip_caller_votes_with_the_mouse, game),
        door_test(the_other_side_and_watchers_see_no_votes_or_talk, game),
        door_test(the_game_is_in_notify_p_and_g_for_each_member, game),
        door_test(closing_drawing_resigning_and_leaving_at_the_board, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
