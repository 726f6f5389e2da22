/* The rules against cases from other programs' bug reports. A row of bug_cases.tsv has a source, a
 * description, a FEN, the moves, and KEY=VALUE answers about the state after them. */
#include "../support/data.h"
#include "../support/play.h"
#include "zchess/base/text.h"
#include "zchess/chess/mateable.h"
#include "zchess/chess/pgn.h"

#include <stdio.h>

struct row {
    char *source;
    char *fen;
    char *moves;
    char *answers;
};

struct played {
    struct history history;
    enum typed_result last; /* the last move is the only one that may be refused */
};

static struct row split_row(char *line)
{
    struct row row;

    row.source = strsep(&line, "\t");
    strsep(&line, "\t");
    row.fen = strsep(&line, "\t");
    row.moves = strsep(&line, "\t");
    row.answers = line;
    assert_non_null(row.answers);
    return row;
}

static void play_pgn(const struct row *row, const char *escaped, struct played *out)
{
    struct buf text = {0};
    struct pgn_game game;
    struct fault fault;

    if (strcmp(row->fen, FEN_START) != 0)
        buf_printf(&text, "[SetUp \"1\"]\n[FEN \"%s\"]\n", row->fen);
    for (const char *at = escaped; *at; at++) {
        bool line_break = at[0] == '\\' && at[1] == 'n';

        buf_add(&text, line_break ? "\n" : at, 1);
        at += line_break;
    }
    if (pgn_read(buf_text(&text), text.len, &game, &fault) != STATUS_OK)
        fail_msg("%s: %s", row->source, fault.text);
    history_copy(&out->history, &game.history);
    pgn_free(&game);
    buf_free(&text);
}

static struct played play_row(const struct row *row)
{
    struct played played = {.history = game_from(row->fen, ""), .last = TYPED_OK};
    char *moves = strcmp(row->moves, "-") == 0 ? NULL : row->moves;

    if (strncmp(row->moves, "pgn:", 4) == 0) {
        play_pgn(row, row->moves + 4, &played);
        return played;
    }
    while (moves) {
        const char *move = strsep(&moves, " ");
        struct typed_move typed;

        played.last = typed_read(history_now(&played.history), move, strlen(move), &typed);
        if (played.last == TYPED_OK)
            history_push(&played.history, typed.move);
        else if (moves || !strstr(row->answers, "last="))
            fail_msg("%s: %s is refused", row->source, move);
    }
    return played;
}

static const char *yes_no(bool answer)
{
    return answer ? "yes" : "no";
}

static const char *verdict(enum typed_result result)
{
    if (result == TYPED_OK)
        return "legal";
    if (result == TYPED_AMBIGUOUS)
        return "ambiguous";
    return result == TYPED_NOT_A_MOVE || result == TYPED_TOO_LONG ? "unreadable" : "illegal";
}

static const char *answer_to(const char *key, const struct played *played, char out[FEN_BYTES])
{
    static const char *const outcomes[] = {
        [OUTCOME_NONE] = "none",
        [OUTCOME_CHECKMATE] = "checkmate",
        [OUTCOME_STALEMATE] = "stalemate",
        [OUTCOME_DEAD_POSITION] = "insufficient_material",
        [OUTCOME_FIVEFOLD] = "fivefold_repetition",
        [OUTCOME_75_MOVES] = "seventyfive_moves",
    };
    const struct history *history = &played->history;
    const struct position *now = history_now(history);

    if (strcmp(key, "repetitions") == 0)
        return text_format(out, FEN_BYTES, "%d", history_repetitions(history));
    if (strcmp(key, "outcome") == 0)
        return outcomes[history_outcome(history)];
    if (strcmp(key, "halfmove") == 0)
        return text_format(out, FEN_BYTES, "%d", now->halfmove);
    if (strcmp(key, "fifty") == 0)
        return yes_no(history_claims(history).fifty_moves);
    if (strcmp(key, "white_can_mate") == 0)
        return yes_no(!mateable_ruled_out(now, WHITE));
    if (strcmp(key, "black_can_mate") == 0)
        return yes_no(!mateable_ruled_out(now, BLACK));
    if (strcmp(key, "fen") == 0)
        return fen_write(now, out);
    if (strcmp(key, "san") == 0)
        return history_san(history, history->plies - 1);
    if (strcmp(key, "last") == 0)
        return verdict(played->last);
    if (strcmp(key, "plies") == 0)
        return text_format(out, FEN_BYTES, "%d", history->plies);
    return "an unknown key";
}

/* Returns the number of answers checked. */
static size_t check_row(const struct row *row)
{
    struct played played = play_row(row);
    size_t count = 0;

    for (char *rest = row->answers; rest; count++) {
        char *expected = strsep(&rest, ";");
        const char *key = strsep(&expected, "=");
        char room[FEN_BYTES];
        const char *answer = answer_to(key, &played, room);

        assert_non_null(expected);
        if (strcmp(answer, expected) != 0)
            fail_msg("%s: %s is %s, not %s", row->source, key, answer, expected);
    }
    history_free(&played.history);
    return count;
}

TEST(reported_bugs_are_absent)
{
    struct lines lines = data_lines("bug_cases.tsv");
    size_t rows = 0;
    size_t answers = 0;

    for (size_t i = 1; i < lines.count; i++) {
        struct row row = split_row(lines.line[i]);

        answers += check_row(&row);
        rows++;
    }
    printf("# bug_cases.tsv: %zu rows, %zu answers\n", rows, answers);
    assert_true(rows > 0);
    lines_free(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reported_bugs_are_absent),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
