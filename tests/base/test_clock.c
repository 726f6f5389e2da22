#include "../support/unit.h"
#include "zchess/base/clock.h"

#include <time.h>

static const int64_t new_year_2040 = 2208988800;

static int live_five_hours_west(void **state)
{
    (void)state;
    setenv("TZ", "EST5", 1);
    tzset();
    return 0;
}

TEST(each_style_is_local_or_utc_and_passes_2038)
{
    char out[TIME_BYTES];

    assert_string_equal(clock_format(new_year_2040, CLOCK_DATE, out), "2039-12-31");
    assert_string_equal(clock_format(new_year_2040, CLOCK_STAMP, out), "2039-12-31 19:00:00");
    assert_string_equal(clock_format(new_year_2040, CLOCK_SHORT, out), "Dec 31 19:00");
    assert_string_equal(clock_format(new_year_2040, CLOCK_PGN_DATE, out), "2040.01.01");
    assert_string_equal(clock_format(new_year_2040, CLOCK_ISO_8601, out), "2040-01-01T00:00:00Z");
    assert_string_equal(clock_format(INT64_MAX, CLOCK_DATE, out), "1900-01-01");
}

TEST(the_day_turns_at_local_midnight)
{
    int64_t midnight = new_year_2040 + (int64_t)5 * HOUR_SECONDS;

    assert_int_equal(clock_day(midnight - 1), 20391231);
    assert_int_equal(clock_day(midnight), 20400101);
}

TEST(spans_use_the_unit_that_hides_least)
{
    char out[TIME_BYTES];

    assert_string_equal(clock_format_span(-600, out), "0 minutes");
    assert_string_equal(clock_format_span(60, out), "1 minute");
    assert_string_equal(clock_format_span(5400, out), "90 minutes");
    assert_string_equal(clock_format_span(9000, out), "2 hours");
    assert_string_equal(clock_format_span((int64_t)60 * HOUR_SECONDS, out), "60 hours");
    assert_string_equal(clock_format_span((int64_t)14 * DAY_SECONDS - 5, out), "14 days");
    assert_string_equal(clock_format_span((int64_t)14 * DAY_SECONDS - 7200, out), "13 days");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_style_is_local_or_utc_and_passes_2038),
        cmocka_unit_test(the_day_turns_at_local_midnight),
        cmocka_unit_test(spans_use_the_unit_that_hides_least),
    };

    return cmocka_run_group_tests(tests, live_five_hours_west, NULL);
}
