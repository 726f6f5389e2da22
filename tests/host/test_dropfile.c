#include "../support/standin_dropfile.h"
#include "../support/unit.h"
#include "zchess/base/file.h"
#include "zchess/base/lines.h"
#include "zchess/base/memory.h"
#include "zchess/host/dropfile.h"

/* In the order of enum dropfile_format. */
static const char *const file_names[] = {"BBSDEV.DRP", "DOOR32.SYS", "DOOR.SYS", "CHAIN.TXT",
                                         "DORINFO1.DEF"};

static struct dropfile load(const char *path)
{
    struct dropfile drop = {0};
    struct fault fault;

    if (dropfile_load(path, &drop, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return drop;
}

static void assert_refused(const char *path, const char *cause)
{
    struct dropfile drop;
    struct fault fault;

    assert_int_equal(dropfile_load(path, &drop, &fault), STATUS_REFUSED);
    assert_contains(fault.text, path);
    assert_contains(fault.text, cause);
    assert_lacks(fault.text, STANDIN_PASSWORD);
}

static void assert_player(struct dropfile drop, enum config_name_from from, const char *name)
{
    assert_string_equal(dropfile_player_name(&drop, from), name);
}

static const char *sample(struct scratch *scratch, const char *name)
{
    struct standin_caller caller = standin_caller("Ada L", 7);

    caller.real_name = "Augusta King";
    return standin_dropfile(scratch, name, caller);
}

static const char *edit(const char *path, size_t line, const char *text)
{
    struct lines lines;
    struct fault fault;

    assert_int_equal(lines_load(path, SIZE_MAX, &lines, &fault), STATUS_OK);
    lines_replace(&lines, line - 1, text);
    assert_int_equal(lines_save(&lines, path, &fault), STATUS_OK);
    lines_free(&lines);
    return path;
}

static const char *with(void **state, const char *name, size_t line, const char *text)
{
    return edit(sample(*state, name), line, text);
}

TEST(every_format_gives_the_same_caller)
{
    struct standin_caller caller = standin_caller("Ada L", 7);

    caller.node = 3;
    caller.security = 20;
    caller.minutes = 45;
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        struct dropfile drop = load(standin_dropfile(*state, file_names[i], caller));

        assert_int_equal(drop.format, i);
        assert_memory_equal(dropfile_format_name(drop.format), file_names[i], 7);
        assert_player(drop, CONFIG_NAME_AUTO, "Ada L");
        assert_string_equal(drop.user_id, i == DROPFILE_DORINFO ? "" : "7");
        assert_int_equal(drop.node, i < DROPFILE_CHAIN ? 3 : 0);
        assert_int_equal(drop.security, 20);
        assert_in_range(drop.seconds_left, i == DROPFILE_BBSDEV ? 2640 : 2700, 2700);
        assert_false(drop.unlimited);
        assert_int_equal(drop.graphics, DROPFILE_ANSI);
        assert_int_equal(drop.socket, -1);
    }
}

TEST(graphics_size_and_charset_are_read_where_stated)
{
    struct standin_caller caller = standin_caller("Ada", 7);

    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        caller.graphics = STANDIN_ASCII;
        assert_int_equal(load(standin_dropfile(*state, file_names[i], caller)).graphics,
                         DROPFILE_ASCII);
        caller.graphics = STANDIN_RIP;
        assert_int_equal(load(standin_dropfile(*state, file_names[i], caller)).graphics,
                         i < DROPFILE_CHAIN ? DROPFILE_RIP : DROPFILE_ANSI);
    }
    assert_int_equal(load(with(state, "CHAIN.TXT", 9, "132")).columns, 132);
    assert_int_equal(load(with(state, "DOOR.SYS", 21, "50")).rows, 50);
    assert_int_equal(load(with(state, "DOOR.SYS", 21, "65535")).rows, 0);
    assert_int_equal(load(with(state, "DOOR.SYS", 20, "7E")).charset, DROPFILE_CHARSET_ASCII);
    assert_int_equal(load(sample(*state, "BBSDEV.DRP")).charset, DROPFILE_CHARSET_CP437);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 12, "utf-8")).charset, DROPFILE_CHARSET_UTF8);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 12, "KOI8-R")).charset,
                     DROPFILE_CHARSET_UNSTATED);
}

