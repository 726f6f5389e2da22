#include "../support/unit.h"
#include "zchess/files/third_party.h"

static void assert_reads(const char *text, const char *expected)
{
    struct addons addons;
    struct fault fault;
    struct buf seen = {0};
    enum status status = third_party_parse(text, strlen(text), &addons, &fault);

    for (size_t i = 0; i < addons.count; i++) {
        buf_printf(&seen, "%d|%s|", addons.rows[i].security, addons.rows[i].title);
        for (char **word = addons.rows[i].command.word; *word; word++)
            buf_printf(&seen, "[%s]", *word);
        buf_add_char(&seen, '\n');
    }
    if (status != STATUS_OK)
        buf_add_text(&seen, fault.text);
    assert_string_equal(buf_text(&seen), expected);
    buf_free(&seen);
    addons_free(&addons);
}

TEST(comments_and_blank_lines_may_stand_anywhere)
{
    assert_reads("; top\n\n0; everyone\n  ; between\nAda's room ; why\nrun 'a ; b' c;d ; why\n"
                 "\t90 \nTwo\n\n\"my tool\"",
                 "0|Ada's room|[run][a ; b][c;d]\n90|Two|[my tool]\n");
    assert_reads("", "");
}

TEST(a_file_from_dos_or_windows_reads_like_a_clean_one)
{
    assert_reads("0\r\nCaf\x82\r\nrun\r\n\x1a", "0|Café|[run]\n");
    assert_reads(UTF8_MARK "0\rCafé \x1b[2J\rrun\r", "0|Café ?[2J|[run]\n");
}

TEST(a_mistake_names_its_line_and_keeps_the_entries_before_it)
{
    assert_reads("0\nOne\nrun\n\n5\nTwo\n",
                 "0|One|[run]\n3RDPARTY.DAT line 6: the last entry has no command");
    assert_reads("0\nOne\nrun \"a\n",
                 "3RDPARTY.DAT line 3: the command has a \" that is not closed");
    assert_reads("0\n0123456789012345678901234567890123456789012345678901234567890123456789X\nrun",
                 "3RDPARTY.DAT line 2: the menu text is over the limit of 70 characters");
}

TEST(a_bad_level_opens_nothing_and_entries_have_a_limit)
{
    struct buf text = {0};
    struct addons addons;
    struct fault fault;

    assert_int_equal(third_party_parse("sysop\nA\nrun", 11, &addons, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "line 1: the security level");
    assert_int_equal(addons.count, 0);
    for (int i = 0; i <= THIRD_PARTY_MOST_ENTRIES; i++)
        buf_add_text(&text, "0\nA\nrun\n");
    assert_int_equal(third_party_parse(text.data, text.len, &addons, &fault), STATUS_REFUSED);
    assert_contains(fault.text, "line 298: there are more than 99 entries");
    assert_int_equal(addons.count, THIRD_PARTY_MOST_ENTRIES);
    addons_free(&addons);
    buf_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_blank_lines_may_stand_anywhere),
        cmocka_unit_test(a_file_from_dos_or_windows_reads_like_a_clean_one),
        cmocka_unit_test(a_mistake_names_its_line_and_keeps_the_entries_before_it),
        cmocka_unit_test(a_bad_level_opens_nothing_and_entries_have_a_limit),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
