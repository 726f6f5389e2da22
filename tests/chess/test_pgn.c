#include "../support/play.h"
#include "zchess/base/embedded.h"
#include "zchess/base/text.h"
#include "zchess/chess/pgn.h"

static struct pgn_game game_in(const char *text)
{
    struct pgn_game game;
    struct fault fault;

    if (pgn_read(text, strlen(text), &game, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    return game;
}

static void assert_read(const char *text, int plies, enum pgn_result result)
{
    struct pgn_game game = game_in(text);

    assert_int_equal(game.history.plies, plies);
    assert_int_equal(game.result, result);
    pgn_free(&game);
}

static void assert_refused(const char *text, const char *cause)
{
    struct pgn_game game;
    struct fault fault = {""};

    assert_int_equal(pgn_read(text, strlen(text), &game, &fault), STATUS_REFUSED);
    assert_contains(fault.text, cause);
}

/* The caller frees it. */
static char *exported(const struct pgn_game *game)
{
    struct buf out = {0};

    pgn_write(game, &out);
    return buf_take(&out);
}

static void assert_tidy_moves(const char *text)
{
    const char *line = strstr(text, "\n\n");

    assert_non_null(line);
    assert_true(text_is_utf8(text, strlen(text)));
    for (; *line; line += strcspn(line, "\n") + 1) {
        assert_in_range(strcspn(line, "\n"), 0, PGN_LINE_COLUMNS);
        assert_true(*line != '%' && *line != '[');
    }
}

static void add_times(struct buf *out, const char *text, int times)
{
    while (times-- > 0)
        buf_add_text(out, text);
}

TEST(tags_and_comments_are_kept_and_the_rest_skipped)
{
    struct pgn_game game =
        game_in("\xEF\xBB\xBF% not read\r\n"
                "[White \"Ren\xE9 \\\"Rook\\\" \\\\\"]\r\n"
                "[ Black  \"The \"Owl\" [2]\" ]\r\n\r\n"
                "{first} 1.e4 $1 !? {two\r\nlines}{again} (1. d4 {no)} (1. c4))\r\n"
                "1 ... e5 +- ; rest of line\r\n2. Nf3 1/2-1/2 {after} 3. junk");

    assert_string_equal(pgn_tag(&game, "White"), "René \"Rook\" \\");
    assert_string_equal(pgn_tag(&game, "Black"), "The \"Owl\" [2]");
    assert_null(pgn_tag(&game, "Event"));
    assert_int_equal(game.history.plies, 3);
    assert_int_equal(game.result, PGN_DRAW);
    assert_int_equal(game.comment_count, 5);
    assert_int_equal(game.comments[0].ply, 0);
    assert_string_equal(game.comments[1].text, "two lines");
    assert_int_equal(game.comments[2].ply, 1);
    assert_string_equal(game.comments[3].text, "rest of line");
    assert_string_equal(game.comments[4].text, "after");
    pgn_free(&game);
}

TEST(a_game_ends_at_its_result_or_at_the_next)
{
    assert_read("1. e4 e5", 2, PGN_UNFINISHED);
    assert_read("1. e4*", 1, PGN_UNFINISHED);
    assert_read("[Result \"0-1\"]\n1. e4\n[Event \"next\"]\n1. d4 d5", 1, PGN_BLACK_WINS);
    assert_read("[Result \"0-1\"]\n1-0", 0, PGN_WHITE_WINS);
    assert_read("[FEN \"4k3/8/8/3pP3/8/8/8/4K2R w K d6\"] 1. exd6 e.p. Kd7 2.0-0 0-1", 3,
                PGN_BLACK_WINS);
}

TEST(a_fault_names_the_line_and_the_move)
{
    assert_refused("[Event \"x\"]\r\n\r\n1. e4 e5\r2. Nf3 Nf3",
                   "line 4, move 2... Nf3: No black knight can reach f3.");
    assert_refused("1. e4 -- 2. d4", "line 1: the game has a null move after 1 half-move");
    assert_refused("\n[Event x]", "line 2: a tag must have the form");
    assert_refused("[Event \"x\n\"]", "line 1: a tag must have the form");
    assert_refused("1. e4\n{open\n\n", "line 2: a comment is never closed");
    assert_refused("1. e4\n(1. d4\n", "line 2: a variation is never closed");
    assert_refused("1. e4 )", "closes no variation");
    assert_refused("1. e4 [e5]", "starts no tag");
    assert_refused("[Event \"x\"]\n[FEN \"8/8\"]\n*", "line 2: bad FEN: the board needs 8 ranks");
    assert_refused("[Event \"x\"]\n[Variant \"Atomic\"]\n*", "line 2: the variant is neither");
    assert_refused(" \n", "there is no game");
}

TEST(each_limit_is_exact)
{
    struct buf text = {0};

    add_times(&text, "e4(", PGN_VARIATION_LIMIT);
    buf_add_text(&text, "d4");
    add_times(&text, ")", PGN_VARIATION_LIMIT);
    assert_read(buf_text(&text), 1, PGN_UNFINISHED);
    buf_cut(&text, text.len - PGN_VARIATION_LIMIT);
    buf_add_char(&text, '(');
    assert_refused(buf_text(&text), "more than 256 variations");

    buf_cut(&text, 0);
    add_times(&text, "Nf3 Nf6 Ng1 Ng8 ", PGN_PLY_LIMIT / 4);
    assert_read(buf_text(&text), PGN_PLY_LIMIT, PGN_UNFINISHED);
    buf_add_text(&text, "e4");
    assert_refused(buf_text(&text), "more than 20000 half-moves");

    buf_cut(&text, 0);
    for (int i = 0; i < PGN_TAG_LIMIT; i++)
        buf_printf(&text, "[T%d \"\"]", i);
    assert_read(buf_text(&text), 0, PGN_UNFINISHED);
    buf_add_text(&text, "[More \"\"]");
    assert_refused(buf_text(&text), "more than 256 tags");

    buf_cut(&text, 0);
    buf_printf(&text, " %*s and the next game", PGN_GAME_LIMIT, "e4 1-0");
    assert_read(buf_text(&text) + 1, 1, PGN_WHITE_WINS);
    assert_refused(buf_text(&text), "bytes in one game");
    buf_free(&text);
}

TEST(export_puts_the_roster_first)
{
    struct history history = game_from("4k3/8/8/8/8/8/8/R3K3 b Q - 3 40", "Kf7 O-O-O Ke7");
    struct pgn_game game;
    char *text;

    pgn_init(&game, &history);
    history_free(&history);
    game.result = PGN_WHITE_WINS;
    pgn_set_tag(&game, "Section", "OPEN");
    pgn_set_tag(&game, "White", "to be replaced");
    pgn_set_tag(&game, "White", "A \"B\"\n\\\x1b");
    pgn_set_tag(&game, "Result", "0-1");
    pgn_add_comment(&game, 2, "castles} 0-1 {");
    pgn_add_comment(&game, 0, "start");
    pgn_add_comment(&game, 1, " ");
    pgn_add_comment(&game, 4, "taken back");
    text = exported(&game);
    assert_string_equal(text, "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                              "[White \"A \\\"B\\\" \\\\?\"]\n[Black \"?\"]\n[Result \"1-0\"]\n"
                              "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 40\"]\n"
                              "[Section \"OPEN\"]\n\n"
                              "{start} 40... Kf7 41. O-O-O {castles) 0-1 (} 41... Ke7 1-0\n\n");
    free(text);
    pgn_free(&game);
}

TEST(no_comment_can_spoil_a_line)
{
    static const char *const units[] = {"% ", "%", "[Event \"x\"]\n", "é", "王", "}"};

    for (size_t i = 0; i < COUNT_OF(units); i++) {
        struct pgn_game game = game_in("1. e4 e5 *");
        struct buf comment = {0};
        char *text;

        add_times(&comment, units[i], 200);
        pgn_add_comment(&game, 1, buf_text(&comment));
        text = exported(&game);
        assert_tidy_moves(text);
        assert_read(text, 2, PGN_UNFINISHED);
        free(text);
        buf_free(&comment);
        pgn_free(&game);
    }
}

TEST(random_games_read_back_the_same)
{
    uint64_t seed = 7;

    for (int round = 0; round < 60; round++) {
        struct history history = random_game(&seed, 120);
        struct pgn_game game;
        char *first;
        char *second;

        pgn_init(&game, &history);
        pgn_set_tag(&game, "Event", "\\\"] \\");
        pgn_add_comment(&game, round % (history.plies + 1), "a few words; (and more) $1");
        first = exported(&game);
        assert_tidy_moves(first);
        pgn_free(&game);
        game = game_in(first);
        assert_true(position_same(history_now(&game.history), history_now(&history)));
        second = exported(&game);
        assert_string_equal(first, second);
        free(first);
        free(second);
        pgn_free(&game);
        history_free(&history);
    }
}

TEST(damaged_text_is_refused_or_can_be_written)
{
    static const char whole[] = "[Event \"a \\\"b\\\"\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K2R w K\"]\n\n"
                                "1. e4 {one} Kd7 $2 (1... Ke7 ; two\n) 2. 0-0 1-0\n";
    uint64_t seed = 8;

    for (int round = 0; round < 4000; round++) {
        size_t len = 1 + unit_random(&seed) % (sizeof whole - 1);
        char *text = memcpy(memory_new(len, 1), whole, len);
        struct pgn_game game;
        struct fault fault;

        damage(text, len, "[]{}()\"\\;%$.*\n 1-e", &seed);
        if (pgn_read(text, len, &game, &fault) == STATUS_OK) {
            char *again = exported(&game);

            assert_read(again, game.history.plies, game.result);
            free(again);
            pgn_free(&game);
        } else {
            assert_contains(fault.text, "line ");
        }
        free(text);
    }
}

static void check_classic(const char *text)
{
    struct pgn_game game = game_in(text);
    char *again = exported(&game);
    enum side last_mover = side_other(history_now(&game.history)->turn);

    /* The file is in export format, so its checks and mates are marked rightly. */
    assert_memory_equal(again, text, strlen(text));
    assert_non_null(pgn_tag(&game, "Title"));
    assert_int_equal(game.result, last_mover == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    assert_true(game.comment_count > 0);
    for (size_t i = 0; i < game.comment_count; i++) {
        assert_in_range(strlen(game.comments[i].text), 1, 109);
        assert_int_equal(text_length(game.comments[i].text), strlen(game.comments[i].text));
    }
    free(again);
    pgn_free(&game);
}

TEST(the_classic_games_replay)
{
    int count = 0;

    for (const struct embedded *file = embedded_files; file->path; file++) {
        if (strncmp(file->path, "pgn/", 4) == 0) {
            check_classic(file->text);
            count++;
        }
    }
    assert_true(count >= 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_and_comments_are_kept_and_the_rest_skipped),
        cmocka_unit_test(a_game_ends_at_its_result_or_at_the_next),
        cmocka_unit_test(a_fault_names_the_line_and_the_move),
        cmocka_unit_test(each_limit_is_exact),
        cmocka_unit_test(export_puts_the_roster_first),
        cmocka_unit_test(no_comment_can_spoil_a_line),
        cmocka_unit_test(random_games_read_back_the_same),
        cmocka_unit_test(damaged_text_is_refused_or_can_be_written),
        cmocka_unit_test(the_classic_games_replay),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
