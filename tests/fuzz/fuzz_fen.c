/* An accepted position is written so that it reads back, and so is each that a move leads to. */
#include "fuzz.h"

#include "zchess/chess/fen.h"
#include "zchess/chess/history.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/mateable.h"

static void read_back(const struct position *position, bool chess960)
{
    char written[FEN_BYTES];
    char again[FEN_BYTES];
    struct position copy;
    struct fault fault;

    fen_write(position, written);
    if (fen_read(written, strlen(written), chess960, &copy, &fault) != STATUS_OK ||
        strcmp(fen_write(&copy, again), written) != 0)
        abort();
}

static void try_moves(const struct position *position, bool chess960)
{
    struct move_list legal;
    struct history history;

    legal_moves(position, &legal);
    assert(legal.count == legal_count(position));
    history_init(&history, position);
    for (size_t i = 0; i < legal.count; i++) {
        history_push(&history, legal.moves[i]);
        read_back(history_now(&history), chess960);
        history_pop(&history);
    }
    history_free(&history);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bool chess960 = fuzz_choose(&data, &size, 2);
    struct position position;
    struct fault fault;

    if (!fuzz_accepted(fen_read((const char *)data, size, chess960, &position, &fault), &fault))
        return 0;
    read_back(&position, chess960);
    try_moves(&position, chess960);
    for (enum side side = WHITE; side <= BLACK; side++) {
        if (mateable_ruled_out(&position, side) &&
            mateable_search(&position, side, 100, NULL) == MATEABLE_YES)
            abort();
    }
    return 0;
}
