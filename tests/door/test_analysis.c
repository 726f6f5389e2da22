/* The analysis board and the notebook. */
#include "../support/rip_caller.h"

#include "zchess/base/memory.h"
#include "zchess/chess/typed.h"
#include "zchess/club/notebook.h"
#include "zchess/club/play.h"

static struct standin *analyse(struct door *door, const char *name)
{
    struct standin *host = door_board(door, name, 1);

    door_press(host, "/analyse\n", "ANALYSIS, game 1");
    return host;
}

static size_t count_entries(struct door *door, int64_t player)
{
    struct club_fixture *f = door->club;
    struct notebook notebook;
    size_t count;

    door_game(door, 1);
    assert_ok(f, club_notebook(f->club, &f->match, player, &notebook));
    count = notebook.count;
    notebook_free(&notebook);
    return count;
}

TEST(lines_are_tried_saved_and_found_again_on_every_terminal)
{
    static const char *const terms[] = {"cp437", "utf8", "ascii", "reader"};
    struct door *door = *state;

    door_play(door, 1, "e4 e5");
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        struct standin *host =
            door_dial(door, i == 1 ? DIRECT : BBS,
                      ARGS(door_sys(door, "Ada"), "--game", "1", "--term", terms[i]));

        door_wait(host, "Your move");
        door_press(host, "/analyse\n", "As in the game");
        assert_says(host, "Private analysis");
        if (i > 0) {
            door_press(host, "l", "Your notebook");
            door_press(host, "1\n", door_format(door, "You wrote: Idea %zu", i - 1));
        } else {
            door_press(host, "f4\nexf4\n", "Only tried, not played");
        }
        door_press(host, door_format(door, "/save Idea %zu\n", i), "Saved in your notebook");
        standin_hang_up(host);
        standin_wait_exit(host);
    }
    assert_int_equal(count_entries(door, ADA), 1);
    assert_string_equal(door_moves(door, 1), "e4 e5");
}

TEST(a_rip_caller_analyses_with_the_mouse)
{
    struct door *door = *state;
    struct rip_caller ada =
        rip_dial(door, NULL, ".ICN", ARGS(door_sys(door, "Ada"), "--term", "rip", "--game", "1"));

    rip_wait(&ada, "Your move");
    rip_press(&ada, "/analyse\n", "ANALYSIS, game 1");
    rip_click_square(&ada, "g1", "The knight");
    rip_click_square(&ada, "f3", "Black to move");
    assert_string_equal(rip_square(&ada, "f3").shape, "WNL");
    rip_click_on(&ada, "S save", "Comment:");
    rip_press(&ada, "Reti\n", "You wrote: Reti");
    rip_hang_up(&ada);
    assert_string_equal(door_moves(door, 1), "");
}

TEST(a_chess960_line_with_castling_is_found_again)
{
    struct door *door = *state;
    struct standin *host;

    fixture_set(door->club, "variant", "chess960");
    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Bo", "--fen",
           "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1");
    host = door_board(door, "Ada", 2);
    door_press(host, "/analyse\nO-O\nO-O-O\n/save\n\nl", "1 1. O-O O-O-O");
}

TEST(nothing_done_there_reaches_the_game)
{
    struct door *door = *state;
    struct standin *host = analyse(door, "Ada");

    door_press(host, "f3\ne5\ng4\nQh4\n", "Checkmate");
    door_press(host, "/resign\n", "cannot be done here");
    door_press(host, "x", "Save this line");
    door_press(host, ESC, "Try:");
    door_press(host, "xn", "Your move");
    assert_string_equal(door_moves(door, 1), "");
    assert_int_equal(count_entries(door, ADA), 0);
}

TEST(a_line_starts_at_any_ply_and_outlasts_a_takeback)
{
    struct door *door = *state;
    struct club_fixture *f = door->club;
    struct standin *host;

    door_play(door, 1, "e4 e5 Nf3");
    host = door_board(door, "Bo", 1);
    door_press(host, "<</analyse\nc5\nc3\ns", "1... c5 2. c3.");
    door_press(host, "Alapin\n", "Saved in your notebook");
    door_press(host, "/game\nv", "In the game after 2. Nf3");
    door_press(host, "Sound\n<<", "Saved: 1... c5 2. c3");
    assert_ok(f, club_takeback(f->club, &f->match, ADA));
    assert_ok(f, club_takeback(f->club, &f->match, BO));

    host = analyse(door, "Bo");
    door_press(host, "l", "1 1... c5 2. c3: Alapin");
    assert_says(host, "2 2. Nf3: Sound");
    door_press(host, "2\n/forget\ny", "Removed");
    assert_int_equal(count_entries(door, BO), 1);
}

