/* What the large board shows at 80x24, and moving on it with the cursor keys and the mouse. */
#include "../support/door.h"
#include "../support/play.h"

enum {
    SQUARE_WIDTH = 7,
    SQUARE_HEIGHT = 3,
};

/* The characters of each square, which are what a caller sees without colour, and its paper. */
struct picture {
    char shape[SQUARE_COUNT][SQUARE_WIDTH * SQUARE_HEIGHT * 4 + 1];
    int paper[SQUARE_COUNT];
};

static int left_of(int square, enum side bottom)
{
    return SQUARE_WIDTH * (bottom == WHITE ? square_file(square) : 7 - square_file(square));
}

static int top_of(int square, enum side bottom)
{
    return SQUARE_HEIGHT * (bottom == WHITE ? 7 - square_rank(square) : square_rank(square));
}

static struct picture look(struct standin *host, enum side bottom)
{
    struct picture picture;

    for (int square = 0; square < SQUARE_COUNT; square++) {
        int x = left_of(square, bottom);
        int y = top_of(square, bottom);
        struct buf shape = {0};

        for (int i = 0; i < SQUARE_WIDTH * SQUARE_HEIGHT; i++)
            buf_add_rune(&shape,
                         standin_cell(host, x + i % SQUARE_WIDTH, y + i / SQUARE_WIDTH).rune);
        text_copy(picture.shape[square], sizeof picture.shape[square], shape.data);
        picture.paper[square] = standin_cell(host, x, y).background;
        buf_free(&shape);
    }
    return picture;
}

/* The squares whose shapes differ, from a1 along the ranks. */
static const char *changes(struct door *door, const struct picture *before,
                           const struct picture *after)
{
    const char *names = "";

    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (strcmp(before->shape[square], after->shape[square]) != 0)
            names = door_format(door, "%s%s%s", names, *names ? " " : "", square_name(square));
    }
    return names;
}

static void click(struct standin *host, const char *name, enum side bottom, const char *phrase)
{
    door_click(host, left_of(square_from(name), bottom) + SQUARE_WIDTH / 2,
               top_of(square_from(name), bottom) + SQUARE_HEIGHT / 2, phrase);
}

/* The board of a new game that starts from `fen`, and so has no last move. */
static struct picture look_at_fen(struct door *door, const char *fen)
{
    return look(door_board(door, "Ada", fixture_pair(door->club, ADA, BO, fen)), WHITE);
}

static void check_coordinates(struct standin *host, enum side bottom)
{
    struct picture picture = look(host, bottom);
    int edge = bottom == WHITE ? 0 : 7;

    for (int i = 0; i < 8; i++) {
        assert_non_null(strchr(picture.shape[square_at(i, edge)], 'a' + i));
        assert_non_null(strchr(picture.shape[square_at(edge, i)], '1' + i));
    }
}

static int row_of(struct standin *host, const char *text)
{
    int x, y;

    assert_true(standin_find(host, text, &x, &y));
    return y;
}

TEST(each_player_sees_the_board_from_their_side_with_coordinates)
{
    struct standin *white = door_board(*state, "Ada", 1);
    struct standin *black = door_board(*state, "Bo", 1);

    check_coordinates(white, WHITE);
    assert_true(row_of(white, "Black") < row_of(white, "White"));
    check_coordinates(black, BLACK);
    assert_true(row_of(black, "White") < row_of(black, "Black"));
    door_press(black, "/flip\n?", "Help for the board");
    door_press(black, "x", "Game 1,");
    check_coordinates(black, WHITE);
}

TEST(the_six_pieces_differ_and_the_squares_alternate)
{
    static const char *const squares[] = {"b4", "c4", "d4", "e4", "f4", "g4", "h4"};
    struct picture picture = look_at_fen(*state, "1k6/8/8/8/2PNBRQK/8/8/8 w - - 0 1");

    for (size_t i = 0; i < COUNT_OF(squares); i++) {
        for (size_t j = 0; j < i; j++) {
            int one = square_from(squares[i]);
            int other = square_from(squares[j]);

            assert_string_not_equal(picture.shape[one], picture.shape[other]);
            assert_int_equal(picture.paper[one] == picture.paper[other], (i - j) % 2 == 0);
        }
    }
}

