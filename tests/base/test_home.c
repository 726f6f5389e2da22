#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/home.h"

#include <unistd.h>

static const char *locate(struct scratch *scratch, const char *option)
{
    return scratch_keep(scratch, home_locate(option));
}

static const char *real(struct scratch *scratch, const char *name)
{
    return scratch_keep(scratch, realpath(scratch_path(scratch, name), NULL));
}

TEST(each_source_of_the_home_outranks_the_next)
{
    const char *start = scratch_keep(*state, getcwd(NULL, 0));

    scratch_write(*state, "a/b/c/file", "");
    assert_int_equal(chdir(scratch_path(*state, "a/b")), 0);
    setenv("ZCHESS_HOME", "", 1);
    unsetenv("XDG_DATA_HOME");
    setenv("HOME", "/user", 1);
    assert_string_equal(locate(*state, NULL), "/user/.local/share/zchess");
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_string_equal(locate(*state, NULL), "/data/zchess");
    scratch_write(*state, "zchess.cfg", "");
    assert_string_equal(locate(*state, NULL), real(*state, ""));
    scratch_write(*state, "a/ZCHESS.CFG", "");
    assert_string_equal(locate(*state, NULL), real(*state, "a"));
    setenv("ZCHESS_HOME", "/named", 1);
    assert_string_equal(locate(*state, NULL), "/named");
    assert_string_equal(locate(*state, "c"), real(*state, "a/b/c"));
    assert_int_equal(chdir(start), 0);
}

TEST(a_folder_that_is_no_home_says_how_to_make_one)
{
    struct home home;
    struct fault fault;

    assert_int_equal(home_load(&home, scratch_path(*state, "none"), NULL, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "has no ZCHESS.CFG. Make a home there with `zchess setup`");
    home_free(&home);
}

TEST(paths_take_the_case_that_they_have_on_disk)
{
    struct home home;
    struct fault fault;

    scratch_write(*state, "zchess.cfg", "1\nAda\n");
    scratch_write(*state, "data/Players/file", "");
    assert_int_equal(home_load(&home, scratch_path(*state, ""), NULL, &fault), STATUS_OK);
    assert_string_equal(home.config.sysop, "Ada");
    assert_string_equal(scratch_keep(*state, home_resolve(&home, "DATA/PLAYERS/New")),
                        scratch_path(*state, "data/Players/New"));
    assert_string_equal(scratch_keep(*state, home_resolve(&home, scratch_path(*state, "DATA"))),
                        scratch_path(*state, "data"));
    home_free(&home);
}

TEST(a_missing_or_damaged_id_says_what_to_do)
{
    struct home home = {.path = strdup(scratch_path(*state, ""))};
    char id[HOME_ID_CHARS + 1];
    struct fault fault;

    assert_int_equal(home_read_id(&home, id, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "ZCHESS.ID is missing. Run `zchess setup --defaults`");
    scratch_write(*state, HOME_ID_FILE, "0123\n");
    assert_int_equal(home_read_id(&home, id, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "ZCHESS.ID is damaged");
    scratch_write(*state, HOME_ID_FILE, "0123456789abcdef0123456789abcdef \r\n");
    assert_int_equal(home_read_id(&home, id, &fault), STATUS_OK);
    assert_string_equal(id, "0123456789abcdef0123456789abcdef");
    home_free(&home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_source_of_the_home_outranks_the_next),
        scratch_test(a_folder_that_is_no_home_says_how_to_make_one),
        scratch_test(paths_take_the_case_that_they_have_on_disk),
        scratch_test(a_missing_or_damaged_id_says_what_to_do),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
