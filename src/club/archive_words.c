#include "zchess/club/archive_words.h"

#include "zchess/base/clock.h"

enum {
    SCALE_CELLS = 7,
    WIDEST_STEP_CELLS = 4,
};

void tally_add_row(struct buf *out, const char *move, const struct tally *tally)
{
    buf_printf(out, "%-7s %6lld %6lld %6lld %6lld", move, (long long)tally->total,
               (long long)tally->games[RESULT_WHITE_WINS], (long long)tally->games[RESULT_DRAW],
               (long long)tally->games[RESULT_BLACK_WINS]);
    if (tally_white_score(tally) >= 0)
        buf_printf(out, " %5d%%", tally_white_score(tally));
}

void tally_add_sentence(struct buf *out, const struct tally *tally)
{
    buf_printf(out, "%lld game%s: White won %lld, %lld drawn, Black won %lld",
               (long long)tally->total, text_plural(tally->total),
               (long long)tally->games[RESULT_WHITE_WINS], (long long)tally->games[RESULT_DRAW],
               (long long)tally->games[RESULT_BLACK_WINS]);
    if (tally->games[RESULT_NONE] > 0)
        buf_printf(out, ", %lld with no result", (long long)tally->games[RESULT_NONE]);
    buf_add_char(out, '.');
}

struct range {
    int lowest, highest;
};

static struct range range_of(const struct rating_history *history)
{
    struct range range = {INT32_MAX, 0};

    for (size_t i = 0; i < history->count; i++) {
        int rating = history->rows[i].rating;

        range.lowest = rating < range.lowest ? rating : range.lowest;
        range.highest = rating > range.highest ? rating : range.highest;
    }
    return range;
}

void ratings_add_sentence(struct buf *out, const struct rating_history *history)
{
    struct range range = range_of(history);
    const struct rating_point *last;
    char from[TIME_BYTES];
    char to[TIME_BYTES];

    if (history->count < 2) {
        buf_add_text(out, "No game has been rated on this list yet.");
        return;
    }
    last = &history->rows[history->count - 1];
    buf_printf(out, "From %d on %s to %d on %s. Highest %d, lowest %d.", history->rows->rating,
               clock_format(history->rows->at, CLOCK_DATE, from), last->rating,
               clock_format(last->at, CLOCK_DATE, to), range.highest, range.lowest);
}

void ratings_add_graph(struct buf *out, const struct rating_history *history, int columns, int rows,
                       bool blocks)
{
    static const char *const cells[2][3] = {{" ", ".", "#"}, {" ", "▄", "█"}};
    struct range range = range_of(history);
    size_t room = (size_t)(columns - SCALE_CELLS);
    size_t width =
        history->count * WIDEST_STEP_CELLS < room ? history->count * WIDEST_STEP_CELLS : room;
    /* Points for half a row. The bottom row is full at the lowest rating. */
    int half = history->count < 2 ? 0 : (range.highest - range.lowest - 1) / (2 * (rows - 1)) + 1;

    for (int row = rows - 1; history->count >= 2 && row >= 0; row--) {
        int top = range.lowest + 2 * half * row;

        if (top - 2 * half >= range.highest)
            continue;
        buf_printf(out, "%4d %s ", top, blocks ? "┤" : "|");
        for (size_t x = 0; x < width; x++) {
            int rating = history->rows[((x + 1) * history->count - 1) / width].rating;

            buf_add_text(out, cells[blocks][(rating > top - 2 * half) + (rating > top - half)]);
        }
        buf_add_char(out, '\n');
    }
}
