/* The four kinds of terminal, their detection, and their sizes. */
#include "../support/door.h"

#define LONG_NAME "Bartholomew Featherstonehaugh-Cholmondeley of Llanfair Caereinio"
#define WIDE_NAME "羽生善治羽生善治羽生善治羽生善治羽生善治羽生善治羽生善治羽生善治"

/* Every screen, from the opening one on, for Ada in the home that furnish makes. */
static const struct {
    const char *keys, *phrase;
} tour[] = {
    {" ", MAIN_MENU},          {"n", "A rated game"},   {"c", "Player:"},
    {"\n", "(you)"},           {"1\n", "Random"},       {"xj", "Game number:"},
    {"4\n", "Y or N"},         {"ng", "Game number:"},  {"2\n", "Move:"},
    {"m", "Message:"},         {"\nv", "Note:"},        {"\n\t", "/resign"},
    {"/\b?", "Type a move"},   {"x/pgn\n", "[Event"},   {"x/fen\n", "RNBQKBNR"},
    {"xg1\n", "knight on g1"}, {"f3\n", "Y or N"},      {"y", "Waiting for"},
    {"xxv", "Game number:"},   {"xr", "my record"},     {"2\n", "Record of"},
    {"xxs", "REAL6"},          {"xt", "paired you"},    {"xb", "White to move"},
    {"xc", "Anderssen"},       {"1\n", "0 of"},         {"xx&", "Mouse:"},
    {"d", "Screen reader"},    {"xp", "New password:"}, {"\nx?", "waited longest"},
    {"x", MAIN_MENU},
};

static void furnish(struct door *door)
{
    struct club_fixture *club = door->club;
    int64_t long_named = door_add_player(door, LONG_NAME);
    int64_t wide_named = door_add_player(door, WIDE_NAME);

    fixture_pair(club, ADA, wide_named, NULL);
    assert_ok(club, club_send_message(club->club, &club->match, wide_named, WIDE_NAME " é ♞ ÿ"));
    assert_ok(club, club_add_note(club->club, &club->match, long_named, 0, LONG_NAME LONG_NAME));
    fixture_pair(club, ADA, long_named, NULL);
    assert_ok(club, fixture_offer(club, long_named, 0, COLOUR_BY_LOT));
    assert_ok(club, fixture_offer(club, wide_named, ADA, COLOUR_WHITE));
}

static void check_margins(struct standin *host, struct standin_options options)
{
    for (int y = 0; y < options.rows; y++) {
        for (int x = y < 24 ? 79 : 0; x < options.columns; x++) {
            struct standin_cell cell = standin_cell(host, x, y);

            if (cell.rune != ' ' || cell.background > 0)
                fail_msg("Drawn at %d,%d:\n%s", x, y, standin_screen(host));
        }
    }
}

/* The door is told nothing of the terminal's size, so what it draws beyond 79x24 stays in view.
 * Returns all its output. */
static const char *take_tour(struct door *door, const char *term)
{
    struct standin_options options = {.link = STANDIN_PIPES,
                                      .columns = 100,
                                      .rows = 30,
                                      .cp437 = strcmp(term, "utf8") != 0,
                                      .no_reports = true};
    bool scrolls = strcmp(term, "ascii") == 0 || strcmp(term, "reader") == 0;
    struct buf output = {0};
    struct standin *host;

    furnish(door);
    host = door_dial(door, options, ARGS(door_sys(door, "Ada"), "--term", term));
    door_wait(host, OPENING);
    for (size_t i = 0; i < COUNT_OF(tour); i++) {
        if (scrolls) {
            buf_add_text(&output, standin_output(host));
            standin_mark(host);
            standin_type(host, tour[i].keys);
            standin_wait_output(host, tour[i].phrase);
        } else {
            check_margins(host, options);
            door_press(host, tour[i].keys, tour[i].phrase);
        }
    }
    door_exit(host);
    assert_int_equal(strlen(standin_output(host)), standin_output_count(host));
    buf_add_text(&output, standin_output(host));
    assert_string_equal(door_moves(door, 2), "Nf3");
    return scratch_keep(door->scratch, buf_take(&output));
}

