/* Callers with no drop file, options and daily time. */
#include "../support/club_fixture.h"

TEST(a_caller_signs_up_and_logs_in)
{
    struct club_fixture *f = *state;
    struct player player;

    assert_ok(f, club_ask_name(f->club, "Di"));
    assert_ok(f, club_sign_up(f->club, "Di", "pass wörd", &player));
    assert_contains(player.password_hash, "$argon2id$");
    assert_refused(f, club_ask_name(f->club, "DI"), CLUB_NEEDS_PASSWORD, "");
    assert_refused(f, club_sign_up(f->club, "di", "another", &player), CLUB_NAME_TAKEN, "taken");
    assert_ok(f, club_log_in(f->club, "di", "pass wörd", &player));
    assert_string_equal(player.name, "Di");
    assert_int_equal(fixture_standing(f, player.id).rating, 1400);
}

TEST(a_bad_password_makes_no_player)
{
    struct club_fixture *f = *state;
    char too_long[PASSWORD_MOST_CHARS + 2] = {0};
    struct player player;

    memset(too_long, 'x', PASSWORD_MOST_CHARS + 1);
    assert_refused(f, club_sign_up(f->club, "Di", "ééé", &player), CLUB_BAD_PASSWORD, "4 to 128");
    assert_refused(f, club_sign_up(f->club, "Di", too_long, &player), CLUB_BAD_PASSWORD, "4 to");
    assert_refused(f, club_sign_up(f->club, "Di", "ab\x1b[A", &player), CLUB_BAD_PASSWORD, "print");
    assert_refused(f, club_log_in(f->club, "Di", "ééé", &player), CLUB_NO_PLAYER, "");
}

TEST(a_player_with_no_password_cannot_be_claimed)
{
    struct club_fixture *f = *state;
    struct player player;

    assert_refused(f, club_ask_name(f->club, "Ada"), CLUB_NO_PASSWORD, "ask the sysop");
    assert_refused(f, club_log_in(f->club, "Ada", "", &player), CLUB_NO_PASSWORD, "");
    assert_refused(f, club_sign_up(f->club, "Ada", "mine", &player), CLUB_NO_PASSWORD, "");
}

TEST(the_sysops_name_is_reserved)
{
    struct club_fixture *f = *state;
    struct player player;

    assert_refused(f, club_sign_up(f->club, "SYSOP", "mine", &player), CLUB_NAME_RESERVED,
                   "local.sh");
    assert_ok(f, club_admit_sysop(f->club, &player));
    assert_string_equal(player.name, "Sysop");
    assert_refused(f, club_ask_name(f->club, "Ｓysop"), CLUB_NAME_RESERVED, "");
    f->home.config.sysop[0] = '\0';
    assert_refused(f, club_admit_sysop(f->club, &player), CLUB_BAD_NAME, "names no sysop");
}

static void guess_wrong(struct club_fixture *f)
{
    assert_refused(f, club_check_password(f->club, ADA, "guess"), CLUB_WRONG_PASSWORD, "");
}

static void assert_must_wait(struct club_fixture *f, int seconds)
{
    club_fixture_now += seconds - 1;
    assert_refused(f, club_check_password(f->club, ADA, "secret"), CLUB_TRY_LATER, "in 1 minute.");
    club_fixture_now++;
}

TEST(wrong_passwords_bring_doubling_waits)
{
    struct club_fixture *f = *state;
    struct player player;

    assert_ok(f, club_set_password(f->club, ADA, "secret"));
    for (int i = 0; i < PASSWORD_FREE_TRIES; i++)
        guess_wrong(f);
    for (int seconds = 30; seconds <= 960; seconds *= 2) {
        assert_must_wait(f, seconds);
        guess_wrong(f);
    }
    assert_must_wait(f, 960);
    /* A clock that is set back must not lengthen the wait. */
    club_fixture_pass_days(-1);
    assert_ok(f, club_log_in(f->club, "Ada", "secret", &player));
    assert_int_equal(player.failed_logins, 0);
    assert_int_equal(player.retry_at, 0);
}

TEST(options_are_kept)
{
    struct club_fixture *f = *state;
    struct player player;

    assert_ok(f,
              club_set_options(f->club, BO,
                               &(struct options){.display = DISPLAY_READER, .skip_opening = true}));
    assert_ok(f, club_find_player(f->club, "bo", &player));
    assert_int_equal(player.options.display, DISPLAY_READER);
    assert_true(player.options.skip_opening);
    assert_false(player.options.mouse || player.options.compact_board);
}

static int64_t seconds_left(struct club_fixture *f, int64_t player)
{
    int64_t seconds;

    assert_ok(f, club_seconds_left(f->club, player, &seconds));
    return seconds;
}

TEST(daily_minutes_add_up_and_start_again_at_midnight)
{
    struct club_fixture *f = *state;

    assert_int_equal(seconds_left(f, ADA), INT32_MAX);
    f->home.config.daily_minutes = 10;
    assert_ok(f, club_spend_seconds(f->club, ADA, 100));
    assert_ok(f, club_spend_seconds(f->club, ADA, 200));
    assert_ok(f, club_spend_seconds(f->club, ADA, -50));
    assert_int_equal(seconds_left(f, ADA), 300);
    assert_int_equal(seconds_left(f, BO), 600);
    assert_ok(f, club_spend_seconds(f->club, ADA, 400));
    club_fixture_now += 12 * 3600 - 1;
    assert_int_equal(seconds_left(f, ADA), 0);
    club_fixture_now++;
    assert_ok(f, club_spend_seconds(f->club, ADA, 1));
    assert_int_equal(seconds_left(f, ADA), 599);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(a_caller_signs_up_and_logs_in),
        club_test(a_bad_password_makes_no_player),
        club_test(a_player_with_no_password_cannot_be_claimed),
        club_test(the_sysops_name_is_reserved),
        club_test(wrong_passwords_bring_doubling_waits),
        club_test(options_are_kept),
        club_test(daily_minutes_add_up_and_start_again_at_midnight),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
