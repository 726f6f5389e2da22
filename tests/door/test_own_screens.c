/* The sysop's own opening, menu, help and goodbye screens. */
#include "../support/door.h"

#include "../../src/door/art.h"

#define CSI ESC "["
#define TEN "0123456789"
#define FULL_ROW TEN TEN TEN TEN TEN TEN TEN "ABCDEFGHIJ"

static void put(struct door *door, const char *name, const char *text)
{
    scratch_write(door->scratch, door_format(door, "home/screens/%s", name), text);
}

/* With a record that asks for iCE colours, and one line of comment. */
static void put_with_sauce(struct door *door, const char *name, const char *text)
{
    char record[128] = "SAUCE00A title";
    struct buf bytes = {0};

    record[94] = record[95] = record[104] = record[105] = 1;
    record[96] = 80;
    buf_printf(&bytes, "%sCOMNT%-64s", text, "A comment");
    buf_add(&bytes, record, sizeof record);
    scratch_write_bytes(door->scratch, door_format(door, "home/screens/%s", name), bytes.data,
                        bytes.len);
    buf_free(&bytes);
}

static struct standin *arrive(struct door *door, const char *term)
{
    struct standin *host = door_dial(door, strcmp(term, "cp437") == 0 ? BBS : DIRECT,
                                     ARGS(door_sys(door, "Ada"), "--term", term));

    door_wait(host, OPENING);
    return host;
}

static void check_top(struct standin *host, const char *rows)
{
    const char *screen = standin_screen(host);

    if (strncmp(screen, rows, strlen(rows)) != 0)
        fail_msg("wanted\n%s\nat the top of\n%s", rows, screen);
}

TEST(ansi_art_is_played_at_eighty_columns)
{
    struct door *door = *state;

    put_with_sauce(door, "opening.ans",
                   "gone" CSI "2J" FULL_ROW "\xDB\xDC" CSI "3C" CSI "1;31mred\r\n" CSI "s" CSI
                   "4;3H" CSI "0;40 Ddown" CSI "uback\r\n\r\n" CSI "6n{o} \x10\x1Ahidden");
    check_top(arrive(door, "utf8"), FULL_ROW "\n█▄   red\nback\n  down\n{o} ►\n\n");
    check_top(arrive(door, "cp437"), FULL_ROW "\n█▄   red\nback\n  down\n{o} >\n\n");
    assert_int_equal(standin_cell(door->hosts[0], 5, 1).foreground, 9);
    assert_contains(standin_screen(arrive(door, "ascii")), "\n#,   red\nback\n  down\n{o} >\n");
    assert_contains(standin_screen(arrive(door, "reader")), "\nred\nback\ndown\n{o}\n");
    assert_lacks(standin_output(door->hosts[2]), ESC);
    assert_lacks(standin_output(door->hosts[3]), ESC);
    door_press(door->hosts[1], " ", MAIN_MENU);
    assert_int_equal(standin_cell(door->hosts[1], 79, 0).rune, ' ');
}

TEST(a_line_end_after_a_full_row_means_what_the_editor_meant)
{
    struct door *door = *state;

    put(door, "OPENING.ANS", FULL_ROW "\r\nnext");
    check_top(arrive(door, "cp437"), FULL_ROW "\nnext\n");
    put(door, "OPENING.ANS", FULL_ROW FULL_ROW "\r\nnext");
    check_top(arrive(door, "cp437"), FULL_ROW "\n" FULL_ROW "\n\nnext\n");
}

TEST(ice_colours_reach_both_kinds_of_terminal_and_sauce_neither)
{
    struct door *door = *state;
    struct standin *host;

    put_with_sauce(door, "OPENING.ANS", CSI "5;31;44m \xDF" CSI "0m.");
    host = arrive(door, "utf8");
    check_top(host, " ▀.\n\n");
    assert_int_equal(standin_cell(host, 0, 0).background, 12);
    host = arrive(door, "cp437");
    check_top(host, "█▄.\n\n");
    assert_true(standin_cell(host, 1, 0).bold);
    assert_int_equal(standin_cell(host, 1, 0).foreground, 4);
    assert_int_equal(standin_cell(host, 1, 0).background, 1);

    put(door, "OPENING.ANS", CSI "5;31;44m \xDF");
    assert_int_equal(standin_cell(arrive(door, "utf8"), 0, 0).background, 4);
}

TEST(placeholders_move_words_and_leave_the_art_in_place)
{
    struct door *door = *state;

    door_set(door, "bbs_name", "The Long Diagonal");
    put(door, "OPENING.ANS",
        "\xBA Hi {pla" CSI "33myer}, welcome \xBA\r\n\xBA {bbs}    \xBA\r\n{waiting:>3}   far");
    check_top(arrive(door, "cp437"),
              "║ Hi Ada, welcome      ║\n║ The Long>║\n  1            far\n");
}

