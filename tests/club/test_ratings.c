#include "../../src/club/internal.h"
#include "../../src/store/sql.h"
#include "../support/club_fixture.h"
#include "zchess/chess/legal.h"

static void lose(struct club_fixture *f, int64_t game, int64_t loser)
{
    fixture_load(f, game);
    assert_ok(f, club_resign(f->club, &f->match, loser));
}

TEST(a_first_game_gives_1416_and_1384)
{
    struct club_fixture *f = *state;
    struct standings list;

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "f3 e5 g4 Qh4");
    assert_contains(fixture_telegrams(f, ADA), "Your rating is 1384 (-16).");
    assert_ok(f, club_add_player(f->club, "Di", &f->open, 1400));
    assert_ok(f, club_standings(f->club, &f->open, &list));
    assert_int_equal(list.count, 4);
    assert_string_equal(list.rows[0].name, "Bo");
    assert_int_equal(list.rows[0].rating, 1416);
    assert_int_equal(list.rows[0].score.wins, 1);
    assert_int_equal(list.rows[2].rank, 2);
    assert_int_equal(list.rows[3].rank, 4);
    assert_int_equal(list.rows[3].score.losses, 1);
    assert_int_equal(fixture_standing(f, ADA).rank, 4);
    free(list.rows);
}

TEST(overlapping_games_use_the_ratings_at_each_end)
{
    struct club_fixture *f = *state;
    const int64_t di = CY + 1;

    assert_ok(f, club_add_player(f->club, "Di", &f->open, 1384));
    fixture_pair(f, ADA, BO, NULL);
    fixture_pair(f, ADA, di, NULL);
    lose(f, 1, ADA);
    lose(f, 2, ADA);
    assert_int_equal(f->match.game.seat[WHITE].rating, 1384);
    assert_int_equal(fixture_standing(f, ADA).rating, 1368);
    assert_int_equal(fixture_standing(f, BO).rating, 1416);
    assert_int_equal(fixture_standing(f, di).rating, 1400);
    fixture_load(f, 1);
    assert_int_equal(f->match.game.seat[WHITE].rating, 1400);
    assert_int_equal(f->match.game.seat[WHITE].rating_after, 1384);
}

TEST(a_game_stays_on_the_list_that_it_began_on)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    fixture_set(f, "rating_list", "slow");
    lose(f, 1, ADA);
    assert_int_equal(fixture_standing(f, ADA).rank, 0);
    lose(f, fixture_pair(f, ADA, BO, NULL), BO);
    assert_int_equal(fixture_standing(f, ADA).rating, 1416);
    fixture_set(f, "rating_list", "OPEN");
    assert_int_equal(fixture_standing(f, ADA).rating, 1384);
}

TEST(a_player_is_added_once_and_within_the_bounds)
{
    struct club_fixture *f = *state;

    assert_refused(f, club_add_player(f->club, "Di", &f->open, 1199), CLUB_BAD_RATING, "1200");
    assert_refused(f, club_add_player(f->club, "Di", &f->open, 2801), CLUB_BAD_RATING, "2800");
    assert_refused(f, club_add_player(f->club, "ADA", &f->open, 2000), CLUB_NAME_TAKEN,
                   "Ada is already on the OPEN list.");
    assert_int_equal(fixture_standing(f, ADA).rating, 1400);
}

TEST(a_failure_part_way_leaves_the_game_and_ratings_as_they_were)
{
    struct club_fixture *f = *state;

    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "f3 e5 g4");
    assert_true(sql_script(f->club->store, "CREATE TEMP TRIGGER no_room BEFORE INSERT ON telegrams"
                                           " BEGIN SELECT raise(FAIL, 'no room'); END"));
    assert_refused(f, club_move(f->club, &f->match, BO, fixture_move(f, "Qh4"), false), CLUB_FAULT,
                   "no room");
    assert_int_equal(f->match.history.plies, 3);
    assert_int_equal(fixture_standing(f, BO).rating, 1400);
}

static void act_at_random(struct club_fixture *f, uint64_t *seed)
{
    static enum club_result (*const acts[])(struct club *, struct match *, int64_t) = {
        club_join,     club_join,    club_join,  club_draw,   club_draw,    club_takeback,
        club_takeback, club_decline, club_claim, club_resign, club_withdraw};
    const size_t act_count = sizeof acts / sizeof acts[0];
    int64_t player = ADA + unit_random(seed) % 3;
    size_t choice = unit_random(seed) % (act_count * 2);
    struct move_list legal;
    enum club_result result;

    legal_moves(history_now(&f->match.history), &legal);
    result = choice < act_count ? acts[choice](f->club, &f->match, player)
                                : club_move(f->club, &f->match, player,
                                            legal.moves[unit_random(seed) % legal.count], false);
    assert_int_not_equal(result, CLUB_FAULT);
}

static int64_t ask(struct club_fixture *f, const char *sql)
{
    int64_t answer = sql_number(f->club->store, sql, NULL);

    assert_ok(f, club_checked(f->club, CLUB_OK));
    return answer;
}

TEST(the_ledger_sums_to_the_standings_after_a_random_run)
{
    enum {
        AT_ONCE = 4
    };
    struct club_fixture *f = *state;
    int64_t games[AT_ONCE] = {0};
    uint64_t seed = 12;

    for (int step = 0; step < 1500; step++) {
        int64_t *game = &games[unit_random(&seed) % AT_ONCE];

        if (*game)
            fixture_load(f, *game);
        if (!*game || game_has_ended(&f->match.game))
            assert_ok(f,
                      fixture_offer(f, ADA + step % 3, 0, step % 2 ? COLOUR_WHITE : COLOUR_BLACK));
        *game = f->match.game.id;
        act_at_random(f, &seed);
    }
    assert_true(ask(f, "SELECT min(wins, losses, draws) FROM standings") > 0);
    assert_int_equal(ask(f, "SELECT count(*) FROM standings s WHERE (rating, wins, losses, draws) ="
                            " (SELECT sum(rating_after - rating_before), sum(wins), sum(losses),"
                            " sum(draws) FROM ledger WHERE player = s.player)"),
                     3);
    assert_int_equal(ask(f, "SELECT sum(rating) FROM standings"), 3 * 1400);
    assert_int_equal(ask(f, "SELECT sum(wins + losses + draws) FROM standings"),
                     2 * ask(f, "SELECT count(*) FROM games WHERE result > 0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_first_game_gives_1416_and_1384),
        club_test(overlapping_games_use_the_ratings_at_each_end),
        club_test(a_game_stays_on_the_list_that_it_began_on),
        club_test(a_player_is_added_once_and_within_the_bounds),
        club_test(a_failure_part_way_leaves_the_game_and_ratings_as_they_were),
        club_test(the_ledger_sums_to_the_standings_after_a_random_run),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
