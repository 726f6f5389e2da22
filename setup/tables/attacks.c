/* Prints the constant tables of bitboard.h as C, so that start-up has nothing to build. */
#include "../../src/chess/bitboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_PATTERNS = 1 << 12, /* a rook in a corner has 12 squares that can block it */
};

/* Every pattern of blockers for one square, in rising order, and what is seen through it. */
struct sights {
    size_t count;
    uint64_t patterns[MOST_PATTERNS];
    uint64_t attacks[MOST_PATTERNS];
};

struct step {
    int files;
    int ranks;
};

/* Each step may also be taken backwards. A zeroed one ends the list. */
static const struct step bishop_steps[] = {{1, 1}, {1, -1}, {0}};
static const struct step rook_steps[] = {{0, 1}, {1, 0}, {0}};
static const struct step knight_steps[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {0}};

/* The squares reached by repeating `step`, up to the first in `occupied`. */
static uint64_t ray(int square, struct step step, uint64_t occupied)
{
    int file = square_file(square) + step.files;
    int rank = square_rank(square) + step.ranks;
    uint64_t seen = 0;

    for (; (file | rank) >= 0 && (file | rank) < 8 && !(seen & occupied);
         file += step.files, rank += step.ranks)
        seen |= square_bit(square_at(file, rank));
    return seen;
}

static uint64_t rays(int square, const struct step *steps, uint64_t occupied)
{
    uint64_t seen = 0;

    for (const struct step *step = steps; step->files || step->ranks; step++)
        seen |= ray(square, *step, occupied) |
                ray(square, (struct step){-step->files, -step->ranks}, occupied);
    return seen;
}

static uint64_t king_steps(int square)
{
    return rays(square, bishop_steps, ALL_SQUARES) | rays(square, rook_steps, ALL_SQUARES);
}

/* Xorshift. A multiplier with few bits set is the likeliest to work. */
static uint64_t sparse_random(uint64_t *seed)
{
    uint64_t sparse = ALL_SQUARES;

    for (int i = 0; i < 3; i++) {
        *seed ^= *seed << 13;
        *seed ^= *seed >> 7;
        *seed ^= *seed << 17;
        sparse &= *seed;
    }
    return sparse;
}

/* A king that castles may come to any square from the c file to the g file. `occupied` is what
 * stops the attacker's steps. */
static void fill_menace(uint64_t *menace, const struct step *steps, uint64_t occupied)
{
    for (int i = 0; i < 2 * SQUARE_COUNT; i++) {
        int king = i % SQUARE_COUNT;
        uint64_t zone = king_steps(king);

        if (i >= SQUARE_COUNT)
            zone |= RANK_SET(square_rank(king)) & ~(FILE_SET(0) | FILE_SET(1) | FILE_SET(7));
        for (menace[i] = 0; zone;)
            menace[i] |= rays(set_take(&zone), steps, occupied);
    }
}

static void print_sets(const char *lead, const uint64_t *sets, size_t count)
{
    printf("%s{", lead);
    for (size_t i = 0; i < count; i++)
        printf("%#" PRIx64 ",%s", sets[i], i % 8 == 7 ? "\n" : "");
    printf("},\n");
}

