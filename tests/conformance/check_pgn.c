/* `pgn check` and `pgn clean` against what python-chess and pgn-extract make of real files. */
#include "../support/cli.h"
#include "../support/data.h"
#include "zchess/base/buf.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <glob.h>
#include <stdio.h>

/* Where the two disagree: the reading that disagreements.tsv suggests, by whichever got it. */
static const char *const settled[] = {
    "backslash-ends-tag.pgn\t1\t58\tr4rk1/1NpNnppb/pb5p/1p4qP/3P1P2/PB2R1P1/1P6/2RQ2K1 w - - 1 30",
    "castle-zeros.pgn\t1\t6\tr2q1rk1/1bpp2pp/n3pn2/p2P1p2/1bPN4/2N3P1/1P2PPBP/R1BQ1RK1 w - - 2 4",
    "crazyhouse.pgn\t1\t-\terror: refused variant",
    "no-tags.pgn\t1\t4\trnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3",
    "null-move-z0.pgn\t1\t84\t5rk1/2p1R2p/p5pb/2PPR3/8/2Q2B2/5P2/4K2q w - - 3 43",
    ("unescaped-quote.pgn\t1\t20\t"
     "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN4/PP2BPPP/R1BQ1RK1 w - - 0 11"),
};

/* Runs `script` with $F naming the file, and returns what it prints. */
static const char *shell_on(struct cli *cli, const char *path, const char *script, int status)
{
    struct buf line = {0};
    const char *out;

    buf_add_text(&line, "F=");
    text_add_shell_word(&line, path);
    buf_printf(&line, "; %s", script);
    if (cli_shell(cli, buf_text(&line), &out) != status)
        fail_msg("%s: %s%s", buf_text(&line), out, cli->err);
    buf_free(&line);
    return out;
}

/* Its clean form has the same games, is its own clean form, and suits pgn-extract. */
static void check_clean(struct cli *cli, const char *path)
{
    shell_on(cli, path,
             "zchess pgn clean \"$F\" >clean && zchess pgn clean clean | cmp - clean && "
             "zchess pgn check --tsv \"$F\" >rows && zchess pgn check --tsv clean | cmp - rows && "
             "pgn-extract --quiet --allownullmoves -oagain clean && "
             "zchess pgn check --tsv again | cmp - rows",
             0);
    assert_string_equal(cli->err, "");
}

TEST(every_game_ends_where_it_should)
{
    struct cli *cli = *state;
    const char *path = scratch_keep(cli->scratch, data_path("pgn/games.pgn"));

    shell_on(cli, path,
             "tail -n +2 \"${F%.pgn}.expected.tsv\" >expected && "
             "zchess pgn check --tsv \"$F\" | cmp - expected",
             0);
    check_clean(cli, path);
    /* The file's SAN is pgn-extract's and python-chess's, so ours must be the same word for word.
     */
    shell_on(cli, path,
             "words() { grep -v '^\\[' | tr -s ' \\n' '\\n'; }; "
             "words <\"$F\" >theirs && words <clean | cmp - theirs",
             0);
    printf("# pgn/games.pgn: %s", cli_ok(cli, "pgn", "check", path));
}

static void add_if_for(struct buf *out, const char *row, const char *name)
{
    if (strncmp(row, name, strlen(name)) == 0 && row[strlen(name)] == '\t')
        buf_printf(out, "%s\n", row + strlen(name) + 1);
}

static void check_odd_file(struct cli *cli, const char *path, const struct lines *table)
{
    const char *name = strrchr(path, '/') + 1;
    struct buf rows = {0};
    const char *error;

    for (size_t i = 0; i < table->count; i++)
        add_if_for(&rows, table->line[i], name);
    for (size_t i = 0; i < COUNT_OF(settled); i++)
        add_if_for(&rows, settled[i], name);
    assert_true(rows.len > 0);
    error = strstr(rows.data, "error: ");
    if (error) {
        /* What follows the first word of the error is in our message too. */
        buf_cut(&rows, rows.len - 1);
        assert_contains(shell_on(cli, path, "zchess pgn check \"$F\"", 1), "1 game, 1 bad");
        assert_contains(cli->err, strchr(error + strlen("error: "), ' '));
    } else {
        assert_string_equal(shell_on(cli, path, "zchess pgn check --tsv \"$F\" | cut -f 1-3", 0),
                            rows.data);
        check_clean(cli, path);
    }
    buf_free(&rows);
}

TEST(every_odd_file_is_read_as_meant)
{
    struct cli *cli = *state;
    struct lines table = data_lines("pgn/odd/expected.tsv");
    glob_t files;

    assert_int_equal(glob(scratch_keep(cli->scratch, data_path("pgn/odd/*.pgn")), 0, NULL, &files),
                     0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check_odd_file(cli, files.gl_pathv[i], &table);
    printf("# pgn/odd: %zu files\n", files.gl_pathc);
    globfree(&files);
    lines_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cli_test(every_game_ends_where_it_should, bare),
        cli_test(every_odd_file_is_read_as_meant, bare),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
