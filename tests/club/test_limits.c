/* Limits that the command line cannot reach quickly, each at its value and one beyond. The others
 * are in tests/limits/table.sh. */
#include "../support/teams.h"
#include "zchess/base/memory.h"
#include "zchess/files/third_party.h"
#include "zchess/rules/league_event.h"

/* Adds `filler` until the text has `len` bytes, and keeps it. */
static const char *padded(struct scratch *scratch, const char *start, char filler, size_t len)
{
    struct buf text = {0};

    buf_add_text(&text, start);
    while (text.len < len)
        buf_add_char(&text, filler);
    return scratch_keep(scratch, buf_take(&text));
}

static const char *load_addons(struct club_fixture *f, const char *text)
{
    struct fault fault = {""};
    struct addons addons;

    scratch_write(f->scratch, "home/3RDPARTY.DAT", text);
    if (third_party_load(f->home.path, &addons, &fault) == STATUS_OK)
        assert_int_equal(addons.count, 1);
    addons_free(&addons);
    return scratch_keep(f->scratch, memory_copy_text(fault.text));
}

TEST(the_list_of_add_ons_has_64_kib_and_titles_of_70_characters)
{
    struct club_fixture *f = *state;
    const size_t most = (size_t)64 * 1024;
    char entry[128];

    assert_string_equal(load_addons(f, padded(f->scratch, "0\nA\nrun", '\n', most)), "");
    assert_contains(load_addons(f, padded(f->scratch, "0\nA\nrun", '\n', most + 1)), "64 KiB");
    assert_string_equal(load_addons(f, text_format(entry, sizeof entry, "0\n%070d\nrun", 1)), "");
    assert_contains(load_addons(f, text_format(entry, sizeof entry, "0\n%071d\nrun", 1)),
                    "70 characters");
}

/* One of a kind that a later version may bring. */
static bool reads_event(struct scratch *scratch, size_t len)
{
    struct league_event event;
    bool taken = league_event_read(padded(scratch, "SUN 1 a later ", 'x', len), len, &event);

    league_event_free(&event);
    return taken;
}

TEST(an_event_has_32_kib)
{
    assert_true(reads_event(*state, (size_t)32 * 1024));
    assert_false(reads_event(*state, (size_t)32 * 1024 + 1));
}

static void say_line(struct club_fixture *f, int number)
{
    char text[16];

    club_fixture_now += 10;
    assert_ok(
        f, club_say_to_team(f->club, &f->match, ADA, text_format(text, sizeof text, "%d", number)));
}

static void expect_talk(struct club_fixture *f, const char *first)
{
    struct team_room room;

    assert_ok(f, club_team_room(f->club, &f->match, ADA, &room));
    assert_int_equal(room.talk.count, 1000);
    assert_string_equal(room.talk.rows[0].text, first);
    team_room_free(&room);
}

TEST(a_team_keeps_its_latest_1000_lines)
{
    struct club_fixture *f = *state;

    teams_start(f);
    for (int number = 1; number <= 1000; number++)
        say_line(f, number);
    expect_talk(f, "1");
    say_line(f, 1001);
    expect_talk(f, "2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(the_list_of_add_ons_has_64_kib_and_titles_of_70_characters),
        scratch_test(an_event_has_32_kib),
        club_test(a_team_keeps_its_latest_1000_lines),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
