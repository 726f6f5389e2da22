/* Output for terminals that only scroll. */
#include "../support/unit.h"
#include "zchess/term/scroll.h"

static void check_print(struct scroll *scroll, const char *body, const char *notice,
                        const char *prompt, const char *expected)
{
    struct buf out = {0};

    scroll_print(scroll, body, notice, prompt, &out);
    assert_string_equal(buf_text(&out), expected);
    buf_free(&out);
}

static void check_end(struct scroll *scroll, const char *expected)
{
    struct buf out = {0};

    scroll_end(scroll, &out);
    assert_string_equal(buf_text(&out), expected);
    buf_free(&out);
}

TEST(a_page_is_printed_once_until_it_changes_or_is_forgotten)
{
    struct scroll scroll = {0};

    check_print(&scroll, "Menu\none\n", "", "> ", "\r\nMenu\r\none\r\n> ");
    check_print(&scroll, "Menu\none\n", "", "> ", "");
    check_print(&scroll, "Menu\ntwo\n", "", "> ", "\r\n\r\nMenu\r\ntwo\r\n> ");
    scroll_forget(&scroll);
    check_print(&scroll, "Menu\ntwo\n", "", "> ", "\r\n\r\nMenu\r\ntwo\r\n> ");
    check_end(&scroll, "\r\n");
    check_end(&scroll, "");
}

TEST(typing_is_echoed_and_erased_in_place)
{
    struct scroll scroll = {.utf8 = true};

    check_print(&scroll, "", "", "> e", "> e");
    check_print(&scroll, "", "", "> e4", "4");
    check_print(&scroll, "", "", "> é", "\b \b\b \bé");
    check_print(&scroll, "", "", "> è", "\b \bè");
    check_print(&scroll, "", "", "> è将", "将");
    check_print(&scroll, "", "", "> è", "\b \b\b \b");
    check_end(&scroll, "\r\n");
}

TEST(a_notice_has_its_own_line_and_the_prompt_comes_again)
{
    struct scroll scroll = {0};

    check_print(&scroll, "", "", "> Nf", "> Nf");
    check_print(&scroll, "", "Still there?", "> Nf", "\r\nStill there?\r\n> Nf");
    check_end(&scroll, "\r\n");
}

TEST(an_ended_line_keeps_what_was_typed)
{
    struct scroll scroll = {0};
    struct buf out = {0};

    check_print(&scroll, "", "", "> e4", "> e4");
    scroll_end_line(&scroll, &out);
    scroll_end_line(&scroll, &out);
    assert_string_equal(buf_text(&out), "\r\n");
    check_print(&scroll, "", "", "> ", "> ");
    check_end(&scroll, "\r\n");
    buf_free(&out);
}

TEST(a_reader_gets_only_the_new_lines_of_the_same_page)
{
    struct scroll scroll = {.new_lines_only = true};

    check_print(&scroll, "Game 1\nAda\nWait on\n", "", "", "\r\nGame 1\r\nAda\r\nWait on\r\n");
    check_print(&scroll, "Game 1\nAda\nWait\n", "", "", "Wait\r\n");
    check_print(&scroll, "Game 1\nAda\n", "", "", "");
    check_print(&scroll, "Game 12\nAda\n", "", "", "\r\nGame 12\r\nAda\r\n");
    check_end(&scroll, "");
}

TEST(control_characters_are_dropped)
{
    struct scroll scroll = {.utf8 = true};

    check_print(&scroll, "a\x1b[m\r\n", "b\a\xC2\x9B", "c\x7f", "\r\na[m\r\nb\r\nc");
    check_end(&scroll, "\r\n");
}

TEST(ascii_keeps_the_width_of_what_it_replaces)
{
    struct scroll scroll = {0};

    check_print(&scroll, "Renée─将|\n", "", "", "\r\nRenee-??|\r\n");
    check_end(&scroll, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_is_printed_once_until_it_changes_or_is_forgotten),
        cmocka_unit_test(typing_is_echoed_and_erased_in_place),
        cmocka_unit_test(a_notice_has_its_own_line_and_the_prompt_comes_again),
        cmocka_unit_test(an_ended_line_keeps_what_was_typed),
        cmocka_unit_test(a_reader_gets_only_the_new_lines_of_the_same_page),
        cmocka_unit_test(control_characters_are_dropped),
        cmocka_unit_test(ascii_keeps_the_width_of_what_it_replaces),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
