/* Play between two boards, and who decides when their players act at once. */
#include "../support/boards.h"
#include "../support/league_deeds.h"
#include "../support/play.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/club/conditions.h"
#include "zchess/store/accounts.h"

#define A (((struct boards *)*state)->at[0])
#define B (((struct boards *)*state)->at[1])
#define OWN 1 /* each board's first player */
#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1"

/* Lets everything arrive, and returns the games that all boards then have. */
static const char *agreed(void **state)
{
    boards_settle(*state);
    boards_check(*state);
    return board_games(A);
}

TEST(a_game_is_rated_alike_from_the_ratings_of_its_start)
{
    const struct record_edit edit = {1600, {RECORD_KEEP, RECORD_KEEP, RECORD_KEEP}};

    assert_ok(B, club_edit_record(B->club, OWN, &B->open, edit));
    boards_start_game(*state, NULL);
    assert_contains(fixture_telegrams(B, OWN), "Ada@AAAA challenges you.");
    assert_contains(fixture_telegrams(A, OWN), "Bo@BBBB accepted your challenge. You have White.");
    assert_ok(A, club_edit_record(A->club, OWN, &A->open, edit));
    boards_play(*state, "f3 e5 g4 Qh4#");
    assert_contains(agreed(state), "[Ada@AAAA 1400 to 1392] [Bo@BBBB 1600 to 1608]");
    assert_int_equal(fixture_standing(A, OWN).rating, 1592);
    assert_int_equal(fixture_standing(B, OWN).rating, 1608);
    assert_contains(fixture_telegrams(A, OWN),
                    "Bo@BBBB won by checkmate. Your rating is 1592 (-8).");
}

TEST(a_move_that_crosses_a_resignation_stands_and_so_does_the_resignation)
{
    boards_start_game(*state, NULL);
    fixture_play(A, "e4");
    assert_ok(B, club_resign(B->club, &B->match, OWN));
    assert_contains(agreed(state), "1-0 resignation");
    assert_int_equal(B->match.game.ply, 1);
}

TEST(a_mate_outranks_the_draw_that_it_crosses)
{
    boards_start_game(*state, MATE_IN_ONE);
    assert_ok(A, club_draw(A->club, &A->match, OWN));
    boards_settle(*state);
    assert_ok(B, club_draw(B->club, &B->match, OWN));
    assert_int_equal(B->match.game.ending.reason, REASON_AGREEMENT);
    fixture_play(A, "Rb8#");
    assert_contains(agreed(state), "1-0 checkmate");
    assert_contains(fixture_telegrams(B, OWN), "The result was corrected. Ada@AAAA won");
    assert_int_equal(fixture_standing(B, OWN).score.draws, 0);
}

TEST(a_draw_offer_lapses_when_a_move_crosses_it)
{
    boards_start_game(*state, NULL);
    assert_ok(B, club_draw(B->club, &B->match, OWN));
    fixture_play(A, "e4");
    assert_lacks(agreed(state), "offers a draw");
    assert_int_equal(B->match.game.status, GAME_ACTIVE);
}

TEST(two_draw_offers_that_cross_are_a_draw)
{
    boards_start_game(*state, NULL);
    assert_ok(A, club_draw(A->club, &A->match, OWN));
    assert_ok(B, club_draw(B->club, &B->match, OWN));
    assert_contains(agreed(state), "1/2-1/2 agreement");
}

TEST(of_two_resignations_the_one_of_the_side_to_move_counts)
{
    boards_start_game(*state, NULL);
    assert_ok(A, club_resign(A->club, &A->match, OWN));
    assert_ok(B, club_resign(B->club, &B->match, OWN));
    assert_contains(agreed(state), "0-1 resignation");
}

TEST(a_take_back_is_granted_unless_a_move_crosses_it)
{
    fixture_set(A, "takebacks", "1");
    fixture_set(B, "takebacks", "1");
    boards_start_game(*state, NULL);
    boards_play(*state, "e4 e5");
    assert_ok(A, club_takeback(A->club, &A->match, OWN));
    assert_contains(agreed(state), "asks to take back");
    assert_ok(B, club_takeback(B->club, &B->match, OWN));
    assert_contains(agreed(state), FEN_START);
    boards_play(*state, "d4 d5");
    assert_ok(A, club_takeback(A->club, &A->match, OWN));
    boards_settle(*state);
    assert_ok(B, club_takeback(B->club, &B->match, OWN));
    fixture_play(A, "c4");
    assert_contains(agreed(state), "1. d4 d5 2. c4");
}

