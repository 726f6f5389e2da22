/* `zchess position`. */
#include "diagram.h"
#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/chess/legal.h"

#include <stdlib.h>
#include <string.h>

/* The legal moves in order of their names. */
struct legal_names {
    size_t count;
    char name[MOVE_LIST_ROOM][SAN_BYTES];
};

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void name_legal_moves(const struct position *pos, bool uci, struct legal_names *out)
{
    struct move_list legal;

    legal_moves(pos, &legal);
    out->count = legal.count;
    for (size_t i = 0; i < legal.count; i++) {
        if (uci)
            uci_write(pos, legal.moves[i], out->name[i]);
        else
            san_write(pos, legal.moves[i], out->name[i]);
    }
    qsort(out->name, out->count, sizeof *out->name, compare_names);
}

static void print_json(const struct history *history)
{
    const struct position *pos = history_now(history);
    struct claims claims = history_claims(history);
    json_t *legal = json_array();
    json_t *claimable = json_array();
    struct legal_names names;
    char fen[FEN_BYTES];

    name_legal_moves(pos, true, &names);
    for (size_t i = 0; i < names.count; i++)
        json_array_append_new(legal, json_string(names.name[i]));
    if (claims.threefold)
        json_array_append_new(claimable, json_string("threefold"));
    if (claims.fifty_moves)
        json_array_append_new(claimable, json_string("50 moves"));
    output_json(json_pack("{s:s, s:o, s:o, s:b, s:s?, s:o}", "fen", fen_write(pos, fen), "moves",
                          diagram_moves_json(history), "legal", legal, "check",
                          position_in_check(pos), "outcome", outcome_name(history_outcome(history)),
                          "claims", claimable));
}

static void print_text(const struct history *history)
{
    const struct position *pos = history_now(history);
    const char *outcome = outcome_name(history_outcome(history));
    struct claims claims = history_claims(history);
    struct legal_names names;
    struct buf legal = {0};

    name_legal_moves(pos, false, &names);
    for (size_t i = 0; i < names.count; i++)
        buf_printf(&legal, "%s%s", i > 0 ? " " : "", names.name[i]);
    diagram_print(history);
    diagram_print_field("To move:", "%s%s", side_name(pos->turn),
                        position_in_check(pos) ? ", in check" : "");
    diagram_print_field("Legal:", "%s", names.count > 0 ? buf_text(&legal) : "none");
    if (outcome)
        diagram_print_field("Outcome:", "%s", outcome);
    if (claims.threefold)
        diagram_print_field("Claim:", "a draw by threefold repetition");
    if (claims.fifty_moves)
        diagram_print_field("Claim:", "a draw by the 50-move rule");
    buf_free(&legal);
}

enum status run_position(struct call *call)
{
    struct history history;
    enum status status =
        input_history(call->option[OPTION_FEN], call->option[OPTION_CHESS960] != NULL, call->words,
                      call->count, &history, &call->fault);

    if (status == STATUS_OK && call->option[OPTION_JSON])
        print_json(&history);
    else if (status == STATUS_OK)
        print_text(&history);
    history_free(&history);
    return status;
}
