/* The sets start as the squares that the pieces stand on, and grow until no rule adds to them.
 *
 * Why the result holds: suppose that it has held so far in some game. Then every wall is still in
 * its place and every other piece is inside its set. Each rule below allows at least the moves that
 * are legal in such a position, and adds nothing more, so the result holds after the next move too.
 * Pins, checks and whose turn it is only forbid moves, and may safely be overlooked. */
#include "reach.h"

#include "castling.h"

/* A long move is a series of short ones over empty squares, and no wall's square is ever empty. */
static uint64_t flood(enum piece_kind kind, uint64_t from, uint64_t open)
{
    for (uint64_t fresh = from; fresh; from |= fresh)
        fresh = short_attacks(kind, WHITE, fresh) & open & ~from;
    return from;
}

static bool never_moves(const struct unit *unit)
{
    return !set_has_several(unit->stands) && !unit->promoted;
}

/* The uncovered piece and the target are on one line with the king's square, with no wall between
 * them, so the piece can also get next to that square and attack it. */
bool reach_may_uncover(const struct reach *reach, enum side side, uint64_t from, int target)
{
    const struct army *army = &reach->army[side];
    uint64_t diagonal = from & bishop_attacks(target, reach->walls);
    uint64_t straight = from & rook_attacks(target, reach->walls);

    for (const struct unit *unit = army->units; unit < army->units + army->count; unit++) {
        bool queen = unit->kind == QUEEN || unit->promoted;

        if (((queen || unit->kind == BISHOP) && unit->attacks & diagonal) ||
            ((queen || unit->kind == ROOK) && unit->attacks & straight))
            return true;
    }
    return false;
}

static bool is_on_its_file(const struct unit *pawn)
{
    return !pawn->promoted && !(pawn->stands & ~FILE_SET(square_file(pawn->origin)));
}

/* While a pawn has not left its file, it stays behind any keeper ahead of it. So it
 * never gets to the furthest square of that pawn: a friend's last, or an enemy's first. */
static uint64_t pawn_barriers(const struct reach *reach, const struct unit *pawn, enum side side)
{
    uint64_t ahead = set_ahead(pawn->origin, side) & reach->keepers;
    uint64_t barriers = 0;

    if (!is_on_its_file(pawn))
        return 0;
    while (ahead) {
        uint64_t span = reach->spans[set_take(&ahead)];

        barriers |= square_bit(side == WHITE ? set_last(span) : set_first(span));
    }
    return barriers;
}

/* A double step is two single ones. So the square that it passes is in the pawn's set, and a later
 * capture en passant is covered as a plain capture there. A promoted pawn is given the moves of
 * both queen and knight, which include those of rook and bishop. */
static void grow_pawn(const struct reach *reach, struct unit *pawn, enum side side)
{
    uint64_t open = ~reach->walls;
    uint64_t ahead = open & ~pawn_barriers(reach, pawn, side);
    uint64_t prey = reach->army[side_other(side)].stands;

    for (uint64_t fresh = pawn->stands; fresh; pawn->stands |= fresh) {
        fresh = (set_forward(fresh, side) & ahead) | (pawn_attacks(fresh, side) & prey);
        pawn->promoted |= fresh & END_RANKS;
        fresh &= ~END_RANKS & ~pawn->stands;
    }
    pawn->attacks = pawn_attacks(pawn->stands, side);
    for (uint64_t fresh = pawn->promoted; fresh; pawn->promoted |= fresh) {
        fresh = short_attacks(QUEEN, side, fresh) | short_attacks(KNIGHT, side, fresh);
        pawn->attacks |= fresh;
        fresh &= open & ~pawn->promoted;
    }
}

/* Whether the king's taking the wall on `square` is always stalemate, so that nothing follows.
 * The other side is tied, and stays so for a move because the taker fills the square. Its king,
 * wherever it is, has no step left and cannot castle, and the capture uncovers no check. The taker
 * must be able to move anyway, or its leaving would itself free squares. */
static bool capture_stalemates(const struct position *pos, const struct reach *reach,
                               enum side side, int square)
{
    const struct army *ours = &reach->army[side];
    const struct army *theirs = &reach->army[side_other(side)];
    uint64_t near = king_attacks(square);
    uint64_t closed = near | ours->guards | (reach->walls & pos->by_side[side_other(side)]);
    uint64_t kings = theirs->king.stands & ~near;

    if (!theirs->tied || pos->castling || never_moves(&ours->king) ||
        short_attacks(KING, side, kings) & ~closed)
        return false;
    while (kings) {
        if (reach_may_uncover(reach, side, near & ours->king.stands, set_take(&kings)))
            return false;
    }
    return true;
}

