#include "../support/website.h"

#define ROWS "$('.xterm-rows').children"
#define FITS "document.documentElement.scrollWidth <= innerWidth"

enum {
    KEY_ENTER = 13,
    KEY_HOME = 36,
    KEY_RIGHT = 39,
    KEY_BACKSPACE = 8,
};

/* The board is in the terminal's top left corner, and takes this much of it. */
struct board_size {
    double across, down;
};

static struct browser *open_page(struct website *site, const char *path, bool phone)
{
    website_start(site);
    site->browser = browser_new(site->cli->scratch);
    browser_set_screen(site->browser, phone ? 390 : 1280, phone ? 664 : 760, phone);
    browser_open(site->browser, website_url(site, path));
    return site->browser;
}

static double ask_number(struct browser *browser, const char *expression)
{
    browser_wait(browser, "(window.number = %s) > 0", expression);
    return strtod(browser_ask(browser, "number"), NULL);
}

/* From the size of a square in cells. The cursor is one cell. */
static struct board_size measure_board(struct browser *browser, int width, int height)
{
    return (struct board_size){8 * width *
                                   ask_number(browser,
                                              "$('.xterm-cursor').getBoundingClientRect().width / "
                                              "$('.xterm-screen').offsetWidth"),
                               8 * height / ask_number(browser, ROWS ".length")};
}

static void click_square(struct browser *browser, struct board_size board, const char *square)
{
    browser_click_within(browser, ".xterm-screen", board.across * (square[0] - 'a' + 0.5) / 8,
                         board.down * ('8' - square[1] + 0.5) / 8);
}

static void play_by_clicks(struct browser *browser, struct board_size board, const char *from,
                           const char *to)
{
    click_square(browser, board, from);
    browser_wait(browser, "document.body.innerText.includes('┘')");
    click_square(browser, board, to);
    browser_wait(browser, "/Play \\S+\\?/.test(document.body.innerText)");
    click_square(browser, board, to);
}

static void log_in(struct browser *browser)
{
    browser_wait_text(browser, "Name:");
    browser_insert(browser, "Ada");
    browser_press(browser, "Enter", KEY_ENTER);
    browser_wait_text(browser, "Password:");
    browser_insert(browser, SERVED_PASSWORD);
    browser_press(browser, "Enter", KEY_ENTER);
    browser_wait_text(browser, MAIN_MENU);
}

TEST(a_game_is_played_by_mouse_against_a_caller_of_the_bbs)
{
    static const char *const moves[][4] = {
        {"e2", "e4", "e4", "e5"}, {"f1", "c4", "Bc4", "Nc6"}, {"d1", "h5", "Qh5", "Nf6"}};
    struct website *site = *state;
    struct standin *bbs = door_board(site->door, "Bo", 1);
    struct browser *browser;
    struct board_size board;

    served_set_password(site->served, "Ada");
    browser = open_page(site, "/", false);
    log_in(browser);
    browser_insert(browser, "p");
    browser_wait_text(browser, "Game 1,");
    board = measure_board(browser, 11, 5);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        play_by_clicks(browser, board, moves[i][0], moves[i][1]);
        standin_wait_for(bbs, door_format(site->door, "%zu. %s", i + 1, moves[i][2]));
        standin_type(bbs, door_format(site->door, "%s\ny", moves[i][3]));
        browser_wait_text(browser, door_format(site->door, "%s %s", moves[i][2], moves[i][3]));
    }
    play_by_clicks(browser, board, "h5", "f7");
    standin_wait_for(bbs, "checkmate");
    browser_wait_text(browser, "checkmate");
    assert_fields(cli_json(site->cli, "game", "show", "1"),
                  "{'moves': ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#'], 'result': '1-0'}");
    assert_string_equal(browser_faults(browser), "");
}

