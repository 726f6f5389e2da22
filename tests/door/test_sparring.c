/* The example add-on, through the door, with stockfish and with engines that are scripts. */
#include "../support/door.h"

#define ROOM "Return to ZCHESS"
#define SCHOLARS_MATE "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"

/* Answers each "go" by running its arguments. */
#define SCRIPTED_ENGINE                                                              \
    "while read -r word rest; do echo \"$word $rest\" >>engine.log; case $word in\n" \
    "uci) echo id name Script; echo uciok;; isready) echo readyok;; go) \"$@\";; esac; done"

static struct standin *enter(struct door *door, const char *name, const char *term,
                             const char *arguments)
{
    struct standin *host =
        door_dial(door,
                  (struct standin_options){.cp437 = strcmp(term, "utf8") != 0,
                                           .rows = strcmp(term, "reader") == 0 ? 60 : 24},
                  ARGS(door_sys(door, name), "--term", term));

    door_enter(host);
    scratch_write(door->scratch, "home/engine.sh", SCRIPTED_ENGINE);
    if (arguments)
        scratch_write(door->scratch, "home/3RDPARTY.DAT",
                      door_format(door, "0\nSparring room\nzchess-spar %s\n", arguments));
    door_press(host, "o", "Sparring room");
    door_press(host, "1\n", ROOM);
    return host;
}

/* A sanitizer's report in the add-on would show as an error. */
static void leave(struct door *door, struct standin *host)
{
    door_press(host, "x", ROOM);
    door_press(host, "x", "always brings you back");
    assert_lacks(door_log(door), "Sparring room");
}

TEST(stockfish_finds_the_blunder_on_every_terminal)
{
    static const char *const terms[] = {"cp437", "utf8", "ascii"};
    struct door *door = *state;

    door_play(door, 1, SCHOLARS_MATE);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct standin *host = enter(door, "Bo", terms[i], "--think 20");

        door_press(host, "a", "1 1-0 Ada - Bo, 4 moves");
        door_press(host, "\n", "3... Nf6?? blunder (White mates in 1) Best was 3...");
        assert_says(host, "White, Ada: 0 blunders");
        assert_says(host, "Black, Bo: 1 blunder,");
        assert_contains(standin_screen(host), i < 2 ? "─X─" : "-X-");
        assert_true(standin_shows(host, i < 2 ? "██████████████" : "##############"));
        door_press(host, END, "4. Qxf7#");
        door_press(host, "p", "Best was 3...");
        door_press(host, "x", "Game number:");
        leave(door, host);
    }
}

TEST(a_bout_is_played_to_its_end_and_changes_nothing)
{
    struct door *door = *state;
    const char *games = cli_ok(door->cli, "game", "list");
    const char *players = cli_ok(door->cli, "player", "list");
    struct standin *host = enter(door, "Ada", "cp437", NULL);

    door_press(host, "f", "FEN:");
    door_press(host, "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2\n",
               "Club player");
    door_press(host, "5", "Your move.");
    door_press(host, "Ke3\n", "king");
    door_press(host, "g4\n", "0-1 by checkmate");
    assert_says(host, "2. g4 Qh4#");
    door_press(host, "u", "Your move.");
    assert_omits(host, "Qh4");
    standin_click(host, 45, 19);
    door_click(host, 45, 13, "0-1 by checkmate");
    door_press(host, "v", "2. g4?? blunder (Black mates in 1)");
    leave(door, host);
    assert_string_equal(cli_ok(door->cli, "game", "list"), games);
    assert_string_equal(cli_ok(door->cli, "player", "list"), players);
}

TEST(a_game_in_progress_is_neither_analysed_nor_sparred_from)
{
    static const char *const fens[] = {
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR b - - 9 40",
        "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    };
    struct door *door = *state;
    struct standin *host = enter(door, "Cy", "cp437", "sh engine.sh echo bestmove a2a3");

    door_play(door, 1, "e4 c5");
    door_press(host, "a", "You have finished no game");
    door_press(host, "1\n", "Game 1 is in progress, so it cannot be analysed");
    door_press(host, "7\n", "There is no game 7");
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        door_press(host, "x", ROOM);
        door_press(host, "f", "FEN:");
        door_press(host, door_format(door, "%s\n", fens[i]), "belongs to game 1");
    }
    assert_lacks(scratch_read(door->scratch, "home/engine.log"), "position");
}

