/* Consultation games and notebooks at night, through recovery, and when a player is deleted. */
#include "../support/teams.h"

#include "../support/night.h"
#include "../support/wreck.h"
#include "zchess/club/notebook.h"
#include "zchess/club/roster.h"

#define ALL_ROWS                                                                              \
    "SELECT * FROM teammates; SELECT * FROM notebook; SELECT * FROM chat; SELECT id, origin," \
    " name FROM players"

static const char *sql(struct club_fixture *f, const char *text)
{
    return wreck_sql(f->scratch, WRECK_DATABASE, text);
}

static const char *pass_deadline(struct club_fixture *f)
{
    f->home.config.max_days = 3;
    return night_run_days(f, 4);
}

static void write_in_notebook(struct club_fixture *f, int64_t player, const char *text)
{
    assert_ok(f, club_write_notebook(f->club, &f->match, player, &f->match.history,
                                     f->match.game.ply, text));
}

TEST(the_deadline_plays_the_leading_vote)
{
    struct club_fixture *f = *state;
    const char *report;

    teams_start(f);
    assert_ok(f, teams_vote(f, DI, "d4"));
    assert_ok(f, teams_vote(f, CY, "c4"));
    assert_ok(f, teams_move_to(f, DI, MOTION_RESIGN));
    report = pass_deadline(f);
    assert_contains(report, " votes_closed=1 ");
    assert_contains(report, " audit_problems=0 ");
    assert_string_equal(history_san(&f->match.history, 0), "c4");
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    report = fixture_telegrams(f, ADA);
    assert_contains(report, "left, until");
    assert_contains(report, "the move with most votes was played");
    assert_string_equal(fixture_telegrams(f, BO), "");
}

TEST(with_no_vote_no_move_is_made_and_the_team_forfeits)
{
    struct club_fixture *f = *state;
    const char *report;

    teams_start(f);
    assert_ok(f, teams_vote(f, ADA, "e4"));
    assert_ok(f, teams_vote(f, CY, "e4"));
    assert_ok(f, teams_vote(f, BO, "e5"));
    assert_ok(f, teams_vote(f, ED, "e5"));
    report = pass_deadline(f);
    assert_contains(report, " forfeits=1 ");
    assert_contains(report, " audit_problems=0 ");
    assert_int_equal(f->match.game.ply, 2);
    assert_int_equal(f->match.game.ending.result, RESULT_BLACK_WINS);
    wreck_shell(f, "grep -q 'WhiteMembers \"Ada:Cy:Di\"' home/sections/OPEN/GAMES.PGN &&"
                   " ! grep -q Knights home/players/PLAYERS.*");
}

TEST(teams_that_never_start_are_cancelled)
{
    struct club_fixture *f = *state;

    teams_form(f);
    assert_contains(pass_deadline(f), " cancelled=1 ");
    assert_contains(fixture_telegrams(f, ED), "Nobody started it");
}

TEST(teams_votes_talk_and_notebooks_come_back_from_backup_and_journal)
{
    struct club_fixture *f = *state;
    const char *before;

    wreck_back_up(f);
    club_fixture_pass_days(1);
    teams_start(f);
    assert_ok(f, club_invite_to_team(f->club, &f->match, BO, FAY, BLACK));
    assert_ok(f, club_join_team(f->club, &f->match, FAY, BLACK));
    assert_ok(f, club_leave_team(f->club, &f->match, ED));
    assert_ok(f, teams_vote(f, CY, "g3"));
    assert_ok(f, club_say_to_team(f->club, &f->match, CY, "100% sound"));
    write_in_notebook(f, DI, "first");
    write_in_notebook(f, DI, "second");
    write_in_notebook(f, BO, "dropped");
    write_in_notebook(f, BO, NULL);
    before = sql(f, ALL_ROWS);
    assert_contains(before, "second");
    wreck_leave(f);
    wreck_file(f, WRECK_DATABASE, WRECK_DELETE);
    assert_contains(night_run(f, 0), " recovered=1 ");
    wreck_return(f);
    assert_string_equal(sql(f, ALL_ROWS), before);
    fixture_load(f, 1);
    assert_ok(f, teams_vote(f, ADA, "g3"));
    assert_int_equal(f->match.game.ply, 1);
}

TEST(a_deleted_player_leaves_the_team_and_loses_their_notebooks)
{
    struct club_fixture *f = *state;
    int64_t cancelled;

    teams_start(f);
    write_in_notebook(f, BO, "Bo's");
    write_in_notebook(f, ADA, "Ada's");
    assert_ok(f, club_delete_player(f->club, BO, &cancelled));
    assert_int_equal(cancelled, 0);
    assert_contains(fixture_telegrams(f, ED), "Bo is no longer a player here");
    assert_string_equal(sql(f, "SELECT text FROM notebook"), "Ada's\n");
    assert_ok(f, club_delete_player(f->club, ED, &cancelled));
    assert_int_equal(cancelled, 1);
    assert_contains(fixture_telegrams(f, CY), "cancelled");
    assert_contains(night_run(f, 0), " audit_problems=0 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(the_deadline_plays_the_leading_vote),
        club_test(with_no_vote_no_move_is_made_and_the_team_forfeits),
        club_test(teams_that_never_start_are_cancelled),
        club_test(teams_votes_talk_and_notebooks_come_back_from_backup_and_journal),
        club_test(a_deleted_player_leaves_the_team_and_loses_their_notebooks),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
