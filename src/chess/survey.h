/* The move generator. Checks and pins are worked out first, so that no move has to be tried and
 * taken back. Private to this module. */
#ifndef ZCHESS_CHESS_SURVEY_H
#define ZCHESS_CHESS_SURVEY_H

#include "castling.h"
#include "zchess/chess/cpu.h"

/* One run of the generator. Each caller has its own inlined copy for each side, so one that only
 * counts loses all the code that lists, and none asks whose turn it is. */
struct survey {
    const struct position *pos;
    enum cpu_level level;
    enum side us;
    int king;
    uint64_t occupied;
    uint64_t checkers;
    uint64_t allowed;       /* where a piece other than the king may land */
    uint64_t straight_pins; /* each line from the king to a pinning piece, that piece included */
    uint64_t diagonal_pins;
    struct move *moves; /* NULL to count only */
    size_t count;
};

HOT uint64_t slide(const struct survey *survey, const struct slides *slides, int square,
                   uint64_t occupied)
{
    return survey->level == CPU_EXTRACT ? slide_extracted(slides, square, occupied)
                                        : slide_attacks(slides, square, occupied);
}

HOT void add_move(struct survey *survey, struct move move)
{
    if (survey->moves)
        survey->moves[survey->count] = move;
    survey->count++;
}

HOT void add_piece_moves(struct survey *survey, int from, uint64_t targets)
{
    if (!survey->moves) {
        survey->count += (size_t)set_count(targets);
        return;
    }
    while (targets)
        add_move(survey, move_make(from, set_take(&targets), MOVE_PLAIN));
}

/* Each of `targets` is reached by the pawn that stands `step` before it. */
HOT void add_pawn_moves(struct survey *survey, int step, uint64_t targets, enum move_kind kind)
{
    if (!survey->moves) {
        survey->count += (size_t)set_count(targets);
        return;
    }
    while (targets) {
        int to = set_take(&targets);

        add_move(survey, move_make(to - step, to, kind));
    }
}

/* `sliders` are enemies in line with the king. Notes those that give check, and returns the lines
 * of those that pin. */
HOT uint64_t trace_sliders(struct survey *survey, uint64_t sliders)
{
    uint64_t pins = 0;

    while (sliders) {
        int slider = set_take(&sliders);
        uint64_t between = set_between(survey->king, slider);
        uint64_t blockers = between & survey->occupied;

        if (!blockers) {
            survey->checkers |= square_bit(slider);
            survey->allowed &= between | square_bit(slider);
        } else if (!set_has_several(blockers)) {
            pins |= between | square_bit(slider);
        }
    }
    return pins;
}

HOT void find_checks_and_pins(struct survey *survey)
{
    const struct position *pos = survey->pos;
    enum side them = side_other(survey->us);

    survey->checkers = (knight_attacks(survey->king) & pieces_of(pos, them, KNIGHT)) |
                       (pawn_attacks_from(survey->king, survey->us) & pieces_of(pos, them, PAWN));
    survey->allowed = survey->checkers ? survey->checkers : ~pos->by_side[survey->us];
    survey->straight_pins =
        trace_sliders(survey, piece_range(ROOK, survey->king) & straight_sliders(pos, them));
    survey->diagonal_pins =
        trace_sliders(survey, piece_range(BISHOP, survey->king) & diagonal_sliders(pos, them));
}

/* What the enemy attacks near the king, looking through it, as it cannot hide behind itself. */
HOT uint64_t unsafe_squares(const struct survey *survey, bool castling)
{
    const struct position *pos = survey->pos;
    int zone = survey->king + castling * SQUARE_COUNT;
    enum side them = side_other(survey->us);
    uint64_t occupied = survey->occupied ^ square_bit(survey->king);
    uint64_t unsafe =
        pawn_attacks(pieces_of(pos, them, PAWN), them) | king_attacks(king_of(pos, them));

    for (uint64_t set = pieces_of(pos, them, KNIGHT) & bitboard_tables.knight_menace[zone]; set;)
        unsafe |= knight_attacks(set_take(&set));
    for (uint64_t set = diagonal_sliders(pos, them) & bitboard_tables.bishop.menace[zone]; set;)
        unsafe |= slide(survey, &bitboard_tables.bishop, set_take(&set), occupied);
    for (uint64_t set = straight_sliders(pos, them) & bitboard_tables.rook.menace[zone]; set;)
        unsafe |= slide(survey, &bitboard_tables.rook, set_take(&set), occupied);
    return unsafe;
}

/* `rooks` holds at most one, which is on the wing of the two files where king and rook land. */
HOT void survey_castling(struct survey *survey, uint64_t rooks, int king_file, int rook_file,
                         uint64_t unsafe)
{
    int king = survey->king;
    int landing = square_at(king_file, rank_for(survey->us, 0));
    struct move move;

    if (!rooks || castling_path(king, landing) & unsafe ||
        castling_room(king, landing, set_first(rooks), landing - king_file + rook_file) &
            survey->occupied)
        return;
    move = move_make(king, set_first(rooks), MOVE_CASTLING);
    /* A rook in its corner shields nothing. */
    if (rooks & (FILE_SET(0) | FILE_SET(7)) || !castling_ends_in_check(survey->pos, move))
        add_move(survey, move);
}

