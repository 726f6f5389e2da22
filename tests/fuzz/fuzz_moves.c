/* Typed moves, one a line. Each that is accepted is legal, and its SAN and UCI mean the same. */
#include "fuzz.h"

#include "zchess/base/text.h"
#include "zchess/chess/history.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"

static void read_back(const struct position *position, const char *text, struct move move)
{
    struct typed_move typed;

    if (typed_read(position, text, strlen(text), &typed) != TYPED_OK ||
        !move_equal(typed.move, move))
        abort();
}

static void type(struct history *history, const char *text, size_t len)
{
    const struct position *position = history_now(history);
    char words[TYPED_WORDS_BYTES];
    struct typed_move typed;

    if (typed_read(position, text, len, &typed) != TYPED_OK) {
        typed_explain(position, &typed, words);
        assert(*words && text_is_printable(words));
        return;
    }
    assert(legal_allows(position, typed.move));
    read_back(position, san_write(position, typed.move, words), typed.move);
    read_back(position, uci_write(position, typed.move, words), typed.move);
    history_push(history, typed.move);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct history history;
    size_t start = 0;

    history_init(&history, NULL);
    for (size_t at = 0; at <= size; at++) {
        if (at == size || data[at] == '\n') {
            type(&history, (const char *)data + start, at - start);
            start = at + 1;
        }
    }
    history_free(&history);
    return 0;
}