/* `finals` are the last bytes of the escape sequences that may occur. */
static void check_bytes(const char *output, unsigned highest, const char *finals)
{
    for (const char *at = output; *at; at++) {
        unsigned byte = (unsigned char)*at;

        if (strncmp(at, ESC "[", 2) == 0) {
            at += 2 + strspn(at + 2, "0123456789;?");
            assert_true(*at && strchr(finals, *at));
        } else if (byte == '\n') {
            assert_true(at > output && at[-1] == '\r');
        } else if (!strchr("\r\a\b", *at) && (byte < ' ' || byte == 0x7F || byte > highest)) {
            fail_msg("Byte %02X at %td", byte, at - output);
        }
    }
}

TEST(cp437_screens_fit_79x24_and_use_only_what_bbs_terminals_know)
{
    const char *output = take_tour(*state, "cp437");

    check_bytes(output, 0xFE, "BCHJKhlmn");
    assert_contains(output, "\xDB");
    assert_lacks(output, "█");
    assert_lacks(output, ";5;");
    assert_lacks(output, ESC "[J");
}

TEST(utf8_screens_fit_79x24_and_are_utf8)
{
    const char *output = take_tour(*state, "utf8");

    check_bytes(output, 0xF4, "BCHJKhlmn");
    assert_true(text_is_utf8(output, strlen(output)));
    assert_contains(output, "█");
    assert_contains(output, "羽");
}

TEST(ascii_screens_fit_79_columns_and_have_no_escape_codes)
{
    const char *output = take_tour(*state, "ascii");
    int column = 0;

    check_bytes(output, '~', "");
    assert_contains(output, "R  N  B  Q  K  B  N  R");
    for (const char *at = output; *at; at++) {
        column = *at == '\r' || *at == '\n' ? 0 : *at == '\b' ? column - 1 : column + 1;
        if (column > 79)
            fail_msg("Too wide: %.100s", at - 79);
    }
}

TEST(a_reader_gets_sentences_and_no_escape_codes)
{
    const char *output = take_tour(*state, "reader");

    check_bytes(output, '~', "");
    assert_contains(output, "White is you");
    assert_contains(output, "king on e1");
    assert_lacks(output, "---");
}

TEST(a_reader_hears_a_new_move_but_not_the_whole_board_again)
{
    struct door *door = *state;
    struct standin *host =
        door_dial(door, BBS, ARGS(door_sys(door, "Bo"), "--game", "1", "--term", "reader"));

    door_wait(host, "Waiting for Ada");
    standin_mark(host);
    door_play(door, 1, "Nf3");
    standin_wait_output(host, "Your move");
    assert_contains(standin_output(host), "knight");
    assert_contains(standin_output(host), "f3");
    assert_lacks(standin_output(host), "king");
    door_press(host, "/moves\n", "1, White:");
}

TEST(the_ascii_board_faces_black_and_marks_the_last_move)
{
    struct door *door = *state;
    struct standin_caller caller = door_caller("Bo");
    struct standin *host;

    caller.graphics = STANDIN_ASCII;
    door_play(door, 1, "e4");
    host = door_dial(door, BBS,
                     ARGS(standin_dropfile(door->scratch, "DOOR.SYS", caller), "--game", "1"));
    door_wait(host, "h g f e d c b a");
    assert_says(host, "8 | r n b k q b n r");
    assert_says(host, "(P)");
    door_press(host, "g8\n", "f6, h6");
    assert_lacks(standin_output(host), ESC);
}

TEST(the_compact_board_has_glyphs_in_utf8_and_takes_clicks)
{
    struct door *door = *state;
    struct standin *host = door_dial(door, DIRECT, ARGS(door_sys(door, "Ada"), "--term", "utf8"));
    int x, y;

    door_enter(host);
    door_press(host, "&bxp", "♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜");
    assert_true(standin_find(host, "a  b  c", &x, &y));
    door_click(host, x, y - 2, "pawn on a2");
    door_click(host, x, y - 4, "Play a4?");
}

