#include "zchess/rules/start.h"

#include "zchess/base/text.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/legal.h"

#include <ctype.h>
#include <string.h>

/* Puts a piece on the empty square that has `skipped` empty ones to its left. */
static void place(char *rank, char piece, int skipped)
{
    while (*rank != ' ' || skipped-- > 0)
        rank++;
    *rank = piece;
}

struct position start_chess960(int number)
{
    static const char knights[10][2] = {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 1},
                                        {1, 2}, {1, 3}, {2, 2}, {2, 3}, {3, 3}};
    char black[] = "        ";
    char white[sizeof black];
    char fen[FEN_BYTES];
    struct position start;
    struct fault unused;

    black[number % 4 * 2 + 1] = 'b';
    black[number / 4 % 4 * 2 + 0] = 'b';
    place(black, 'q', number / 16 % 6);
    place(black, 'n', knights[number / 96][0]);
    place(black, 'n', knights[number / 96][1]);
    for (const char *piece = "rkr"; *piece; piece++)
        place(black, *piece, 0);
    for (size_t i = 0; i < sizeof black; i++)
        white[i] = (char)toupper(black[i]);
    text_format(fen, sizeof fen, "%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1", black, white);
    fen_read(fen, strlen(fen), true, &start, &unused);
    return start;
}

enum status start_of_section(const struct section *section, int lot, struct position *out,
                             struct fault *fault)
{
    bool chess960 = section->variant == VARIANT_CHESS960;
    struct fault cause = {"the game is already over there"};

    if (!*section->start_fen) {
        *out = chess960 ? start_chess960(lot) : position_start();
        return STATUS_OK;
    }
    if (fen_read(section->start_fen, strlen(section->start_fen), chess960, out, &cause) ==
            STATUS_OK &&
        legal_count(out) > 0)
        return STATUS_OK;
    return fault_set(fault, STATUS_REFUSED, "start_fen in %s's " SECTION_FILE ": %s", section->name,
                     cause.text);
}
