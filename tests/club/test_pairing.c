#include "../support/club_fixture.h"
#include "../support/play.h"

#include <stdio.h>

static int64_t joinable(struct club_fixture *f, int64_t player)
{
    int64_t count;

    assert_ok(f, club_count_games(f->club, &(struct game_filter){.joinable_by = player}, &count));
    return count;
}

TEST(an_open_game_goes_to_the_first_who_joins)
{
    struct club_fixture *f = *state;
    struct match late = {0};

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_BLACK));
    assert_ok(f, club_load_match(f->club, 1, &late));
    assert_int_equal(joinable(f, ADA), 0);
    assert_int_equal(joinable(f, CY), 1);
    assert_refused(f, club_join(f->club, &f->match, ADA), CLUB_SELF, "two different players");
    assert_refused(f, club_resign(f->club, &f->match, ADA), CLUB_NOT_STARTED, "not started");
    club_fixture_pass_days(2);
    assert_ok(f, club_join(f->club, &f->match, BO));
    assert_string_equal(f->match.game.seat[WHITE].name, "Bo");
    assert_int_equal(f->match.game.turn_at, club_fixture_now);
    assert_int_equal(fixture_waiting(f, BO), 1);
    assert_int_equal(fixture_waiting(f, ADA), 0);
    assert_string_equal(fixture_telegrams(f, ADA), "Game 1: Bo joined. You have Black.\n");
    assert_refused(f, club_join(f->club, &late, CY), CLUB_NOT_OPEN, "no longer open");
    assert_int_equal(late.game.status, GAME_ACTIVE);
    assert_refused(f, club_withdraw(f->club, &late, ADA), CLUB_NOT_OPEN, "");
    match_free(&late);
}

TEST(a_challenge_is_for_one_player)
{
    struct club_fixture *f = *state;

    assert_refused(f, fixture_offer(f, ADA, ADA, COLOUR_WHITE), CLUB_SELF, "");
    assert_refused(f, fixture_offer(f, ADA, 99, COLOUR_WHITE), CLUB_NO_PLAYER, "");
    assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_WHITE));
    assert_string_equal(fixture_telegrams(f, BO), "Game 1: Ada challenges you.\n");
    assert_int_equal(fixture_waiting(f, BO), 1);
    assert_int_equal(joinable(f, CY), 0);
    assert_refused(f, club_join(f->club, &f->match, CY), CLUB_NOT_INVITED, "someone else");
    assert_refused(f, club_decline(f->club, &f->match, CY), CLUB_NOT_YOUR_GAME, "");
    assert_ok(f, club_join(f->club, &f->match, BO));
    assert_string_equal(fixture_telegrams(f, ADA),
                        "Game 1: Bo accepted your challenge. You have White.\n");
    assert_int_equal(f->match.game.awaited, ADA);
}

TEST(declining_and_withdrawing_cancel_unrated)
{
    struct club_fixture *f = *state;

    assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_WHITE));
    assert_refused(f, club_decline(f->club, &f->match, ADA), CLUB_NO_OFFER, "");
    assert_ok(f, club_decline(f->club, &f->match, BO));
    assert_int_equal(f->match.game.status, GAME_CANCELLED);
    assert_string_equal(fixture_telegrams(f, ADA), "Game 1: Bo declined your challenge.\n");

    assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_BLACK));
    assert_refused(f, club_withdraw(f->club, &f->match, BO), CLUB_NOT_CREATOR, "");
    assert_ok(f, club_withdraw(f->club, &f->match, ADA));
    assert_contains(fixture_telegrams(f, BO), "Game 2: Ada withdrew the challenge.\n");
    assert_refused(f, club_join(f->club, &f->match, BO), CLUB_NOT_OPEN, "");
    assert_int_equal(fixture_waiting(f, BO), 0);
    assert_int_equal(fixture_standing(f, ADA).rating, 1400);
}

TEST(the_lot_gives_either_colour)
{
    struct club_fixture *f = *state;
    bool drawn[SIDE_COUNT] = {false, false};

    f->home.config.max_games = 64;
    for (int i = 0; i < 64 && !(drawn[WHITE] && drawn[BLACK]); i++) {
        assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_BY_LOT));
        assert_ok(f, club_join(f->club, &f->match, BO));
        assert_int_equal(game_opponent(&f->match.game, ADA)->player, BO);
        assert_int_equal(f->match.game.awaited, f->match.game.seat[WHITE].player);
        drawn[game_side_of(&f->match.game, ADA)] = true;
    }
    assert_true(drawn[WHITE] && drawn[BLACK]);
}

TEST(max_games_counts_unfinished_games_but_not_challenges_received)
{
    struct club_fixture *f = *state;

    f->home.config.max_games = 1;
    assert_ok(f, fixture_offer(f, CY, BO, COLOUR_WHITE));
    assert_ok(f, fixture_offer(f, ADA, BO, COLOUR_WHITE));
    assert_refused(f, fixture_offer(f, ADA, 0, COLOUR_WHITE), CLUB_TOO_MANY_GAMES,
                   "You have 1 unfinished game, and the limit is 1.");
    assert_ok(f, club_join(f->club, &f->match, BO));
    fixture_load(f, 1);
    assert_refused(f, club_join(f->club, &f->match, BO), CLUB_TOO_MANY_GAMES, "");
    fixture_load(f, 2);
    assert_ok(f, club_resign(f->club, &f->match, ADA));
    fixture_load(f, 1);
    assert_ok(f, club_join(f->club, &f->match, BO));
    assert_int_equal(fixture_pair(f, BO, CY, NULL), 3);
}

