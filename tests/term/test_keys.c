#include "../support/unit.h"
#include "zchess/base/text.h"
#include "zchess/term/keys.h"

#define ESC "\x1b"

/* Adds every key that is ready: a character as itself, any other as <name>. */
static void take_all(struct keys *keys, struct buf *out)
{
    static const char *const names[] = {
        [KEY_ENTER] = "enter",
        [KEY_BACKSPACE] = "bs",
        [KEY_DELETE] = "del",
        [KEY_TAB] = "tab",
        [KEY_BACK_TAB] = "backtab",
        [KEY_ESCAPE] = "esc",
        [KEY_UP] = "up",
        [KEY_DOWN] = "down",
        [KEY_RIGHT] = "right",
        [KEY_LEFT] = "left",
        [KEY_HOME] = "home",
        [KEY_END] = "end",
        [KEY_PAGE_UP] = "pgup",
        [KEY_PAGE_DOWN] = "pgdn",
        [KEY_INSERT] = "ins",
        [KEY_CLICK] = "click",
        [KEY_WHEEL_UP] = "wheelup",
        [KEY_WHEEL_DOWN] = "wheeldown",
        [KEY_CURSOR_REPORT] = "at",
    };
    struct key key;

    while (keys_next(keys, &key)) {
        assert_true(key.x >= 0 && key.y >= 0);
        if (key.kind == KEY_CHAR) {
            assert_true(rune_is_printable(key.rune));
            buf_add_rune(out, key.rune);
        } else if (key.kind == KEY_CONTROL) {
            buf_printf(out, "<^%c>", (char)key.rune);
        } else if (key.kind >= KEY_CLICK) {
            buf_printf(out, "<%s %d,%d>", names[key.kind], key.x, key.y);
        } else {
            buf_printf(out, "<%s>", names[key.kind]);
        }
    }
}

static void time_out(struct keys *keys, struct buf *out)
{
    if (keys_pending(keys))
        keys_timeout(keys);
    take_all(keys, out);
    assert_false(keys_pending(keys));
}

/* Feeds `step` bytes at a time, then lets the wait run out. The caller frees the result. */
static char *decode(enum keys_charset charset, const char *bytes, size_t len, size_t step)
{
    struct keys *keys = keys_new(charset);
    struct buf out = {0};

    for (size_t at = 0; at < len; at += step) {
        keys_feed(keys, bytes + at, step < len - at ? step : len - at);
        take_all(keys, &out);
    }
    time_out(keys, &out);
    keys_free(keys);
    return buf_take(&out);
}

static void check(enum keys_charset charset, const char *bytes, size_t len, const char *expected)
{
    for (size_t step = 1; step <= len; step++) {
        char *got = decode(charset, bytes, len, step);

        assert_string_equal(got, expected);
        free(got);
    }
}

#define assert_keys(bytes, expected) check(KEYS_UTF8, bytes, sizeof(bytes) - 1, expected)
#define assert_cp437_keys(bytes, expected) check(KEYS_CP437, bytes, sizeof(bytes) - 1, expected)

static void assert_with_pause(const char *before, const char *after, const char *expected)
{
    struct keys *keys = keys_new(KEYS_UTF8);
    struct buf out = {0};

    keys_feed(keys, before, strlen(before));
    take_all(keys, &out);
    assert_true(keys_pending(keys));
    time_out(keys, &out);
    keys_feed(keys, after, strlen(after));
    take_all(keys, &out);
    time_out(keys, &out);
    assert_string_equal(buf_text(&out), expected);
    buf_free(&out);
    keys_free(keys);
}

TEST(every_form_of_enter_is_one_key)
{
    assert_keys("a\rb\nc\r\nd\r\0e", "a<enter>b<enter>c<enter>d<enter>e");
    assert_keys("\r\r\n\n\r\0\n", "<enter><enter><enter><enter><enter>");
    assert_keys(ESC "OM", "<enter>");
}

TEST(editing_and_control_keys)
{
    assert_keys("\b\x7f\t" ESC "[Z" ESC "[3~", "<bs><bs><tab><backtab><del>");
    assert_keys("\x03\x04\x0c\x15", "<^C><^D><^L><^U>");
    assert_keys("\0\x1c\x1f", "");
}