TEST(the_last_move_is_marked_by_shape_and_colour)
{
    struct door *door = *state;
    struct picture marked;
    struct picture plain;

    door_play(door, 1, "e4 Nf6");
    marked = look(door_board(door, "Ada", 1), WHITE);
    plain = look_at_fen(door, "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2");
    assert_string_equal(changes(door, &plain, &marked), "f6 g8");
    assert_int_not_equal(plain.paper[square_from("f6")], marked.paper[square_from("f6")]);
}

TEST(check_is_marked_by_shape_and_colour_and_in_words)
{
    struct door *door = *state;
    struct picture safe = look_at_fen(door, "4k3/8/8/8/3r4/8/4K3/8 w - - 0 1");
    int64_t id = fixture_pair(door->club, ADA, BO, "4k3/8/8/8/4r3/8/4K3/8 w - - 0 1");
    struct standin *host = door_board(door, "Ada", id);
    struct picture checked = look(host, WHITE);

    assert_string_equal(changes(door, &safe, &checked), "e2 d4 e4");
    assert_int_not_equal(safe.paper[square_from("e2")], checked.paper[square_from("e2")]);
    assert_says(host, "Check");
}

TEST(a_picked_piece_marks_just_its_legal_squares)
{
    struct door *door = *state;
    int64_t id = fixture_pair(door->club, ADA, BO, "4k3/8/8/8/8/5p2/4P3/4K1N1 w - - 0 1");
    struct standin *host = door_board(door, "Ada", id);
    struct picture before = look(host, WHITE);
    struct picture after;

    door_press(host, "g1\n", "knight on g1");
    after = look(host, WHITE);
    assert_string_equal(changes(door, &before, &after), "g1 f3 h3");
    door_press(host, ESC, "Your move");
    after = look(host, WHITE);
    assert_string_equal(changes(door, &before, &after), "");
}

TEST(the_preview_shows_the_move_and_n_puts_it_back)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);
    struct picture before = look(host, WHITE);
    struct picture after;

    door_press(host, "e4\n", "Play e4?");
    after = look(host, WHITE);
    assert_string_equal(changes(door, &before, &after), "e2 e4");
    door_press(host, "n", "Not played");
    after = look(host, WHITE);
    assert_string_equal(changes(door, &before, &after), "");
}

TEST(the_cursor_keys_move_a_piece_from_either_side)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);
    struct picture before = look(host, WHITE);
    struct picture after;

    door_press(host, UP, "Your move");
    after = look(host, WHITE);
    assert_string_equal(changes(door, &before, &after), "e2");
    door_press(host, RIGHT RIGHT DOWN DOWN "\n", "knight on g1");
    door_press(host, UP UP LEFT "\n", "Play Nf3?");
    door_press(host, "\n", "Waiting for Bo");

    host = door_board(door, "Bo", 1);
    door_press(host, ESC "OA" ESC "OC\n", "pawn on d7");
    door_press(host, UP UP "\n\n", "Waiting for Ada");
    assert_string_equal(door_moves(door, 1), "Nf3 d5");
}

TEST(the_mouse_moves_a_piece_from_either_side)
{
    struct door *door = *state;
    struct standin *host = door_board(door, "Ada", 1);

    click(host, "a1", WHITE, "no legal move");
    click(host, "b1", WHITE, "knight on b1");
    click(host, "e2", WHITE, "pawn on e2");
    click(host, "e4", WHITE, "Play e4?");
    click(host, "e4", WHITE, "Waiting for Bo");

    host = door_board(door, "Bo", 1);
    click(host, "c7", BLACK, "pawn on c7");
    click(host, "c5", BLACK, "Play c5?");
    click(host, "h3", BLACK, "Not played");
    click(host, "c7", BLACK, "pawn on c7");
    click(host, "c6", BLACK, "Play c6?");
    door_click_on(host, "yes", "Waiting for Ada");
    assert_string_equal(door_moves(door, 1), "e4 c6");
}

