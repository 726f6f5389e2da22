#include "input.h"

#include "input_lines.h"
#include "nearest.h"
#include "zchess/base/lines.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/typed.h"

#include <string.h>

enum status input_number(const char *what, const char *text, int least, int most, int *out,
                         struct fault *fault)
{
    return text ? value_number(what, text, least, most, out, fault) : STATUS_OK;
}

enum status input_game_id(const char *text, int64_t *out, struct fault *fault)
{
    /* The largest number is what any beyond it is clamped to. */
    if (text && (!text_to_number(text, out) || *out < 1 || *out == INT64_MAX))
        return fault_set(fault, STATUS_REFUSED,
                         "'%s' is not a game's id; `zchess game list` shows them",
                         TEXT_START(text, 40));
    return STATUS_OK;
}

enum status input_choice(const char *what, const char *text, const char *const *choices, int *out,
                         struct fault *fault)
{
    struct nearest nearest = {.typed = text};

    if (!text || value_choice(what, text, choices, out, fault) == STATUS_OK)
        return STATUS_OK;
    for (int i = 0; choices[i]; i++)
        nearest_consider(&nearest, choices[i], choices[i]);
    nearest_suggest(&nearest, fault);
    return STATUS_REFUSED;
}

enum status input_text(const char *text, struct buf *out, struct fault *fault)
{
    struct lines lines = {0};
    enum status status;

    if (strcmp(text, "-") != 0) {
        buf_add_text(out, text);
        return STATUS_OK;
    }
    status = input_lines(text, INPUT_LIMIT_BYTES, &lines, fault);
    for (size_t i = 0; i < lines.count; i++)
        buf_printf(out, "%s%s", i > 0 ? " " : "", lines.line[i]);
    lines_free(&lines);
    return status;
}

enum status input_position(const char *fen, bool chess960, struct position *out,
                           struct fault *fault)
{
    struct buf text = {0};
    enum status status = input_text(fen ? fen : FEN_START, &text, fault);

    if (status == STATUS_OK)
        status = fen_read(buf_text(&text), text.len, chess960, out, fault);
    buf_free(&text);
    return status;
}

enum status input_move(const struct position *pos, const char *text, struct move *out,
                       struct fault *fault)
{
    struct typed_move typed;
    char why[TYPED_WORDS_BYTES];

    if (typed_read(pos, text, strlen(text), &typed) != TYPED_OK)
        return fault_set(fault, STATUS_REFUSED, "%s", typed_explain(pos, &typed, why));
    *out = typed.move;
    return STATUS_OK;
}

enum status input_history(const char *fen, bool chess960, const char *const *moves, size_t count,
                          struct history *out, struct fault *fault)
{
    struct position start = position_start();
    enum status status = input_position(fen, chess960, &start, fault);

    history_init(out, &start);
    for (size_t i = 0; status == STATUS_OK && i < count; i++) {
        struct move move = {0};
        struct fault why;

        if (input_move(history_now(out), moves[i], &move, &why) != STATUS_OK)
            return fault_set(fault, STATUS_REFUSED, "move %zu of the list, '%s': %s", i + 1,
                             TEXT_START(moves[i], 40), why.text);
        history_push(out, move);
    }
    return status;
}
