/* A conditional line as people type and read it. */
#include "zchess/rules/conditions.h"

#include "zchess/base/memory.h"
#include "zchess/chess/typed.h"

#include <ctype.h>
#include <string.h>

static enum status refuse_length(struct fault *fault)
{
    return fault_set(fault, STATUS_REFUSED, "A line may have up to %d half-moves.",
                     CONDITION_MOST_PLIES);
}

static bool is_gap(char byte)
{
    return isspace((unsigned char)byte) || byte == ',' || byte == ';';
}

/* The length of a leading "12.", "12..." or "...", or of a bare "12". An ICCF move has more digits.
 */
static size_t number_length(const char *word, size_t len)
{
    size_t digits = 0;
    size_t end;

    while (digits < len && isdigit((unsigned char)word[digits]))
        digits++;
    end = digits;
    while (end < len && word[end] == '.')
        end++;
    return end > digits || (digits == len && len <= 3) ? end : 0;
}

static bool is_filler(const char *word, size_t len)
{
    static const char *const fillers[] = {"", "if", "then", "e.p."};

    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        if (strlen(fillers[i]) == len && strncasecmp(word, fillers[i], len) == 0)
            return true;
    }
    return false;
}

static enum status read_word(struct position *pos, const char *word, size_t len,
                             struct condition *line, struct fault *fault)
{
    char why[TYPED_WORDS_BYTES];
    struct typed_move typed;

    if (is_filler(word, len))
        return STATUS_OK;
    if (line->plies == CONDITION_MOST_PLIES)
        return refuse_length(fault);
    if (typed_read(pos, word, len, &typed) != TYPED_OK)
        return fault_set(fault, STATUS_REFUSED, "%s's move %d, '%.*s': %s", side_name(pos->turn),
                         pos->fullmove, (int)(len < TYPED_INPUT_LIMIT ? len : TYPED_INPUT_LIMIT),
                         word, typed_explain(pos, &typed, why));
    line->moves[line->plies++] = typed.move;
    position_play(pos, typed.move);
    return STATUS_OK;
}

enum status condition_read(const struct position *from, const char *text, size_t len,
                           struct condition *out, struct fault *fault)
{
    struct position pos = *from;
    enum status status = STATUS_OK;

    *out = (struct condition){0};
    for (size_t start = 0; status == STATUS_OK && start < len;) {
        size_t end = start;

        while (end < len && !is_gap(text[end]))
            end++;
        start += number_length(text + start, end - start);
        status = read_word(&pos, text + start, end - start, out, fault);
        start = end + 1;
    }
    return status;
}

enum status condition_take(const struct history *history, int ply, struct condition *out,
                           struct fault *fault)
{
    *out = (struct condition){0};
    if (history->plies - ply > CONDITION_MOST_PLIES)
        return refuse_length(fault);
    while (ply < history->plies)
        out->moves[out->plies++] = history_move(history, ply++);
    return STATUS_OK;
}

void condition_add_text(struct buf *out, const struct position *from, const struct condition *line)
{
    struct position pos = *from;
    char san[SAN_BYTES];

    for (int i = 0; i < line->plies; i++) {
        if (i > 0)
            buf_add_char(out, ' ');
        if (i == 0 || pos.turn == WHITE)
            san_add_numbered(out, &pos, line->moves[i]);
        else
            buf_add_text(out, san_write(&pos, line->moves[i], san));
        position_play(&pos, line->moves[i]);
    }
}
