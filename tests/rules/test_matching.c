/* The matcher against a list of every perfect matching. */
#include "../support/unit.h"
#include "zchess/base/memory.h"
#include "zchess/rules/matching.h"

enum {
    MOST = 12,
    MOST_MATCHINGS = 11 * 9 * 7 * 5 * 3,
};

struct graph {
    int count;
    bool joined[MOST][MOST];
    int cost[MOST][MOST];
    int (*kept)[MOST]; /* each a list of mates */
    int kept_count;
};

static bool is_joined(const void *graph, int a, int b)
{
    assert_true(a < b);
    return ((const struct graph *)graph)->joined[a][b];
}

static int cost_of(const void *graph, int a, int b)
{
    assert_true(a < b);
    return ((const struct graph *)graph)->cost[a][b];
}

/* The digits of `code` choose a partner for each first vertex that has none. */
static bool decode(const struct graph *graph, int code, int mate[MOST])
{
    memset(mate, -1, MOST * sizeof *mate);
    for (int a = 0, choices = graph->count - 1; choices > 0; a++) {
        int b = a;

        if (mate[a] >= 0)
            continue;
        for (int skip = code % choices; skip >= 0; skip -= mate[b] < 0)
            b++;
        if (!graph->joined[a][b])
            return false;
        mate[a] = b;
        mate[b] = a;
        code /= choices;
        choices -= 2;
    }
    return true;
}

static void make_graph(struct graph *graph, uint64_t *seed)
{
    uint32_t density = 25 + unit_random(seed) % 60;
    int codes = 1;

    graph->count = 2 + 2 * (int)(unit_random(seed) % (MOST / 2));
    graph->kept_count = 0;
    for (int a = 0; a < graph->count; a++) {
        codes *= a % 2 ? a : 1;
        for (int b = a + 1; b < graph->count; b++)
            graph->joined[a][b] = unit_random(seed) % 100 < density;
    }
    for (int code = 0; code < codes; code++)
        graph->kept_count += decode(graph, code, graph->kept[graph->kept_count]);
}

static void keep_cheapest(struct graph *graph)
{
    int least = INT32_MAX, count = 0;

    for (int i = 0; i < graph->kept_count; i++) {
        int total = 0;

        for (int a = 0; a < graph->count; a++)
            total += a < graph->kept[i][a] ? graph->cost[a][graph->kept[i][a]] : 0;
        if (total < least) {
            least = total;
            count = 0;
        }
        if (total == least)
            memmove(graph->kept[count++], graph->kept[i], sizeof *graph->kept);
    }
    graph->kept_count = count;
}

static void expect_one_of_the_kept(const struct graph *graph, const struct matching *matching)
{
    int mate[MOST];
    bool found = false;

    for (int a = 0; a < graph->count; a++)
        mate[a] = matching_mate(matching, a);
    for (int i = 0; i < graph->kept_count; i++)
        found |= memcmp(mate, graph->kept[i], (size_t)graph->count * sizeof *mate) == 0;
    assert_true(found);
}

enum step {
    BY_RANDOM_COSTS,
    BY_ODD_SETS, /* which are what makes blossoms with a positive dual */
    AT_ONE_VERTEX,
    EARLIEST,
};

static void narrow(struct graph *graph, struct matching *matching, enum step step, uint64_t *seed)
{
    static const uint32_t spreads[] = {2, 2, 3, 10, MATCHING_MAX_COST};
    uint32_t spread = spreads[unit_random(seed) % COUNT_OF(spreads)];
    int vertex = (int)(unit_random(seed) % (uint32_t)graph->count);

    for (int a = 0; a < graph->count; a++) {
        for (int b = a + 1; b < graph->count; b++) {
            int random = (int)(unit_random(seed) % spread);

            if (step == BY_RANDOM_COSTS)
                graph->cost[a][b] = a <= vertex ? random : 0;
            else if (step == BY_ODD_SETS)
                graph->cost[a][b] = a <= vertex ? (b > vertex) + (a / 3 != b / 3) : 0;
            else if (a == vertex || b == vertex)
                graph->cost[a][b] = step == EARLIEST ? a + b : random;
            else
                graph->cost[a][b] = 0;
        }
    }
    if (step == AT_ONE_VERTEX)
        matching_minimise_at(matching, vertex, cost_of, graph);
    else if (step == EARLIEST)
        matching_take_earliest(matching, vertex);
    else
        matching_minimise(matching, vertex + 1, cost_of, graph);
    keep_cheapest(graph);
}

TEST(each_step_keeps_exactly_the_cheapest_matchings)
{
    struct graph graph = {.kept = memory_new(MOST_MATCHINGS + 1, sizeof *graph.kept)};
    uint64_t seed = 5;
    int impossible = 0;

    for (int trial = 0; trial < 3000; trial++) {
        struct matching *matching;

        make_graph(&graph, &seed);
        matching = matching_new(graph.count, is_joined, &graph);
        assert_int_equal(matching != NULL, graph.kept_count > 0);
        impossible += !matching;
        for (int i = 0; matching && i < 8; i++) {
            narrow(&graph, matching, (enum step)(unit_random(&seed) % (i < 3 ? 2 : 4)), &seed);
            expect_one_of_the_kept(&graph, matching);
        }
        matching_free(matching);
    }
    assert_in_range(impossible, 100, 1500);
    free(graph.kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_keeps_exactly_the_cheapest_matchings),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