TEST(a_board_without_take_backs_declines_one_for_its_player)
{
    fixture_set(A, "takebacks", "1");
    fixture_set(B, "takebacks", "0");
    boards_start_game(*state, NULL);
    boards_play(*state, "e4");
    assert_ok(A, club_takeback(A->club, &A->match, OWN));
    assert_null(strstr(agreed(state), "asks to take back"));
    assert_contains(fixture_telegrams(A, OWN), "Bo@BBBB declined the take-back.");
    assert_null(strstr(fixture_telegrams(B, OWN), "take-back"));
}

TEST(the_offering_board_seats_the_first_join_to_reach_it)
{
    struct club_fixture *third = boards_add(*state, "CCCC", "Cy");

    boards_link(A, third, false);
    assert_ok(A, fixture_offer(A, OWN, 0, COLOUR_BLACK));
    boards_settle(*state);
    board_latest(B);
    board_latest(third);
    assert_ok(B, club_join(B->club, &B->match, OWN));
    fixture_play(B, "e4");
    assert_ok(third, club_join(third->club, &third->match, OWN));
    boards_pass(third, A);
    assert_contains(agreed(state), "active [Cy@CCCC");
    assert_lacks(board_games(A), "Bo@");
    assert_int_equal(B->match.game.status, GAME_CANCELLED);
    assert_contains(fixture_telegrams(B, OWN), "taken or withdrawn before your answer came");
}

TEST(a_player_who_is_renamed_keeps_the_offer_and_leaves_no_double)
{
    struct player player;
    int64_t id;

    assert_ok(A, club_offer_game(A->club, OWN, &A->open, 0, COLOUR_WHITE, &id));
    boards_settle(*state);
    assert_ok(A, club_rename_player(A->club, OWN, "Eve"));
    board_latest(B);
    assert_ok(B, club_join(B->club, &B->match, OWN));
    boards_settle(*state);
    assert_int_equal(board_latest(A)->awaited, OWN);
    assert_int_equal(club_find_player(A->club, "Ada", &player), CLUB_NO_PLAYER);
}

static enum club_result add_visitor(struct club *club, void *name)
{
    struct player player = {.id = store_add_visitor(club_store(club)), .security = INT32_MAX};

    text_copy(player.name, sizeof player.name, name);
    store_put_player(club_store(club), &player);
    return CLUB_OK;
}

TEST(a_visitor_is_announced_and_can_be_challenged)
{
    struct player player;

    assert_ok(B, league_write(B->club, add_visitor, (char[]){"[TAG]Vi"}));
    boards_settle(*state);
    assert_ok(A, club_find_anyone(A->club, "[TAG]Vi@BBBB", &player));
    fixture_pair(A, OWN, player.id, NULL);
    assert_contains(agreed(state), "open [Ada@AAAA] [[TAG]Vi@BBBB]");
}

TEST(a_challenge_to_nobody_is_declined)
{
    assert_ok(A, fixture_offer(A, OWN, board_player(A, "Nobody@bbbb"), COLOUR_WHITE));
    assert_refused(A, club_send_message(A->club, &A->match, OWN, "Hello"), CLUB_NOT_STARTED, "");
    assert_string_equal(agreed(state), "");
    assert_contains(fixture_telegrams(A, OWN), "Nobody@BBBB declined your challenge");
}

TEST(a_ruling_outranks_play_and_the_offering_board_wins_a_tie)
{
    boards_start_game(*state, MATE_IN_ONE);
    fixture_play(A, "Rb8#");
    assert_ok(B, club_adjudicate(B->club, &B->match, RESULT_DRAW));
    assert_contains(agreed(state), "1/2-1/2 adjudication");
    assert_ok(A, club_adjudicate(A->club, &A->match, RESULT_WHITE_WINS));
    assert_ok(B, club_adjudicate(B->club, &B->match, RESULT_BLACK_WINS));
    assert_contains(agreed(state), "1-0 adjudication");
    assert_ok(B, club_adjudicate(B->club, &B->match, RESULT_NONE));
    assert_string_equal(agreed(state), "");
    assert_int_equal(fixture_standing(A, OWN).rating, 1400);
}