TEST(a_bbs_gets_cp437_without_a_question_about_utf8)
{
    struct door *door = *state;
    struct standin_caller caller = door_caller("Ada");
    struct standin *host = door_board(door, "Ada", 1);

    assert_contains(standin_output(host), "\xDB");
    assert_lacks(standin_output(host), "\xEF\xBB\xBF");

    caller.charset = "UTF-8";
    host = door_dial(door, DIRECT, ARGS(standin_dropfile(door->scratch, "BBSDEV.DRP", caller)));
    door_wait(host, OPENING);
    assert_contains(standin_output(host), "█");
}

TEST(a_direct_terminal_with_no_locale_is_asked_for_its_character_set)
{
    struct door *door = *state;
    struct standin_options options = {.env = ARGS("LANG=C")};
    struct standin *host = door_dial(door, options, NULL);

    door_wait(host, "Name:");
    assert_contains(standin_output(host), "█");
    options.cp437 = true;
    host = door_dial(door, options, NULL);
    door_wait(host, "Name:");
    assert_contains(standin_output(host), "\xDB");
}

TEST(a_terminal_that_answers_no_question_still_plays)
{
    struct door *door = *state;
    struct standin_options options = {.link = STANDIN_PIPES, .no_reports = true};
    struct standin *host = door_dial(door, options, ARGS("--local"));

    door_enter(host);
    door_press(host, "be4\n", "Black to move");
    assert_says(host, "+--------");
}

TEST(a_late_answer_is_not_taken_for_keys)
{
    struct door *door = *state;
    struct standin_options options = {.cp437 = true, .no_reports = true};
    struct standin *host = door_dial(door, options, ARGS(door_sys(door, "Ada"), "--game", "1"));

    door_wait(host, "Your move");
    door_press(host, "e" ESC "[24;80R" ESC "[?1;2c4\n", "Play e4?");
}

TEST(no_color_and_a_dumb_terminal_get_no_escape_codes)
{
    static const char *const settings[] = {"NO_COLOR=1", "TERM=dumb"};

    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        struct standin *host =
            door_dial(*state, (struct standin_options){.env = ARGS(settings[i])}, ARGS("--local"));

        door_enter(host);
        door_exit(host);
        assert_lacks(standin_output(host), ESC);
    }
}

static int panel_column(struct standin *host)
{
    int x, y;

    return standin_find(host, "Game 1,", &x, &y) ? x : -1;
}

static bool panel_is_further_right(struct standin *host, void *column)
{
    return panel_column(host) > *(int *)column;
}

static bool panel_is_back(struct standin *host, void *column)
{
    return panel_column(host) == *(int *)column;
}

TEST(the_board_grows_and_shrinks_with_the_terminal_and_keeps_what_is_typed)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);
    int column;
    const char *first;

    door_press(host, "Nf", "Move: Nf");
    column = panel_column(host);
    first = door_format(door, "%s", standin_screen(host));
    standin_resize(host, 132, 50);
    standin_wait_until(host, panel_is_further_right, &column, "a larger board");
    assert_says(host, "Move: Nf");
    standin_resize(host, 64, 22);
    door_wait(host, "1 R N B Q K B N R");
    assert_says(host, "Move: Nf");
    standin_resize(host, 40, 16);
    door_wait(host, "+--------");
    standin_resize(host, 80, 24);
    standin_wait_until(host, panel_is_back, &column, "the first board");
    assert_string_equal(strstr(standin_screen(host), "Game 1,"), strstr(first, "Game 1,"));
    door_press(host, "3\ny", "Waiting for Bo");
}