HOT void survey_king(struct survey *survey)
{
    const struct position *pos = survey->pos;
    int king = survey->king;
    uint64_t steps = king_attacks(king) & ~pos->by_side[survey->us];
    uint64_t rooks = survey->checkers ? 0 : pos->castling & pos->by_side[survey->us];
    uint64_t unsafe;

    /* Only a rook that the king can see may castle. */
    if (rooks)
        rooks &= slide(survey, &bitboard_tables.rook, king, survey->occupied);
    if (!(steps | rooks))
        return;
    unsafe = unsafe_squares(survey, rooks);
    add_piece_moves(survey, king, steps & ~unsafe);
    if (rooks) {
        survey_castling(survey, rooks & -square_bit(king), 6, 5, unsafe);
        survey_castling(survey, rooks & (square_bit(king) - 1), 2, 3, unsafe);
    }
}

/* One slide cannot lead from one line through the king to another of the same kind, so a single
 * set of pins serves for all the pieces on them. The same holds for pawns. */
HOT uint64_t kept_on_pin(uint64_t targets, int from, uint64_t pins)
{
    return set_has(pins, from) ? targets & pins : targets;
}

HOT void survey_pieces(struct survey *survey)
{
    const struct position *pos = survey->pos;
    uint64_t straight = survey->straight_pins;
    uint64_t diagonal = survey->diagonal_pins;

    for (uint64_t set = pieces_of(pos, survey->us, KNIGHT) & ~(straight | diagonal); set;) {
        int from = set_take(&set);

        add_piece_moves(survey, from, knight_attacks(from) & survey->allowed);
    }
    for (uint64_t set = diagonal_sliders(pos, survey->us) & ~straight; set;) {
        int from = set_take(&set);
        uint64_t targets =
            slide(survey, &bitboard_tables.bishop, from, survey->occupied) & survey->allowed;

        add_piece_moves(survey, from, kept_on_pin(targets, from, diagonal));
    }
    for (uint64_t set = straight_sliders(pos, survey->us) & ~diagonal; set;) {
        int from = set_take(&set);
        uint64_t targets =
            slide(survey, &bitboard_tables.rook, from, survey->occupied) & survey->allowed;

        add_piece_moves(survey, from, kept_on_pin(targets, from, straight));
    }
}

HOT void survey_pawn_moves(struct survey *survey, uint64_t pawns, enum move_kind kind)
{
    enum side us = survey->us;
    uint64_t straight = survey->straight_pins;
    uint64_t diagonal = survey->diagonal_pins;
    uint64_t loose = set_forward(pawns & ~(straight | diagonal), us);
    uint64_t slanted = set_forward(pawns & diagonal, us);
    uint64_t prey = survey->pos->by_side[side_other(us)] & survey->allowed;
    uint64_t once = (loose | (set_forward(pawns & straight, us) & straight)) & ~survey->occupied;
    uint64_t twice = set_forward(once & RANK_SET(rank_for(us, 2)), us) & ~survey->occupied;
    uint64_t west = set_west(loose) | (set_west(slanted) & diagonal);
    uint64_t east = set_east(loose) | (set_east(slanted) & diagonal);

    add_pawn_moves(survey, pawn_step(us), once & survey->allowed, kind);
    add_pawn_moves(survey, 2 * pawn_step(us), twice & survey->allowed, kind);
    add_pawn_moves(survey, pawn_step(us) - 1, west & prey, kind);
    add_pawn_moves(survey, pawn_step(us) + 1, east & prey, kind);
}

HOT void survey_pawns(struct survey *survey)
{
    const struct position *pos = survey->pos;
    uint64_t pawns = pieces_of(pos, survey->us, PAWN);
    uint64_t promoting = pawns & RANK_SET(rank_for(survey->us, 6));

    survey_pawn_moves(survey, pawns ^ promoting, MOVE_PLAIN);
    if (RARELY(promoting)) {
        for (enum move_kind kind = MOVE_TO_QUEEN; kind >= MOVE_TO_KNIGHT; kind--)
            survey_pawn_moves(survey, promoting, kind);
    }
}

HOT void survey_en_passant(struct survey *survey)
{
    int square = survey->pos->en_passant;

    if (!RARELY(square != NO_SQUARE))
        return;
    for (uint64_t set = attack_en_passant(survey->pos, square); set;)
        add_move(survey, move_make(set_take(&set), square, MOVE_EN_PASSANT));
}

/* `us` is the side to move. */
HOT struct survey survey_begin(const struct position *pos, enum side us, enum cpu_level level,
                               struct move *moves)
{
    struct survey survey = {
        .pos = pos,
        .level = level,
        .us = us,
        .king = king_of(pos, us),
        .occupied = all_pieces(pos),
        .moves = moves,
    };

    find_checks_and_pins(&survey);
    return survey;
}

/* Lists the legal moves unless `moves` is NULL, and returns how many there are. */
HOT size_t survey_moves(const struct position *pos, enum side us, enum cpu_level level,
                        struct move *moves)
{
    struct survey survey = survey_begin(pos, us, level, moves);

    survey_king(&survey);
    /* The first branch is the second without its pins, which the compiler can then leave out. */
    if (!RARELY(survey.straight_pins | survey.diagonal_pins | survey.checkers)) {
        survey.straight_pins = survey.diagonal_pins = 0;
        survey_pieces(&survey);
        survey_pawns(&survey);
    } else if (!set_has_several(survey.checkers)) {
        survey_pieces(&survey);
        survey_pawns(&survey);
    }
    survey_en_passant(&survey);
    return survey.count;
}

#endif
