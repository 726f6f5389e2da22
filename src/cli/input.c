#include "input.h"

#include "nearest.h"
#include "zchess/base/lines.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"
#include "zchess/chess/fen.h"
#include "zchess/chess/typed.h"

#include <stdio.h>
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

static enum status read_stdin(struct buf *out, struct fault *fault)
{
    char block[4096];

    while (out->len <= INPUT_LIMIT_BYTES && !feof(stdin) && !ferror(stdin))
        buf_add(out, block, fread(block, 1, sizeof block, stdin));
    if (ferror(stdin))
        return fault_errno(fault, "read", "standard input");
    if (out->len > INPUT_LIMIT_BYTES)
        return fault_set(fault, STATUS_REFUSED, "standard input is longer than the limit of %d KiB",
                         INPUT_LIMIT_BYTES / 1024);
    return STATUS_OK;
}

enum status input_text(const char *text, struct buf *out, struct fault *fault)
{
    struct buf bytes = {0};
    struct lines lines = {0};
    enum status status;

    if (strcmp(text, "-") != 0) {
        buf_add_text(out, text);
        return STATUS_OK;
    }
    status = read_stdin(&bytes, fault);
    if (status == STATUS_OK)
        status = lines_parse(buf_text(&bytes), bytes.len, "standard input", &lines, fault);
    for (size_t i = 0; i < lines.count; i++)
        buf_printf(out, "%s%s", i > 0 ? " " : "", lines.line[i]);
    lines_free(&lines);
    buf_free(&bytes);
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
