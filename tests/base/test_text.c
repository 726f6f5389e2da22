#include "../support/unit.h"
#include "zchess/base/cp437.h"
#include "zchess/base/text.h"

static void assert_turns_into(void (*add)(struct buf *, const char *), const char *text,
                              const char *expected)
{
    struct buf out = {0};

    add(&out, text);
    assert_string_equal(buf_text(&out), expected);
    buf_free(&out);
}

TEST(cleaning_disarms_control_characters)
{
    assert_turns_into(text_add_clean, "a\x1b[2Jb\x07", "a?[2Jb?");
    assert_turns_into(text_add_clean,
                      "a\xC2\x9B"
                      "2J",
                      "a?2J");
    assert_turns_into(text_add_clean, "  one\r\n\ttwo\u00A0 ", "one two");
    assert_turns_into(text_add_clean, "A\u200Bda", "Ada");
}

TEST(cleaning_reads_cp437_and_composes)
{
    assert_turns_into(text_add_clean,
                      "Ren\x82"
                      "e",
                      "Renée");
    assert_turns_into(text_add_clean, "Rene\u0301e", "Renée");
}

TEST(folding_ignores_case_and_variant_forms)
{
    assert_turns_into(text_add_folded, "RENÉE  MÜLLER", "renée müller");
    assert_turns_into(text_add_folded, "Ａda", "ada");
    assert_turns_into(text_add_folded, "\u3164 Sam \uFE0F Op \u034F", "sam op");
}

TEST(cleaning_any_bytes_gives_printable_utf8)
{
    uint64_t seed = 1;

    for (int round = 0; round < 3000; round++) {
        struct buf noise = {0};
        struct buf out = {0};

        for (int i = 0; i < 6; i++) {
            if (round % 2)
                buf_add_char(&noise, (char)(1 + unit_random(&seed) % 255));
            else
                buf_add_rune(&noise, 1 + unit_random(&seed) % 0x2100);
        }
        text_add_clean(&out, buf_text(&noise));
        assert_true(text_is_utf8(buf_text(&out), out.len));
        assert_true(text_is_printable(buf_text(&out)));
        buf_free(&out);
        buf_free(&noise);
    }
}

TEST(copying_never_splits_a_character)
{
    char out[4];

    assert_string_equal(text_copy(out, sizeof out, "abé"), "ab");
    assert_string_equal(text_format(out, sizeof out, "%s%s", "a", "éz"), "aé");
}

TEST(numbers_are_whole_and_clamped)
{
    int64_t number = 0;

    assert_true(text_to_number("-12", &number));
    assert_int_equal(number, -12);
    assert_true(text_to_number("99999999999999999999999", &number));
    assert_true(number == INT64_MAX);
    assert_false(text_to_number("", &number));
    assert_false(text_to_number("-", &number));
    assert_false(text_to_number("12x", &number));
}

TEST(wrapping_prefers_blanks_and_counts_cells)
{
    const char *rest;

    assert_int_equal(text_wrap("one two three", 7, &rest), 7);
    assert_string_equal(rest, "three");
    assert_int_equal(text_wrap("abcdefgh", 5, &rest), 5);
    assert_int_equal(text_wrap("ab\ncd", 9, &rest), 2);
    assert_string_equal(rest, "cd");
    text_wrap("王王王", 5, &rest);
    assert_string_equal(rest, "王");
}

TEST(distance_counts_a_swap_once)
{
    assert_int_equal(text_distance("palyer", "player"), 1);
    assert_int_equal(text_distance("GAME", "game"), 0);
    assert_int_equal(text_distance("", "abc"), 3);
}

TEST(cp437_round_trips_and_sends_only_safe_bytes)
{
    for (unsigned i = 0; i < 256; i++) {
        unsigned char byte = 0;

        assert_true(cp437_from_rune(cp437_to_rune((unsigned char)i), &byte));
        assert_int_equal(byte, i);
    }
    for (uint32_t rune = 0; rune < 0x3000; rune++) {
        assert_in_range(cp437_nearest(rune), 0x20, 0xFE);
        assert_int_not_equal(cp437_nearest(rune), 0x7F);
    }
    assert_int_equal(cp437_nearest(u'é'), 0x82);
    assert_int_equal(cp437_nearest(u'ś'), 's');
    assert_int_equal(cp437_nearest(u'¢'), 'c');
    assert_int_equal(ascii_nearest(u'Ł'), 'L');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_disarms_control_characters),
        cmocka_unit_test(cleaning_reads_cp437_and_composes),
        cmocka_unit_test(folding_ignores_case_and_variant_forms),
        cmocka_unit_test(cleaning_any_bytes_gives_printable_utf8),
        cmocka_unit_test(copying_never_splits_a_character),
        cmocka_unit_test(numbers_are_whole_and_clamped),
        cmocka_unit_test(wrapping_prefers_blanks_and_counts_cells),
        cmocka_unit_test(distance_counts_a_swap_once),
        cmocka_unit_test(cp437_round_trips_and_sends_only_safe_bytes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