TEST(a_phone_types_and_taps_over_https)
{
    struct website *site = *state;
    struct browser *browser;

    served_set_password(site->served, "Ada");
    website_use_certificate(site, "club");
    browser = open_page(site, "/", true);
    browser_wait_text(browser, "Name:");
    browser_click(browser, "#keyboard");
    browser_wait(browser, "$('#keyboard').ariaPressed");
    browser_compose(browser, "Adq");
    browser_wait_text(browser, "Name: Adq");
    browser_insert(browser, "Ada");
    browser_wait_text(browser, "Name: Ada");
    browser_click(browser, "[data-key=Enter]");
    browser_wait_text(browser, "Password:");
    browser_insert(browser, SERVED_PASSWORD "!");
    browser_press(browser, "Backspace", KEY_BACKSPACE);
    browser_insert(browser, "\n");
    browser_wait_text(browser, MAIN_MENU);
    browser_compose(browser, "p");
    browser_wait_text(browser, "Game 1,");
    browser_click(browser, "#keyboard");
    browser_wait(browser, "$('#keyboard').ariaPressed == 'false'");
    assert_string_equal(browser_ask(browser,
                                    "$('#terminal').offsetWidth <= innerWidth && "
                                    "$('#terminal').offsetHeight <= $('#screen').offsetHeight"),
                        "true");
    play_by_clicks(browser, measure_board(browser, 7, 3), "g1", "f3");
    browser_wait_text(browser, "Waiting for Bo");
    assert_fields(cli_json(site->cli, "game", "show", "1"), "{'moves': ['Nf3']}");

    browser_set_screen(browser, 750, 340, true);
    browser_wait(browser, ROWS "[0].innerText.includes('Game 1,')");
    assert_string_equal(browser_faults(browser), "");
}

TEST(a_cut_line_is_called_again_and_a_finished_visit_is_not)
{
    struct website *site = *state;
    struct browser *browser;

    served_set_password(site->served, "Ada");
    browser = open_page(site, "/", false);
    browser_wait_text(browser, "Name:");
    browser_ask(browser, "WebSocket = class extends WebSocket {"
                         "constructor(url) { super(url); window.line = this; } }");
    served_stop(site->served);
    browser_wait_text(browser, "Calling again");
    website_start(site);
    browser_wait(browser, "$('#notice').hidden");
    log_in(browser);
    browser_wait(browser, "sessionStorage.getItem('zchess-ticket').length > 0");
    browser_insert(browser, "p");
    browser_wait_text(browser, "Game 1,");

    browser_ask(browser, "line.close(4000)");
    browser_wait_text(browser, MAIN_MENU);
    browser_insert(browser, "x");
    browser_wait_text(browser, "Your call has ended. Call again");
    browser_click(browser, "#again");
    browser_wait_text(browser, "Name:");
}

static void expect_board(struct browser *browser, int place, const char *piece)
{
    browser_wait(browser, "document.querySelectorAll('.board use')[%d].href.baseVal == '#%s'",
                 place, piece);
}

TEST(a_public_game_is_stepped_through_and_followed)
{
    enum {
        E5 = 28,
        E4 = 36,
        F3 = 45
    };
    struct website *site = *state;
    struct cli *cli = site->cli;
    struct browser *browser;

    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo", "--section", "REAL3");
    cli_play(cli, "2", "e4 e5");
    browser = open_page(site, "/games/2", true);
    browser_ask(browser, "window.neverLeft = true");
    assert_string_equal(browser_ask(browser, FITS), "true");
    browser_click(browser, "#back");
    expect_board(browser, E5, "-");
    browser_press(browser, "Home", KEY_HOME);
    expect_board(browser, E4, "-");
    browser_press(browser, "ArrowRight", KEY_RIGHT);
    expect_board(browser, E4, "P");
    assert_string_equal(browser_ask(browser, "location.search"), "?ply=1");
    browser_click(browser, "#last");
    cli_ok(cli, "game", "move", "2", "Nf3", "--as", "Ada");
    expect_board(browser, F3, "N");
    assert_string_equal(browser_ask(browser, "neverLeft && $('.of-black .running') != null"),
                        "true");
    assert_string_equal(browser_faults(browser), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        website_test(a_game_is_played_by_mouse_against_a_caller_of_the_bbs),
        website_test(a_phone_types_and_taps_over_https),
        website_test(a_cut_line_is_called_again_and_a_finished_visit_is_not),
        website_test(a_public_game_is_stepped_through_and_followed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
