#include "../support/club_fixture.h"
#include "zchess/base/clock.h"

static void take_back(struct club_fixture *f, int64_t asker, int64_t granter)
{
    assert_ok(f, club_takeback(f->club, &f->match, asker));
    assert_ok(f, club_takeback(f->club, &f->match, granter));
}

TEST(a_takeback_starts_a_fresh_deadline)
{
    struct club_fixture *f = *state;
    int64_t day_0 = club_fixture_now;

    fixture_pair(f, ADA, BO, NULL);
    club_fixture_pass_days(2);
    fixture_play(f, "e4");
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_contains(fixture_telegrams(f, BO), "Ada asks to take back e4.");
    club_fixture_pass_days(2);
    assert_ok(f, club_takeback(f->club, &f->match, BO));
    assert_string_equal(f->match.game.fen, FEN_START);
    assert_int_equal(f->match.game.awaited, ADA);
    assert_int_equal(game_deadline(&f->match.game, 3) - day_0, 7 * DAY_SECONDS);
    assert_contains(fixture_telegrams(f, ADA), "Bo allowed the take-back. It is your move.");
}

TEST(the_reply_and_a_draw_offer_go_too)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5 Qh5 Nf6");
    assert_ok(f, club_draw(f->club, &f->match, BO));
    take_back(f, ADA, BO);
    assert_int_equal(f->match.history.plies, 2);
    assert_int_equal(f->match.game.draw_offer, 0);
    fixture_play(f, "Nf3");
}

TEST(it_needs_a_move_consent_and_the_sections_leave)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4");
    assert_refused(f, club_takeback(f->club, &f->match, BO), CLUB_NOTHING_TO_UNDO, "no move");
    assert_refused(f, club_takeback(f->club, &f->match, CY), CLUB_NOT_YOUR_GAME, "");
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_refused(f, club_takeback(f->club, &f->match, ADA), CLUB_ALREADY_ASKED, "");
    assert_ok(f, club_decline(f->club, &f->match, BO));
    assert_contains(fixture_telegrams(f, ADA), "Bo declined the take-back.");
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    fixture_play(f, "e5");
    assert_contains(fixture_telegrams(f, ADA), "Bo played on, so there is no take-back.");
    assert_int_equal(f->match.game.takeback_request, 0);
    fixture_set(f, "takebacks", "0");
    assert_refused(f, club_takeback(f->club, &f->match, ADA), CLUB_NO_TAKEBACKS, "no take-backs");
}

TEST(the_same_ply_after_a_takeback_is_stale)
{
    struct club_fixture *f = *state;
    struct club_fixture *node = fixture_open(f->scratch, "home");

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4");
    fixture_load(node, 1);
    take_back(f, ADA, BO);
    fixture_play(f, "d4");
    assert_refused(node, club_move(node->club, &node->match, BO, fixture_move(node, "e5"), false),
                   CLUB_STALE, "");
    assert_string_equal(history_san(&node->match.history, 0), "d4");
    fixture_close(node);
}

TEST(a_request_that_was_not_seen_is_neither_granted_nor_declined)
{
    struct club_fixture *f = *state;
    struct club_fixture *node = fixture_open(f->scratch, "home");

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5");
    fixture_load(node, 1);
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_refused(node, club_takeback(node->club, &node->match, BO), CLUB_STALE, "");
    assert_ok(node, club_decline(node->club, &node->match, BO));

    assert_ok(f, club_draw(f->club, &f->match, ADA));
    fixture_load(node, 1);
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_refused(node, club_decline(node->club, &node->match, BO), CLUB_STALE, "");
    assert_int_equal(node->match.game.ply, 2);
    fixture_close(node);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_takeback_starts_a_fresh_deadline),
        club_test(the_reply_and_a_draw_offer_go_too),
        club_test(it_needs_a_move_consent_and_the_sections_leave),
        club_test(the_same_ply_after_a_takeback_is_stale),
        club_test(a_request_that_was_not_seen_is_neither_granted_nor_declined),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
