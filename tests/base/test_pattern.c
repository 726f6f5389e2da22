#include "../support/unit.h"
#include "zchess/base/pattern.h"

static enum pattern_result search(const char *source, const char *text)
{
    struct pattern *pattern = NULL;
    struct fault fault;
    enum pattern_result result;

    assert_int_equal(pattern_compile(source, &pattern, &fault), STATUS_OK);
    result = pattern_search(pattern, text);
    pattern_free(pattern);
    return result;
}

TEST(a_search_is_unicode_and_ignores_case)
{
    assert_int_equal(search("müll", "Renée MÜLLER"), PATTERN_YES);
    assert_int_equal(search("^\\w{5}$", "Renée"), PATTERN_YES);
    assert_int_equal(search("(a)(d)(a)", "Ada"), PATTERN_YES);
    assert_int_equal(search("", "Ada"), PATTERN_YES);
    assert_int_equal(search("^da", "Ada"), PATTERN_NO);
}

TEST(a_bad_pattern_names_the_place_and_cause)
{
    struct pattern *pattern;
    struct fault fault;

    assert_int_equal(pattern_compile("ab(c", &pattern, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "position 4: missing closing parenthesis");
    assert_int_equal(pattern_compile("\xFF", &pattern, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "UTF-8");
}

TEST(the_length_limit_is_exact)
{
    char source[PATTERN_BYTES + 2] = {0};
    struct pattern *pattern;
    struct fault fault;

    memset(source, 'a', PATTERN_BYTES);
    assert_int_equal(search(source, source), PATTERN_YES);
    source[PATTERN_BYTES] = 'a';
    assert_int_equal(pattern_compile(source, &pattern, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "1000 bytes at most");
}

TEST(a_search_stops_at_the_step_and_depth_limits)
{
    char text[3001] = {0};

    assert_int_equal(search("^(a+)+$", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!"),
                     PATTERN_TOO_COSTLY);
    memset(text, 'a', sizeof text - 1);
    assert_int_equal(search("^(a|b)*$", text), PATTERN_TOO_COSTLY);
    assert_int_equal(search("^(a|b)*$", text + 2900), PATTERN_YES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_is_unicode_and_ignores_case),
        cmocka_unit_test(a_bad_pattern_names_the_place_and_cause),
        cmocka_unit_test(the_length_limit_is_exact),
        cmocka_unit_test(a_search_stops_at_the_step_and_depth_limits),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