TEST(the_panel_has_the_moves_the_captures_and_the_deadline)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1, "e4 d5 exd5 Qxd5 Nc3 a6 Nxd5");
    host = door_board(door, "Ada", 1);
    assert_says(host, "2. exd5 Qxd5");
    assert_says(host, "took Q P +9");
    assert_says(host, "took P");
    assert_says(host, "due in 1");
    assert_says(host, " days");
    door_set(door, "max_days", "0");
    assert_says(door_board(door, "Ada", 1), "No deadline");
}

TEST(anyone_can_view_a_game_and_step_through_it)
{
    struct door *door = *state;
    struct picture start = look(door_board(door, "Ada", 1), WHITE);
    struct picture now;
    struct standin *host;

    door_play(door, 1, "e4 e5 Nf3 Nc6 Bb5");
    host = door_call(door, "Cy");
    door_press(host, "v", "Ada Bo");
    door_press(host, "\n", "Game 1,");
    door_press(host, LEFT, "4 of 5");
    door_press(host, HOME, "0 of 5");
    now = look(host, WHITE);
    assert_string_equal(changes(door, &start, &now), "");
    door_press(host, RIGHT, "1 of 5");
    now = look(host, WHITE);
    assert_string_equal(changes(door, &start, &now), "e2 e4");
    door_press(host, ">", "2 of 5");
    door_click_on(host, "Nc6", "4 of 5");
    door_press(host, "2\n", "3 of 5");
    door_press(host, END "<", "4 of 5");
    door_press(host, "x", "View any game");
}

TEST(the_move_list_of_a_long_game_follows_the_position)
{
    struct door *door = *state;
    struct standin *host;

    door_play(door, 1,
              "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5");
    host = door_board(door, "Cy", 1);
    assert_says(host, "13. e4 e5");
    door_press(host, HOME, "1. a3 a6");
}

TEST(an_offer_that_is_taken_turns_into_a_game_on_the_open_board)
{
    struct door *door = *state;
    struct standin *host;

    assert_ok(door->club, fixture_offer(door->club, ADA, 0, COLOUR_BY_LOT));
    host = door_board(door, "Ada", 2);
    assert_says(host, "Open to anyone");
    assert_ok(door->club, club_join(door->club->club, &door->club->match, CY));
    door_wait(host, "due in");
    check_coordinates(host, game_side_of(door_game(door, 2), ADA));
}

TEST(a_missed_deadline_is_shown)
{
    struct door *door = *state;
    struct standin *host;

    club_fixture_pass_days(-20);
    fixture_pair(door->club, CY, BO, NULL);
    host = door_call(door, "Cy");
    assert_says(host, "overdue");
    door_press(host, "p", "Game 2,");
    assert_says(host, "overdue");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        door_test(each_player_sees_the_board_from_their_side_with_coordinates, game),
        door_test(the_six_pieces_differ_and_the_squares_alternate, game),
        door_test(the_last_move_is_marked_by_shape_and_colour, game),
        door_test(check_is_marked_by_shape_and_colour_and_in_words, game),
        door_test(a_picked_piece_marks_just_its_legal_squares, game),
        door_test(the_preview_shows_the_move_and_n_puts_it_back, game),
        door_test(the_cursor_keys_move_a_piece_from_either_side, game),
        door_test(the_mouse_moves_a_piece_from_either_side, game),
        door_test(the_panel_has_the_moves_the_captures_and_the_deadline, game),
        door_test(anyone_can_view_a_game_and_step_through_it, game),
        door_test(the_move_list_of_a_long_game_follows_the_position, game),
        door_test(an_offer_that_is_taken_turns_into_a_game_on_the_open_board, game),
        door_test(a_missed_deadline_is_shown, game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