TEST(an_ended_game_gives_no_advice_on_one_in_progress)
{
    struct door *door = *state;
    struct standin *host = enter(door, "Bo", "cp437", "--think 20");

    door_play(door, 1, SCHOLARS_MATE);
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Bo");
    door_play(door, 2, "e4 e5 Bc4 Nc6 Qh5");
    door_press(host, "a", "Game number:");
    door_press(host, "1\n", "3... Nf6?? blunder");
    assert_omits(host, "Best was 3...");
    door_press(host, END "<<", "3. Qh5");
    door_press(host, "s", "belongs to game 2");
}

TEST(the_room_has_the_callers_theme_and_pieces)
{
    struct door *door = *state;
    struct standin *host;

    scratch_write(door->scratch, "home/screens/themes/mine.txt",
                  "bar = black on red\ndark = white on blue\n");
    door_set(door, "theme", "forest");
    door_set(door, "pieces", "tokens");
    host = door_call(door, "Ada");
    door_press(host, "&ltttt", "Theme: mine");
    host = enter(door, "Ada", "cp437", "sh engine.sh true");
    assert_int_equal(standin_cell(host, 0, 0).background, 1);
    door_press(host, "p", "Choose a level");
    door_press(host, "4", "Your move.");
    assert_says(host, "█ K █");
    assert_int_equal(standin_cell(host, 3, 13).background, 6);
    assert_int_equal(standin_cell(host, 3, 10).background, 4);
    leave(door, host);
}

TEST(a_closed_section_stays_closed)
{
    struct door *door = *state;
    struct standin *host = enter(door, "Cy", "cp437", "sh engine.sh true");

    door_play(door, 1, SCHOLARS_MATE);
    cli_ok(door->cli, "config", "set", "min_security", "51", "--section", "OPEN");
    door_press(host, "a", "Game number:");
    door_press(host, "1\n", "section closed to you");
}

TEST(any_engine_plays_and_a_screen_reader_hears_it)
{
    struct door *door = *state;
    struct standin *host = enter(door, "Ada", "reader", "sh engine.sh echo bestmove g1f3");
    const char *said;

    door_press(host, "p", "You will play White");
    door_press(host, "b", "You will play Black");
    door_press(host, "4", "White: knight from g1 to f3");
    assert_lacks(standin_output(host), ESC);
    door_press(host, "e5\n", "Script gave no legal move");
    said = scratch_read(door->scratch, "home/engine.log");
    assert_contains(said, "go depth 5 movetime 150");
    assert_lacks(said, "setoption");
    leave(door, host);
}

TEST(an_engine_that_dies_or_is_missing_is_reported)
{
    struct door *door = *state;
    struct standin *host = enter(door, "Ada", "cp437", "sh engine.sh exit");

    door_press(host, "p", "Choose a level");
    door_press(host, "8", "Your move.");
    standin_type(host, "e4\n");
    door_wait(host, "Enter tries again");
    leave(door, host);
    door_press(host, "x", MAIN_MENU);
    scratch_write(door->scratch, "home/3RDPARTY.DAT", "0\nSpar\nzchess-spar ./none\n");
    door_press(host, "o", "1 Spar");
    door_press(host, "1\n", "cannot run ./none");
    door_wait(host, "Press a key");
    door_press(host, " ", "exit code 3");
}

TEST(the_command_gives_what_an_addon_needs)
{
    struct door *door = *state;
    struct cli *cli = door->cli;
    json_t *games;

    door_play(door, 1, SCHOLARS_MATE);
    cli_ok(cli, "game", "new", "--white", "Ada", "--black", "Bo", "--fen",
           "k7/8/8/8/8/8/8/KR6 b - - 0 1");
    games = cli_json(cli, "game", "list", "--status", "active");
    assert_int_equal(json_array_size(games), 1);
    assert_fields(json_array_get(games, 0),
                  "{'id': 2, 'start_fen': 'k7/8/8/8/8/8/8/KR6 b - - 0 1', 'chess960': false}");
    assert_contains(cli_refused(cli, "game", "list", "--status", "over"), "finished");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(stockfish_finds_the_blunder_on_every_terminal, game),
        door_test(a_bout_is_played_to_its_end_and_changes_nothing, game),
        door_test(a_game_in_progress_is_neither_analysed_nor_sparred_from, game),
        door_test(an_ended_game_gives_no_advice_on_one_in_progress, game),
        door_test(the_room_has_the_callers_theme_and_pieces, game),
        door_test(a_closed_section_stays_closed, game),
        door_test(any_engine_plays_and_a_screen_reader_hears_it, game),
        door_test(an_engine_that_dies_or_is_missing_is_reported, game),
        door_test(the_command_gives_what_an_addon_needs, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
