/* Move generation against published perft counts: "FEN ;D1 20 ;D2 400" on each line. */
#include "../support/data.h"
#include "../support/play.h"
#include "zchess/chess/perft.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    CHESS960_DEPTH = 4,
};

struct tally {
    size_t counts;
    uint64_t nodes;
};

static void check_line(char *line, bool chess960, int depth_limit, struct tally *tally)
{
    const char *fen = strsep(&line, ";");
    struct position pos = variant_from(fen, chess960);
    size_t before = tally->counts;

    while (line) {
        char *field = strsep(&line, ";");
        long depth = strtol(field + 1, &field, 10);
        uint64_t expected = strtoull(field, NULL, 10);
        uint64_t nodes;

        assert_in_range(depth, 1, PERFT_DEPTH_LIMIT);
        if (depth > depth_limit)
            continue;
        nodes = perft(&pos, (int)depth, threads_available(), NULL);
        if (nodes != expected)
            fail_msg("%s, depth %ld: %" PRIu64 ", not %" PRIu64, fen, depth, nodes, expected);
        tally->counts++;
        tally->nodes += nodes;
    }
    assert_true(tally->counts > before);
}

static void check_file(const char *name, bool chess960, int depth_limit)
{
    struct lines lines = data_lines(name);
    struct tally tally = {0};

    assert_true(lines.count > 0);
    for (size_t i = 0; i < lines.count; i++)
        check_line(lines.line[i], chess960, depth_limit, &tally);
    printf("# %s: %zu positions, %zu counts, %" PRIu64 " nodes, ", name, lines.count, tally.counts,
           tally.nodes);
    if (depth_limit == PERFT_DEPTH_LIMIT)
        printf("every depth\n");
    else
        printf("to depth %d\n", depth_limit);
    lines_free(&lines);
}

TEST(standard_counts_agree)
{
    check_file("perft/standard.epd", false, PERFT_DEPTH_LIMIT);
}

TEST(chess960_counts_agree)
{
    check_file("perft/chess960.epd", true, CHESS960_DEPTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_counts_agree),
        cmocka_unit_test(chess960_counts_agree),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
