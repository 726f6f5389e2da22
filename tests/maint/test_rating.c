#include "../support/night.h"

static void lose(struct club_fixture *f, int64_t game, int64_t player)
{
    fixture_load(f, game);
    assert_ok(f, club_resign(f->club, &f->match, player));
}

/* Report 12. */
TEST(waiting_games_are_rated_once_in_the_order_that_they_ended)
{
    struct club_fixture *f = *state;
    enum {
        DEE = CY + 1
    };

    f->home.config.rate_in_maint = 1;
    assert_ok(f, club_add_player(f->club, "Dee", &f->open, 1384));
    fixture_pair(f, ADA, DEE, NULL);
    fixture_pair(f, ADA, BO, NULL);
    lose(f, 2, ADA);
    lose(f, 1, ADA);
    assert_int_equal(fixture_standing(f, ADA).rating, 1400);
    assert_contains(fixture_telegrams(f, BO), "Bo won by resignation.\n");
    assert_contains(night_run(f, 0), " rated=2 ");
    assert_contains(night_run(f, 0), " rated=0 ");
    assert_int_equal(fixture_standing(f, ADA).rating, 1368);
    assert_int_equal(fixture_standing(f, BO).rating, 1416);
    assert_int_equal(fixture_standing(f, DEE).rating, 1400);
    assert_contains(fixture_telegrams(f, BO), "Your rating is 1416 (+16).");
}

TEST(games_still_waiting_when_the_setting_is_turned_off_are_rated)
{
    struct club_fixture *f = *state;

    f->home.config.rate_in_maint = 1;
    lose(f, fixture_pair(f, ADA, BO, NULL), ADA);
    f->home.config.rate_in_maint = 0;
    assert_lacks(night_run(f, 0), "warning");
    assert_int_equal(fixture_standing(f, BO).rating, 1416);
}

TEST(two_doors_share_a_list_and_each_maintains_its_own_games)
{
    struct club_fixture *f = *state;
    struct club_fixture *other;

    scratch_write(f->scratch, "other/ZCHESS.CFG",
                  "1\nSysop\nOther\n\n25\n2\nbulls\n../home/players\n");
    fixture_make_home(f->scratch, "other");
    other = fixture_open(f->scratch, "other");
    f->home.config.max_days = 2;
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "e4 e5 d4");
    fixture_pair(other, ADA, CY, NULL);
    fixture_play(other, "d4 d5 c4");
    club_fixture_pass_days(3);
    assert_contains(night_run(f, 0), " forfeits=1 ");
    assert_int_equal(fixture_standing(other, ADA).rating, 1416);
    assert_contains(night_run(other, 0), " forfeits=1 ");
    assert_int_equal(fixture_standing(f, ADA).rating, 1432);
    assert_contains(scratch_read(f->scratch, "other/bulls/RATINGS_OPEN.TXT"), "1432");
    assert_lacks(scratch_read(f->scratch, "other/bulls/RESULTS.TXT"), "Bo");
    assert_lacks(scratch_read(f->scratch, "other/sections/OPEN/GAMES.PGN"), "Bo");
    assert_lacks(scratch_read(f->scratch, "home/sections/OPEN/GAMES.PGN"), "Cy");
    fixture_close(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(waiting_games_are_rated_once_in_the_order_that_they_ended),
        club_test(games_still_waiting_when_the_setting_is_turned_off_are_rated),
        club_test(two_doors_share_a_list_and_each_maintains_its_own_games),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