TEST(a_line_becomes_conditional_moves_only_when_asked)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4");
    host = analyse(door, "Ada");
    door_press(host, "d5\nexd5\n/if\n", "in the real game?");
    door_press(host, "yx", "Save this line");
    door_play(door, 1, "d5");
    assert_string_equal(door_moves(door, 1), "e4 d5 exd5");
    door_press(analyse(door, "Cy"), "/if\n", "cannot be done here");
}

TEST(a_dropped_call_keeps_the_line)
{
    struct door *door = *state;
    struct standin *host = analyse(door, "Ada");

    door_press(host, "b4\n", "Only tried");
    standin_hang_up(host);
    standin_wait_exit(host);
    assert_says(analyse(door, "Ada"), "Saved: 1. b4");
}

TEST(nobody_else_sees_a_notebook)
{
    struct door *door = *state;
    struct standin *host = analyse(door, "Ada");
    struct buf seen = {0};

    door_press(host, "Nh3\n/save ambush\n", "Saved in your notebook");
    for (int i = 0; i < 2; i++) {
        host = door_board(door, i ? "Bo" : "Cy", 1);
        door_press(host, "/pgn\n", "[White");
        door_press(host, "x/analyse\nl", "Nothing yet");
        buf_add_text(&seen, standin_output(host));
    }
    cli_ok(door->cli, "game", "resign", "1", "--as", "Bo");
    buf_add_text(&seen, cli_ok(door->cli, "game", "show", "1"));
    buf_add_text(&seen, cli_ok(door->cli, "game", "show", "1", "--json"));
    buf_add_text(&seen, cli_ok(door->cli, "pgn", "export"));
    buf_add_text(&seen, door_log(door));
    assert_lacks(seen.data, "ambush");
    assert_lacks(seen.data, "Nh3");
    buf_free(&seen);
}

TEST(there_is_no_analysis_while_a_clock_runs)
{
    struct door *door = *state;
    struct standin *host;

    cli_ok(door->cli, "game", "new", "--white", "Ada", "--black", "Cy", "--section", "REAL6");
    host = door_board(door, "Ada", 2);
    door_press(host, "/analyse\n", "cannot be done here");
    door_press(host, "xg1\n", "Game 1,");
    door_press(host, "/analyse\n", "no analysis while");
    door_press(door_board(door, "Bo", 2), "/analyse\n", "ANALYSIS, game 2");
}

TEST(a_notebook_has_limits)
{
    static const char *const shuffle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    struct door *door = *state;
    struct club_fixture *f = door->club;
    struct history line;

    history_init(&line, NULL);
    for (int ply = 0; ply <= NOTEBOOK_LINE_PLIES; ply++) {
        struct typed_move typed;

        typed_read(history_now(&line), shuffle[ply % 4], 3, &typed);
        history_push(&line, typed.move);
    }
    assert_refused(f, club_write_notebook(f->club, &f->match, ADA, &line, line.plies, ""),
                   CLUB_REFUSED, "200 half-moves");
    for (int plies = 1; plies <= NOTEBOOK_ENTRIES; plies++)
        assert_ok(f, club_write_notebook(f->club, &f->match, ADA, &line, plies, ""));
    assert_ok(f, club_write_notebook(f->club, &f->match, ADA, &line, 1, "still changed"));
    history_free(&line);
    door_press(analyse(door, "Ada"), "a4\n/save more\n", "The limit is 200 entries");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(lines_are_tried_saved_and_found_again_on_every_terminal, game),
        door_test(a_rip_caller_analyses_with_the_mouse, game),
        door_test(a_chess960_line_with_castling_is_found_again, game),
        door_test(nothing_done_there_reaches_the_game, game),
        door_test(a_line_starts_at_any_ply_and_outlasts_a_takeback, game),
        door_test(a_line_becomes_conditional_moves_only_when_asked, game),
        door_test(a_dropped_call_keeps_the_line, game),
        door_test(nobody_else_sees_a_notebook, game),
        door_test(there_is_no_analysis_while_a_clock_runs, game),
        door_test(a_notebook_has_limits, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
