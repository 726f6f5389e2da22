/* Forming teams, and the rules of the vote. */
#include "../support/teams.h"

#include "zchess/club/chat.h"
#include "zchess/club/play.h"

static const char *last_move(const struct club_fixture *f)
{
    return f->match.game.ply ? history_san(&f->match.history, f->match.game.ply - 1) : "";
}

static enum club_result join(struct club_fixture *f, int64_t player, enum side side)
{
    return club_join_team(f->club, &f->match, player, side);
}

static enum club_result invite(struct club_fixture *f, int64_t by, int64_t guest, enum side side)
{
    return club_invite_to_team(f->club, &f->match, by, guest, side);
}

static enum club_result leave(struct club_fixture *f, int64_t player)
{
    return club_leave_team(f->club, &f->match, player);
}

static enum club_result close_vote(struct club_fixture *f, int64_t player)
{
    return club_close_vote(f->club, &f->match, player);
}

TEST(a_move_is_played_by_more_than_half_of_the_team)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_ok(f, teams_vote(f, ADA, "d4"));
    assert_ok(f, teams_vote(f, ADA, "d4"));
    assert_ok(f, teams_vote(f, CY, "e4"));
    assert_refused(f, teams_vote(f, BO, "e4"), CLUB_NOT_YOUR_MOVE, "");
    assert_refused(f, teams_vote(f, FAY, "e4"), CLUB_NOT_YOUR_GAME, "");
    assert_int_equal(f->match.game.ply, 0);
    assert_int_equal(fixture_waiting(f, ADA) + fixture_waiting(f, BO), 0);
    assert_int_equal(fixture_waiting(f, DI), 1);
    assert_ok(f, teams_vote(f, ADA, "e4"));
    assert_string_equal(last_move(f), "e4");
    assert_int_equal(fixture_waiting(f, DI), 0);
    assert_int_equal(fixture_waiting(f, BO) + fixture_waiting(f, ED), 2);
}

TEST(votes_lapse_with_the_position)
{
    struct club_fixture *f = *state;
    struct match early = {0};

    teams_start(f);
    assert_ok(f, club_load_match(f->club, f->match.game.id, &early));
    assert_ok(f, teams_vote(f, DI, "Nf3"));
    assert_ok(f, teams_move_to(f, DI, MOTION_RESIGN));
    assert_ok(f, teams_vote(f, ADA, "e4"));
    assert_ok(f, teams_vote(f, CY, "e4"));
    assert_ok(f, teams_vote(f, BO, "e5"));
    assert_ok(f, teams_vote(f, ED, "e5"));
    assert_ok(f, teams_vote(f, ADA, "Nf3"));
    assert_ok(f, teams_move_to(f, ADA, MOTION_RESIGN));
    assert_refused(f, club_vote(f->club, &early, CY, MOTION_MOVE, fixture_move(f, "Nf3")),
                   CLUB_STALE, "");
    assert_int_equal(f->match.game.ply, 2);
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    match_free(&early);
}

TEST(a_tie_waits_until_it_is_closed_and_goes_to_who_joined_first)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_refused(f, close_vote(f, DI), CLUB_REFUSED, "Nobody has voted");
    assert_ok(f, teams_vote(f, DI, "a4"));
    assert_ok(f, teams_vote(f, ADA, "h4"));
    assert_refused(f, close_vote(f, DI), CLUB_REFUSED, "2 of 3 have voted");
    assert_ok(f, teams_vote(f, CY, "c4"));
    assert_int_equal(fixture_waiting(f, ADA) + fixture_waiting(f, CY) + fixture_waiting(f, DI), 3);
    assert_refused(f, close_vote(f, BO), CLUB_NOT_YOUR_MOVE, "");
    assert_ok(f, close_vote(f, DI));
    assert_string_equal(last_move(f), "h4");
}

TEST(closing_never_plays_a_move_that_has_only_just_come_to_lead)
{
    struct club_fixture *f = *state;
    struct match seen = {0};

    teams_start(f);
    club_fixture_pass_days(TEAM_CLOSE_DAYS);
    assert_ok(f, teams_vote(f, DI, "a4"));
    assert_ok(f, club_load_match(f->club, f->match.game.id, &seen));
    assert_ok(f, teams_vote(f, ADA, "h4"));
    assert_refused(f, club_close_vote(f->club, &seen, DI), CLUB_STALE, "");
    assert_int_equal(seen.game.ply, 0);
    match_free(&seen);
}

TEST(absent_members_hold_up_a_move_for_two_days)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_ok(f, teams_vote(f, DI, "b3"));
    club_fixture_pass_days(TEAM_CLOSE_DAYS);
    club_fixture_now--;
    assert_refused(f, close_vote(f, DI), CLUB_REFUSED, "1 of 3 have voted");
    club_fixture_now++;
    assert_ok(f, close_vote(f, DI));
    assert_string_equal(last_move(f), "b3");
}

