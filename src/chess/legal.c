/* Checks and pins are worked out first, so that no move has to be tried and taken back. */
#include "zchess/chess/legal.h"

#include "castling.h"

/* One run of the generator. Each entry point has its own inlined copy, so those that only count
 * lose all the code that lists. */
struct survey {
    const struct position *pos;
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
HOT void add_pawn_moves(struct survey *survey, int step, uint64_t targets)
{
    uint64_t promotions = targets & END_RANKS;

    targets ^= promotions;
    while (promotions) {
        int to = set_take(&promotions);

        for (enum move_kind kind = MOVE_TO_QUEEN; kind >= MOVE_TO_KNIGHT; kind--)
            add_move(survey, move_make(to - step, to, kind));
    }
    if (!survey->moves) {
        survey->count += (size_t)set_count(targets);
        return;
    }
    while (targets) {
        int to = set_take(&targets);

        add_move(survey, move_make(to - step, to, MOVE_PLAIN));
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
    const uint64_t *lines = bitboard_outlooks[survey->king].lines;
    enum side them = side_other(survey->us);

    survey->checkers =
        (knight_attacks(survey->king) & pieces_of(pos, them, KNIGHT)) |
        (pawn_attacks(square_bit(survey->king), survey->us) & pieces_of(pos, them, PAWN));
    survey->allowed = survey->checkers ? survey->checkers : ~pos->by_side[survey->us];
    survey->straight_pins =
        trace_sliders(survey, (lines[LINE_FILE] | lines[LINE_RANK]) & straight_sliders(pos, them));
    survey->diagonal_pins = trace_sliders(survey, (lines[LINE_RISING] | lines[LINE_FALLING]) &
                                                      diagonal_sliders(pos, them));
}

/* What the enemy attacks, looking through the king, which cannot hide behind itself. */
HOT uint64_t unsafe_squares(const struct survey *survey)
{
    const struct position *pos = survey->pos;
    enum side them = side_other(survey->us);
    uint64_t occupied = survey->occupied ^ square_bit(survey->king);
    uint64_t unsafe =
        pawn_attacks(pieces_of(pos, them, PAWN), them) | king_attacks(king_of(pos, them));

    for (uint64_t set = pieces_of(pos, them, KNIGHT); set;)
        unsafe |= knight_attacks(set_take(&set));
    for (uint64_t set = diagonal_sliders(pos, them); set;)
        unsafe |= bishop_attacks(set_take(&set), occupied);
    for (uint64_t set = straight_sliders(pos, them); set;)
        unsafe |= rook_attacks(set_take(&set), occupied);
    return unsafe;
}

HOT void survey_king(struct survey *survey)
{
    const struct position *pos = survey->pos;
    uint64_t steps = king_attacks(survey->king) & ~pos->by_side[survey->us];
    uint64_t rooks = survey->checkers ? 0 : pos->castling & pos->by_side[survey->us];
    /* A king walled in by its own pieces can castle only with a rook that stands beside it. */
    uint64_t unsafe = steps | (rooks & king_attacks(survey->king)) ? unsafe_squares(survey) : 0;

    add_piece_moves(survey, survey->king, steps & ~unsafe);
    while (rooks) {
        struct move move = move_make(survey->king, set_take(&rooks), MOVE_CASTLING);

        if (!castling_blockers(pos, move) && !(castling_crossed(move) & unsafe) &&
            !castling_ends_in_check(pos, move))
            add_move(survey, move);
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
        uint64_t targets = bishop_attacks(from, survey->occupied) & survey->allowed;

        add_piece_moves(survey, from, kept_on_pin(targets, from, diagonal));
    }
    for (uint64_t set = straight_sliders(pos, survey->us) & ~diagonal; set;) {
        int from = set_take(&set);
        uint64_t targets = rook_attacks(from, survey->occupied) & survey->allowed;

        add_piece_moves(survey, from, kept_on_pin(targets, from, straight));
    }
}

HOT void survey_pawn_steps(struct survey *survey)
{
    enum side us = survey->us;
    uint64_t pins = survey->straight_pins;
    uint64_t pawns = pieces_of(survey->pos, us, PAWN) & ~survey->diagonal_pins;
    uint64_t once = (set_forward(pawns & ~pins, us) | (set_forward(pawns & pins, us) & pins)) &
                    ~survey->occupied;
    uint64_t twice = set_forward(once & RANK_SET(rank_for(us, 2)), us) & ~survey->occupied;

    add_pawn_moves(survey, pawn_step(us), once & survey->allowed);
    add_pawn_moves(survey, 2 * pawn_step(us), twice & survey->allowed);
}

HOT void survey_pawn_captures(struct survey *survey)
{
    const struct position *pos = survey->pos;
    enum side us = survey->us;
    uint64_t pins = survey->diagonal_pins;
    uint64_t pawns = pieces_of(pos, us, PAWN) & ~survey->straight_pins;
    uint64_t loose = set_forward(pawns & ~pins, us);
    uint64_t pinned = set_forward(pawns & pins, us);
    uint64_t prey = pos->by_side[side_other(us)] & survey->allowed;

    add_pawn_moves(survey, pawn_step(us) - 1, (set_west(loose) | (set_west(pinned) & pins)) & prey);
    add_pawn_moves(survey, pawn_step(us) + 1, (set_east(loose) | (set_east(pinned) & pins)) & prey);
    if (pos->en_passant == NO_SQUARE)
        return;
    for (uint64_t set = attack_en_passant(pos, pos->en_passant); set;)
        add_move(survey, move_make(set_take(&set), pos->en_passant, MOVE_EN_PASSANT));
}

HOT size_t generate(const struct position *pos, struct move *moves)
{
    struct survey survey = {
        .pos = pos,
        .us = pos->turn,
        .king = king_of(pos, pos->turn),
        .occupied = all_pieces(pos),
        .moves = moves,
    };

    find_checks_and_pins(&survey);
    survey_king(&survey);
    if (!set_has_several(survey.checkers)) {
        survey_pieces(&survey);
        survey_pawn_steps(&survey);
        survey_pawn_captures(&survey);
    }
    return survey.count;
}

void legal_moves(const struct position *pos, struct move_list *out)
{
    out->count = generate(pos, out->moves);
}

size_t legal_count_portable(const struct position *pos)
{
    return generate(pos, NULL);
}

#ifdef __x86_64__
__attribute__((target("popcnt,bmi,bmi2"))) static size_t count_with_bmi2(const struct position *pos)
{
    return generate(pos, NULL);
}
#endif

size_t legal_count(const struct position *pos)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2"))
        return count_with_bmi2(pos);
#endif
    return legal_count_portable(pos);
}

bool legal_allows(const struct position *pos, struct move move)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        if (move_equal(legal.moves[i], move))
            return true;
    }
    return false;
}

uint64_t legal_targets(const struct position *pos, int from)
{
    struct move_list legal;
    uint64_t targets = 0;

    legal_moves(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        struct move move = legal.moves[i];

        if (move_from(move) == from)
            targets |= square_bit(pos->chess960 ? move_to(move) : move_landing(move));
    }
    return targets;
}