TEST(long_and_wide_names_leave_the_columns_in_line)
{
    struct door *door = *state;
    struct standin *host;
    int column, y;

    assert_int_equal(text_length(LONG_NAME), NAME_CHARS);
    furnish(door);
    host = door_dial(door, DIRECT, ARGS(door_sys(door, LONG_NAME), "--term", "utf8"));
    door_enter(host);
    door_press(host, "r", "Drawn");
    assert_true(standin_find(host, "1400", &column, &y));
    for (int row = y; row < y + 5; row++)
        assert_int_equal(standin_cell(host, column + 1, row).rune, '4');
    door_press(host, "xv2\n", "Game 2,");
    assert_says(host, "> 1400");
    assert_says(host, "60 min");
}

TEST(ctrl_l_mends_a_screen_and_an_ordinary_move_is_a_small_redraw)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Bo", 1);

    standin_mark(host);
    door_play(door, 1, "e4");
    door_wait(host, "Your move");
    assert_in_range(standin_output_count(host), 1, 999);
    standin_type(host, "\f");
    standin_wait_output(host, "Game 1,");
}

TEST(a_reader_can_ask_for_the_position_with_the_captures)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 d5 exd5");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Bo"), "--game", "1", "--term", "reader"));
    door_wait(host, "Your move");
    standin_mark(host);
    standin_type(host, "/board\n");
    standin_wait_output(host, "took 1 pawn");
    assert_contains(standin_output(host), "king on e8");
}

TEST(the_ascii_board_marks_check_and_a_capture)
{
    struct door *door = *state;
    struct standin *host;

    fixture_pair(door->club, ADA, BO, "4k3/8/8/8/8/8/4r3/4K3 w - - 0 1");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Ada"), "--game", "2", "--term", "ascii"));
    door_wait(host, "!K!");
    door_press(host, "e1\n", "*r*");
}

TEST(a_drop_files_size_is_used_when_the_line_gives_none)
{
    struct door *door = *state;
    struct standin_options options = {
        .link = STANDIN_PIPES, .columns = 100, .rows = 32, .cp437 = true, .no_reports = true};
    const char *text;
    const char *size;
    struct standin *host;
    int x, y;

    standin_dropfile(door->scratch, "CHAIN.TXT", door_caller("Ada"));
    text = scratch_read(door->scratch, "CHAIN.TXT");
    size = strstr(text, "\n80\r\n24\r");
    assert_non_null(size);
    text = door_format(door, "%.*s\n100\r\n32%s", (int)(size - text), text, strstr(size, "24") + 2);
    host = door_dial(door, options,
                     ARGS(scratch_write(door->scratch, "CHAIN.TXT", text), "--game", "1"));
    door_wait(host, "Your move");
    door_press(host, "e2\n", "pawn on e2");
    assert_true(standin_find(host, "60 min", &x, &y));
    assert_int_equal(y, 31);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(cp437_screens_fit_79x24_and_use_only_what_bbs_terminals_know, game),
        door_test(utf8_screens_fit_79x24_and_are_utf8, game),
        door_test(ascii_screens_fit_79_columns_and_have_no_escape_codes, game),
        door_test(a_reader_gets_sentences_and_no_escape_codes, game),
        door_test(a_reader_hears_a_new_move_but_not_the_whole_board_again, game),
        door_test(the_ascii_board_faces_black_and_marks_the_last_move, game),
        door_test(the_compact_board_has_glyphs_in_utf8_and_takes_clicks, game),
        door_test(a_bbs_gets_cp437_without_a_question_about_utf8, game),
        door_test(a_direct_terminal_with_no_locale_is_asked_for_its_character_set, game),
        door_test(a_terminal_that_answers_no_question_still_plays, game),
        door_test(a_late_answer_is_not_taken_for_keys, game),
        door_test(no_color_and_a_dumb_terminal_get_no_escape_codes, game),
        door_test(the_board_grows_and_shrinks_with_the_terminal_and_keeps_what_is_typed, game),
        door_test(long_and_wide_names_leave_the_columns_in_line, game),
        door_test(ctrl_l_mends_a_screen_and_an_ordinary_move_is_a_small_redraw, game),
        door_test(a_reader_can_ask_for_the_position_with_the_captures, game),
        door_test(the_ascii_board_marks_check_and_a_capture, game),
        door_test(a_drop_files_size_is_used_when_the_line_gives_none, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