TEST(no_games_allowed_makes_a_special_section_and_ends_none)
{
    struct club_fixture *f = *state;
    const char *words = "This is a Special section. You can't start games";

    fixture_pair(f, ADA, BO, NULL);
    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    f->home.config.max_games = 0;
    assert_refused(f, club_join(f->club, &f->match, CY), CLUB_SPECIAL_SECTION, words);
    assert_refused(f, fixture_offer(f, CY, 0, COLOUR_WHITE), CLUB_SPECIAL_SECTION, words);
    fixture_load(f, 1);
    fixture_play(f, "e4");
    fixture_set(f, "max_games", "1");
    assert_ok(f, fixture_offer(f, CY, 0, COLOUR_WHITE));
}

TEST(min_security_holds_for_both_sides_but_not_the_local_sysop)
{
    struct club_fixture *f = *state;
    struct player player;

    fixture_set(f, "min_security", "50");
    assert_ok(f, club_admit(f->club, &(struct arrival){"Ada", "1", 50, "DOOR.SYS"}, NULL, &player));
    assert_ok(f, club_admit(f->club, &(struct arrival){"Bo", "2", 49, "DOOR.SYS"}, NULL, &player));
    assert_refused(f, fixture_offer(f, BO, 0, COLOUR_WHITE), CLUB_LOW_SECURITY,
                   "Bo needs security level 50 to play in OPEN.");
    assert_refused(f, fixture_offer(f, ADA, BO, COLOUR_WHITE), CLUB_LOW_SECURITY, "Bo needs");
    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_refused(f, club_join(f->club, &f->match, BO), CLUB_LOW_SECURITY, "");
    assert_ok(f, club_admit(f->club, &(struct arrival){f->home.config.sysop, "3", 5, "DOOR.SYS"},
                            NULL, &player));
    assert_refused(f, club_join(f->club, &f->match, player.id), CLUB_LOW_SECURITY, "");
    assert_ok(f, club_admit_sysop(f->club, &player));
    assert_ok(f, club_join(f->club, &f->match, player.id));
}

TEST(a_banned_players_offer_cannot_be_taken_and_is_not_listed)
{
    struct club_fixture *f = *state;

    assert_ok(f, fixture_offer(f, ADA, 0, COLOUR_WHITE));
    assert_ok(f, club_ban_player(f->club, ADA, true));
    assert_refused(f, club_join(f->club, &f->match, BO), CLUB_BANNED, "Ada");
    assert_int_equal(joinable(f, BO), 0);
}

TEST(a_section_without_its_folder_is_hidden_and_frozen)
{
    struct club_fixture *f = *state;
    const char *folder = scratch_path(f->scratch, "home/sections/OPEN");
    const char *aside = scratch_path(f->scratch, "aside");
    int64_t id = fixture_pair(f, ADA, BO, NULL);

    assert_int_equal(rename(folder, aside), 0);
    assert_int_equal(fixture_waiting(f, ADA), 0);
    assert_refused(f, club_load_match(f->club, id, &f->match), CLUB_BAD_SECTION, "no section OPEN");
    assert_refused(f, club_resign(f->club, &f->match, ADA), CLUB_BAD_SECTION, "no section OPEN");
    assert_refused(f, fixture_offer(f, ADA, 0, COLOUR_WHITE), CLUB_BAD_SECTION, "");
    assert_refused(f, club_pair(f->club, &f->open, ADA, BO, NULL, &id), CLUB_BAD_SECTION, "");
    assert_int_equal(rename(aside, folder), 0);
    assert_int_equal(fixture_waiting(f, ADA), 1);
    fixture_play(f, "e4");
}

TEST(a_tournament_section_has_no_single_games)
{
    struct club_fixture *f = *state;
    struct section section;

    scratch_write(f->scratch, "home/sections/TOURN1/section.cfg", "");
    assert_ok(f, club_section(f->club, "tourn1", &section));
    assert_refused(f, club_may_start(f->club, ADA, &section), CLUB_SECTION_CLOSED, "tournament");
}

static enum club_result pair_from(struct club_fixture *f, const char *fen, bool chess960)
{
    struct position start = variant_from(fen, chess960);
    int64_t id;

    return club_pair(f->club, &f->open, ADA, BO, &start, &id);
}

TEST(the_sysop_pairs_from_any_playable_position)
{
    struct club_fixture *f = *state;

    assert_refused(f, pair_from(f, "7k/5Q2/6K1/8/8/8/8/8 b", false), CLUB_BAD_START, "stalemate");
    assert_refused(f, pair_from(f, "1k6/8/8/8/8/8/8/RK6 w A", true), CLUB_BAD_START, "Chess960");
    fixture_pair(f, ADA, BO, "7k/8/8/8/8/8/8/RK6 b - - 0 9");
    assert_int_equal(f->match.game.awaited, BO);
    assert_string_equal(fixture_telegrams(f, BO),
                        "Game 1: The sysop paired you with Ada. You have Black.\n");
    fixture_play(f, "Kg8");
    assert_string_equal(f->match.game.fen, "6k1/8/8/8/8/8/8/RK6 w - - 1 10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(an_open_game_goes_to_the_first_who_joins),
        club_test(a_challenge_is_for_one_player),
        club_test(declining_and_withdrawing_cancel_unrated),
        club_test(the_lot_gives_either_colour),
        club_test(max_games_counts_unfinished_games_but_not_challenges_received),
        club_test(no_games_allowed_makes_a_special_section_and_ends_none),
        club_test(min_security_holds_for_both_sides_but_not_the_local_sysop),
        club_test(a_banned_players_offer_cannot_be_taken_and_is_not_listed),
        club_test(a_section_without_its_folder_is_hidden_and_frozen),
        club_test(a_tournament_section_has_no_single_games),
        club_test(the_sysop_pairs_from_any_playable_position),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
