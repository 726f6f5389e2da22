#include "../support/play.h"
#include "zchess/base/text.h"

#define CASTLES "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
#define PROMOTES "3r4/4P3/8/8/8/8/k7/4K3 w"
#define PASSING "4k3/8/8/3pP3/8/8/8/4K3 w - d6"
#define PAWN_AND_BISHOP "4k3/8/8/8/8/2n5/1P1B4/4K3 w"
#define BISHOP_ALONE "4k3/8/8/8/8/2n5/3B4/4K3 w"
#define PAWN_ALONE "4k3/8/8/8/8/2n5/1P6/4K3 w"

enum {
    PANEL_COLUMNS = 23,
    PANEL_LINES = 4,
};

struct example {
    const char *fen;
    const char *typed;  /* one or more, separated by '|' */
    const char *answer; /* the SAN, or the refusal */
};

static void assert_answers(const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        struct position pos = position_from(example->fen);

        for (const char *at = example->typed;; at++) {
            size_t len = strcspn(at, "|");
            struct typed_move typed;
            char answer[TYPED_WORDS_BYTES];

            if (typed_read(&pos, at, len, &typed) == TYPED_OK)
                san_write(&pos, typed.move, answer);
            else
                typed_explain(&pos, &typed, answer);
            if (strcmp(answer, example->answer) != 0)
                fail_msg("%.*s: \"%s\", not \"%s\"", (int)len, at, answer, example->answer);
            at += len;
            if (!*at)
                break;
        }
    }
}

