/* The bytes that the real door sends for each move of a game, as its two players see it. */
#include "../support/scratch.h"
#include "../support/standin.h"
#include "../support/standin_dropfile.h"
#include "../support/unit.h"
#include "zchess/base/embedded.h"
#include "zchess/base/memory.h"
#include "zchess/chess/pgn.h"

#include <stdio.h>

enum {
    TARGET_BYTES = 1000,
    MOST_MOVES = 100
};

enum event {
    SHOWN,
    CONFIRMED,
    THEIR_MOVE,
    EVENTS,
};

/* One kind of terminal, with a home of its own. */
struct table {
    const char *label;
    const char *term;
    bool hosted; /* a BBS caller's door has 16 colours; the sysop's has the terminal's 256 */
    struct scratch *scratch;
    struct standin *host;
    size_t bytes[EVENTS][MOST_MOVES];
};

static void command(const struct table *table, const char *const *args)
{
    struct standin_result result = standin_run(
        &(struct standin_options){.folder = scratch_path(table->scratch, "")}, args, NULL);

    assert_int_equal(result.status, 0);
    standin_result_free(&result);
}

static void open_board(struct table *table)
{
    const char *who = "--local";

    table->scratch = scratch_new();
    command(table, ARGS("--home", ".", "setup", "--defaults", "--sysop", "Ada"));
    command(table, ARGS("player", "add", "Ada"));
    command(table, ARGS("player", "add", "Bo"));
    command(table, ARGS("game", "new", "--white", "Ada", "--black", "Bo"));
    if (table->hosted)
        who = standin_dropfile(table->scratch, "DOOR32.SYS", standin_caller("Ada", 1));
    table->host =
        standin_new(&(struct standin_options){.cp437 = strcmp(table->term, "cp437") == 0});
    standin_start(table->host, ARGS("--home", scratch_path(table->scratch, ""), who, "--term",
                                    table->term, "--game", "1"));
    standin_wait_for(table->host, "Your move");
    standin_mark(table->host);
}

static size_t bytes_until(struct standin *host, const char *text)
{
    size_t bytes;

    standin_wait_for(host, text);
    bytes = standin_output_count(host);
    standin_mark(host);
    return bytes;
}

static int compare_sizes(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static bool report(struct table *table, enum event event, size_t count)
{
    static const char *const names[] = {"own move typed and shown", "own move confirmed",
                                        "opponent's move"};
    size_t *bytes = table->bytes[event];

    qsort(bytes, count, sizeof *bytes, compare_sizes);
    printf("  %-19s %-25s median %4zu  most %4zu%s\n", table->label, names[event], bytes[count / 2],
           bytes[count - 1], bytes[count - 1] >= TARGET_BYTES ? "  MISSED" : "");
    return bytes[count - 1] < TARGET_BYTES;
}

int main(void)
{
    struct table tables[] = {
        {.label = "CP437", .term = "cp437", .hosted = true},
        {.label = "UTF-8", .term = "utf8", .hosted = true},
        {.label = "UTF-8, 256 colours", .term = "utf8"},
    };
    struct table *const end = tables + COUNT_OF(tables);
    const struct embedded *file = embedded_find("pgn/1858-opera.pgn");
    struct pgn_game game;
    struct fault fault;
    size_t moves = 0;
    bool met = true;

    assert_non_null(file);
    assert_int_equal(pgn_read(file->text, file->len, &game, &fault), STATUS_OK);
    for (struct table *table = tables; table < end; table++)
        open_board(table);
    /* The last move ends the game, so is no ordinary one. */
    for (int ply = 0; ply + 2 < game.history.plies; ply += 2, moves++) {
        for (struct table *table = tables; table < end; table++) {
            standin_type(table->host, history_san(&game.history, ply));
            standin_type(table->host, "\n");
            table->bytes[SHOWN][moves] = bytes_until(table->host, "Y or N?");
            standin_type(table->host, "y");
            table->bytes[CONFIRMED][moves] = bytes_until(table->host, "Waiting for Bo");
            command(table,
                    ARGS("game", "move", "1", history_san(&game.history, ply + 1), "--as", "Bo"));
        }
        for (struct table *table = tables; table < end; table++)
            table->bytes[THEIR_MOVE][moves] = bytes_until(table->host, "Your move");
    }

    printf("Bytes a redraw at 80x24 over the Opera Game, castling included: target under %d\n",
           TARGET_BYTES);
    for (struct table *table = tables; table < end; table++) {
        for (enum event event = SHOWN; event < EVENTS; event++)
            met &= report(table, event, moves);
        standin_free(table->host);
        scratch_free(table->scratch);
    }
    pgn_free(&game);
    return met ? 0 : 1;
}
