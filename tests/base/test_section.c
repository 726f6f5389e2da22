#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/section.h"

#include <sys/stat.h>

/* Its path belongs to the scratch, so it is not freed. */
static struct home home_in(struct scratch *scratch)
{
    struct home home = {.path = (char *)scratch_path(scratch, "")};

    config_init(&home.config);
    return home;
}

static void make_folder(struct scratch *scratch, const char *name)
{
    struct fault fault;

    assert_int_equal(folder_make(scratch_path(scratch, name), 0755, &fault), STATUS_OK);
}

static struct section load(const struct home *home, const char *name)
{
    struct section section;
    struct fault fault;

    if (section_load(&section, home, name, NULL, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return section;
}

TEST(the_name_sets_the_defaults)
{
    static const struct {
        const char *name;
        const char *list;
        enum section_kind kind;
        int minutes;
    } cases[] = {
        {"OPEN", "OPEN", SECTION_CORRESPONDENCE, 0}, {"open1", "OPEN", SECTION_CORRESPONDENCE, 0},
        {"REAL1", "REAL1", SECTION_REAL_TIME, 5},    {"REAL2", "REAL2", SECTION_REAL_TIME, 10},
        {"REAL3", "REAL3", SECTION_REAL_TIME, 20},   {"REAL4", "REAL4", SECTION_REAL_TIME, 40},
        {"REAL5", "REAL5", SECTION_REAL_TIME, 60},   {"Real6", "REAL6", SECTION_REAL_TIME, 120},
        {"REAL10", "REAL10", SECTION_REAL_TIME, 30}, {"TOURN1", "OPEN", SECTION_TOURNAMENT, 0},
        {"TOUR", "OPEN", SECTION_TOURNAMENT, 0},
    };
    struct home home = home_in(*state);

    home.config.max_games = 7;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct section section;
        struct fault fault;

        assert_int_equal(section_init(&section, &home, cases[i].name, &fault), STATUS_OK);
        assert_int_equal(section.kind, cases[i].kind);
        assert_int_equal(section.clock_seconds, cases[i].minutes * 60);
        assert_string_equal(section.rating_list, cases[i].list);
        assert_int_equal(section.takebacks, cases[i].kind != SECTION_REAL_TIME);
        assert_int_equal(section.max_games, 7);
    }
}

TEST(other_names_are_refused)
{
    static const char *const names[] = {"",       "BLITZ", "OPEN/..",
                                        "OPEN 1", "OPENÉ", "OPEN5678901234567"};
    struct home home = home_in(*state);

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct fault fault;
        bool made;

        assert_int_equal(section_create(&home, names[i], &made, &fault), STATUS_REFUSED);
        assert_contains(fault.text, "is not a section name");
    }
    assert_false(file_exists(scratch_path(*state, "sections")));
}

TEST(a_folder_in_any_case_is_enough)
{
    struct home home = home_in(*state);
    struct section_names names;
    struct section section;
    struct fault fault;

    assert_int_equal(section_load(&section, &home, "real3", NULL, &fault), STATUS_REFUSED);
    assert_string_equal(fault.text, "this door has no section REAL3");
    make_folder(*state, "sections/real3");
    make_folder(*state, "sections/REAL10");
    make_folder(*state, "sections/OPEN");
    make_folder(*state, "sections/open");
    make_folder(*state, "sections/OPEN.old");
    scratch_write(*state, "sections/OPEN2", "a file");
    assert_int_equal(load(&home, "Real3").clock_seconds, 1200);

    names = section_list(&home);
    assert_int_equal(names.count, 3);
    assert_string_equal(names.name[0], "OPEN");
    assert_string_equal(names.name[1], "REAL3");
    assert_string_equal(names.name[2], "REAL10");
    free(names.name);
}

TEST(the_file_overrides_the_name)
{
    struct home home = home_in(*state);
    struct section section;

    scratch_write(*state, "sections/REAL1/SECTION.CFG",
                  "title = Slow  # for now\r\n\r\nclock_seconds=0\r\nrating_list = \"slow\"\r\n"
                  "takebacks = yes\r\n# max_games = 9\r\nmax_games = 2\r\nmin_security = 50\r\n");
    section = load(&home, "REAL1");
    assert_string_equal(section.title, "Slow");
    assert_int_equal(section.kind, SECTION_CORRESPONDENCE);
    assert_string_equal(section.rating_list, "SLOW");
    assert_int_equal(section.takebacks, 1);
    assert_int_equal(section.max_games, 2);
    assert_int_equal(section.min_security, 50);
}

TEST(a_bad_value_is_named_and_can_be_mended)
{
    struct home home = home_in(*state);
    struct section section;
    struct fault fault;

    scratch_write(*state, "sections/OPEN/section.cfg", "; mine\ndraw_claims = 2\n");
    assert_int_equal(section_load(&section, &home, "OPEN", NULL, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "OPEN/section.cfg line 2: draw_claims must be 1 (yes) or 0 (no)");
    assert_int_equal(section_save(&home, "open", "draw_claims", "on", &fault), STATUS_OK);
    assert_string_equal(scratch_read(*state, "sections/OPEN/section.cfg"),
                        "; mine\ndraw_claims = 1\n");
}

TEST(creating_is_for_the_group_and_never_overwrites)
{
    struct home home = home_in(*state);
    mode_t mask = umask(077);
    struct fault fault;
    struct stat info;
    bool made;

    assert_int_equal(section_create(&home, "real2", &made, &fault), STATUS_OK);
    umask(mask);
    assert_true(made);
    assert_int_equal(stat(scratch_path(*state, "sections"), &info), 0);
    assert_int_equal(info.st_mode & 07777, 02775);
    assert_int_equal(section_save(&home, "REAL2", "clock_seconds", "7", &fault), STATUS_OK);
    assert_int_equal(section_create(&home, "REAL2", &made, &fault), STATUS_OK);
    assert_false(made);
    assert_int_equal(load(&home, "REAL2").clock_seconds, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_name_sets_the_defaults),
        scratch_test(other_names_are_refused),
        scratch_test(a_folder_in_any_case_is_enough),
        scratch_test(the_file_overrides_the_name),
        scratch_test(a_bad_value_is_named_and_can_be_mended),
        scratch_test(creating_is_for_the_group_and_never_overwrites),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