/* A king's `attacks` are only the squares that it may step or capture on. */
static void grow_king(const struct position *pos, struct reach *reach, enum side side)
{
    struct unit *king = &reach->army[side].king;
    uint64_t safe = ~reach->army[side_other(side)].guards;
    uint64_t prey;

    king->stands = flood(KING, king->stands, safe & ~reach->walls);
    king->attacks = short_attacks(KING, side, king->stands) & safe;
    prey = king->attacks & reach->walls & pos->by_side[side_other(side)];
    while (prey) {
        int square = set_take(&prey);

        if (capture_stalemates(pos, reach, side, square))
            king->attacks &= ~square_bit(square);
    }
}

/* In Chess960 a king and a rook that have no other move may still castle. */
static void grow_by_castling(const struct position *pos, struct reach *reach, struct unit *rook,
                             struct unit *king)
{
    struct move move = move_make(king->origin, rook->origin, MOVE_CASTLING);

    if (castling_blockers(pos, move) & reach->walls)
        return;
    king->stands |= square_bit(move_landing(move));
    rook->stands |= square_bit(move_rook_landing(move));
}

/* A piece that attacks a wall makes it mortal, and walks over its square in the next round. */
static void grow_army(const struct position *pos, struct reach *reach, enum side side)
{
    struct army *army = &reach->army[side];

    for (struct unit *unit = army->units; unit < army->units + army->count; unit++) {
        if (set_has(pos->castling, unit->origin))
            grow_by_castling(pos, reach, unit, &army->king);
        if (unit->kind == PAWN) {
            grow_pawn(reach, unit, side);
        } else {
            unit->stands = flood(unit->kind, unit->stands, ~reach->walls);
            unit->attacks = short_attacks(unit->kind, side, unit->stands);
        }
        army->attacks |= unit->attacks;
    }
    grow_king(pos, reach, side);
}

/* A wall guards the squares that are one short move away: nothing can come between, and a king may
 * not step there even if the wall is pinned. Returns whether the unit may do more than before. */
static bool take_stock_of(struct reach *reach, struct unit *unit, enum side side)
{
    struct army *army = &reach->army[side];
    const struct army *enemy = &reach->army[side_other(side)];
    uint64_t anywhere = unit->stands | unit->promoted;
    bool grew = unit->stands != unit->noted_stands || unit->promoted != unit->noted_promoted;

    unit->noted_stands = unit->stands;
    unit->noted_promoted = unit->promoted;
    if (unit->kind != KING) {
        if (!unit->mortal && anywhere & (enemy->attacks | enemy->king.attacks))
            grew = unit->mortal = true;
        army->stands |= anywhere;
        army->tied &= never_moves(unit);
    }
    if (!unit->mortal && never_moves(unit)) {
        reach->walls |= unit->stands;
        army->guards |= short_attacks(unit->kind, side, unit->stands);
    }
    if (!unit->mortal && unit->kind == PAWN && is_on_its_file(unit)) {
        reach->keepers |= square_bit(unit->origin);
        reach->spans[unit->origin] = unit->stands;
    }
    return grew;
}

/* Draws the conclusions from the sets. Returns whether any has grown since the last time. */
static bool take_stock(struct reach *reach)
{
    bool grew = false;

    reach->walls = reach->keepers = 0;
    for (enum side side = WHITE; side <= BLACK; side++) {
        struct army *army = &reach->army[side];

        army->guards = army->stands = 0;
        army->tied = true;
        grew |= take_stock_of(reach, &army->king, side);
        for (int i = 0; i < army->count; i++)
            grew |= take_stock_of(reach, &army->units[i], side);
    }
    return grew;
}

/* A capture en passant that is legal now is the one move that the rules above do not cover. */
static struct unit unit_on(const struct position *pos, int square)
{
    struct piece piece = position_piece_at(pos, square);
    struct unit unit = {.kind = piece.kind, .origin = square, .stands = square_bit(square)};

    if (piece.kind == PAWN && pos->en_passant != NO_SQUARE) {
        if (piece.side == pos->turn)
            unit.stands |= pawn_attacks(unit.stands, piece.side) & square_bit(pos->en_passant);
        else
            unit.mortal = square == pos->en_passant + pawn_step(piece.side);
    }
    return unit;
}

static void muster(const struct position *pos, enum side side, struct army *army)
{
    uint64_t rest = pos->by_side[side] & ~pos->by_kind[KING];

    army->king = unit_on(pos, king_of(pos, side));
    army->attacks = 0;
    for (army->count = 0; rest; army->count++)
        army->units[army->count] = unit_on(pos, set_take(&rest));
}

bool reach_find(const struct position *pos, struct reach *out)
{
    muster(pos, WHITE, &out->army[WHITE]);
    muster(pos, BLACK, &out->army[BLACK]);
    while (take_stock(out) && out->walls) {
        grow_army(pos, out, WHITE);
        grow_army(pos, out, BLACK);
    }
    return out->walls;
}
