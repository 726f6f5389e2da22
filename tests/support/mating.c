#include "mating.h"

#include "play.h"

static bool is_mate_by(const struct position *pos, enum side side)
{
    return legal_count(pos) == 0 && position_in_check(pos) && pos->turn != side;
}

static void expect(bool holds, const struct position *pos, enum side side, const char *otherwise)
{
    char fen[FEN_BYTES];

    if (!holds)
        fail_msg("%s, for %s: %s", fen_write(pos, fen), side_name(side), otherwise);
}

enum mateable mating_answer(const struct position *pos, enum side side, size_t nodes)
{
    struct mating_line line;
    struct position end = *pos;
    enum mateable answer = mateable_search(pos, side, nodes, &line);

    for (size_t i = 0; i < line.count; i++) {
        expect(legal_allows(&end, line.moves[i]), pos, side, "the line is not legal");
        position_play(&end, line.moves[i]);
    }
    expect(is_mate_by(&end, side) == (answer == MATEABLE_YES), pos, side, "the line does not fit");
    free(line.moves);
    return answer;
}

static uint64_t flipped_set(uint64_t set, int flip)
{
    uint64_t out = 0;

    for (int square = 0; square < SQUARE_COUNT; square++)
        out |= set & square_bit(square) ? square_bit(square ^ flip) : 0;
    return out;
}

static struct position flipped(const struct position *pos, int flip)
{
    struct position out = *pos;

    for (enum side side = WHITE; side <= BLACK; side++)
        out.by_side[side] = flipped_set(pos->by_side[side], flip);
    for (enum piece_kind kind = PAWN; kind <= KING; kind++)
        out.by_kind[kind] = flipped_set(pos->by_kind[kind], flip);
    out.castling = flipped_set(pos->castling, flip);
    out.en_passant = pos->en_passant == NO_SQUARE ? NO_SQUARE : pos->en_passant ^ flip;
    return out;
}

struct position mating_swapped(const struct position *pos)
{
    struct position out = flipped(pos, 56);
    uint64_t white = out.by_side[BLACK];

    out.by_side[BLACK] = out.by_side[WHITE];
    out.by_side[WHITE] = white;
    out.turn = side_other(pos->turn);
    return out;
}

struct position mating_mirrored(const struct position *pos)
{
    return flipped(pos, 7);
}

/* NO_PIECE empties the square. */
static void put(struct position *pos, int square, enum side side, enum piece_kind kind)
{
    for (enum piece_kind each = PAWN; each <= KING; each++)
        pos->by_kind[each] &= ~square_bit(square);
    pos->by_side[WHITE] &= ~square_bit(square);
    pos->by_side[BLACK] &= ~square_bit(square);
    pos->castling &= ~square_bit(square);
    if (kind == NO_PIECE)
        return;
    pos->by_side[side] |= square_bit(square);
    pos->by_kind[kind] |= square_bit(square);
}

static void put_any(struct position *pos, uint64_t *seed)
{
    static const enum piece_kind kinds[] = {PAWN,   PAWN,   BISHOP, BISHOP,
                                            BISHOP, KNIGHT, ROOK,   QUEEN};
    int square = unit_below(seed, SQUARE_COUNT);
    enum side side = unit_below(seed, 2) ? WHITE : BLACK;

    put(pos, square, side, kinds[unit_below(seed, COUNT_OF(kinds))]);
}

/* Reads it back from FEN, which refuses what cannot be played from. */
static bool settle(struct position *pos, uint64_t *seed)
{
    char fen[FEN_BYTES];
    struct fault fault;

    if (position_count(pos, WHITE, KING) != 1 || position_count(pos, BLACK, KING) != 1)
        return false;
    pos->turn = unit_below(seed, 2) ? WHITE : BLACK;
    pos->en_passant = NO_SQUARE;
    fen_write(pos, fen);
    return fen_read(fen, strlen(fen), true, pos, &fault) == STATUS_OK;
}

struct position mating_random_lock(uint64_t *seed)
{
    struct position pos;

    do {
        int rank = 1 + unit_below(seed, 5);

        pos = (struct position){.fullmove = 1, .chess960 = true};
        for (int file = unit_below(seed, 2); file < 8; file += unit_below(seed, 3) ? 2 : 1) {
            put(&pos, square_at(file, rank - !unit_below(seed, 8)), WHITE, PAWN);
            put(&pos, square_at(file, rank + 1 + !unit_below(seed, 8)), BLACK, PAWN);
            if (!unit_below(seed, 4))
                rank = 1 + unit_below(seed, 5);
        }
        for (int left = unit_below(seed, 4); left > 0; left--)
            put_any(&pos, seed);
        put(&pos, unit_below(seed, 32), WHITE, KING);
        put(&pos, 32 + unit_below(seed, 32), BLACK, KING);
    } while (!settle(&pos, seed));
    return pos;
}

