#include "wish.h"

#include <string.h>
#include <strings.h>

#define BLANKS " \t\r\n"

/* The part of a text that is still to be read. */
struct span {
    const char *start;
    const char *end;
};

static bool is_one_of(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

/* Both give -1 for any other byte. */
static int file_of(char letter)
{
    if (letter >= 'A' && letter <= 'H')
        return letter - 'A';
    return letter >= 'a' && letter <= 'h' ? letter - 'a' : -1;
}

static int rank_of(char digit)
{
    return digit >= '1' && digit <= '8' ? digit - '1' : -1;
}

static size_t span_len(struct span span)
{
    return (size_t)(span.end - span.start);
}

/* NUL when nothing is left. */
static char last_of(struct span span)
{
    return (char)(span.end > span.start ? span.end[-1] : '\0');
}

static bool drop_one(struct span *span, const char *set)
{
    bool found = is_one_of(last_of(*span), set);

    span->end -= found;
    return found;
}

static void drop_all(struct span *span, const char *set)
{
    while (is_one_of(last_of(*span), set))
        span->end--;
}

static bool drop_word(struct span *span, const char *word)
{
    size_t len = strlen(word);

    if (span_len(*span) < len || strncasecmp(span->end - len, word, len) != 0)
        return false;
    span->end -= len;
    return true;
}

static struct span bare_part(const char *text, size_t len)
{
    struct span span = {text, text + len};

    while (span.start < span.end && is_one_of(*span.start, BLANKS))
        span.start++;
    drop_all(&span, "+#!?" BLANKS);
    if (drop_word(&span, "e.p.") || drop_word(&span, "e.p") || drop_word(&span, "ep"))
        drop_all(&span, "+#!?" BLANKS);
    return span;
}

static bool parse_castling(struct span span, struct wish *out)
{
    int rings = 0;

    while (drop_one(&span, "Oo0")) {
        rings++;
        if (span_len(span) > 1)
            drop_one(&span, "- ");
    }
    *out = (struct wish){.castles = true, .wing = rings == 2 ? KINGSIDE : QUEENSIDE};
    return span_len(span) == 0 && (rings == 2 || rings == 3);
}

/* File and rank of both squares as digits, then 1 to 4 for a queen, rook, bishop or knight. */
static bool parse_iccf(struct span span, struct wish *out)
{
    int digits[5];
    size_t count = 0;

    for (const char *at = span.start; at < span.end; at++) {
        if (at == span.start + 2 && is_one_of(*at, "- "))
            continue;
        if (count == 5 || rank_of(*at) < 0)
            return false;
        digits[count++] = rank_of(*at);
    }
    if (count < 4 || (count == 5 && digits[4] > 3))
        return false;
    *out = (struct wish){
        .piece = NO_PIECE,
        .origins = square_bit(square_at(digits[0], digits[1])),
        .to = square_at(digits[2], digits[3]),
        .promotion = count == 5 ? (enum piece_kind)(QUEEN - digits[4]) : NO_PIECE,
    };
    return true;
}

/* Takes "Q", "=Q", "/Q" or "(Q)" off the end. */
static enum piece_kind drop_promotion(struct span *span)
{
    struct span rest = *span;
    enum piece_kind kind;

    drop_one(&rest, ")");
    kind = piece_from_letter(last_of(rest));
    if (kind == NO_PIECE) {
        drop_one(span, "=");
        return NO_PIECE;
    }
    rest.end--;
    drop_all(&rest, "=/( ");
    *span = rest;
    return kind;
}

/* Takes a file or a rank off the end; -1 if there is none. */
static int drop_coordinate(struct span *span, int (*value_of)(char))
{
    int value = value_of(last_of(*span));

    span->end -= value >= 0;
    return value;
}

/* Reads what follows the piece letter, from the end, where the parts that are always there lie.
 * `piece` is NO_PIECE when there was no letter. `*takes` tells of a capture mark. */
static bool parse_squares(struct span span, enum piece_kind piece, struct wish *out, bool *takes)
{
    enum piece_kind promotion = drop_promotion(&span);
    int to_rank = drop_coordinate(&span, rank_of);
    int to_file = drop_coordinate(&span, file_of);
    uint64_t origins = ALL_SQUARES;
    int rank;
    int file;

    drop_all(&span, " ");
    *takes = drop_one(&span, "xX:");
    if (!*takes && span_len(span) > 1)
        drop_one(&span, "-");
    drop_all(&span, " ");
    rank = drop_coordinate(&span, rank_of);
    file = drop_coordinate(&span, file_of);
    if (piece != NO_PIECE)
        drop_all(&span, "- ");
    if (to_rank < 0 || to_file < 0 || span_len(span) > 0)
        return false;

    if (rank >= 0)
        origins &= RANK_SET(rank);
    if (file >= 0)
        origins &= FILE_SET(file);
    if ((piece == NO_PIECE || piece == PAWN) && (rank < 0 || file < 0)) {
        if (rank >= 0 || file == to_file)
            return false;
        /* e4 is never a capture, and xe4 always is. */
        if (file < 0)
            origins = *takes ? ~FILE_SET(to_file) : FILE_SET(to_file);
        piece = PAWN;
    }
    *out = (struct wish){.piece = piece,
                         .origins = origins,
                         .to = square_at(to_file, to_rank),
                         .promotion = promotion};
    return true;
}

static bool has_small_letter(struct span span)
{
    for (const char *at = span.start; at < span.end; at++) {
        if (*at >= 'a' && *at <= 'z')
            return true;
    }
    return false;
}

static void parse_algebraic(struct span span, struct readings *out)
{
    char first = *span.start;
    enum piece_kind piece = piece_from_letter(first);
    struct wish plain;
    struct wish named;
    bool takes;
    bool is_plain = parse_squares(span, NO_PIECE, &plain, &takes);
    bool is_named = piece != NO_PIECE &&
                    parse_squares((struct span){span.start + 1, span.end}, piece, &named, &takes);

    if (is_plain && is_named) {
        bool two_squares = plain.piece == NO_PIECE;
        bool pawn_could_take = square_file(plain.to) == 0 || square_file(plain.to) == 2;

        /* b2c3 is UCI, and bishops do not promote. But whoever types Bc3 uses case with care. */
        if ((first == 'b' && two_squares) || plain.promotion != NO_PIECE)
            is_named = false;
        else if (!two_squares && (!pawn_could_take || (first == 'B' && has_small_letter(span))))
            is_plain = false;
        /* A pawn capture that is not there must not turn into a quiet move of the bishop. */
        named.must_take = is_plain && takes;
    }
    if (is_plain)
        out->wishes[out->count++] = plain;
    if (is_named)
        out->wishes[out->count++] = named;
}

void wish_parse(const char *text, size_t len, struct readings *out)
{
    struct span span = bare_part(text, len);

    memcpy(out->bare, span.start, span_len(span));
    out->bare[span_len(span)] = '\0';
    out->count = 0;
    if (parse_castling(span, &out->wishes[0]) || parse_iccf(span, &out->wishes[0]))
        out->count = 1;
    else if (span_len(span) > 0)
        parse_algebraic(span, out);
}