TEST(the_name_follows_the_setting_and_falls_back)
{
    struct dropfile door_sys = load(sample(*state, "DOOR.SYS"));
    struct dropfile door32 = load(sample(*state, "DOOR32.SYS"));

    assert_player(door_sys, CONFIG_NAME_AUTO, "Augusta King");
    assert_player(door_sys, CONFIG_NAME_ALIAS, "Ada L");
    assert_player(door32, CONFIG_NAME_AUTO, "Ada L");
    assert_player(door32, CONFIG_NAME_REAL, "Augusta King");
    assert_player(load(with(state, "DOOR.SYS", 10, "UNKNOWN")), CONFIG_NAME_AUTO, "Ada L");
    assert_player(load(with(state, "DOOR32.SYS", 7, "")), CONFIG_NAME_ALIAS, "Augusta King");
    assert_player(load(sample(*state, "BBSDEV.DRP")), CONFIG_NAME_REAL, "Ada L");
    assert_player(load(with(state, "DORINFO1.DEF", 8, "Ada")), CONFIG_NAME_AUTO, "Ada");
}

TEST(names_are_cleaned_and_limited)
{
    struct buf name = {0};

    assert_player(load(with(state, "DOOR32.SYS", 7, " A\x1b[2J \t Zo\x89 ")), CONFIG_NAME_AUTO,
                  "A?[2J Zoë");
    for (int i = 0; i < NAME_CHARS; i++)
        buf_add_text(&name, "😀");
    assert_player(load(with(state, "DOOR32.SYS", 7, name.data)), CONFIG_NAME_AUTO, name.data);
    buf_add_char(&name, 'x');
    assert_refused(with(state, "DOOR32.SYS", 7, name.data), "line 7: the name is longer than 64");
    buf_free(&name);
    assert_refused(with(state, "DOOR.SYS", 10, " \u200B "), "line 10: the name is blank");
    assert_refused(edit(with(state, "DOOR.SYS", 10, "UNKNOWN"), 36, ""), "line 36");
    assert_refused(edit(with(state, "CHAIN.TXT", 2, ""), 3, ""), "line 2: the name is blank");
}

TEST(user_numbers_are_normalised_and_keys_kept)
{
    assert_string_equal(load(with(state, "DOOR32.SYS", 5, " +007 ")).user_id, "7");
    assert_string_equal(load(with(state, "DOOR32.SYS", 5, "000")).user_id, "0");
    assert_string_equal(load(with(state, "DOOR32.SYS", 5, "-1")).user_id, "");
    assert_string_equal(load(with(state, "DOOR.SYS", 26, "")).user_id, "");
    assert_string_equal(load(with(state, "CHAIN.TXT", 1, "98765432109876543210")).user_id,
                        "98765432109876543210");
    assert_string_equal(load(with(state, "BBSDEV.DRP", 5, "00c0-FFee")).user_id, "00c0-FFee");
    assert_refused(with(state, "BBSDEV.DRP", 5, ""), "line 5: the user key is blank");
    assert_refused(with(state, "BBSDEV.DRP", 5, "a\x1b"), "control character");
    assert_refused(with(state, "DOOR32.SYS", 5, "seven"), "line 5: the user number");
}

TEST(time_is_wide_and_clamped)
{
    assert_int_equal(load(with(state, "DOOR32.SYS", 9, "99999999999999999999")).seconds_left,
                     DROPFILE_MAX_SECONDS);
    assert_int_equal(load(with(state, "DOOR32.SYS", 9, "-5")).seconds_left, 0);
    assert_int_equal(load(with(state, "DOOR.SYS", 18, "3630")).seconds_left, 3630);
    assert_int_equal(load(edit(with(state, "DOOR.SYS", 18, "32767"), 19, "1000")).seconds_left,
                     60000);
    assert_int_equal(load(with(state, "DOOR.SYS", 19, "")).seconds_left, 3600);
    assert_int_equal(load(with(state, "CHAIN.TXT", 16, "   90.50")).seconds_left, 90);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 11, "2001-01-01T00:00:00Z")).seconds_left, 0);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 11, "9999-01-01T00:00:00Z")).seconds_left,
                     DROPFILE_MAX_SECONDS);
    assert_true(load(with(state, "BBSDEV.DRP", 11, "")).unlimited);
    assert_refused(with(state, "BBSDEV.DRP", 11, "soon"), "line 11: the log-off time");
    assert_refused(with(state, "DOOR32.SYS", 9, ""), "line 9: the time left is blank");
}

