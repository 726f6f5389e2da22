/* Moves, and the ways that a game ends. */
#include "../support/club_fixture.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "

static void assert_ended(struct club_fixture *f, enum game_result result, const char *words)
{
    assert_int_equal(f->match.game.status, GAME_FINISHED);
    assert_int_equal(f->match.game.ending.result, result);
    assert_int_equal(f->match.game.ended_at, club_fixture_now);
    for (int64_t player = ADA; player <= BO; player++) {
        assert_contains(fixture_telegrams(f, player), words);
        assert_int_equal(fixture_waiting(f, player), 0);
    }
    assert_refused(f, club_resign(f->club, &f->match, ADA), CLUB_ENDED, "The game is over.");
}

static enum club_result try_move(struct club_fixture *f, int64_t player, const char *text,
                                 bool claim)
{
    return club_move(f->club, &f->match, player, fixture_move(f, text), claim);
}

TEST(only_the_player_to_move_may_and_only_legally)
{
    struct club_fixture *f = *state;

    assert_refused(f, club_load_match(f->club, 1, &f->match), CLUB_NO_GAME, "There is no game 1.");
    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, club_may_move(&f->match, BO), CLUB_NOT_YOUR_MOVE, "not your move");
    assert_refused(f, try_move(f, BO, "e4", false), CLUB_NOT_YOUR_MOVE, "");
    assert_refused(f, try_move(f, CY, "e4", false), CLUB_NOT_YOUR_GAME, "not playing");
    assert_refused(f, club_move(f->club, &f->match, ADA, move_make(0, 63, MOVE_PLAIN), false),
                   CLUB_ILLEGAL_MOVE, "not legal");
    assert_int_equal(f->match.game.ply, 0);
}

TEST(the_board_ends_a_game_by_itself)
{
    static const struct {
        const char *fen;
        const char *moves;
        enum game_result result;
        const char *words;
    } cases[] = {
        {NULL, "f3 e5 g4 Qh4", RESULT_BLACK_WINS, "Bo won by checkmate."},
        {NULL, SHUFFLE SHUFFLE, RESULT_DRAW, "Drawn by repetition."},
        {"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", RESULT_DRAW, "Drawn by stalemate."},
        {"7k/8/8/8/8/8/1r6/K6N w", "Kxb2", RESULT_DRAW,
         "Drawn: neither side can mate (too little material)."},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Rb1", RESULT_DRAW, "Drawn by the 50-move rule."},
        {"7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8", RESULT_WHITE_WINS, "Ada won by checkmate."},
    };
    struct club_fixture *f = *state;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture_pair(f, ADA, BO, cases[i].fen);
        fixture_play(f, cases[i].moves);
        assert_ended(f, cases[i].result, cases[i].words);
    }
}

TEST(a_player_may_resign_out_of_turn)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, club_resign(f->club, &f->match, CY), CLUB_NOT_YOUR_GAME, "");
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_ended(f, RESULT_WHITE_WINS, "Ada won by resignation.");
}

TEST(a_draw_offer_outlasts_the_offerers_move_but_not_the_reply)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_draw(f->club, &f->match, ADA));
    assert_refused(f, club_draw(f->club, &f->match, ADA), CLUB_ALREADY_ASKED, "asked already");
    assert_int_equal(fixture_waiting(f, BO), 1);
    fixture_play(f, "e4");
    assert_int_equal(f->match.game.draw_offer, ADA);
    fixture_play(f, "e5");
    assert_contains(fixture_telegrams(f, ADA), "Bo played on, declining the draw.");
    assert_refused(f, club_decline(f->club, &f->match, BO), CLUB_NO_OFFER, "nothing to decline");

    assert_ok(f, club_draw(f->club, &f->match, BO));
    assert_ok(f, club_decline(f->club, &f->match, ADA));
    assert_contains(fixture_telegrams(f, BO), "Ada declined the draw.");
    assert_ok(f, club_draw(f->club, &f->match, ADA));
    assert_ok(f, club_draw(f->club, &f->match, BO));
    assert_ended(f, RESULT_DRAW, "Drawn by agreement. Your rating is 1400 (+0).");
}

TEST(with_draw_claims_a_repetition_must_be_claimed)
{
    struct club_fixture *f = *state;

    fixture_set(f, "draw_claims", "1");
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, SHUFFLE);
    assert_refused(f, club_claim(f->club, &f->match, ADA), CLUB_NO_CLAIM, "third repetition");
    assert_refused(f, try_move(f, ADA, "Nf3", true), CLUB_NO_CLAIM, "");
    assert_int_equal(f->match.game.ply, 4);
    fixture_play(f, SHUFFLE);
    assert_ok(f, club_claim(f->club, &f->match, ADA));
    assert_ended(f, RESULT_DRAW, "Drawn by repetition.");

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, SHUFFLE SHUFFLE SHUFFLE SHUFFLE);
    assert_ended(f, RESULT_DRAW, "Drawn by repetition.");

    fixture_pair(f, ADA, BO, "7k/8/6K1/8/8/8/8/R7 w - - 99 90");
    assert_ok(f, try_move(f, ADA, "Rb1", true));
    assert_ended(f, RESULT_DRAW, "50-move rule");
}