static void alter(struct position *pos, uint64_t *seed)
{
    int square = unit_below(seed, SQUARE_COUNT);
    struct piece piece;

    while (position_piece_at(pos, square).kind == NO_PIECE)
        square = unit_below(seed, SQUARE_COUNT);
    piece = position_piece_at(pos, square);
    if (!unit_below(seed, 3)) {
        put_any(pos, seed);
        return;
    }
    put(pos, square, piece.side, NO_PIECE);
    if (unit_below(seed, 2))
        put(pos, unit_below(seed, SQUARE_COUNT), piece.side, piece.kind);
}

struct position mating_altered(const struct position *pos, uint64_t *seed)
{
    struct position out;
    struct move_list legal;

    do {
        out = *pos;
        for (int left = unit_below(seed, 3); left > 0; left--)
            alter(&out, seed);
    } while (!settle(&out, seed));
    for (int left = unit_below(seed, 3); left > 0 && legal_count(&out) > 0; left--) {
        legal_moves(&out, &legal);
        position_play(&out, legal.moves[unit_below(seed, (int)legal.count)]);
    }
    return out;
}

struct known {
    struct position pos;
    struct known *parent;
    struct known *same_hash;
    bool winnable[SIDE_COUNT];
};

struct graph {
    struct known *known;
    struct known **by_hash;
    size_t count;
    size_t most;
};

static void meet(struct graph *graph, const struct position *pos, struct known *parent)
{
    uint64_t hash = pos->by_side[WHITE] * 31 + pos->by_side[BLACK] + pos->by_kind[KING] * 17;
    struct known **first = &graph->by_hash[hash % (graph->most | 1)];

    for (const struct known *known = *first; known; known = known->same_hash) {
        if (position_same(&known->pos, pos))
            return;
    }
    if (graph->count == graph->most)
        return;
    graph->known[graph->count] = (struct known){*pos, parent, *first, {false, false}};
    *first = &graph->known[graph->count++];
}

/* Breadth first, marking the way to each mate. */
static void explore(struct graph *graph)
{
    for (struct known *known = graph->known; known < graph->known + graph->count; known++) {
        enum side mover = side_other(known->pos.turn);
        struct move_list legal;

        if (is_mate_by(&known->pos, mover)) {
            for (struct known *way = known; way; way = way->parent)
                way->winnable[mover] = true;
        }
        if (graph->count == graph->most)
            continue;
        legal_moves(&known->pos, &legal);
        for (size_t i = 0; i < legal.count; i++) {
            struct position next = known->pos;

            position_play(&next, legal.moves[i]);
            meet(graph, &next, known);
        }
    }
}

static void check_side(const struct graph *graph, enum side side, struct mating_tally *tally)
{
    const struct position *pos = &graph->known[0].pos;
    bool winnable = graph->known[0].winnable[side];
    enum mateable answer = mating_answer(pos, side, graph->most);

    for (const struct known *known = graph->known; known < graph->known + graph->count; known++) {
        if (known->winnable[side])
            expect(!mateable_ruled_out(&known->pos, side), &known->pos, side, "wrongly ruled out");
        tally->winnable += known->winnable[side];
    }
    expect(!winnable || answer != MATEABLE_NO, pos, side, "a wrong no");
    expect(answer != MATEABLE_YES || !mateable_ruled_out(pos, side), pos, side, "the forms differ");
    if (graph->count < graph->most) {
        expect(answer == (winnable ? MATEABLE_YES : MATEABLE_NO), pos, side, "not settled");
        tally->settled++;
    }
    tally->proofs += mateable_ruled_out(pos, side) && mateable_obstacle(pos, side) == OBSTACLE_LOCK;
}

void mating_cross_check(const struct position *pos, size_t most, struct mating_tally *tally)
{
    struct graph graph = {.known = memory_new(most, sizeof(struct known)),
                          .by_hash = memory_new(most | 1, sizeof(struct known *)),
                          .most = most};

    meet(&graph, pos, NULL);
    explore(&graph);
    check_side(&graph, WHITE, tally);
    check_side(&graph, BLACK, tally);
    free(graph.known);
    free(graph.by_hash);
}