TEST(time_on_the_way_is_free_and_an_extension_arrives_once)
{
    int64_t count;

    boards_start_game(*state, NULL);
    fixture_play(A, "e4");
    club_fixture_pass_days(30);
    boards_settle(*state);
    assert_int_equal(game_deadline(&B->match.game, 14),
                     club_fixture_now + (int64_t)14 * DAY_SECONDS);
    assert_ok(A, club_extend(A->club, &A->match, 5));
    assert_ok(A, club_extend_all(A->club, 1, &count));
    boards_settle(*state);
    club_fixture_pass_days(2);
    boards_settle(*state);
    assert_int_equal(A->match.game.extra_seconds, 6 * DAY_SECONDS);
    assert_int_equal(B->match.game.extra_seconds, 6 * DAY_SECONDS);
}

TEST(a_restored_board_gets_its_own_moves_and_messages_back)
{
    board_back_up(A);
    boards_start_game(*state, NULL);
    assert_ok(A, club_send_message(A->club, &A->match, OWN, "Good luck"));
    boards_play(*state, "e4 e5 Nf3");
    board_restore(A);
    assert_contains(agreed(state), "1. e4 e5 2. Nf3");
    for (int i = 0; i < 2; i++) {
        struct club_fixture *board = i ? A : B;
        struct remarks said;

        assert_ok(board, club_messages(board->club, board_latest(board), OWN, &said));
        assert_int_equal(said.count, 1);
        assert_string_equal(said.rows[0].text, "Good luck");
        remarks_free(&said);
    }
}

TEST(a_move_made_again_after_a_restore_yields_to_the_one_that_was_answered)
{
    boards_start_game(*state, NULL);
    board_back_up(A);
    boards_play(*state, "e4 e5");
    board_restore(A);
    board_latest(A);
    club_fixture_pass_days(-1);
    fixture_play(A, "d4");
    assert_contains(agreed(state), "1. e4 e5");
    assert_contains(fixture_telegrams(A, OWN), "d4 was taken back.");
}

TEST(a_forfeit_falls_when_the_late_players_lost_move_comes_back)
{
    const char *old;

    boards_start_game(*state, NULL);
    boards_play(*state, "e4 e5");
    board_back_up(A);
    club_fixture_pass_days(1);
    board_run(B);
    old = board_collect(B, A);
    boards_play(*state, "Nf3");
    board_restore(A);
    board_run(A);
    club_fixture_pass_days(15);
    deeds_keep_deadlines(A);
    assert_int_equal(board_latest(A)->status, GAME_ACTIVE);
    board_deliver(B, A, old);
    board_run(A);
    deeds_keep_deadlines(A);
    assert_int_equal(board_latest(A)->ending.reason, REASON_FORFEIT);
    assert_contains(agreed(state), "active");
    assert_contains(fixture_telegrams(A, OWN), "Its ending did not stand");
    assert_int_equal(fixture_standing(A, OWN).rating, 1400);
}

TEST(a_conditional_move_answers_one_from_another_board)
{
    struct condition line = {.plies = 2};
    struct position after = position_start();

    boards_start_game(*state, NULL);
    line.moves[0] = fixture_move(B, "e4");
    position_play(&after, line.moves[0]);
    line.moves[1] = move_in(&after, "c5", 2);
    assert_ok(B, club_add_condition(B->club, &B->match, OWN, &line));
    text_copy(B->home.config.notify_command, sizeof B->home.config.notify_command, "true");
    fixture_play(A, "e4");
    assert_contains(agreed(state), "1. e4 c5");
    /* The queue's folder is made for the first notice, and no move waits on this board. */
    assert_false(folder_exists(scratch_keep(B->scratch, path_join(B->home.path, "notices"))));
}

TEST(deleting_a_player_cancels_the_game_on_both_boards)
{
    int64_t cancelled;

    boards_start_game(*state, NULL);
    assert_ok(B, club_delete_player(B->club, OWN, &cancelled));
    assert_string_equal(agreed(state), "");
    assert_contains(fixture_telegrams(A, OWN), "The board BBBB cancelled it");
}