#define PRINT_FIELD(object, field) \
    print_sets("." #field " = ", (object).field, sizeof(object).field / sizeof(uint64_t))

/* Tries multipliers until patterns of blockers share a place only if they share their attacks. */
static void find_multiplier(struct slides *slides, int square, const struct sights *sights,
                            uint64_t *table)
{
    uint64_t seed = slides->blockers[square];

    for (size_t placed = 0; placed < sights->count;) {
        slides->multiplier[square] = sparse_random(&seed);
        if (set_count(slides->blockers[square] * slides->multiplier[square] >> 56) < 6)
            continue;
        memset(table, 0, sights->count * sizeof *table);
        for (placed = 0; placed < sights->count; placed++) {
            uint64_t *place = &table[slide_index(slides, square, sights->patterns[placed])];

            if (*place && *place != sights->attacks[placed])
                break;
            *place = sights->attacks[placed];
        }
    }
}

static void print_attacks(struct slides *slides, int square, const struct step *steps)
{
    uint64_t blockers = slides->blockers[square];
    struct sights sights = {.count = (size_t)1 << set_count(blockers)};
    uint64_t table[MOST_PATTERNS];

    for (size_t i = 0; i < sights.count; i++) {
        sights.patterns[i] = i == 0 ? 0 : (sights.patterns[i - 1] - blockers) & blockers;
        sights.attacks[i] = rays(square, steps, sights.patterns[i]);
    }
    slides->shift[square] = (uint8_t)(64 - set_count(blockers));
    find_multiplier(slides, square, &sights, table);
    printf(".shift[%d] = %d, .attacks[%d] = ", square, slides->shift[square], square);
    print_sets("(const uint64_t[])", table, sights.count);
    printf(".extracted[%d] = ", square);
    print_sets("(const uint64_t[])", sights.attacks, sights.count);
}

static void print_slides(const char *name, const struct step *steps)
{
    struct slides slides;

    printf(".%s = {\n", name);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        uint64_t rim = (END_RANKS & ~RANK_SET(square_rank(square))) |
                       ((FILE_SET(0) | FILE_SET(7)) & ~FILE_SET(square_file(square)));

        slides.blockers[square] = rays(square, steps, 0) & ~rim;
        print_attacks(&slides, square, steps);
    }
    fill_menace(slides.menace, steps, 0);
    PRINT_FIELD(slides, blockers);
    PRINT_FIELD(slides, multiplier);
    PRINT_FIELD(slides, menace);
    printf("},\n");
}

static void print_ranges(void)
{
    struct bitboard_tables tables;

    for (int square = 0; square < SQUARE_COUNT; square++) {
        tables.range[KNIGHT][square] = rays(square, knight_steps, ALL_SQUARES);
        tables.range[BISHOP][square] = rays(square, bishop_steps, 0);
        tables.range[ROOK][square] = rays(square, rook_steps, 0);
        tables.range[QUEEN][square] = tables.range[BISHOP][square] | tables.range[ROOK][square];
        tables.range[KING][square] = king_steps(square);
        for (enum side side = WHITE; side <= BLACK; side++)
            tables.pawn[side][square] = pawn_attacks(square_bit(square), side);
    }
    fill_menace(tables.knight_menace, knight_steps, ALL_SQUARES);
    PRINT_FIELD(tables, range[KNIGHT]);
    PRINT_FIELD(tables, range[BISHOP]);
    PRINT_FIELD(tables, range[ROOK]);
    PRINT_FIELD(tables, range[QUEEN]);
    PRINT_FIELD(tables, range[KING]);
    PRINT_FIELD(tables, knight_menace);
    PRINT_FIELD(tables, pawn[WHITE]);
    PRINT_FIELD(tables, pawn[BLACK]);
}

static uint64_t between_along(int a, int b, const struct step *steps)
{
    if (!set_has(rays(a, steps, 0), b))
        return 0;
    return rays(a, steps, square_bit(b)) & rays(b, steps, square_bit(a));
}

static void print_between(void)
{
    printf(".between = {\n");
    for (int a = 0; a < SQUARE_COUNT; a++) {
        uint64_t between[SQUARE_COUNT];

        for (int b = 0; b < SQUARE_COUNT; b++)
            between[b] = between_along(a, b, bishop_steps) | between_along(a, b, rook_steps);
        print_sets("", between, SQUARE_COUNT);
    }
    printf("},\n");
}

int main(void)
{
    /* Found by way of include/, wherever the build folder is. */
    printf("#include <../src/chess/bitboard.h>\n");
    printf("const struct bitboard_tables bitboard_tables = {\n");
    print_slides("bishop", bishop_steps);
    print_slides("rook", rook_steps);
    print_ranges();
    print_between();
    printf("};\n");
    return fflush(stdout) != 0;
}
