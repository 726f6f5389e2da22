#include "zchess/chess/square.h"

#include <assert.h>

#define RANK_NAMES(r) "a" r, "b" r, "c" r, "d" r, "e" r, "f" r, "g" r, "h" r

static const char letters[] = "PNBRQK";

const char *square_name(int square)
{
    static const char names[SQUARE_COUNT][3] = {
        RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"), RANK_NAMES("4"),
        RANK_NAMES("5"), RANK_NAMES("6"), RANK_NAMES("7"), RANK_NAMES("8"),
    };

    assert(square >= 0 && square < SQUARE_COUNT);
    return names[square];
}

const char *side_name(enum side side)
{
    return side == WHITE ? "White" : "Black";
}

const char *piece_name(enum piece_kind kind)
{
    static const char names[PIECE_KINDS][7] = {"pawn", "knight", "bishop", "rook", "queen", "king"};

    assert(kind < NO_PIECE);
    return names[kind];
}

char piece_letter(enum piece_kind kind)
{
    assert(kind < NO_PIECE);
    return letters[kind];
}

char piece_fen_letter(struct piece piece)
{
    return (char)(piece_letter(piece.kind) + (piece.side == WHITE ? 0 : 'a' - 'A'));
}

enum piece_kind piece_from_letter(char letter)
{
    enum piece_kind kind = PAWN;

    while (kind < NO_PIECE && letter != letters[kind] && letter != letters[kind] - 'A' + 'a')
        kind++;
    return kind;
}
