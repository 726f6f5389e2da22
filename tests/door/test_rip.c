/* The door for a caller with a RIP terminal. */
#include "../support/rip_caller.h"

#define QUESTION ESC "[!"

enum {
    MOST_MOVE_BYTES = 1000
};

static const char *rip_door_sys(struct door *door, const char *name)
{
    struct standin_caller caller = door_caller(name);

    caller.graphics = STANDIN_RIP;
    return standin_dropfile(door->scratch, door_format(door, "rip%zu/DOOR.SYS", door->host_count),
                            caller);
}

static struct rip_caller at_board(struct door *door, const char *name, const char *holds)
{
    struct rip_caller caller =
        rip_dial(door, NULL, holds, ARGS(door_sys(door, name), "--term", "rip", "--game", "1"));

    rip_wait(&caller, "Game 1,");
    return caller;
}

TEST(a_terminal_that_answers_is_found_and_left_as_it_was)
{
    struct door *door = *state;
    struct rip_caller ada = rip_dial(door, RIP_154, ".ICN", ARGS(door_sys(door, "Ada")));

    /* No answer may count as the key that the opening screen waits for. */
    rip_wait(&ada, OPENING);
    rip_click_on(&ada, "Hello", MAIN_MENU);
    rip_click_on(&ada, "Play next game", "Your move");
    assert_string_equal(rip_square(&ada, "e1").shape, "WKD");
    assert_string_equal(rip_square(&ada, "g8").shape, "BNL");
    rip_click_on(&ada, "X back", MAIN_MENU);
    door_exit(ada.host);
    rip_catch_up(&ada);
    assert_false(ada.terminal->graphics);
    assert_int_equal(ada.terminal->region_count, 0);
    assert_contains(standin_output(ada.host), "Thank you for playing");
    rip_hang_up(&ada);
}

TEST(a_terminal_that_does_not_answer_gets_no_rip)
{
    struct door *door = *state;
    struct standin *host = door_call(door, "Ada");

    door_press(host, "R", "Rating");
    assert_contains(standin_output(host), QUESTION);
    assert_lacks(standin_output(host), "!|");
    host = door_dial(door, BBS, ARGS(door_sys(door, "Bo"), "--term", "cp437"));
    door_enter(host);
    assert_lacks(standin_output(host), QUESTION);
}

/* Calls again with the choice made, as a terminal whose icons have all been converted. */
static void check_choice(struct door *door, const char *drop, int stored, const char *king)
{
    struct rip_caller ada = rip_dial(door, "RIPSCRIP020010", ".BMP", ARGS(drop, "--game", "1"));
    struct player player;

    assert_ok(door->club, club_find_player(door->club->club, "Ada", &player));
    assert_int_equal(player.options.display, stored);
    if (king)
        rip_wait(&ada, "Your move");
    else
        door_wait(ada.host, "Your move");
    rip_catch_up(&ada);
    assert_string_equal(rip_square(&ada, "e1").shape, king ? king : "");
    assert_int_equal(strstr(standin_output(ada.host), QUESTION) != NULL, stored == 1);
    rip_hang_up(&ada);
}

TEST(all_five_choices_of_graphics_work_and_are_kept)
{
    struct door *door = *state;
    struct rip_caller ada = rip_dial(door, RIP_154, "", ARGS(rip_door_sys(door, "Ada")));

    rip_wait(&ada, OPENING);
    rip_press(&ada, " &", "Display: Detect");
    check_choice(door, door_sys(door, "Ada"), 1, "WKD");
    rip_press(&ada, "db", "Display: As on the BBS");
    check_choice(door, door_sys(door, "Ada"), 2, NULL);
    check_choice(door, rip_door_sys(door, "Ada"), 2, "poly");
    rip_press(&ada, "d2", "Display: RIP 2.00");
    check_choice(door, door_sys(door, "Ada"), 4, "WKD");
    door_press(ada.host, "da", "Display: ANSI");
    rip_catch_up(&ada);
    assert_false(ada.terminal->graphics);
    check_choice(door, rip_door_sys(door, "Ada"), 5, NULL);
    rip_press(&ada, "dr", "Display: RIP 1.54");
    check_choice(door, door_sys(door, "Ada"), 3, "poly");
    rip_press(&ada, "x", MAIN_MENU);
    door_exit(ada.host);
    rip_hang_up(&ada);

    cli_ok(door->cli, "maint");
    assert_contains(scratch_read(door->scratch, "home/players/PLAYERS.TXT"), "Graphics = 3");
}

