#include "zchess/chess/score.h"

void history_add_moves(struct buf *out, const struct history *history, int first, bool numbered)
{
    for (int i = first; i < history->plies; i++) {
        const struct position *before = history_position(history, i);

        if (i > first)
            buf_add_char(out, ' ');
        if (numbered && (i == first || before->turn == WHITE)) {
            san_add_number(out, before);
            buf_add_char(out, ' ');
        }
        buf_add_text(out, history_san(history, i));
    }
}
