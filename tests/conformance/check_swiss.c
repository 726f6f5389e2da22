/* Pairings and tie-breaks against reference tournaments and two real round-robins. */
#include "../support/data.h"
#include "../support/event_fixture.h"
#include "../support/unit.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <glob.h>
#include <stdio.h>

enum {
    MOST_FIELDS = 9,
};

static glob_t find_files(const char *pattern)
{
    char *path = data_path(pattern);
    glob_t found;

    assert_int_equal(glob(path, 0, NULL, &found), 0);
    free(path);
    return found;
}

static struct event load(const char *path)
{
    struct buf bytes = {0};
    struct fault fault;
    struct event event;

    assert_int_equal(file_read(path, TRF_MAX_BYTES, &bytes, &fault), STATUS_OK);
    event = event_from_text(buf_text(&bytes));
    buf_free(&bytes);
    return event;
}

/* The first round that is not reproduced, or 0. Adds the rounds before it to `*reproduced`. */
static int first_wrong_round(const char *path, int *reproduced)
{
    struct event event = load(path);
    int wrong = 0;

    for (int round = 1; !wrong && round <= event_paired_rounds(&event); round++) {
        struct round_difference difference;

        if (dutch_check(&event, round, &difference) != DUTCH_PAIRED ||
            difference.expected.count + difference.found.count > 0)
            wrong = round;
        *reproduced += !wrong;
        free(difference.expected.boards);
        free(difference.found.boards);
    }
    event_free(&event);
    return wrong;
}

TEST(every_reference_round_is_reproduced)
{
    glob_t files = find_files("trf/*/*.trf");
    int rounds = 0;

    for (size_t i = 0; i < files.gl_pathc; i++) {
        int wrong = first_wrong_round(files.gl_pathv[i], &rounds);

        if (wrong)
            fail_msg("%s differs in round %d", files.gl_pathv[i], wrong);
    }
    printf("%d rounds of %zu tournaments\n", rounds, files.gl_pathc);
    assert_true(files.gl_pathc >= 54);
    globfree(&files);
}

TEST(the_tampered_file_is_rejected)
{
    char *path = data_path("trf/tampered_colour.trf");
    int rounds = 0;

    assert_int_equal(first_wrong_round(path, &rounds), 4);
    free(path);
}

static void split_row(char *line, char *fields[MOST_FIELDS])
{
    for (int i = 0; i < MOST_FIELDS; i++)
        fields[i] = strsep(&line, "\t");
}

static int64_t hundredths(const char *text)
{
    return (int64_t)(strtod(text, NULL) * EVENT_POINT + 0.5);
}

TEST(swiss_tie_breaks_match)
{
    const struct tiebreak_order order = {{TIEBREAK_BUCHHOLZ_CUT1, TIEBREAK_BUCHHOLZ,
                                          TIEBREAK_SONNEBORN_BERGER, TIEBREAK_WINS,
                                          TIEBREAK_GAMES_WON},
                                         5};
    struct lines table = data_lines("trf/open/tiebreaks.tsv");

    for (size_t i = 1; i < table.count; i++) {
        char *fields[MOST_FIELDS], pattern[64];
        const struct placing *row;
        struct placings standings;
        struct event event;
        glob_t files;

        split_row(table.line[i], fields);
        files = find_files(text_format(pattern, sizeof pattern, "trf/open/%s_*", fields[0]));
        event = load(files.gl_pathv[0]);
        standings_compute(&event, &order, &standings);
        row = standings_of(&standings, (int)strtol(fields[1], NULL, 10) - 1);
        assert_int_equal(row->points, hundredths(fields[2]));
        for (int column = 0; column < order.count; column++)
            assert_int_equal(row->figure[order.list[column]], hundredths(fields[3 + column]));
        assert_int_equal(row->place, strtol(fields[8], NULL, 10));
        standings_free(&standings);
        event_free(&event);
        globfree(&files);
    }
    printf("%zu rows\n", table.count - 1);
    assert_true(table.count > 1000);
    lines_free(&table);
}

/* `results` has two games for each opponent, and an x for the player. */
static void enter_row(struct event *event, int player, char *results)
{
    const char *marks = "1=0";

    for (int opponent = 0; results; opponent++) {
        const char *games = strsep(&results, " ");

        for (int game = 0; opponent != player && game < 2; game++)
            *event_entry(event, player, 2 * opponent + game + 1) = (struct outing){
                .kind = OUTING_WIN + (enum outing_kind)(strchr(marks, games[game]) - marks),
                .opponent = opponent};
    }
}

static void check_round_robin(const char *name, int players)
{
    struct lines table = data_lines("roundrobin.tsv");
    struct event event = event_of_size(EVENT_ROUND_ROBIN, players, 0);
    struct tiebreak_order order = tiebreak_default_order(EVENT_ROUND_ROBIN);
    char *(*rows)[MOST_FIELDS] = memory_new(table.count, sizeof *rows);
    struct placings standings;
    int count = 0;

    for (size_t i = 0; i < table.count; i++) {
        split_row(table.line[i], rows[count]);
        if (strcmp(rows[count][0], name) == 0) {
            enter_row(&event, count, rows[count][3]);
            count++;
        }
    }
    assert_int_equal(count, players);
    standings_compute(&event, &order, &standings);
    for (int player = 0; player < count; player++) {
        const struct placing *row = standings_of(&standings, player);

        assert_int_equal(row->points, hundredths(rows[player][4]));
        assert_int_equal(row->figure[TIEBREAK_WINS], hundredths(rows[player][5]));
        assert_int_equal(row->figure[TIEBREAK_SONNEBORN_BERGER], hundredths(rows[player][6]));
        assert_int_equal(row->place, strtol(rows[player][7], NULL, 10));
    }
    standings_free(&standings);
    event_free(&event);
    free(rows);
    lines_free(&table);
}

TEST(both_iccf_cross_tables_match)
{
    check_round_robin("sco-ch-2020", 5);
    check_round_robin("sco-open-2020", 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_round_is_reproduced),
        cmocka_unit_test(the_tampered_file_is_rejected),
        cmocka_unit_test(swiss_tie_breaks_match),
        cmocka_unit_test(both_iccf_cross_tables_match),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