TEST(a_watcher_sees_the_games_and_can_touch_none)
{
    struct club_fixture *eyes = boards_add(*state, "EYES", "Wu");
    struct remarks said;
    struct player player;

    boards_link(A, eyes, true);
    boards_start_game(*state, NULL);
    assert_ok(B, club_send_message(B->club, &B->match, OWN, "Hello"));
    assert_ok(A, club_add_note(A->club, &A->match, OWN, 0, "A note"));
    boards_play(*state, "e4");
    assert_contains(agreed(state), "1. e4");
    assert_int_equal(store_remarks(club_store(eyes->club), REMARK_MESSAGE, 1).count, 0);
    assert_ok(B, club_notes(B->club, B->match.game.id, &said));
    assert_int_equal(said.count, 0);
    board_latest(eyes);
    assert_refused(eyes, club_adjudicate(eyes->club, &eyes->match, RESULT_DRAW), CLUB_REFUSED,
                   "Only the boards of its players");
    assert_ok(B, fixture_offer(B, OWN, 0, COLOUR_WHITE));
    boards_settle(*state);
    board_latest(eyes);
    assert_refused(eyes, club_join(eyes->club, &eyes->match, OWN), CLUB_REFUSED, "only watches");
    assert_refused(A, club_find_opponent(A->club, &A->open, "Wu@EYES", &player), CLUB_REFUSED,
                   "EYES only watches");
}

TEST(a_watcher_that_calls_its_own_link_watch_only_still_sees_the_games)
{
    struct club_fixture *eyes = boards_add(*state, "EYES", "Wu");

    boards_link(A, eyes, true);
    board_link(eyes, A, true);
    assert_ok(eyes, fixture_offer(eyes, OWN, 0, COLOUR_WHITE));
    boards_start_game(*state, NULL);
    assert_contains(board_games(eyes), board_games(A));
    assert_lacks(board_games(A), "Wu");
}

TEST(two_boards_play_through_a_hub_that_cannot_read_their_messages)
{
    struct club_fixture *far = boards_add(*state, "CCCC", "Cy");
    struct remarks said;

    boards_link(B, far, false);
    boards_settle(*state);
    assert_ok(A, fixture_offer(A, OWN, board_player(A, "Cy@CCCC"), COLOUR_WHITE));
    boards_settle(*state);
    board_latest(far);
    assert_ok(far, club_join(far->club, &far->match, OWN));
    assert_ok(far, club_send_message(far->club, &far->match, OWN, "Hello"));
    assert_contains(agreed(state), "active [Ada@AAAA");
    assert_int_equal(store_remarks(club_store(B->club), REMARK_MESSAGE, 1).count, 0);
    assert_ok(A, club_messages(A->club, &A->match.game, OWN, &said));
    assert_string_equal(said.rows[0].author_name, "Cy@CCCC");
    remarks_free(&said);
}

TEST(the_movers_board_says_whether_a_repetition_ends_the_game)
{
    fixture_set(B, "draw_claims", "1");
    boards_start_game(*state, NULL);
    boards_play(*state, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_contains(agreed(state), "active");
    boards_play(*state, "Nf3");
    assert_contains(agreed(state), "1/2-1/2 repetition");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        boards_test(a_game_is_rated_alike_from_the_ratings_of_its_start),
        boards_test(a_move_that_crosses_a_resignation_stands_and_so_does_the_resignation),
        boards_test(a_mate_outranks_the_draw_that_it_crosses),
        boards_test(a_draw_offer_lapses_when_a_move_crosses_it),
        boards_test(two_draw_offers_that_cross_are_a_draw),
        boards_test(of_two_resignations_the_one_of_the_side_to_move_counts),
        boards_test(a_take_back_is_granted_unless_a_move_crosses_it),
        boards_test(a_board_without_take_backs_declines_one_for_its_player),
        boards_test(the_offering_board_seats_the_first_join_to_reach_it),
        boards_test(a_player_who_is_renamed_keeps_the_offer_and_leaves_no_double),
        boards_test(a_visitor_is_announced_and_can_be_challenged),
        boards_test(a_challenge_to_nobody_is_declined),
        boards_test(a_ruling_outranks_play_and_the_offering_board_wins_a_tie),
        boards_test(time_on_the_way_is_free_and_an_extension_arrives_once),
        boards_test(a_restored_board_gets_its_own_moves_and_messages_back),
        boards_test(a_move_made_again_after_a_restore_yields_to_the_one_that_was_answered),
        boards_test(a_forfeit_falls_when_the_late_players_lost_move_comes_back),
        boards_test(a_conditional_move_answers_one_from_another_board),
        boards_test(deleting_a_player_cancels_the_game_on_both_boards),
        boards_test(a_watcher_sees_the_games_and_can_touch_none),
        boards_test(a_watcher_that_calls_its_own_link_watch_only_still_sees_the_games),
        boards_test(two_boards_play_through_a_hub_that_cannot_read_their_messages),
        boards_test(the_movers_board_says_whether_a_repetition_ends_the_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
