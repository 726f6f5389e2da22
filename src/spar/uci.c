#include "zchess/spar/uci.h"

#include "zchess/base/text.h"
#include "zchess/chess/typed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

static const char *next_word(char **rest)
{
    const char *word = strtok_r(NULL, BLANKS, rest);

    return word ? word : "";
}

/* An engine scores for the side to move. */
static void take_score(enum side turn, char **rest, struct evaluation *evaluation)
{
    const char *kind = next_word(rest);
    bool mate = strcmp(kind, "mate") == 0;
    int64_t value;

    if ((!mate && strcmp(kind, "cp") != 0) || !text_to_number(next_word(rest), &value) ||
        value < -EVALUATION_LIMIT || value > EVALUATION_LIMIT)
        return;
    evaluation->mate = mate;
    evaluation->winner = value > 0 ? turn : side_other(turn);
    evaluation->value = (int)(mate ? llabs(value) : turn == WHITE ? value : -value);
}

static void take_info(enum side turn, char **rest, struct evaluation *evaluation)
{
    for (const char *word; *(word = next_word(rest)) && strcmp(word, "string") != 0;) {
        if (strcmp(word, "multipv") == 0 && strcmp(next_word(rest), "1") != 0)
            return;
        if (strcmp(word, "score") == 0)
            take_score(turn, rest, evaluation);
    }
}

bool uci_take_line(const struct position *position, const char *line, size_t len,
                   struct evaluation *evaluation)
{
    struct buf copy = {0};
    char *rest;
    const char *first;
    bool last;

    buf_add(&copy, line, len);
    buf_add_char(&copy, ' ');
    first = strtok_r(copy.data, BLANKS, &rest);
    last = first && strcmp(first, "bestmove") == 0;
    if (last) {
        const char *move = next_word(&rest);
        struct typed_move typed;

        evaluation->has_best = typed_read(position, move, strlen(move), &typed) == TYPED_OK;
        if (evaluation->has_best)
            evaluation->best = typed.move;
    } else if (first && strcmp(first, "info") == 0) {
        take_info(position->turn, &rest, evaluation);
    }
    buf_free(&copy);
    return last;
}

/* The curve and the thresholds below are those that Lichess publishes. */
double evaluation_chances(const struct evaluation *evaluation)
{
    if (evaluation->mate)
        return evaluation->winner == WHITE ? 1 : -1;
    return tanh(0.00368208 / 2 * evaluation->value);
}

char *evaluation_words(const struct evaluation *evaluation, char out[EVALUATION_BYTES])
{
    if (!evaluation->mate)
        return text_format(out, EVALUATION_BYTES, abs(evaluation->value) < 5 ? "level" : "%+.1f",
                           evaluation->value / 100.0);
    if (evaluation->value == 0)
        return text_copy(out, EVALUATION_BYTES, "checkmate");
    return text_format(out, EVALUATION_BYTES, "%s mates in %d", side_name(evaluation->winner),
                       evaluation->value);
}

enum flaw evaluation_judge(enum side mover, struct move played, const struct evaluation *before,
                           const struct evaluation *after)
{
    double lost =
        (evaluation_chances(before) - evaluation_chances(after)) * (mover == WHITE ? 1 : -1);

    if (!before->has_best || move_equal(played, before->best) || lost < 0.1)
        return FLAW_NONE;
    return lost >= 0.3 ? FLAW_BLUNDER : lost >= 0.2 ? FLAW_MISTAKE : FLAW_INACCURACY;
}