TEST(moves_are_read_as_people_type_them)
{
    static const struct example examples[] = {
        {FEN_START, "e4|E4|e2e4|E2E4|e2-e4|e2 e4|e2 - e4|Pe4|Pe2e4| e4 \r\n|5254|52-54", "e4"},
        {FEN_START, "Nf3|nf3|NF3|Nf3!?|Nf3+|Ngf3|N1f3|Ng1-f3|N-f3|N f3|g1f3|Nxf3|7163", "Nf3"},
        {FEN_START, "b4|B4|b2b4|B2B4|B2b4", "b4"},
        {"4k3/8/8/3p4/4P3/8/8/4K3 w", "exd5|ed5|ED5|e4xd5|e4:d5|e4d5|xd5|Pxd5", "exd5"},
        {PASSING, "exd6|exd6 e.p.|exd6ep|ed6 EP|exd6+ e.p.|exd6 e.p.!|e5d6", "exd6"},
        {CASTLES, "O-O|0-0|o-o|OO|00|O-O+|e1g1|e1h1|Ke1-g1|5171", "O-O"},
        {CASTLES, "O-O-O|0-0-0|o-o-o|ooo|e1c1|e1a1|5131", "O-O-O"},
        {PROMOTES, "e8=Q|e8q|e8Q|e8=Q+|e8(Q)|e8/q|e8 q|e7e8q|57581", "e8=Q"},
        {PROMOTES, "e8b|e7e8b|57583", "e8=B"},
        {PROMOTES, "exd8=N|ed8n|57484", "exd8=N"},
        {PROMOTES, "57582", "e8=R"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

TEST(exact_san_settles_pawn_or_bishop)
{
    static const struct example examples[] = {
        {PAWN_AND_BISHOP, "bxc3|bxc3!|b2c3", "bxc3"},
        {PAWN_AND_BISHOP, "Bxc3|Bc3|bdc3|bd2c3", "Bxc3"},
        {PAWN_AND_BISHOP, "bc3|BXC3", "Bxc3 or bxc3?"},
        {BISHOP_ALONE, "bxc3|bc3|BXC3", "Bxc3"},
        {BISHOP_ALONE, "b2c3", "There is no piece on b2."},
        {"4k3/8/8/8/8/8/3B4/4K3 w", "bxc3", "There is nothing for the bishop to take on c3."},
        {PAWN_ALONE, "BXC3|bc3", "bxc3"},
        {PAWN_ALONE, "Bxc3", "White has no bishop."},
        {"2r5/1P6/4B3/8/8/8/7k/4K3 w", "bxc8", "Promote to what? Add Q, R, B or N."},
        {"2r5/1P6/4B3/8/8/8/7k/4K3 w", "Bxc8=N", "bxc8=N"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

TEST(san_names_the_origin_only_as_far_as_needed)
{
    static const struct example examples[] = {
        {"4k3/8/8/8/8/5N2/8/1N2K3 w", "b1d2", "Nbd2"},
        {"4k3/8/8/8/8/1N6/8/1N2K3 w", "b1d2", "N1d2"},
        {"4k3/8/8/8/8/1N6/8/1N2KN2 w", "b1d2", "Nb1d2"},
        {"4kr2/8/8/8/8/5N2/8/1N3K2 w", "b1d2|Nd2", "Nd2"},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"},
        {"3k4/8/8/8/8/8/8/R3K3 w Q", "e1c1", "O-O-O+"},
        {"4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2|nd2", "Nbd2 or Nfd2?"},
        {"4k3/8/8/8/8/1N6/8/1N2KN2 w", "Nd2", "Nb1d2, Nfd2 or N3d2?"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

TEST(a_refusal_says_why)
{
    static const struct example examples[] = {
        {FEN_START, "|+|hello|e9|e|ee4|2e4|O|O-O-O-O|-O-O|52545|9254|\x1b[2J",
         "That is not a move. Try e4, Nf3 or e2e4."},
        {FEN_START, "e4                               ",
         "That is too long for a move (over 32 bytes). Try e4, Nf3 or e2e4."},
        {FEN_START, "e5e6", "There is no piece on e5."},
        {FEN_START, "e7e5", "It is White's move, and the pawn on e7 is not white."},
        {FEN_START, "Ne2e4", "The piece on e2 is not a knight."},
        {FEN_START, "e2e5", "The pawn cannot reach e5 in one move."},
        {FEN_START, "e5", "No white pawn can advance to e5."},
        {FEN_START, "Nf6", "No white knight can reach f6."},
        {FEN_START, "bh5", "No white bishop can reach h5."},
        {FEN_START, "Nbf3", "No white knight can reach f3 from there."},
        {FEN_START, "Bf4|bf4|c1f4", "The bishop's path is blocked at d2."},
        {FEN_START, "Nd2", "Your own pawn is on d2."},
        {FEN_START, "g1g1|Ng1", "The knight is already on g1."},
        {FEN_START, "exd3", "There is nothing for the pawn to take on d3."},
        {FEN_START, "e4q|Nf3=Q", "Only a pawn that reaches the last rank promotes."},
        {"4k3/8/8/8/8/4P3/8/4K3 w", "e5", "A pawn moves two squares only on its first move."},
        {"4k3/8/8/4p3/4P3/8/8/4K3 w", "e5", "The pawn's path is blocked at e5."},
        {"r3k3/p7/8/P7/8/8/8/4K3 b", "Ra1", "The rook's path is blocked at a7."},
        {"4k3/8/8/3pP3/8/8/8/4K3 w", "exd6",
         "En passant is allowed only right after the pawn's double step."},
        {PROMOTES, "e8|e8=|e7e8|5758", "Promote to what? Add Q, R, B or N."},
        {PROMOTES, "e8=K|e8p", "A pawn promotes to a queen, rook, bishop or knight."},
        {"4k3/8/8/b7/8/2N5/8/4K1N1 w", "Ne4|c3e4", "The knight is pinned."},
        {"4k3/8/8/b7/8/8/8/4K1N1 w", "Nf3", "Your king is in check."},
        {"4k3/8/8/8/8/8/r7/4K3 w", "Ke2", "The king would be in check on e2."},
        {"R5k1/5ppp/8/8/8/8/8/4K3 b", "h6", "The game is over: it is checkmate."},
        {"k7/2Q5/8/8/8/8/8/4K3 b", "Kb8", "The game is over: it is stalemate."},
        {CASTLES, "Kg1", "The king cannot reach g1 in one move."},
        {CASTLES, "Kh1", "The king cannot reach h1 in one move."},
    };

    assert_answers(examples, COUNT_OF(examples));
}

#define NO "Castling is not allowed: "

TEST(refused_castling_says_why)
{
    static const struct example examples[] = {
        {FEN_START, "O-O|e1g1|e1h1|O-O-O", NO "pieces are in the way."},
        {"4k3/8/8/8/8/8/8/3K3R w", "O-O", NO "the king has moved."},
        {"4k3/8/8/8/8/8/8/R3K3 w Q", "O-O|e1g1", NO "you have no rook on h1."},
        {"4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", NO "that rook has moved."},
        {"4k3/8/8/8/8/8/8/R3K2R w", "O-O", NO "the king or the rook has moved."},
        {"k3r3/8/8/8/8/8/8/4K2R w K", "O-O", NO "your king is in check."},
        {"k4r2/8/8/8/8/8/8/4K2R w K", "O-O|e1g1", NO "the king would pass through check on f1."},
        {"k5r1/8/8/8/8/8/8/4K2R w K", "O-O", NO "the king would be in check on g1."},
        {"1r5k/8/8/8/8/8/8/R3K3 w Q", "O-O-O", "O-O-O"},
    };

    assert_answers(examples, COUNT_OF(examples));
}

TEST(uci_castling_follows_the_variant)
{
    struct position pos = position_from(CASTLES);
    struct move move = move_in(&pos, "O-O", 3);
    char uci[UCI_BYTES];

    assert_string_equal(uci_write(&pos, move, uci), "e1g1");
    pos.chess960 = true;
    assert_string_equal(uci_write(&pos, move, uci), "e1h1");
    pos = variant_from("4k3/8/8/8/8/8/8/5K1R w K", true);
    assert_false(move_is_castling(move_in(&pos, "f1g1", 4)));
}

static void check_round_trips(const struct position *pos)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        char san[SAN_BYTES];
        char uci[UCI_BYTES];

        san_write(pos, legal.moves[i], san);
        uci_write(pos, legal.moves[i], uci);
        assert_true(move_equal(move_in(pos, san, strlen(san)), legal.moves[i]));
        assert_true(move_equal(move_in(pos, uci, strlen(uci)), legal.moves[i]));
    }
}

TEST(san_and_uci_read_back)
{
    for_random_positions(4, 30, check_round_trips);
}

static void assert_fits_the_panel(const struct position *pos, const struct typed_move *typed)
{
    char words[TYPED_WORDS_BYTES];
    const char *rest = typed_explain(pos, typed, words);
    int lines = 0;

    assert_true(text_is_printable(words));
    for (; *rest; lines++)
        text_wrap(rest, PANEL_COLUMNS, &rest);
    assert_in_range(lines, 1, PANEL_LINES);
}

/* The reason is tested against the board, and not only for being there. */
static void check_reason(const struct position *pos, int from, int to,
                         const struct typed_move *typed)
{
    struct piece mover = position_piece_at(pos, from);

    assert_fits_the_panel(pos, typed);
    assert_in_range(typed->result, TYPED_GAME_OVER, TYPED_CASTLING_INTO_CHECK);
    assert_int_not_equal(typed->result, TYPED_NONE_REACHES);
    assert_int_equal(typed->result == TYPED_GAME_OVER, legal_count(pos) == 0);
    if (typed->result == TYPED_EMPTY_SQUARE)
        assert_int_equal(mover.kind, NO_PIECE);
    if (typed->result == TYPED_IN_CHECK || typed->result == TYPED_CASTLING_IN_CHECK)
        assert_true(position_in_check(pos));
    if (typed->result == TYPED_BLOCKED || typed->result == TYPED_CASTLING_BLOCKED)
        assert_int_not_equal(position_piece_at(pos, typed->square).kind, NO_PIECE);
    if (typed->result == TYPED_NOTHING_TO_TAKE)
        assert_true(mover.kind == PAWN && square_file(from) != square_file(to) &&
                    position_piece_at(pos, to).kind == NO_PIECE);
}

static void check_picks(const struct position *pos)
{
    for (int from = 0; from < SQUARE_COUNT; from++) {
        uint64_t targets = legal_targets(pos, from);
        bool ours = pos->by_side[pos->turn] & square_bit(from);

        for (int to = 0; to < (ours ? SQUARE_COUNT : 1); to++) {
            struct typed_move typed;

            if (typed_pick(pos, from, to, NO_PIECE, &typed) == TYPED_NEEDS_PROMOTION)
                assert_int_equal(typed_pick(pos, from, to, ROOK, &typed), TYPED_OK);
            if (typed.result == TYPED_OK) {
                assert_true(targets & square_bit(to) || move_is_castling(typed.move));
            } else {
                assert_false(targets & square_bit(to));
                check_reason(pos, from, to, &typed);
            }
        }
    }
}

TEST(every_refused_pair_of_squares_has_a_true_reason)
{
    for_random_positions(5, 8, check_picks);
}

static void check_garbage(const struct position *pos)
{
    static const char *const models[] = {"e4", "Nf3", "bxc3", "O-O", "e7e8q", "Ke1g1", "57581"};
    uint64_t seed = pos->by_side[WHITE] ^ pos->by_side[BLACK];

    for (int round = 0; round < 100; round++) {
        char *text = memory_copy_text(models[unit_random(&seed) % COUNT_OF(models)]);
        size_t len = strlen(text);
        struct typed_move typed;

        damage(text, len, "abcdefgh12345678KQRBNPpxO-= .", &seed);
        if (typed_read(pos, text, len, &typed) == TYPED_OK)
            assert_true(legal_allows(pos, typed.move));
        else
            assert_fits_the_panel(pos, &typed);
        free(text);
    }
}

TEST(garbage_is_a_legal_move_or_is_explained)
{
    for_random_positions(6, 15, check_garbage);
}

/* A blank before it keeps a text from the short cut that well-formed moves take. */
static void check_both_ways(const struct position *pos, const char *blank_and_text)
{
    size_t len = strlen(blank_and_text);
    struct typed_move slow;
    struct typed_move quick;

    typed_read(pos, blank_and_text, len, &slow);
    typed_read(pos, blank_and_text + 1, len - 1, &quick);
    if (quick.result != slow.result || !move_equal(quick.move, slow.move))
        fail_msg("%s in %s", blank_and_text, fen_write(pos, (char[FEN_BYTES]){0}));
}

static void check_near_misses(const struct position *pos)
{
    static const char bytes[] = "abcdefgh12345678NBRQKxO=+qn";
    uint64_t seed = pos->by_side[WHITE];
    struct move_list legal;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < 4 * legal.count; i++) {
        char text[2 + SAN_BYTES] = " ";
        size_t len = strlen(i % 4 ? san_write(pos, legal.moves[i / 4], text + 1)
                                  : uci_write(pos, legal.moves[i / 4], text + 1));
        size_t place = 1 + unit_random(&seed) % len;

        check_both_ways(pos, text);
        if (i % 2)
            memmove(text + place + 1, text + place, len + 2 - place);
        text[place] = bytes[unit_random(&seed) % (sizeof bytes - 1)];
        check_both_ways(pos, text);
    }
}

TEST(the_short_cut_changes_no_answer)
{
    for_random_positions(11, 14, check_near_misses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(exact_san_settles_pawn_or_bishop),
        cmocka_unit_test(san_names_the_origin_only_as_far_as_needed),
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(refused_castling_says_why),
        cmocka_unit_test(uci_castling_follows_the_variant),
        cmocka_unit_test(san_and_uci_read_back),
        cmocka_unit_test(every_refused_pair_of_squares_has_a_true_reason),
        cmocka_unit_test(garbage_is_a_legal_move_or_is_explained),
        cmocka_unit_test(the_short_cut_changes_no_answer),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
