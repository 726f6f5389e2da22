/* MAINT in a section that is shared with another board. */
#include "../support/boards.h"
#include "../support/night.h"

#define A (((struct boards *)*state)->at[0])
#define B (((struct boards *)*state)->at[1])
#define OWN 1

TEST(only_the_late_players_own_board_forfeits_them)
{
    boards_start_game(*state, NULL);
    boards_play(*state, "e4 e5 Nf3");
    club_fixture_pass_days(15);
    boards_settle(*state);
    assert_contains(night_run(A, NIGHT_FORCE), " forfeits=0 ");
    assert_contains(night_run(B, NIGHT_FORCE), " forfeits=1 ");
    assert_int_equal(board_run(B).packets_written, 0);
    boards_settle(*state);
    boards_check(*state);
    assert_contains(fixture_telegrams(A, OWN), "Ada won by forfeit. Your rating is 1416 (+16).");
}

TEST(a_dead_link_forfeits_nobody_and_the_sysop_is_told)
{
    const char *report;

    text_copy(A->home.config.sysop, SETTING_BYTES, "Ada");
    boards_start_game(*state, NULL);
    boards_play(*state, "e4 e5 Nf3");
    club_fixture_pass_days(40);
    assert_contains(night_run(B, NIGHT_FORCE), " forfeits=0 ");
    report = night_run(A, NIGHT_FORCE);
    assert_contains(report, " forfeits=0 ");
    assert_contains(report, "warning: The board BBBB has sent nothing for OPEN in 40 days.");
    assert_contains(report, "warning: Game 1 has waited 40 days for Bo@BBBB.");
    night_run(A, 0);
    assert_int_equal(unit_count(fixture_telegrams(A, OWN), "has sent nothing"), 1);
    assert_ok(A, club_adjudicate(A->club, &A->match, RESULT_DRAW));
    boards_settle(*state);
    assert_int_equal(B->match.game.ending.result, RESULT_DRAW);
}

TEST(a_board_that_was_down_gives_its_player_days_before_any_packet_comes)
{
    boards_start_game(*state, NULL);
    boards_play(*state, "e4 e5 Nf3");
    night_run(B, 0);
    club_fixture_pass_days(40);
    assert_contains(night_run(B, 0), " extended=1 ");
    club_fixture_pass_days(1);
    boards_settle(*state);
    assert_contains(night_run(B, 0), " forfeits=0 ");
}

TEST(a_dry_run_writes_no_packet)
{
    club_fixture_pass_days(1);
    night_run(A, NIGHT_DRY_RUN);
    assert_null(board_collect(A, B));
    assert_contains(night_run(A, 0), " packets_written=1 ");
}

TEST(both_boards_print_the_same_league_table)
{
    const char *first;

    boards_start_game(*state, NULL);
    boards_play(*state, "f3 e5 g4 Qh4#");
    boards_start_game(*state, NULL);
    assert_ok(A, club_draw(A->club, &A->match, OWN));
    assert_ok(B, club_draw(B->club, &B->match, OWN));
    boards_settle(*state);
    night_run(A, 0);
    night_run(B, 0);
    first = scratch_read(A->scratch, "AAAA/bulletins/LEAGUE_OPEN.TXT");
    assert_contains(first,
                    "    1  BBBB                         1.5      2     1     0     1   +15");
    assert_contains(
        first, "    2  Ada                 AAAA     0.5      2     0     1     1   -15   1385");
    assert_string_equal(scratch_read(A->scratch, "BBBB/bulletins/LEAGUE_OPEN.TXT"), first);
    assert_lacks(scratch_read(A->scratch, "AAAA/bulletins/CLIMBERS.TXT"), "Bo");
    assert_lacks(scratch_read(A->scratch, "AAAA/players/PLAYERS.TXT"), "Bo");
    assert_contains(scratch_read(A->scratch, "AAAA/sections/OPEN/GAMES.PGN"),
                    "[Black \"Bo@BBBB\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        boards_test(only_the_late_players_own_board_forfeits_them),
        boards_test(a_dead_link_forfeits_nobody_and_the_sysop_is_told),
        boards_test(a_board_that_was_down_gives_its_player_days_before_any_packet_comes),
        boards_test(a_dry_run_writes_no_packet),
        boards_test(both_boards_print_the_same_league_table),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