TEST(no_member_acts_alone_and_no_outsider_takes_a_seat)
{
    struct club_fixture *f = *state;

    teams_form(f);
    assert_refused(f, club_join(f->club, &f->match, FAY), CLUB_TEAM_GAME, "");
    assert_refused(f, club_withdraw(f->club, &f->match, ADA), CLUB_NOT_CREATOR, "");
    assert_refused(f, teams_vote(f, ADA, "e4"), CLUB_NOT_STARTED, "");
    assert_refused(f, club_start_consultation(f->club, &f->match, BO), CLUB_REFUSED, "host");
    assert_ok(f, club_start_consultation(f->club, &f->match, ADA));
    assert_refused(f, club_move(f->club, &f->match, ADA, fixture_move(f, "e4"), false),
                   CLUB_TEAM_GAME, "");
    assert_refused(f, club_resign(f->club, &f->match, ADA), CLUB_TEAM_GAME, "");
    assert_refused(f, club_draw(f->club, &f->match, BO), CLUB_TEAM_GAME, "");
    assert_refused(f, club_takeback(f->club, &f->match, BO), CLUB_TEAM_GAME, "");
    assert_refused(f, club_say_to_watchers(f->club, f->match.game.id, CY, "Help?"), CLUB_REFUSED,
                   "after the game");
}

TEST(a_draw_takes_a_majority_on_each_side)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_ok(f, teams_move_to(f, ADA, MOTION_DRAW));
    assert_string_equal(fixture_telegrams(f, DI), "Game 1: Ada proposes a draw.\n");
    assert_string_equal(fixture_telegrams(f, BO), "");
    assert_ok(f, teams_move_to(f, ADA, MOTION_NONE));
    assert_ok(f, teams_move_to(f, CY, MOTION_DRAW));
    assert_int_equal(f->match.game.draw_offer, 0);
    assert_ok(f, teams_move_to(f, DI, MOTION_DRAW));
    assert_string_equal(fixture_telegrams(f, ED), "Game 1: Knights offers a draw.\n");
    assert_refused(f, teams_move_to(f, ADA, MOTION_DRAW), CLUB_REFUSED, "stands");
    assert_ok(f, teams_move_to(f, BO, MOTION_DRAW));
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_ok(f, teams_move_to(f, ED, MOTION_DRAW));
    assert_int_equal(f->match.game.ending.reason, REASON_AGREEMENT);
}

TEST(a_vote_for_a_draw_claims_one_that_is_due)
{
    static const char *const moves[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    struct club_fixture *f = *state;

    fixture_set(f, "draw_claims", "1");
    teams_start(f);
    for (int ply = 0; ply < 8; ply++) {
        assert_ok(f, teams_vote(f, ply % 2 ? BO : ADA, moves[ply % 4]));
        assert_ok(f, teams_vote(f, ply % 2 ? ED : CY, moves[ply % 4]));
    }
    assert_ok(f, teams_move_to(f, ADA, MOTION_DRAW));
    assert_ok(f, teams_move_to(f, CY, MOTION_DRAW));
    assert_int_equal(f->match.game.ending.reason, REASON_REPETITION);
}

TEST(resigning_takes_a_majority_and_rates_nobody)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_ok(f, teams_move_to(f, BO, MOTION_RESIGN));
    assert_int_equal(f->match.game.status, GAME_ACTIVE);
    assert_ok(f, teams_move_to(f, ED, MOTION_RESIGN));
    assert_int_equal(f->match.game.ending.result, RESULT_WHITE_WINS);
    assert_string_equal(fixture_telegrams(f, DI), "Game 1: Knights won by resignation.\n");
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_BLACK_WINS));
    for (int64_t player = ADA; player <= ED; player++) {
        struct standing standing = fixture_standing(f, player);

        assert_int_equal(standing.rating, 1400);
        assert_int_equal(standing.score.wins + standing.score.losses, 0);
    }
}

TEST(nobody_is_on_both_sides_even_after_leaving)
{
    struct club_fixture *f = *state;

    teams_form(f);
    assert_refused(f, join(f, CY, BLACK), CLUB_REFUSED, "both sides");
    assert_ok(f, leave(f, CY));
    assert_refused(f, join(f, CY, BLACK), CLUB_REFUSED, "both sides");
    assert_ok(f, invite(f, DI, CY, WHITE));
    assert_ok(f, leave(f, CY));
    assert_refused(f, invite(f, BO, CY, BLACK), CLUB_REFUSED, "both sides");
    assert_ok(f, join(f, CY, WHITE));
    assert_ok(f, invite(f, DI, FAY, WHITE));
    assert_ok(f, leave(f, FAY));
    assert_ok(f, join(f, FAY, BLACK));
}

