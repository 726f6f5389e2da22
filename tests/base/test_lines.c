#include "../support/scratch.h"
#include "../support/unit.h"
#include "zchess/base/buf.h"
#include "zchess/base/lines.h"

/* Takes a string literal, which may hold NULs. Each line is expected in square brackets. */
#define assert_lines(bytes, expected) check_lines(bytes, sizeof(bytes) - 1, expected)

static void check_lines(const char *bytes, size_t len, const char *expected)
{
    struct buf all = {0};
    struct lines lines;
    struct fault fault;

    assert_int_equal(lines_parse(bytes, len, "test", &lines, &fault), STATUS_OK);
    for (size_t i = 0; i < lines.count; i++)
        buf_printf(&all, "[%s]", lines.line[i]);
    assert_string_equal(buf_text(&all), expected);
    buf_free(&all);
    lines_free(&lines);
}

TEST(every_line_end_is_taken)
{
    assert_lines("a\n\nb\n", "[a][][b]");
    assert_lines("a\r\n\r\nb\r\n", "[a][][b]");
    assert_lines("a\r\rb\r", "[a][][b]");
    assert_lines("a\r\r\n\r\r\nb\r\r\n", "[a][][b]");
    assert_lines("a\r\nb\nc\r d ", "[a][b][c][ d ]");
    assert_lines("", "");
    assert_lines("\n", "[]");
}

TEST(a_byte_order_mark_is_dropped)
{
    assert_lines("\xEF\xBB\xBFone\n", "[one]");
    assert_lines("\xEF\xBB\xBF", "");
    assert_lines("\xFF\xFE", "");
}

TEST(utf16_is_read_in_either_order)
{
    assert_lines("\xFF\xFEx\0\xE9\0\r\0\n\0\x3D\xD8\x00\xDE", "[xé][\U0001F600]");
    assert_lines("\xFE\xFF\0x\0\xE9\0\n\xD8\x3D\xDE\x00", "[xé][\U0001F600]");
    assert_lines("\xFF\xFE\x3D\xD8x\0y", "[\uFFFDx]");
    assert_lines("\xFF\xFE\x1A\x04x\0", "[Кx]");
}

TEST(each_line_that_is_not_utf8_is_cp437)
{
    assert_lines("Ren\x82\nRené\n\xC9\xCD\xBB", "[René][René][╔═╗]");
}

TEST(nothing_is_read_after_a_dos_end_mark)
{
    assert_lines("a\r\nb\x1Ajunk\r\n\0\0", "[a][b]");
    assert_lines("a\r\n\x1A", "[a]");
}

TEST(a_nul_is_refused_with_its_line)
{
    struct lines lines;
    struct fault fault;

    assert_int_equal(lines_parse("a\nb\0c\n", 6, "X.CFG", &lines, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "X.CFG line 2: a NUL byte");
    assert_int_equal(lines.count, 0);
}

TEST(the_size_limit_is_exact)
{
    static char bytes[8193];
    struct lines lines;
    struct fault fault;

    memset(bytes, '\n', sizeof bytes);
    assert_int_equal(
        lines_load(scratch_write_bytes(*state, "a", bytes, 8192), 8192, &lines, &fault), STATUS_OK);
    assert_int_equal(lines.count, 8192);
    lines_free(&lines);
    assert_int_equal(
        lines_load(scratch_write_bytes(*state, "a", bytes, 8193), 8192, &lines, &fault),
        STATUS_REFUSED);
    assert_contains(fault.text, "larger than the limit of 8 KiB");
    assert_int_equal(lines.count, 0);
}

TEST(saving_keeps_the_line_ends)
{
    const char *path = scratch_write(*state, "a", "one\r\ntwo\r\n");
    struct lines lines;
    struct fault fault;

    assert_int_equal(lines_load(path, 100, &lines, &fault), STATUS_OK);
    lines_insert(&lines, 0, "zero");
    lines_replace(&lines, 2, "2");
    assert_int_equal(lines_save(&lines, path, &fault), STATUS_OK);
    assert_string_equal(scratch_read(*state, "a"), "zero\r\none\r\n2\r\n");
    lines_free(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_is_taken),
        cmocka_unit_test(a_byte_order_mark_is_dropped),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(each_line_that_is_not_utf8_is_cp437),
        cmocka_unit_test(nothing_is_read_after_a_dos_end_mark),
        cmocka_unit_test(a_nul_is_refused_with_its_line),
        scratch_test(the_size_limit_is_exact),
        scratch_test(saving_keeps_the_line_ends),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