static void play_by_mouse(struct door *door, const char *holds)
{
    static const char *const moves[][3] = {
        {"e2", "e4", "e5"},   {"g1", "f3", "d6"},  {"d2", "d4", "Bg4"}, {"d4", "e5", "Bxf3"},
        {"d1", "f3", "dxe5"}, {"f1", "c4", "Nf6"}, {"e1", "g1", "Qe7"}, {"c4", "f7", "Kxf7"},
    };
    struct rip_caller ada = at_board(door, "Ada", holds);

    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_in_range(rip_click_square(&ada, moves[i][0], "marked"), 1, MOST_MOVE_BYTES);
        assert_in_range(rip_click_square(&ada, moves[i][1], "Y or N?"), 1, MOST_MOVE_BYTES);
        assert_in_range(rip_click_on(&ada, "Enter: yes", "Waiting for Bo"), 1, MOST_MOVE_BYTES);
        assert_string_equal(rip_square(&ada, moves[i][0]).shape, "");
        assert_string_not_equal(rip_square(&ada, moves[i][1]).shape, "");
        cli_ok(door->cli, "game", "move", "1", moves[i][2], "--as", "Bo");
        assert_in_range(rip_wait(&ada, "Your move"), 1, MOST_MOVE_BYTES);
    }
    assert_string_equal(door_moves(door, 1),
                        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 O-O Qe7 Bxf7+ Kxf7");
    assert_string_equal(rip_square(&ada, "f7").shape, holds && *holds ? "BKL" : "poly");
    rip_hang_up(&ada);
}

TEST(a_game_is_played_by_mouse_in_small_redraws_with_icons)
{
    play_by_mouse(*state, ".ICN");
}

TEST(and_with_polygons_if_the_icons_are_missing)
{
    play_by_mouse(*state, "");
}

TEST(and_if_the_terminal_never_says)
{
    play_by_mouse(*state, NULL);
}

TEST(the_buttons_step_through_the_game_and_open_its_commands)
{
    struct door *door = *state;
    struct rip_caller ada;

    door_play(door, 1, "e4 e5");
    ada = at_board(door, "Ada", ".ICN");
    rip_click_on(&ada, "[ first", "");
    assert_string_equal(rip_square(&ada, "e2").shape, "WPL");
    rip_click_on(&ada, "] last", "Your move");
    assert_string_equal(rip_square(&ada, "e5").shape, "BPD");
    rip_click_on(&ada, "Tab menu", "/flip");
    rip_click_on(&ada, "/flip", "Your move");
    assert_string_equal(rip_square(&ada, "d8").shape, "WKD");
    rip_click_square(&ada, "b8", "knight on g1");
    rip_hang_up(&ada);
}

TEST(without_the_mouse_no_regions_are_sent)
{
    struct rip_caller ada = at_board(*state, "Ada", ".ICN");

    rip_press(&ada, "x&m", "Mouse: off");
    rip_press(&ada, "xp", "Your move");
    assert_int_equal(ada.terminal->region_count, 0);
    rip_hang_up(&ada);
}

TEST(ctrl_l_finds_icons_that_have_come_since)
{
    struct rip_caller ada = at_board(*state, "Ada", "");

    ada.terminal->holds = ".ICN";
    rip_press(&ada, "\f", "Your move");
    assert_string_equal(rip_square(&ada, "e1").shape, "WKD");
    rip_hang_up(&ada);
}

TEST(every_screen_of_the_main_menu_is_drawn_and_can_be_left)
{
    static const char *const screens[][2] = {
        {"My games", "Bo"},
        {"View any game", "Bo"},
        {"Ratings", "1400"},
        {"Switch section", "REAL1"},
        {"Telegrams", "paired"},
        {"Practice board", "Practice"},
        {"Classic games", "Morphy"},
        {"Options", "Display"},
        {"lobby", "Ada"},
        {"Leave of absence", "30 of 30"},
        {"Downloads", "ZC_BW.ZIP"},
        {"Other places", "Sparring room"},
    };
    struct door *door = *state;
    struct rip_caller ada = rip_dial(door, NULL, "", ARGS(rip_door_sys(door, "Ada")));

    rip_wait(&ada, OPENING);
    rip_press(&ada, " ", MAIN_MENU);
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        rip_click_on(&ada, screens[i][0], screens[i][1]);
        assert_lacks(rip_terminal_text(ada.terminal), MAIN_MENU);
        rip_click_on(&ada, "X back", MAIN_MENU);
    }
    rip_hang_up(&ada);
}

/* Types `keys`, and expects `output` in the terminal's own text window. */
static void hand_over(struct rip_caller *caller, const char *keys, const char *output)
{
    standin_type(caller->host, keys);
    standin_wait_output(caller->host, output);
    rip_catch_up(caller);
    assert_false(caller->terminal->graphics);
    assert_int_equal(caller->terminal->region_count, 0);
}