TEST(cursor_keys_of_every_terminal)
{
    assert_keys(ESC "[A" ESC "[B" ESC "[C" ESC "[D", "<up><down><right><left>");
    assert_keys(ESC "OA" ESC "OB" ESC "OC" ESC "OD", "<up><down><right><left>");
    assert_keys(ESC "[H" ESC "OH" ESC "[1~" ESC "[7~", "<home><home><home><home>");
    assert_keys(ESC "[K" ESC "[F" ESC "OF" ESC "[4~" ESC "[8~", "<end><end><end><end><end>");
    assert_keys(ESC "[V" ESC "[5~" ESC "[U" ESC "[6~", "<pgup><pgup><pgdn><pgdn>");
    assert_keys(ESC "[@" ESC "[2~", "<ins><ins>");
    assert_keys(ESC "[1;5C" ESC "[3;2~", "<right><del>");
    assert_keys(ESC "Ou" ESC "Or" ESC "Om", "52-");
}

TEST(mouse_reports_give_presses_only)
{
    assert_keys(ESC "[<0;10;5M" ESC "[<0;10;5m", "<click 9,4>");
    assert_keys(ESC "[<64;1;1M" ESC "[<65;300;2M", "<wheelup 0,0><wheeldown 299,1>");
    assert_keys(ESC "[<16;2;2M", "<click 1,1>");
    assert_keys(ESC "[<32;3;3M" ESC "[<2;3;3M" ESC "[<0;0;0M" ESC "[<0;1M" ESC "[<M", "");
    assert_keys(ESC "[M *%" ESC "[M#*%" ESC "[M@*%", "<click 9,4>");
    assert_keys(ESC "[M`!!" ESC "[M \xC8!" ESC "[M \0!x", "<wheelup 0,0><click 167,0>x");
}

TEST(cursor_reports_count_from_zero)
{
    assert_keys("a" ESC "[24;80Rb", "a<at 79,23>b");
    assert_keys(ESC "[0;0R" ESC "[5R" ESC "[99999999999999999999;1R", "");
}

TEST(unknown_sequences_are_swallowed_whole)
{
    assert_keys(ESC "[?1;2c" ESC "[=67;84;101;114;109;1;316c" ESC "[15~" ESC "[200~x", "x");
    assert_keys(ESC "OP" ESC "O2Q" ESC "[[A" ESC "[2$" ESC "[?25;1$yx", "x");
    assert_keys(ESC "]11;rgb:00/00/00\a" ESC "]lQuit" ESC "\\x", "x");
    assert_keys(ESC "P>|XTerm(379)" ESC "\\" ESC "_SyncTERM:C;L\x7f" ESC "\\x", "x");
}

TEST(a_control_byte_breaks_off_a_sequence)
{
    assert_keys(ESC "[12\rx", "<enter>x");
    assert_keys(ESC "[1;" ESC "[A", "<up>");
    assert_keys(ESC "]0;title" ESC "[B", "<down>");
}

TEST(escape_before_an_ordinary_key_is_two_keys)
{
    assert_keys(ESC, "<esc>");
    assert_keys(ESC ESC, "<esc><esc>");
    assert_keys(ESC ESC "[A", "<esc><up>");
    assert_keys(ESC "x" ESC "X" ESC "\r" ESC "é", "<esc>x<esc>X<esc><enter><esc>é");
    assert_keys(ESC "P", "<esc>P");
    assert_keys(ESC "Pe4\r", "<esc>Pe4<enter>");
    assert_keys(ESC "O", "<esc>O");
    assert_keys(ESC "O\r", "<esc>O<enter>");
}

TEST(a_late_tail_is_not_typing)
{
    assert_with_pause(ESC "[24;", "80Rx", "<at 79,23>x");
    assert_with_pause(ESC "[", "A", "<up>");
    assert_with_pause(ESC "[?1", ";2cx", "x");
    assert_with_pause(ESC, "[24;80Rx", "<esc>x");
    assert_with_pause("\xC3", "\xA9", "é");
}

TEST(typing_after_a_pause_is_kept)
{
    assert_with_pause(ESC, "[", "<esc>[");
    assert_with_pause(ESC, "Opera", "<esc>Opera");
    assert_with_pause(ESC, ESC, "<esc><esc>");
    assert_with_pause(ESC, ESC "[A", "<esc><up>");
    assert_with_pause(ESC "[12;", "x", "x");
    assert_with_pause(ESC "]0;", "e4\r", "e4<enter>");
    assert_with_pause("\xE2\x99", "x", "x");
}

