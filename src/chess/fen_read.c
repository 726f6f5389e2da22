#include "zchess/chess/fen.h"

#include "castling.h"

#include <string.h>

#define BLANKS " \t\r\n"

/* Every refusal starts with the same words. */
#define REFUSE(fault, ...) fault_set(fault, STATUS_REFUSED, "bad FEN: " __VA_ARGS__)

enum field {
    FIELD_BOARD,
    FIELD_TURN,
    FIELD_CASTLING,
    FIELD_EN_PASSANT,
    FIELD_HALFMOVE,
    FIELD_FULLMOVE,
    FIELD_COUNT,
};

static enum side side_of_letter(char letter)
{
    return letter >= 'a' ? BLACK : WHITE;
}

/* Cuts a copy of `text` into fields. Those that are missing keep their defaults. */
static enum status split(const char *text, size_t len, char copy[FEN_INPUT_LIMIT + 1],
                         const char *fields[FIELD_COUNT], struct fault *fault)
{
    char *rest = NULL;
    size_t count = 0;

    if (len > FEN_INPUT_LIMIT)
        return REFUSE(fault, "it is longer than %d characters", FEN_INPUT_LIMIT);
    for (size_t i = 0; i < len; i++) {
        unsigned char byte = (unsigned char)text[i];

        if (byte == 0 || byte > '~' || (byte < ' ' && !strchr(BLANKS, byte)))
            return REFUSE(fault, "character %zu is not printable ASCII", i + 1);
        copy[i] = text[i];
    }
    copy[len] = '\0';
    for (char *word = strtok_r(copy, BLANKS, &rest); word; word = strtok_r(NULL, BLANKS, &rest)) {
        if (count == FIELD_COUNT)
            return REFUSE(fault, "\"%s\" follows the last of the six fields", word);
        fields[count++] = word;
    }
    return count ? STATUS_OK : REFUSE(fault, "it is empty");
}

static enum status read_rank(const char *text, size_t len, int rank, struct position *pos,
                             struct fault *fault)
{
    int file = 0;

    for (size_t i = 0; i < len; i++) {
        enum piece_kind kind = piece_from_letter(text[i]);

        if (text[i] >= '1' && text[i] <= '9') {
            if (i > 0 && text[i - 1] <= '9')
                return REFUSE(fault, "rank %d has two digits together", rank + 1);
            file += text[i] - '0';
            continue;
        }
        if (kind == NO_PIECE)
            return REFUSE(fault, "'%c' on rank %d is not a piece", text[i], rank + 1);
        if (file < 8) {
            pos->by_kind[kind] |= square_bit(square_at(file, rank));
            pos->by_side[side_of_letter(text[i])] |= square_bit(square_at(file, rank));
        }
        file++;
    }
    if (file != 8)
        return REFUSE(fault, "rank %d needs 8 squares and has %d", rank + 1, file);
    return STATUS_OK;
}

static enum status read_board(const char *text, struct position *pos, struct fault *fault)
{
    int ranks = 1;

    for (const char *at = text; *at; at++)
        ranks += *at == '/';
    if (ranks != 8)
        return REFUSE(fault, "the board needs 8 ranks and has %d", ranks);
    for (int rank = 7; rank >= 0; rank--) {
        size_t len = strcspn(text, "/");

        if (read_rank(text, len, rank, pos, fault))
            return STATUS_REFUSED;
        text += len + 1;
    }
    return STATUS_OK;
}

static enum status read_turn(const char *text, struct position *pos, struct fault *fault)
{
    if (text[1] || !strchr("wWbB", text[0]))
        return REFUSE(fault, "the side to move must be w or b, not \"%s\"", text);
    pos->turn = strchr("wW", text[0]) ? WHITE : BLACK;
    return STATUS_OK;
}

static enum status check_placement(const struct position *pos, struct fault *fault)
{
    uint64_t stranded = pos->by_kind[PAWN] & END_RANKS;
    enum side waiting = side_other(pos->turn);

    for (enum side side = WHITE; side <= BLACK; side++) {
        int kings = position_count(pos, side, KING);

        if (kings == 0)
            return REFUSE(fault, "%s has no king", side_name(side));
        if (kings > 1)
            return REFUSE(fault, "%s has %d kings", side_name(side), kings);
    }
    if (stranded)
        return REFUSE(fault, "a pawn cannot stand on %s", square_name(set_first(stranded)));
    if (attackers_of(pos, king_of(pos, waiting), pos->turn, all_pieces(pos)))
        return REFUSE(fault, "%s's king on %s is in check, but it is %s's move", side_name(waiting),
                      square_name(king_of(pos, waiting)), side_name(pos->turn));
    return STATUS_OK;
}