TEST(a_handle_counts_only_as_a_socket)
{
    struct dropfile wwiv = load(edit(with(state, "DOOR32.SYS", 4, "WWIV 5.8"), 2, "6"));

    assert_int_equal(wwiv.socket, 6);
    assert_int_equal(wwiv.seconds_left, 60);
    assert_int_equal(load(with(state, "DOOR32.SYS", 4, "WWIV Fans")).seconds_left, 3600);
    assert_int_equal(load(with(state, "DOOR32.SYS", 2, "6")).socket, -1);
    assert_int_equal(load(with(state, "DOOR32.SYS", 1, "2")).socket, -1);
    assert_int_equal(load(edit(with(state, "DOOR32.SYS", 1, "2"), 2, "6")).socket, 6);
    assert_int_equal(load(edit(with(state, "BBSDEV.DRP", 2, "socket"), 3, "0")).socket, 0);
}

TEST(bbsdev_has_versions_and_roles)
{
    assert_int_equal(load(with(state, "BBSDEV.DRP", 1, "1.12")).security, 50);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 17, "sysop")).security, 255);
    assert_int_equal(load(with(state, "BBSDEV.DRP", 17, "cosysop")).security, 89);
    assert_refused(with(state, "BBSDEV.DRP", 1, "2.0"), "line 1: the version");
    assert_refused(with(state, "BBSDEV.DRP", 2, "fossil"), "line 2: the connection type");
}

TEST(dorinfo_has_its_node_in_its_name)
{
    static const struct {
        const char *name;
        int node;
    } cases[] = {{"DORINFO.DEF", 0},   {"DORINFO1.DEF", 0},  {"dorinfo2.def", 2},
                 {"DORINFO0.DEF", 10}, {"DORINFOa.DEF", 11}, {"DORINFOB.DEF", 11},
                 {"dorinfob.def", 11}, {"DORINFOG.DEF", 17}, {"DORINFO1F.DEF", 31},
                 {"DORINFO-2.DEF", 0}};

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(load(sample(*state, cases[i].name)).node, cases[i].node);
}

TEST(a_folder_gives_its_best_file)
{
    assert_refused(scratch_path(*state, ""), "holds no BBSDEV.DRP");
    for (size_t i = COUNT_OF(file_names); i-- > 0;) {
        sample(*state, file_names[i]);
        assert_int_equal(load(scratch_path(*state, "")).format, i);
    }
    sample(*state, "shared/DORINFO2.DEF");
    sample(*state, "shared/DORINFO3.DEF");
    assert_refused(scratch_path(*state, "shared"), "more than one DORINFOx.DEF");
}

TEST(names_match_without_case)
{
    sample(*state, "node/Door32.sys");
    assert_int_equal(load(scratch_path(*state, "node/DOOR32.SYS")).format, DROPFILE_DOOR32);
    assert_int_equal(load(scratch_path(*state, "node/")).format, DROPFILE_DOOR32);
    assert_refused(scratch_path(*state, "node/DOOR.SYS"), "No such file");
}

TEST(an_unknown_name_is_told_by_content)
{
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        sample(*state, file_names[i]);
        assert_int_equal(
            load(scratch_write(*state, "drop.1", scratch_read(*state, file_names[i]))).format, i);
    }
    assert_refused(scratch_write(*state, "notes.txt", STANDIN_PASSWORD "\n2\n3\n"),
                   "by its name or its content");
}

TEST(line_ends_marks_and_blanks_change_nothing)
{
    struct dropfile drop = load(scratch_write(
        *state, "DOOR32.SYS",
        "\xEF\xBB\xBF 0\r0\n9600\r\nBBS\n\t7 \nA K\n Ada \r\r\n50\n60\n1\n4\x1a\x01junk"));

    assert_player(drop, CONFIG_NAME_AUTO, "Ada");
    assert_string_equal(drop.user_id, "7");
    assert_int_equal(drop.node, 4);
}