TEST(a_text_screen_is_a_template_and_plain_terminals_prefer_it)
{
    struct door *door = *state;

    put_with_sauce(
        door, "OPENING.TXT",
        "; a remark\r\n{yellow}Top of {list}\r\n{each 2}\r\n{name:4}{rating}\r\n{end}\r\n");
    check_top(arrive(door, "cp437"), "Top of OPEN\nAda 1400\nBo  1400\n\n");
    put(door, "OPENING.ANS", "In colour");
    assert_says(arrive(door, "cp437"), "In colour");
    assert_says(arrive(door, "reader"), "Top of OPEN");
}

TEST(a_mistake_is_logged_once_with_its_line_and_the_default_is_used)
{
    struct door *door = *state;
    struct standin *host;
    const char *mistake;

    put(door, "MENU.ANS", "One\r\nTwo {playr}");
    host = door_call(door, "Ada");
    door_press(host, "&", "Options");
    door_press(host, "x", MAIN_MENU);
    mistake = strstr(door_log(door), "MENU.ANS line 2: {playr} cannot stand here");
    assert_non_null(mistake);
    assert_lacks(mistake + 1, "MENU.ANS");
    assert_contains(cli_refused(door->cli, "look", "check"), "MENU.ANS line 2");
    put(door, "MENU.ANS", CSI "201;1Hlow");
    assert_contains(cli_refused(door->cli, "look", "check"), "at most 200 lines");
}

TEST(menu_help_and_goodbye_are_the_sysops)
{
    struct door *door = *state;
    struct standin *host;

    put(door, "MENU.ANS", "The hall\r\n  [R] Roll of honour   [X] Out");
    put(door, "HELP.ANS", "First page" CSI "30;1HSecond page");
    put(door, "goodbye.txt", "Farewell, {player}.");
    host = arrive(door, "cp437");
    door_press(host, " ", "The hall");
    assert_says(host, "1 game is waiting for you");
    assert_omits(host, "Switch section");
    door_click_on(host, "honour", "1400");
    door_press(host, "x", "The hall");
    door_press(host, "?", "First page");
    door_press(host, " ", "Second page");
    door_press(host, "?", "The main menu");
    door_press(host, "x", "The hall");
    door_press(host, "x", "Farewell, Ada.");
    door_exit(host);

    host = arrive(door, "reader");
    door_press(host, " ", "X: Exit.");
    assert_contains(standin_output(host), "The hall");
}

TEST(a_caller_without_a_bbs_logs_in_under_the_opening)
{
    struct door *door = *state;
    struct standin *host;

    put(door, "OPENING.ANS", "At {bbs}{player}{rating}!" CSI "40;1Hlow");
    host = door_dial(door, DIRECT, NULL);
    door_wait(host, "Name:");
    assert_says(host, "At ZCHESS!");
    assert_says(host, "Log in, or type a new name");
}

TEST(any_bytes_give_printable_cells_or_a_mistake)
{
    static const char *const parts[] = {"\x1b[", ";",  "9", "80",    "m",    "H",     "C",
                                        "A",     "J",  "K", "38;5;", "\r\n", "{bbs}", "{",
                                        "\xDB",  "\t", " ", "s",     "u",    "世"};
    static const char *const fields[] = {ART_FIELDS};
    struct template_values values = {0};
    uint64_t seed = 9;
    int drawn = 0;

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        template_values_add(&values, "世界 " CSI "31m and so on");
    for (int round = 0; round < 300; round++) {
        struct screen screen = {0};
        struct buf bytes = {0};
        struct fault fault;
        struct art *art;

        for (int i = 0; i < 120; i++)
            buf_add_text(&bytes, parts[unit_random(&seed) % COUNT_OF(parts)]);
        if (art_parse(bytes.data, bytes.len, ART_ANSI, "art", &art, &fault) == STATUS_OK)
            art_fill(art, &values, &screen);
        drawn += screen.height > 0;
        for (int i = 0; i < screen.width * screen.height; i++) {
            assert_true(!screen.cells[i].rune || rune_is_printable(screen.cells[i].rune));
            assert_in_range(screen.cells[i].style.paper, INK_BLACK, INK_WHITE);
        }
        screen_free(&screen);
        art_free(art);
        buf_free(&bytes);
    }
    assert_true(drawn > 100);
    template_values_free(&values);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(ansi_art_is_played_at_eighty_columns, game),
        door_test(a_line_end_after_a_full_row_means_what_the_editor_meant, game),
        door_test(ice_colours_reach_both_kinds_of_terminal_and_sauce_neither, game),
        door_test(placeholders_move_words_and_leave_the_art_in_place, game),
        door_test(a_text_screen_is_a_template_and_plain_terminals_prefer_it, game),
        door_test(a_mistake_is_logged_once_with_its_line_and_the_default_is_used, game),
        door_test(menu_help_and_goodbye_are_the_sysops, game),
        door_test(a_caller_without_a_bbs_logs_in_under_the_opening, game),
        cmocka_unit_test(any_bytes_give_printable_cells_or_a_mistake),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
