#include "../support/night.h"

static const char *bulletin(struct club_fixture *f, const char *name)
{
    char path[64];

    return scratch_read(f->scratch, text_format(path, sizeof path, "home/bulletins/%s", name));
}

static void play_some(struct club_fixture *f)
{
    fixture_pair(f, ADA, BO, NULL);
    fixture_play(f, "f3 e5 g4 Qh4");
    fixture_pair(f, CY, ADA, NULL);
    fixture_play(f, "e4");
}

TEST(each_bulletin_tells_its_news)
{
    struct club_fixture *f = *state;

    play_some(f);
    assert_lacks(night_run(f, 0), "warning");
    assert_contains(bulletin(f, "RATINGS_OPEN.TXT"),
                    "    1  Bo                                1416       1      1      0      0\r\n"
                    "    2  Cy ");
    assert_contains(bulletin(f, "RATINGS_REAL6.TXT"), "Nobody is on this list yet.");
    assert_contains(bulletin(f, "RESULTS.TXT"),
                    "2040-01-10  Ada               Bo                0-1      checkmate         2");
    assert_contains(bulletin(f, "PLAYING.TXT"), "2  OPEN     Cy                 Ada");
    assert_contains(bulletin(f, "CLIMBERS.TXT"), "+16    1416      1");
    assert_lacks(bulletin(f, "CLIMBERS.TXT"), "Ada");
    assert_contains(bulletin(f, "GAMEWEEK.TXT"), " 4  .  :  .  :  .  :  P  q\r\n");
    assert_contains(bulletin(f, "GAMEWEEK.TXT"), "1. f3 e5 2. g4 Qh4# 0-1");
    assert_contains(bulletin(f, "GAMEWEEK.HTML"), "<td>♛");
    assert_contains(bulletin(f, "GAMEWEEK.ANS"), "\x1B[0;30;43m q ");
    assert_lacks(bulletin(f, "GAMEWEEK.TXT"), "\x1B");
    assert_contains(night_run(f, 0), " bulletins=0 ");
    club_fixture_pass_days(8);
    night_run(f, 0);
    assert_contains(bulletin(f, "GAMEWEEK.TXT"), "No game has ended in the last seven days.");
}

TEST(a_name_stays_text_for_browsers_and_hosts)
{
    struct club_fixture *f = *state;

    assert_ok(f, club_rename_player(f->club, BO, "<b>&é|07@HANGUP@%UN{red}"));
    night_run(f, 0);
    assert_contains(bulletin(f, "RATINGS_OPEN.HTML"), "&lt;b&gt;&amp;é|07@HANGUP@%UN{red}");
    assert_contains(bulletin(f, "RATINGS_OPEN.ANS"), "<b>&\x82\xB3"
                                                     "07?HANGUP@?UN{red}");
}

TEST(games_of_a_restricted_section_are_not_published)
{
    struct club_fixture *f = *state;

    play_some(f);
    fixture_set(f, "min_security", "50");
    night_run(f, 0);
    assert_lacks(bulletin(f, "RESULTS.TXT"), "Ada");
    assert_lacks(bulletin(f, "PLAYING.TXT"), "Ada");
    assert_lacks(bulletin(f, "GAMEWEEK.TXT"), "Ada");
}

TEST(the_sysops_template_is_used_however_it_was_saved)
{
    struct club_fixture *f = *state;

    night_run(f, 0);
    assert_contains(bulletin(f, "ratings.tpl"), "{each 1000}");
    scratch_write(
        f->scratch, "home/bulletins/ratings.tpl",
        "; mine\r\n\xC9 {{{ LIST }}\r\n  {EACH 2} \r\n{Name:2}|{rating : >6}\r\n{End}\r\n\x1A");
    assert_lacks(night_run(f, 0), "warning");
    assert_string_equal(bulletin(f, "RATINGS_OPEN.TXT"),
                        "\xC9 {OPEN}\r\nA>|  1400\r\nBo|  1400\r\n");
}

TEST(a_mistake_names_its_line_and_the_original_is_used)
{
    struct club_fixture *f = *state;
    static const char *const cases[][2] = {
        {"Top\n{lsit}\n", "line 2: {lsit} cannot stand here. There are the colours and {bbs}"},
        {"{name}\n", "line 1: {name} belongs between {each} and {end}"},
        {"\n\n{each}\n{name}\n", "line 3: this {each} has no {end}"},
        {"{each}\n{each}\n", "line 2: the order is"},
        {"{end}\n", "line 1: the order is"},
        {"{each 0}\n{end}\n", "line 1: the number of rows"},
        {"{list:201}\n", "line 1: a width"},
        {"a { b\n", "line 1: a { is never closed"},
        {"\x1B[31m\n", "line 1: it has a control character"},
        {"", "is empty"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_write(f->scratch, "home/bulletins/ratings.tpl", cases[i][0]);
        assert_contains(night_run(f, 0), cases[i][1]);
        assert_contains(bulletin(f, "RATINGS_OPEN.TXT"), "Chess ratings: OPEN");
        assert_string_equal(bulletin(f, "ratings.tpl"), cases[i][0]);
    }
}

TEST(unread_telegrams_are_copied_to_synchronet_once)
{
    struct club_fixture *f = *state;
    const char *path = "sbbs/msgs/0012.msg";
    struct player player;

    assert_ok(f,
              club_admit(f->club, &(struct arrival){"Ada", "12", 50, "DOOR32.SYS"}, NULL, &player));
    assert_ok(f, club_rename_player(f->club, BO, "@HANGUP@"));
    fixture_pair(f, ADA, CY, NULL);
    fixture_telegrams(f, ADA);
    fixture_pair(f, ADA, BO, NULL);
    text_copy(f->home.config.synchronet_data, SETTING_BYTES, "../sbbs");
    assert_contains(night_run(f, 0), "warning: There is no folder");
    scratch_write(f->scratch, path, "Mail from Cy\r\n");
    assert_contains(night_run(f, NIGHT_DRY_RUN), " telegrams_forwarded=1 ");
    night_run(f, 0);
    assert_string_equal(scratch_read(f->scratch, path),
                        "Mail from Cy\r\nZCHESS, Jan 10 12:00: Game 2: The sysop paired you with "
                        "?HANGUP@. You have White.\r\n");
    scratch_write(f->scratch, path, "");
    night_run(f, 0);
    assert_string_equal(scratch_read(f->scratch, path), "");

    fixture_pair(f, ADA, CY, NULL);
    assert_ok(f,
              club_admit(f->club, &(struct arrival){"Dee", "12", 50, "DOOR32.SYS"}, NULL, &player));
    assert_contains(night_run(f, 0), " telegrams_forwarded=0 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        club_test(each_bulletin_tells_its_news),
        club_test(a_name_stays_text_for_browsers_and_hosts),
        club_test(games_of_a_restricted_section_are_not_published),
        club_test(the_sysops_template_is_used_however_it_was_saved),
        club_test(a_mistake_names_its_line_and_the_original_is_used),
        club_test(unread_telegrams_are_copied_to_synchronet_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