TEST(bad_files_are_refused_with_the_cause)
{
    struct buf text = {0};

    assert_refused(scratch_write(*state, "DOOR.SYS", ""), "is empty");
    assert_refused(scratch_write(*state, "DOOR.SYS", "COM1:\n9600\n8\n"), "ends after line 3");
    assert_refused(with(state, "DOOR.SYS", 15, STANDIN_PASSWORD), "line 15: the security level");
    assert_refused(with(state, "DOOR.SYS", 20, "60"), "line 20: the graphics mode");
    sample(*state, "DOOR.SYS");
    buf_add_text(&text, scratch_read(*state, "DOOR.SYS"));
    while (text.len < DROPFILE_LIMIT_BYTES)
        buf_add_char(&text, '\n');
    assert_int_equal(load(scratch_write(*state, "DOOR.SYS", text.data)).security, 50);
    buf_add_char(&text, '\n');
    assert_refused(scratch_write(*state, "DOOR.SYS", text.data), "limit of 64 KiB");
    buf_free(&text);
}

TEST(a_shifted_file_is_not_misread)
{
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        struct buf text = {0};

        sample(*state, file_names[i]);
        buf_printf(&text, "\r\n%s", scratch_read(*state, file_names[i]));
        assert_refused(scratch_write(*state, file_names[i], text.data), " line ");
        buf_free(&text);
    }
}

TEST(a_damaged_file_is_refused_or_sane)
{
    static const char likely[] = "\r\n\n0123456789-. \x1a\x1b";
    uint64_t seed = 3;
    int accepted = 0;

    for (size_t round = 0; round < 500; round++) {
        const char *name = file_names[round % COUNT_OF(file_names)];
        struct buf bytes = {0};
        struct dropfile drop;
        struct fault fault;
        const char *path;

        if (round < COUNT_OF(file_names))
            sample(*state, name);
        buf_add_text(&bytes, scratch_read(*state, name));
        for (uint32_t hits = 1 + unit_random(&seed) % 4; hits > 0; hits--) {
            char *at = bytes.data + unit_random(&seed) % bytes.len;

            if (hits % 2)
                *at = (char)unit_random(&seed);
            else
                *at = likely[unit_random(&seed) % sizeof likely];
        }
        name = round % 4 ? scratch_keep(*state, path_join("damaged", name)) : "drop";
        path = scratch_write_bytes(*state, name, bytes.data, bytes.len);
        buf_free(&bytes);
        if (dropfile_load(path, &drop, &fault) != STATUS_OK) {
            assert_refused(path, "");
            continue;
        }
        accepted++;
        name = dropfile_player_name(&drop, CONFIG_NAME_AUTO);
        assert_in_range(text_length(name), 1, NAME_CHARS);
        assert_true(text_is_printable(name) && text_is_printable(drop.user_id));
        assert_in_range(drop.seconds_left, 0, DROPFILE_MAX_SECONDS);
        assert_true(drop.node >= 0 && drop.security >= 0 && drop.socket >= -1);
    }
    assert_in_range(accepted, 50, 450);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_format_gives_the_same_caller),
        scratch_test(graphics_size_and_charset_are_read_where_stated),
        scratch_test(the_name_follows_the_setting_and_falls_back),
        scratch_test(names_are_cleaned_and_limited),
        scratch_test(user_numbers_are_normalised_and_keys_kept),
        scratch_test(time_is_wide_and_clamped),
        scratch_test(a_handle_counts_only_as_a_socket),
        scratch_test(bbsdev_has_versions_and_roles),
        scratch_test(dorinfo_has_its_node_in_its_name),
        scratch_test(a_folder_gives_its_best_file),
        scratch_test(names_match_without_case),
        scratch_test(an_unknown_name_is_told_by_content),
        scratch_test(line_ends_marks_and_blanks_change_nothing),
        scratch_test(bad_files_are_refused_with_the_cause),
        scratch_test(a_shifted_file_is_not_misread),
        scratch_test(a_damaged_file_is_refused_or_sane),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
