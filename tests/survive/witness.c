#include "witness.h"

#include "mishaps.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_FACTS = 100000
};

static struct {
    atomic_int feats[FEATS];
    atomic_int count;
    struct fact facts[MOST_FACTS];
} * book;

void witness_begin(void)
{
    if (!book)
        book = mishap_share(sizeof *book);
    memset(book->facts, 0, (size_t)book->count * sizeof *book->facts);
    book->count = 0;
}

static void add(enum fact_kind kind, const struct game *seen, int ply, struct move move)
{
    int place = book->count++;
    struct fact *fact = &book->facts[place];

    assert(place < MOST_FACTS);
    fact->game = seen->id;
    fact->takebacks = seen->takebacks;
    fact->result = seen->ending.result;
    fact->ply = ply;
    fact->move = move;
    fact->kind = kind;
}

void witness_move(enum fact_kind kind, const struct game *seen, struct move move)
{
    add(kind, seen, seen->ply + 1, move);
    witness_count(FEAT_MOVE);
}

void witness_note(enum fact_kind kind, const struct game *seen, int ply)
{
    add(kind, seen, ply, (struct move){0});
}

void witness_count(enum feat feat)
{
    book->feats[feat]++;
}

const struct fact *witness_facts(int *count)
{
    *count = book->count;
    return book->facts;
}

int witness_counted(enum feat feat)
{
    return book->feats[feat];
}