TEST(an_addon_and_a_download_get_the_text_window_and_give_it_back)
{
    struct door *door = *state;
    struct rip_caller ada = at_board(door, "Ada", "");

    scratch_write(door->scratch, "home/3RDPARTY.DAT",
                  "0\nAsk\nsh -c 'grep terminal= $0; read x' {inplay}\n");
    rip_click_on(&ada, "X back", MAIN_MENU);
    rip_click_on(&ada, "Other places", "Ask");
    hand_over(&ada, "1\n", "terminal=cp437");
    rip_press(&ada, "\n", "Other places");
    rip_click_on(&ada, "X back", MAIN_MENU);
    rip_click_on(&ada, "Downloads", "ZC_BW.ZIP");
    hand_over(&ada, "b", "B00");
    rip_press(&ada, "\x18\x18\x18", "was stopped");
    rip_click_on(&ada, "X back", MAIN_MENU);
    rip_hang_up(&ada);
}

#define NAME "!|Q<>^M$X$\\"
#define WORDS "!|Q00|Q\\|Q$DATE$\\"
#define CONTROLLED (WORDS "\1|Q\2|Q\r\n!|Q")

TEST(players_text_stays_text)
{
    struct door *door = *state;
    struct standin *eve = door_call(door, NAME);
    struct rip_caller ada = at_board(door, "Ada", "");

    rip_press(&ada, "m" WORDS, WORDS);
    rip_press(&ada, "\1|Q\2|Q\n", "Message sent");
    rip_press(&ada, "v\1" WORDS "\n", "Note saved");
    assert_contains(rip_terminal_text(ada.terminal), WORDS);
    cli_ok(door->cli, "game", "message", "1", CONTROLLED, "--as", "Bo");
    rip_wait(&ada, "Bo");
    rip_press(&ada, "m", "Message:");
    assert_contains(rip_terminal_text(ada.terminal), WORDS);

    door_press(eve, "ncAda\nw", "you have challenged");
    /* A game that waits is a button. */
    rip_press(&ada, "\nx", NAME);
    rip_press(&ada, "r", NAME);
    rip_press(&ada, "xw", NAME);
    door_press(eve, "wt" WORDS "\n", WORDS);
    rip_wait(&ada, WORDS);
    rip_hang_up(&ada);
}

TEST(players_text_starts_no_command_on_other_displays)
{
    static const char *const terms[] = {"cp437", "ascii", "reader"};
    struct door *door = *state;
    struct standin *host;

    door_add_player(door, NAME);
    cli_ok(door->cli, "game", "new", "--white", "Cy", "--black", NAME);
    cli_ok(door->cli, "game", "message", "2", CONTROLLED, "--as", NAME);
    for (size_t i = 0; i <= COUNT_OF(terms); i++) {
        const char *drop = rip_door_sys(door, "Cy");

        host = door_dial(door, BBS,
                         i < COUNT_OF(terms) ? ARGS(drop, "--term", terms[i], "--game", "2")
                                             : ARGS(drop, "NOTIFY"));
        door_wait(host, NAME);
        if (i < COUNT_OF(terms))
            door_press(host, "m", "Message:");
        assert_lacks(standin_output(host), i == 0 ? "!|" : "\n!|");
        assert_null(strpbrk(standin_output(host), "\1\2"));
    }
}

TEST(a_call_rings_through_the_hidden_text_window)
{
    struct door *door = *state;
    struct rip_caller cy = rip_dial(door, NULL, "", ARGS(rip_door_sys(door, "Cy")));
    struct standin *bo = door_call(door, "Bo");

    rip_wait(&cy, OPENING);
    rip_press(&cy, " ", MAIN_MENU);
    door_press(bo, "w", "Cy");
    standin_type(bo, "mCy\nhello there\n");
    rip_wait(&cy, "hello there");
    assert_int_equal(cy.terminal->beeps, 1);
    rip_hang_up(&cy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(a_terminal_that_answers_is_found_and_left_as_it_was, game),
        door_test(a_terminal_that_does_not_answer_gets_no_rip, game),
        door_test(all_five_choices_of_graphics_work_and_are_kept, game),
        door_test(a_game_is_played_by_mouse_in_small_redraws_with_icons, game),
        door_test(and_with_polygons_if_the_icons_are_missing, game),
        door_test(and_if_the_terminal_never_says, game),
        door_test(the_buttons_step_through_the_game_and_open_its_commands, game),
        door_test(without_the_mouse_no_regions_are_sent, game),
        door_test(ctrl_l_finds_icons_that_have_come_since, game),
        door_test(every_screen_of_the_main_menu_is_drawn_and_can_be_left, game),
        door_test(an_addon_and_a_download_get_the_text_window_and_give_it_back, game),
        door_test(players_text_stays_text, game),
        door_test(players_text_starts_no_command_on_other_displays, game),
        door_test(a_call_rings_through_the_hidden_text_window, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