/* The square where a castling letter wants a rook. In Chess960, K and Q mean the outermost. */
static int rook_named(const struct position *pos, enum side side, char lower)
{
    enum wing wing = lower == 'k' ? KINGSIDE : QUEENSIDE;
    uint64_t rooks = pieces_of(pos, side, ROOK) & wing_squares(king_of(pos, side), wing);

    if (lower <= 'h')
        return square_at(lower - 'a', rank_for(side, 0));
    if (!pos->chess960 || !rooks)
        return wing_corner(side, wing);
    return wing == KINGSIDE ? set_last(rooks) : set_first(rooks);
}

static enum status read_right(char letter, struct position *pos, struct fault *fault)
{
    enum side side = side_of_letter(letter);
    int king = king_of(pos, side);
    int home = rank_for(side, 0);
    int rook;

    if (!strchr("KQkqABCDEFGHabcdefgh", letter))
        return REFUSE(fault, "'%c' is not a castling right", letter);
    if (square_rank(king) != home)
        return REFUSE(fault, "castling right %c needs %s's king on rank %d", letter,
                      side_name(side), home + 1);
    if (!pos->chess960 && square_file(king) != USUAL_KING_FILE)
        return REFUSE(fault, "castling right %c needs %s's king on e%d, except in Chess960", letter,
                      side_name(side), home + 1);
    rook = rook_named(pos, side, (char)(side == WHITE ? letter - 'A' + 'a' : letter));
    if (!set_has(pieces_of(pos, side, ROOK), rook))
        return REFUSE(fault, "castling right %c needs %s's rook on %s", letter, side_name(side),
                      square_name(rook));
    if (!pos->chess960 && rook != wing_corner(side, wing_towards(king, rook)))
        return REFUSE(fault, "castling with a rook on %s needs Chess960", square_name(rook));
    if (pos->castling & wing_squares(king, wing_towards(king, rook)))
        return REFUSE(fault, "castling right %c is %s's second on that wing", letter,
                      side_name(side));
    pos->castling |= square_bit(rook);
    return STATUS_OK;
}

static enum status read_castling(const char *text, struct position *pos, struct fault *fault)
{
    if (strcmp(text, "-") == 0)
        return STATUS_OK;
    for (; *text; text++) {
        if (read_right(*text, pos, fault))
            return STATUS_REFUSED;
    }
    return STATUS_OK;
}

static enum status read_en_passant(const char *text, struct position *pos, struct fault *fault)
{
    int rank = rank_for(pos->turn, 5);
    int step = pawn_step(pos->turn);
    int square;

    if (strcmp(text, "-") == 0)
        return STATUS_OK;
    if (text[0] < 'a' || text[0] > 'h' || text[1] != '1' + rank || text[2])
        return REFUSE(fault, "the en passant square must be - or on rank %d, not \"%s\"", rank + 1,
                      text);
    square = square_at(text[0] - 'a', rank);
    if (!set_has(pieces_of(pos, side_other(pos->turn), PAWN), square - step) ||
        all_pieces(pos) & (square_bit(square) | square_bit(square + step)))
        return REFUSE(fault, "no pawn has just passed the en passant square %s", text);
    if (attack_en_passant(pos, square))
        pos->en_passant = square;
    return STATUS_OK;
}

static enum status read_counter(const char *text, const char *name, uint16_t *out,
                                struct fault *fault)
{
    int value = 0;

    for (const char *at = text; *at; at++) {
        value = value * 10 + (*at - '0');
        if (*at < '0' || *at > '9' || value > POSITION_COUNTER_LIMIT)
            return REFUSE(fault, "the %s must be from 0 to %d, not \"%s\"", name,
                          POSITION_COUNTER_LIMIT, text);
    }
    *out = (uint16_t)value;
    return STATUS_OK;
}

enum status fen_read(const char *text, size_t len, bool chess960, struct position *out,
                     struct fault *fault)
{
    const char *fields[FIELD_COUNT] = {"", "w", "-", "-", "0", "1"};
    char copy[FEN_INPUT_LIMIT + 1];
    struct position pos = {.en_passant = NO_SQUARE, .chess960 = chess960};

    if (split(text, len, copy, fields, fault) || read_board(fields[FIELD_BOARD], &pos, fault) ||
        read_turn(fields[FIELD_TURN], &pos, fault) || check_placement(&pos, fault) ||
        read_castling(fields[FIELD_CASTLING], &pos, fault) ||
        read_en_passant(fields[FIELD_EN_PASSANT], &pos, fault) ||
        read_counter(fields[FIELD_HALFMOVE], "half-move clock", &pos.halfmove, fault) ||
        read_counter(fields[FIELD_FULLMOVE], "move number", &pos.fullmove, fault))
        return STATUS_REFUSED;
    /* Many programs write 0 for the first move. */
    if (pos.fullmove == 0)
        pos.fullmove = 1;
    *out = pos;
    return STATUS_OK;
}
