/* Conditional moves in stored games. */
#include "../../src/club/chain.h"
#include "../support/postal.h"
#include "../support/wreck.h"

static const char *lines_left(struct club_fixture *f)
{
    return wreck_sql(f->scratch, WRECK_DATABASE, "SELECT count(*) FROM conditions");
}

static void begin(struct club_fixture *f, const char *moves)
{
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, moves);
    fixture_telegrams(f, ADA);
    fixture_telegrams(f, BO);
}

TEST(a_reply_is_played_with_the_move_and_the_rest_is_kept)
{
    struct club_fixture *f = *state;

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3 Nc6 Bb5"));
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3 d6 d4"));
    assert_ok(f, postal_prepare(f, ADA, "c5 c3"));
    assert_string_equal(postal_lines(f, BO), "");
    fixture_play(f, "e5");
    assert_string_equal(postal_moves(f), "1. e4 e5 2. Nf3");
    assert_int_equal(f->match.game.awaited, BO);
    assert_string_equal(postal_lines(f, ADA), "2... Nc6 3. Bb5\n2... d6 3. d4\n");
    assert_contains(fixture_telegrams(f, ADA), "were followed: 1... e5 2. Nf3.");
    assert_string_equal(fixture_telegrams(f, BO), "");
    fixture_play(f, "d6");
    assert_string_equal(postal_moves(f), "1. e4 e5 2. Nf3 d6 3. d4");
    assert_contains(lines_left(f), "0");
}

TEST(both_players_lines_run_as_one_chain)
{
    struct club_fixture *f = *state;

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3 Nc6 Bb5 a6 Ba4"));
    assert_ok(f, postal_prepare(f, BO, "e5 Nf3 Nc6 Bb5 Nf6"));
    assert_string_equal(postal_moves(f), "1. e4");
    fixture_play(f, "e5");
    assert_string_equal(postal_moves(f), "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6");
    assert_int_equal(f->match.game.awaited, ADA);
    assert_contains(lines_left(f), "0");
    assert_lacks(fixture_telegrams(f, BO), "Ba4");
}

/* lichess-org/mobile#3124 */
TEST(a_line_that_was_left_never_fires_later)
{
    struct club_fixture *f = *state;

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "d5 exd5"));
    fixture_play(f, "e6 d4 d5");
    assert_string_equal(postal_moves(f), "1. e4 e6 2. d4 d5");
    assert_contains(fixture_telegrams(f, ADA), "lapsed at 1... e6.");
    assert_string_equal(fixture_telegrams(f, BO), "");
}

TEST(a_chain_can_mate_and_is_rated)
{
    struct club_fixture *f = *state;

    begin(f, "f3 e5");
    assert_ok(f, postal_prepare(f, BO, "g4 Qh4"));
    fixture_play(f, "g4");
    assert_int_equal(f->match.game.ending.reason, REASON_CHECKMATE);
    assert_int_equal(fixture_standing(f, BO).rating, 1416);
}

TEST(a_reply_that_leaves_a_dead_position_draws)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    fixture_play(f, "Ra7 Kf8");
    assert_refused(f, postal_prepare(f, BO, "Rf7 Kxf7 Kd1 Ke6"), CLUB_REFUSED,
                   "would end at 2... Kxf7 (dead position)");
    assert_ok(f, postal_prepare(f, BO, "Rf7 Kxf7"));
    fixture_play(f, "Rf7");
    assert_int_equal(f->match.game.ending.reason, REASON_DEAD_POSITION);
}

/* lichess-org/lila#1056, where the section stops asking for claims after the line was kept. */
TEST(a_third_repetition_ends_a_chain_between_both_players)
{
    struct club_fixture *f = *state;

    fixture_set(f, "draw_claims", "1");
    begin(f, "Nf3 Nf6 Ng1 Ng8 Nf3");
    assert_ok(f, postal_prepare(f, ADA, "Nf6 Ng1 Ng8 Nc3"));
    assert_ok(f, postal_prepare(f, BO, "Nf6 Ng1 Ng8"));
    fixture_set(f, "draw_claims", "0");
    fixture_load(f, 1);
    fixture_play(f, "Nf6");
    assert_int_equal(f->match.game.ply, 8);
    assert_int_equal(f->match.game.ending.reason, REASON_REPETITION);
    assert_contains(lines_left(f), "0");
}