TEST(a_move_from_a_second_node_is_stale)
{
    struct club_fixture *f = *state;
    struct club_fixture *node = fixture_open(f->scratch, "home");

    fixture_load(node, fixture_pair(f, ADA, BO, NULL));
    club_changed(node->club);
    fixture_play(f, "e4 e5");
    assert_true(club_changed(node->club));
    assert_refused(node, try_move(node, ADA, "d4", false), CLUB_STALE, "Look again");
    assert_int_equal(node->match.history.plies, 2);

    fixture_play(f, "Nf3");
    assert_refused(node, try_move(node, BO, "d4", false), CLUB_STALE, "");
    assert_ok(node, try_move(node, BO, "Nc6", false));
    assert_refused(f, club_draw(f->club, &f->match, ADA), CLUB_STALE, "");
    assert_ok(node, club_resign(node->club, &node->match, BO));
    assert_refused(f, try_move(f, ADA, "Bb5", false), CLUB_ENDED, "");
    fixture_close(node);
}

TEST(waiting_games_come_longest_wait_first_and_a_late_move_counts)
{
    struct club_fixture *f = *state;
    struct games games;

    fixture_pair(f, BO, ADA, NULL);
    club_fixture_pass_days(1);
    fixture_pair(f, ADA, CY, NULL);
    club_fixture_pass_days(30);
    fixture_load(f, 1);
    fixture_play(f, "e4");
    assert_ok(f, club_waiting(f->club, ADA, &games));
    assert_int_equal(games.count, 2);
    assert_int_equal(games.rows[0].id, 2);
    assert_int_equal(game_deadline(&games.rows[1], 1), club_fixture_now + DAY_SECONDS);
    free(games.rows);
}

TEST(an_ended_game_is_listed_for_max_days)
{
    struct club_fixture *f = *state;
    int64_t count;

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_resign(f->club, &f->match, BO));
    for (int listed = 1; listed >= 0; listed--) {
        club_fixture_pass_days(14);
        assert_ok(f, club_count_games(
                         f->club, &(struct game_filter){.ended_since = club_listed_since(f->club)},
                         &count));
        assert_int_equal(count, listed);
    }
    f->home.config.max_days = 0;
    assert_int_equal(club_listed_since(f->club), 0);
}

TEST(the_sysop_adjudicates_or_cancels)
{
    struct club_fixture *f = *state;

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_refused(f, club_adjudicate(f->club, &f->match, RESULT_DRAW), CLUB_NOT_STARTED, "");
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_NONE));
    assert_string_equal(fixture_telegrams(f, ADA), "Game 1: The sysop cancelled it, unrated.\n");
    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_BLACK_WINS));
    assert_ended(f, RESULT_BLACK_WINS, "Bo won by adjudication.");
    assert_refused(f, club_adjudicate(f->club, &f->match, RESULT_BLACK_WINS), CLUB_REFUSED,
                   "its result already");
    assert_ok(f, club_adjudicate(f->club, &f->match, RESULT_WHITE_WINS));
    assert_int_equal(fixture_standing(f, ADA).rating, 1416);
    assert_int_equal(fixture_standing(f, BO).rating, 1384);
    assert_contains(fixture_log(f), "Sysop: adjudicated game 2: 0-1");
}

TEST(an_extension_lasts_for_one_move)
{
    struct club_fixture *f = *state;
    int64_t count;

    assert_refused(f, club_extend_all(f->club, 0, &count), CLUB_BAD_DAYS, "from 1 to 3650 days");
    assert_ok(f, fixture_offer(f, CY, 0, COLOUR_WHITE));
    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, club_extend(f->club, &f->match, INT64_MAX), CLUB_BAD_DAYS, "");
    assert_ok(f, club_extend(f->club, &f->match, 2));
    assert_ok(f, club_extend_all(f->club, 3, &count));
    assert_int_equal(count, 1);
    fixture_load(f, 2);
    assert_int_equal(game_deadline(&f->match.game, 1) - club_fixture_now, 6 * DAY_SECONDS);
    fixture_play(f, "e4");
    assert_int_equal(game_deadline(&f->match.game, 1) - club_fixture_now, DAY_SECONDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(only_the_player_to_move_may_and_only_legally),
        club_test(the_board_ends_a_game_by_itself),
        club_test(a_player_may_resign_out_of_turn),
        club_test(a_draw_offer_outlasts_the_offerers_move_but_not_the_reply),
        club_test(with_draw_claims_a_repetition_must_be_claimed),
        club_test(a_move_from_a_second_node_is_stale),
        club_test(waiting_games_come_longest_wait_first_and_a_late_move_counts),
        club_test(an_ended_game_is_listed_for_max_days),
        club_test(the_sysop_adjudicates_or_cancels),
        club_test(an_extension_lasts_for_one_move),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
