/* Short ways for tests to set up positions and play moves. */
#ifndef ZCHESS_TESTS_PLAY_H
#define ZCHESS_TESTS_PLAY_H

#include "unit.h"
#include "zchess/base/memory.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/history.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"

static inline struct position variant_from(const char *fen, bool chess960)
{
    struct position pos = position_start();
    struct fault fault;

    if (fen_read(fen, strlen(fen), chess960, &pos, &fault) != STATUS_OK)
        fail_msg("%s: %s", fen, fault.text);
    return pos;
}

static inline struct position position_from(const char *fen)
{
    return variant_from(fen, false);
}

static inline int square_from(const char *name)
{
    return square_at(name[0] - 'a', name[1] - '1');
}

static inline struct move move_in(const struct position *pos, const char *text, size_t len)
{
    struct typed_move typed;
    char why[TYPED_WORDS_BYTES];

    if (typed_read(pos, text, len, &typed) != TYPED_OK)
        fail_msg("%.*s: %s", (int)len, text, typed_explain(pos, &typed, why));
    return typed.move;
}

/* `moves` are separated by blanks. */
static inline void play(struct history *history, const char *moves)
{
    while (*moves) {
        size_t len = strcspn(moves, " ");

        history_push(history, move_in(history_now(history), moves, len));
        moves += len + (moves[len] == ' ');
    }
}

/* The caller frees it. */
static inline struct history game_from(const char *fen, const char *moves)
{
    struct position start = position_from(fen);
    struct history history;

    history_init(&history, &start);
    play(&history, moves);
    return history;
}

static inline struct position position_after(const char *fen, const char *moves)
{
    struct history history = game_from(fen, moves);
    struct position now = *history_now(&history);

    history_free(&history);
    return now;
}

static inline void assert_fen(const struct position *pos, const char *expected)
{
    char fen[FEN_BYTES];

    assert_string_equal(fen_write(pos, fen), expected);
}

/* Random moves from one of several starts that are rich in castling, promotion and en passant.
 * The caller frees it. */
static inline struct history random_game(uint64_t *seed, int plies)
{
    static const struct {
        const char *fen;
        bool chess960;
    } starts[] = {
        {FEN_START, false},
        {"r3k2r/1pp2pp1/2n2n2/pP1b2Pp/Pp1B2pP/2N2N2/2P2P2/R3K2R w KQkq - 0 1", false},
        {"1n4n1/P1P2P1P/3k4/6B1/1b6/4K3/p1p2p1p/1N4N1 w - - 0 1", false},
        {"4k3/pppppppp/8/1P1P1P2/2p1p1p1/8/PP1P1P1P/R3K2R b KQ - 0 1", false},
        {"1rk3r1/pppppppp/3q4/8/8/4Q3/PPPPPPPP/1RK3R1 w KQkq - 0 1", true},
        {"rr3kr1/p6p/2n5/8/8/2N5/P6P/RR3KR1 w GBgb - 0 1", true},
        {"3r2kr/2b2ppp/8/8/8/8/2B2PPP/3R2KR w KQkq - 0 1", true},
    };
    size_t pick = unit_random(seed) % COUNT_OF(starts);
    struct position start = variant_from(starts[pick].fen, starts[pick].chess960);
    struct history history;

    history_init(&history, &start);
    while (history.plies < plies) {
        struct move_list legal;

        legal_moves(history_now(&history), &legal);
        if (legal.count == 0)
            break;
        history_push(&history, legal.moves[unit_random(seed) % legal.count]);
    }
    return history;
}

/* Calls `check` on every position of some random games. */
static inline void for_random_positions(uint64_t seed, int games,
                                        void (*check)(const struct position *))
{
    for (int game = 0; game < games; game++) {
        struct history history = random_game(&seed, 60);

        for (int ply = 0; ply <= history.plies; ply++)
            check(history_position(&history, ply));
        history_free(&history);
    }
}

/* Overwrites a few bytes, now with any byte and now with one of `likely`. */
static inline void damage(char *text, size_t len, const char *likely, uint64_t *seed)
{
    for (uint32_t left = 1 + unit_random(seed) % 3; left > 0; left--) {
        uint32_t pick = unit_random(seed);

        text[unit_random(seed) % len] =
            (char)(pick % 8 ? likely[pick / 8 % strlen(likely)] : (char)(pick / 8));
    }
}

#endif
