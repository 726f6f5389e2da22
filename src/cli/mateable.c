#include "mateable.h"

#include "input.h"
#include "input_lines.h"
#include "output.h"
#include "zchess/base/memory.h"
#include "zchess/chess/mateable.h"
#include "zchess/chess/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILE_LIMIT_BYTES = 16 * 1024 * 1024,
};

struct question {
    struct position pos;
    size_t line;
};

struct questions {
    struct question *each;
    size_t count;
};

struct verdict {
    enum mateable answer;
    struct mating_line line;
};

/* All are read before any is answered, so that a bad one is not found after minutes of work. */
static enum status read_questions(struct call *call, struct questions *out)
{
    const char *path = call->count > 0 ? call->words[0] : "-";
    struct lines lines;
    enum status status = input_lines(path, FILE_LIMIT_BYTES, &lines, &call->fault);

    for (size_t i = 0; i < lines.count && status == STATUS_OK; i++) {
        const char *fen = text_trim(lines.line[i]);
        struct question question = {.line = i + 1};
        struct fault why;

        if (*fen == '\0' || *fen == '#')
            continue;
        status =
            fen_read(fen, strlen(fen), call->option[OPTION_CHESS960] != NULL, &question.pos, &why);
        if (status != STATUS_OK)
            fault_set(&call->fault, status, "%s, line %zu: %s", input_name(path), i + 1, why.text);
        out->each = memory_grow(out->each, out->count, sizeof question);
        out->each[out->count++] = question;
    }
    lines_free(&lines);
    return status;
}

/* An array of UCI moves, or null without a mate. */
static json_t *line_json(struct position pos, const struct verdict *verdict)
{
    json_t *moves = verdict->answer == MATEABLE_YES ? json_array() : json_null();
    char uci[UCI_BYTES];

    for (size_t i = 0; i < verdict->line.count; i++) {
        json_array_append_new(moves, json_string(uci_write(&pos, verdict->line.moves[i], uci)));
        position_play(&pos, verdict->line.moves[i]);
    }
    return moves;
}

static json_t *report(const struct question *question, int nodes, bool show)
{
    static const char *const keys[SIDE_COUNT][2] = {{"white", "white_moves"},
                                                    {"black", "black_moves"}};
    char fen[FEN_BYTES];
    json_t *item = json_pack("{s:I, s:s}", "line", (json_int_t)question->line, "fen",
                             fen_write(&question->pos, fen));

    for (enum side side = WHITE; side <= BLACK; side++) {
        struct verdict verdict;

        verdict.answer = mateable_search(&question->pos, side, (size_t)nodes, &verdict.line);
        json_object_set_new(item, keys[side][0], json_string(mateable_name(verdict.answer)));
        if (show)
            json_object_set_new(item, keys[side][1], line_json(question->pos, &verdict));
        free(verdict.line.moves);
    }
    return item;
}

static void print_field(const json_t *moves)
{
    putchar('\t');
    for (size_t i = 0; i < json_array_size(moves); i++)
        printf("%s%s", i > 0 ? " " : "", json_string_value(json_array_get(moves, i)));
}

/* Printed directly, since output_line lets no tab through. No word of it comes from the input. */
static void print_text(json_t *item, bool show)
{
    printf("%s %s", json_string_value(json_object_get(item, "white")),
           json_string_value(json_object_get(item, "black")));
    if (show) {
        print_field(json_object_get(item, "white_moves"));
        print_field(json_object_get(item, "black_moves"));
    }
    output_blank_line();
    json_decref(item);
}

enum status run_mateable(struct call *call)
{
    bool show = call->option[OPTION_SHOW] != NULL;
    bool json = call->option[OPTION_JSON] != NULL;
    struct questions questions = {0};
    int nodes = MATEABLE_USUAL_NODES;
    enum status status = input_number("--nodes", call->option[OPTION_NODES], 1, MATEABLE_MOST_NODES,
                                      &nodes, &call->fault);

    if (status == STATUS_OK)
        status = read_questions(call, &questions);
    for (size_t i = 0; status == STATUS_OK && i < questions.count && !output_failed(); i++) {
        json_t *item;

        output_progress("zchess: position %zu of %zu", i + 1, questions.count);
        item = report(&questions.each[i], nodes, show);
        output_progress_end();
        if (json)
            output_json_item(i, item);
        else
            print_text(item, show);
    }
    if (status == STATUS_OK && json)
        output_json_end(questions.count);
    free(questions.each);
    return status;
}