TEST(an_endless_sequence_is_given_up)
{
    struct buf bytes = {0};
    char *got;

    buf_add_text(&bytes, ESC "]");
    while (bytes.len < KEYS_SEQUENCE_BYTES)
        buf_add_char(&bytes, 'a');
    buf_add_text(&bytes, "ok");
    got = decode(KEYS_UTF8, bytes.data, bytes.len, 7);
    assert_string_equal(got, "ok");
    free(got);
    buf_free(&bytes);
}

TEST(only_printable_characters_come_out)
{
    assert_keys("é♞😀", "é♞😀");
    assert_keys("\x80\xC0\xAF\xED\xA0\x80\xF4\x90\x80\x80\xFF\xE2x", "x");
    assert_keys("\xC2\x9B\xE2\x80\x8B\xEF\xBB\xBF", "");
    assert_cp437_keys("\x82\x9B\xE1\xFF", "é¢ß");
}

TEST(the_charset_changes_between_keys)
{
    struct keys *keys = keys_new(KEYS_CP437);
    struct key key;

    keys_feed(keys, "\x82\xC3\xA9", 3);
    assert_true(keys_next(keys, &key));
    assert_int_equal(key.rune, u'é');
    keys_set_charset(keys, KEYS_UTF8);
    assert_true(keys_next(keys, &key));
    assert_int_equal(key.rune, u'é');
    assert_false(keys_next(keys, &key));
    keys_free(keys);
}

/* Mostly the stuff of sequences, or hardly any would form. */
static void fill_with_noise(char *bytes, size_t len, uint64_t *seed)
{
    static const char likely[] = ESC ESC ESC "[[[OP]<;;0123~MRA\\\r\n\a";

    for (size_t i = 0; i < len; i++) {
        if (unit_random(seed) % 5)
            bytes[i] = likely[unit_random(seed) % sizeof likely];
        else
            bytes[i] = (char)unit_random(seed);
    }
}

TEST(how_reads_are_split_changes_nothing)
{
    uint64_t seed = 7;

    for (int round = 0; round < 4000; round++) {
        enum keys_charset charset = round % 2 ? KEYS_UTF8 : KEYS_CP437;
        char bytes[48];
        char *whole;
        char *split;

        fill_with_noise(bytes, sizeof bytes, &seed);
        whole = decode(charset, bytes, sizeof bytes, sizeof bytes);
        split = decode(charset, bytes, sizeof bytes, 1 + unit_random(&seed) % 7);
        assert_string_equal(split, whole);
        free(split);
        free(whole);
    }
}

TEST(a_key_works_after_any_noise_and_a_pause)
{
    uint64_t seed = 8;
    struct keys *keys = keys_new(KEYS_UTF8);

    for (int round = 0; round < 10000; round++) {
        struct buf out = {0};
        char bytes[12];
        size_t len = 1 + unit_random(&seed) % sizeof bytes;

        fill_with_noise(bytes, len, &seed);
        keys_feed(keys, bytes, len);
        take_all(keys, &out);
        time_out(keys, &out);
        buf_free(&out);
        if (round % 2)
            continue;
        keys_feed(keys, "!", 1);
        take_all(keys, &out);
        /* Unless it is the last byte that an X10 mouse report was waiting for. */
        if (!memmem(bytes, len, ESC "[M", 3))
            assert_string_equal(buf_text(&out), "!");
        buf_free(&out);
    }
    keys_free(keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_enter_is_one_key),
        cmocka_unit_test(editing_and_control_keys),
        cmocka_unit_test(cursor_keys_of_every_terminal),
        cmocka_unit_test(mouse_reports_give_presses_only),
        cmocka_unit_test(cursor_reports_count_from_zero),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(a_control_byte_breaks_off_a_sequence),
        cmocka_unit_test(escape_before_an_ordinary_key_is_two_keys),
        cmocka_unit_test(a_late_tail_is_not_typing),
        cmocka_unit_test(typing_after_a_pause_is_kept),
        cmocka_unit_test(an_endless_sequence_is_given_up),
        cmocka_unit_test(only_printable_characters_come_out),
        cmocka_unit_test(the_charset_changes_between_keys),
        cmocka_unit_test(how_reads_are_split_changes_nothing),
        cmocka_unit_test(a_key_works_after_any_noise_and_a_pause),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