TEST(a_reply_does_not_decline_a_draw_that_its_owner_never_saw)
{
    struct club_fixture *f = *state;

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3"));
    assert_ok(f, club_draw(f->club, &f->match, BO));
    fixture_play(f, "e5");
    assert_int_equal(f->match.game.ply, 3);
    assert_int_equal(game_call_for(&f->match.game, ADA), CALL_DRAW_OFFER);
}

TEST(only_a_player_of_a_game_by_the_day_keeps_whole_lines)
{
    struct club_fixture *f = *state;

    begin(f, "e4");
    assert_refused(f, postal_prepare(f, CY, "e5 Nf3"), CLUB_NOT_YOUR_GAME, "");
    assert_refused(f, postal_prepare(f, ADA, "e5"), CLUB_REFUSED, "end with your reply");
    assert_refused(f, postal_prepare(f, ADA, "e5 Nf3 Nc6"), CLUB_REFUSED, "end with your reply");
    assert_refused(f, postal_prepare(f, BO, "e5"), CLUB_REFUSED, "end with your reply");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3"));
    assert_ok(f, club_resign(f->club, &f->match, BO));
    assert_contains(lines_left(f), "0");
    assert_refused(f, postal_prepare(f, ADA, "e5 Nf3"), CLUB_ENDED, "");
    fixture_set(f, "clock_seconds", "300");
    fixture_pair(f, ADA, BO, NULL);
    assert_refused(f, postal_prepare(f, BO, "e4 e5"), CLUB_NO_CONDITIONS, "premoves");
}

TEST(a_line_for_a_position_that_has_gone_is_refused)
{
    struct club_fixture *f = *state;
    struct club_fixture *other = fixture_open(f->scratch, "home");

    begin(f, "e4");
    fixture_load(other, 1);
    fixture_play(other, "c5");
    assert_refused(f, postal_prepare(f, ADA, "e5 Nf3"), CLUB_STALE, "");
    fixture_close(other);
}

static struct club_fixture *meddler;

/* An act asks the time after its chain is planned and before it takes the lock. */
static int64_t change_the_reply(void)
{
    struct club_fixture *f = meddler;

    meddler = NULL;
    if (f) {
        assert_ok(f, club_remove_condition(f->club, &f->match, ADA, NULL));
        assert_ok(f, postal_prepare(f, ADA, "e5 f4"));
    }
    return club_fixture_now;
}

TEST(a_line_changed_while_the_move_waits_is_the_one_played)
{
    struct club_fixture *f = *state;
    struct club_fixture *mover = fixture_open(f->scratch, "home");

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3"));
    fixture_load(mover, 1);
    mover->club->now = change_the_reply;
    meddler = f;
    fixture_play(mover, "e5");
    assert_string_equal(postal_moves(mover), "1. e4 e5 2. f4");
    fixture_close(mover);
}

static enum club_result store_without_a_chain(struct act *act)
{
    const struct history *after = act->argument;

    store_add_move(act->club->store, act->game.id, after, act->now);
    act_begin_turn(act, history_now(after), after->plies);
    club_after(act->club, chain_answer_arrival, act->game.id);
    return CLUB_OK;
}

TEST(a_move_stored_by_other_means_is_answered_afterwards)
{
    struct club_fixture *f = *state;
    struct history after;

    begin(f, "e4");
    assert_ok(f, postal_prepare(f, ADA, "e5 Nf3 Nc6 Bb5"));
    history_copy(&after, &f->match.history);
    history_push(&after, fixture_move(f, "e5"));
    assert_ok(f, act_run(f->club, &f->match, BO, store_without_a_chain, &after));
    history_free(&after);
    assert_string_equal(postal_moves(f), "1. e4 e5 2. Nf3");
    assert_string_equal(postal_lines(f, ADA), "2... Nc6 3. Bb5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_reply_is_played_with_the_move_and_the_rest_is_kept),
        club_test(both_players_lines_run_as_one_chain),
        club_test(a_line_that_was_left_never_fires_later),
        club_test(a_chain_can_mate_and_is_rated),
        club_test(a_reply_that_leaves_a_dead_position_draws),
        club_test(a_third_repetition_ends_a_chain_between_both_players),
        club_test(a_reply_does_not_decline_a_draw_that_its_owner_never_saw),
        club_test(only_a_player_of_a_game_by_the_day_keeps_whole_lines),
        club_test(a_line_for_a_position_that_has_gone_is_refused),
        club_test(a_line_changed_while_the_move_waits_is_the_one_played),
        club_test(a_move_stored_by_other_means_is_answered_afterwards),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