TEST(after_the_start_a_team_grows_only_by_its_own_invitation)
{
    struct club_fixture *f = *state;
    struct team_room room;

    teams_start(f);
    assert_ok(f, club_say_to_team(f->club, &f->match, BO, "The French"));
    assert_refused(f, join(f, FAY, BLACK), CLUB_REFUSED, "only by invitation");
    assert_refused(f, invite(f, ADA, FAY, BLACK), CLUB_REFUSED, "before the start");
    assert_refused(f, club_remove_from_team(f->club, &f->match, ADA, CY), CLUB_REFUSED, "before");
    assert_ok(f, invite(f, ED, FAY, BLACK));
    assert_int_equal(fixture_waiting(f, FAY), 1);
    assert_refused(f, club_remove_from_team(f->club, &f->match, ADA, FAY), CLUB_REFUSED, "before");
    assert_refused(f, join(f, FAY, WHITE), CLUB_REFUSED, "only by invitation");
    for (int joined = 0; joined <= 1; joined++) {
        assert_ok(f, club_team_room(f->club, &f->match, FAY, &room));
        assert_int_equal(room.talk.count, joined);
        team_room_free(&room);
        assert_ok(f, joined ? leave(f, FAY) : join(f, FAY, BLACK));
    }
    assert_ok(f, club_team_room(f->club, &f->match, FAY, &room));
    assert_int_equal(room.talk.count, 0);
}

TEST(a_team_has_eight_places)
{
    struct club_fixture *f = *state;
    struct player extra = {0};
    char name[16];

    teams_form(f);
    for (int places = 3; places < TEAM_MOST; places++) {
        assert_ok(f, club_add_player(f->club, text_format(name, sizeof name, "P%d", places),
                                     &f->open, 1400));
        assert_ok(f, club_find_player(f->club, name, &extra));
        assert_ok(f, invite(f, ADA, extra.id, WHITE));
    }
    assert_refused(f, join(f, FAY, WHITE), CLUB_REFUSED, "8 places");
    assert_ok(f, join(f, extra.id, WHITE));
    assert_ok(f, club_remove_from_team(f->club, &f->match, ADA, DI));
    assert_ok(f, join(f, FAY, WHITE));
}

TEST(one_whom_the_host_removed_comes_back_only_by_invitation)
{
    struct club_fixture *f = *state;

    teams_form(f);
    assert_ok(f, club_remove_from_team(f->club, &f->match, ADA, DI));
    assert_refused(f, join(f, DI, WHITE), CLUB_REFUSED, "The host removed you");
    assert_ok(f, invite(f, ADA, DI, WHITE));
    assert_ok(f, join(f, DI, WHITE));
    assert_ok(f, leave(f, DI));
    assert_ok(f, join(f, DI, WHITE));
}

TEST(the_host_passes_on_and_an_empty_game_is_cancelled)
{
    struct club_fixture *f = *state;

    teams_form(f);
    assert_ok(f, leave(f, ADA));
    assert_ok(f, leave(f, CY));
    assert_ok(f, leave(f, DI));
    assert_refused(f, club_start_consultation(f->club, &f->match, BO), CLUB_REFUSED,
                   "Knights has no member");
    assert_ok(f, leave(f, BO));
    assert_ok(f, leave(f, ED));
    assert_int_equal(f->match.game.status, GAME_CANCELLED);
}

TEST(one_who_leaves_takes_their_vote_and_the_last_resigns)
{
    struct club_fixture *f = *state;

    teams_start(f);
    assert_ok(f, teams_vote(f, ADA, "e4"));
    assert_ok(f, leave(f, ADA));
    assert_ok(f, teams_vote(f, CY, "e4"));
    assert_int_equal(f->match.game.ply, 0);
    assert_ok(f, leave(f, DI));
    assert_int_equal(fixture_waiting(f, CY), 1);
    assert_ok(f, leave(f, CY));
    assert_int_equal(f->match.game.ending.result, RESULT_BLACK_WINS);
    assert_int_equal(f->match.game.ending.reason, REASON_RESIGNATION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_move_is_played_by_more_than_half_of_the_team),
        club_test(votes_lapse_with_the_position),
        club_test(a_tie_waits_until_it_is_closed_and_goes_to_who_joined_first),
        club_test(closing_never_plays_a_move_that_has_only_just_come_to_lead),
        club_test(absent_members_hold_up_a_move_for_two_days),
        club_test(no_member_acts_alone_and_no_outsider_takes_a_seat),
        club_test(a_draw_takes_a_majority_on_each_side),
        club_test(a_vote_for_a_draw_claims_one_that_is_due),
        club_test(resigning_takes_a_majority_and_rates_nobody),
        club_test(nobody_is_on_both_sides_even_after_leaving),
        club_test(after_the_start_a_team_grows_only_by_its_own_invitation),
        club_test(a_team_has_eight_places),
        club_test(one_whom_the_host_removed_comes_back_only_by_invitation),
        club_test(the_host_passes_on_and_an_empty_game_is_cancelled),
        club_test(one_who_leaves_takes_their_vote_and_the_last_resigns),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
