#include "exact.h"

#include "castling.h"
#include "zchess/chess/legal.h"

#include <string.h>

static bool is_file(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

static bool is_rank(char digit)
{
    return digit >= '1' && digit <= '8';
}

static bool is_square(const char *name)
{
    return is_file(name[0]) && is_rank(name[1]);
}

static int square_named(const char *name)
{
    return square_at(name[0] - 'a', name[1] - '1');
}

/* PAWN for any byte but the capital of a piece. */
static enum piece_kind named_kind(char letter)
{
    static const uint8_t kinds[256] = {
        ['N'] = KNIGHT, ['B'] = BISHOP, ['R'] = ROOK, ['Q'] = QUEEN, ['K'] = KING};

    return kinds[(unsigned char)letter];
}

/* "Nf3", "Nbxd2", "Qa1h8" */
static bool read_piece_move(const struct position *pos, const char *text, size_t len,
                            struct move *out)
{
    enum piece_kind kind = named_kind(*text);
    const char *target = text + len - 2;
    const char *at = text + 1;
    uint64_t origins = pieces_of(pos, pos->turn, kind);
    int fits = 0;
    int to;

    if (len < 3 || !is_square(target))
        return false;
    to = square_named(target);
    if (at < target) {
        /* B2c3 may also be a pawn's b2c3. */
        if (is_file(*at))
            origins &= FILE_SET(*at++ - 'a');
        else if (kind == BISHOP && is_rank(*at))
            return false;
        if (at < target && is_rank(*at))
            origins &= RANK_SET(*at++ - '1');
        if (at + (*at == 'x') != target)
            return false;
    }
    if (set_has(pos->by_side[pos->turn], to))
        return false;
    for (origins &= piece_range(kind, to); origins;) {
        struct move move = move_make(set_take(&origins), to, MOVE_PLAIN);

        if (!(set_between(to, move_from(move)) & all_pieces(pos)) &&
            !attack_checkers_after(pos, move)) {
            *out = move;
            fits++;
        }
    }
    return fits == 1;
}

/* `promotion` is MOVE_PLAIN if none was given. */
static bool read_squares(const struct position *pos, int from, int to, enum move_kind promotion,
                         struct move *out)
{
    bool en_passant = to == pos->en_passant && set_has(pos->by_kind[PAWN], from);

    *out = move_make(from, to, en_passant && !promotion ? MOVE_EN_PASSANT : promotion);
    return legal_allows(pos, *out);
}

/* "e4", "exd5", "e8=Q", and for any piece "g1f3" and "e7e8q" */
static bool read_unnamed_move(const struct position *pos, const char *text, size_t len,
                              struct move *out)
{
    enum piece_kind promotion = PAWN;
    int from;
    int to;

    if (len > 3 && !is_rank(text[len - 1])) {
        promotion = piece_from_letter(text[--len]);
        len -= text[len - 1] == '=';
        if (promotion == PAWN || promotion > QUEEN)
            return false;
    }
    if (!is_square(text + len - 2))
        return false;
    to = square_named(text + len - 2);
    if (len == 4 && is_rank(text[1]))
        return read_squares(pos, square_named(text), to, (enum move_kind)promotion, out);
    if (len != 2 && (len != 4 || text[1] != 'x' || text[0] == text[2]))
        return false;
    from = square_at(text[0] - 'a', square_rank(to)) - pawn_step(pos->turn);
    if (len == 2 && !set_has(pos->by_kind[PAWN], from))
        from -= pawn_step(pos->turn);
    return from >= 0 && from < SQUARE_COUNT && set_has(pos->by_kind[PAWN], from) &&
           read_squares(pos, from, to, (enum move_kind)promotion, out);
}

static bool read_castling(const struct position *pos, const char *text, size_t len,
                          struct move *out)
{
    int king = king_of(pos, pos->turn);
    uint64_t rook = pos->castling & pos->by_side[pos->turn] &
                    wing_squares(king, len == 3 ? KINGSIDE : QUEENSIDE);

    if ((len != 3 && len != 5) || memcmp(text, "O-O-O", len) != 0 || !rook)
        return false;
    *out = move_make(king, set_first(rook), MOVE_CASTLING);
    return legal_allows(pos, *out);
}

bool exact_read(const struct position *pos, const char *text, size_t len, struct move *out)
{
    if (len < 2)
        return false;
    len -= (len > 2) & ((text[len - 1] == '+') | (text[len - 1] == '#'));
    if (named_kind(*text) != PAWN)
        return read_piece_move(pos, text, len, out);
    if (is_file(*text))
        return read_unnamed_move(pos, text, len, out);
    return read_castling(pos, text, len, out);
}
