/* The cell buffer. */
#include "../support/unit.h"
#include "zchess/term/screen.h"

#define RED STYLE(INK_RED, INK_BLUE)

/* The second cell of a wide character is given as '_'. */
static void check_row(const struct screen *screen, int y, const char *expected)
{
    struct buf row = {0};

    for (int x = 0; x < screen->width; x++) {
        uint32_t rune = screen_cell(screen, x, y)->rune;

        buf_add_rune(&row, rune == CELL_RIGHT_HALF ? '_' : rune);
    }
    assert_string_equal(buf_text(&row), expected);
    buf_free(&row);
}

static void check_fitted(const char *text, int width, const char *expected)
{
    struct buf out = {0};

    screen_add_fitted(&out, text, width);
    assert_string_equal(buf_text(&out), expected);
    buf_free(&out);
}

TEST(what_falls_outside_is_dropped)
{
    struct screen screen = {0};

    screen_reset(&screen, 4, 3);
    screen_fill(&screen, (struct area){-2, -2, 4, 3}, '#', RED);
    screen_fill(&screen, (struct area){3, 2, 9, 9}, '#', RED);
    screen_text(&screen, -2, 1, 9, RED, "abc");
    screen_text(&screen, 4, 1, 9, RED, "right");
    screen_text(&screen, 0, 3, 9, RED, "below");
    check_row(&screen, 0, "##  ");
    check_row(&screen, 1, "c   ");
    check_row(&screen, 2, "   #");
    assert_int_equal(screen_cell(&screen, 0, 1)->style.paper, INK_BLUE);
    assert_int_equal(screen_cell(&screen, 1, 1)->style.paper, INK_BLACK);
    screen_free(&screen);
}

TEST(text_that_is_cut_ends_in_a_mark)
{
    struct screen screen = {0};

    screen_reset(&screen, 6, 4);
    assert_int_equal(screen_text(&screen, 1, 0, 4, RED, "café"), 5);
    assert_int_equal(screen_text(&screen, 1, 1, 4, RED, "cafés"), 5);
    assert_int_equal(screen_text(&screen, 3, 2, 9, RED, "café"), 6);
    assert_int_equal(screen_text(&screen, 3, 3, 0, RED, "café"), 3);
    check_row(&screen, 0, " café ");
    check_row(&screen, 1, " caf> ");
    check_row(&screen, 2, "   ca>");
    check_row(&screen, 3, "      ");
    screen_free(&screen);
}

TEST(a_wide_character_is_shown_whole_or_not_at_all)
{
    struct screen screen = {0};

    screen_reset(&screen, 7, 1);
    assert_int_equal(screen_text(&screen, 0, 0, 7, RED, "将棋盤"), 6);
    screen_put(&screen, 6, 0, U'駒', RED);
    check_row(&screen, 0, "将_棋_盤_ ");
    screen_put(&screen, 1, 0, U'駒', RED);
    check_row(&screen, 0, " 駒_ 盤_ ");
    screen_put(&screen, 1, 0, 'a', RED);
    screen_put(&screen, 5, 0, 'b', RED);
    check_row(&screen, 0, " a   b ");
    screen_free(&screen);
}

TEST(control_characters_are_dropped)
{
    struct screen screen = {0};

    screen_reset(&screen, 8, 1);
    assert_int_equal(screen_text(&screen, 0, 0, 8, RED, "a\x1b[m\r\n\x7f\xC2\x9B\xE2\x80\x8Bz"), 4);
    screen_put(&screen, 0, 0, '\a', RED);
    screen_put(&screen, 1, 0, 0, RED);
    check_row(&screen, 0, "a[mz    ");
    screen_free(&screen);
}

TEST(fitted_text_has_exactly_its_width)
{
    check_fitted("Ada", 5, "Ada  ");
    check_fitted("Adelaide", 5, "Adel>");
    check_fitted("将棋盤", 6, "将棋盤");
    check_fitted("将棋盤", 4, "将> ");
    check_fitted("A\x1b", 2, "A ");
    check_fitted("Ada", 0, "");
}

TEST(the_latest_zone_over_a_cell_gives_its_key)
{
    struct screen screen = {0};
    struct key key;

    screen_reset(&screen, 9, 9);
    screen_add_zone(&screen, (struct area){1, 1, 4, 4}, (struct key){.kind = KEY_ENTER});
    screen_add_zone(&screen, (struct area){2, 2, 1, 1}, (struct key){.kind = KEY_TAB});
    assert_true(screen_zone_at(&screen, 2, 2, &key));
    assert_int_equal(key.kind, KEY_TAB);
    assert_true(screen_zone_at(&screen, 4, 4, &key));
    assert_int_equal(key.kind, KEY_ENTER);
    assert_false(screen_zone_at(&screen, 5, 4, &key));
    assert_false(screen_zone_at(&screen, 4, 5, &key));
    assert_false(screen_zone_at(&screen, 0, 1, &key));
    screen_free(&screen);
}

TEST(a_reset_leaves_no_text_cursor_or_zone)
{
    struct screen screen = {0};
    struct key key = {.kind = KEY_ENTER};

    screen_reset(&screen, 2, 1);
    screen_text(&screen, 0, 0, 2, RED, "ab");
    screen_add_zone(&screen, (struct area){0, 0, 2, 1}, key);
    screen.cursor_x = 1;
    screen_reset(&screen, 3, 2);
    check_row(&screen, 0, "   ");
    check_row(&screen, 1, "   ");
    assert_true(screen.cursor_x < 0);
    assert_false(screen_zone_at(&screen, 0, 0, &key));
    screen_free(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_falls_outside_is_dropped),
        cmocka_unit_test(text_that_is_cut_ends_in_a_mark),
        cmocka_unit_test(a_wide_character_is_shown_whole_or_not_at_all),
        cmocka_unit_test(control_characters_are_dropped),
        cmocka_unit_test(fitted_text_has_exactly_its_width),
        cmocka_unit_test(the_latest_zone_over_a_cell_gives_its_key),
        cmocka_unit_test(a_reset_leaves_no_text_cursor_or_zone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
