#include "trf.h"

#include "input_lines.h"
#include "output.h"
#include "zchess/rules/dutch.h"
#include "zchess/rules/trf.h"

#include <stdlib.h>

static enum status load(struct call *call, struct event *out)
{
    const char *name = input_name(call->words[0]);
    struct lines lines;
    enum status status = input_lines(call->words[0], TRF_MAX_BYTES, &lines, &call->fault);

    if (status == STATUS_OK)
        status = trf_read(&lines, name, out, &call->fault);
    lines_free(&lines);
    if (status == STATUS_OK && out->system != EVENT_SWISS) {
        event_free(out);
        return fault_set(&call->fault, STATUS_REFUSED, "%s is a round-robin, not a Swiss", name);
    }
    return status;
}

/* The pairing number, or 0 for the other side of a bye. */
static int number_of(const struct event *event, int player)
{
    return player == NOBODY ? 0 : event->players[player].number;
}

static json_t *boards_json(const struct event *event, const struct round_pairing *pairing)
{
    json_t *boards = json_array();

    for (int i = 0; i < pairing->count; i++)
        json_array_append_new(boards, json_pack("{s:i, s:i}", "white",
                                                number_of(event, pairing->boards[i].white), "black",
                                                number_of(event, pairing->boards[i].black)));
    return boards;
}

/* Why `round` cannot be paired. */
static enum status refuse_round(const struct event *event, int round, enum dutch_result result,
                                struct fault *fault)
{
    int player, past;

    if (result == DUTCH_UNFINISHED && event_find_unfinished(event, round - 1, &player, &past))
        return fault_set(
            fault, STATUS_REFUSED,
            "round %d cannot be paired: the game of %d and %d in round %d has no result", round,
            number_of(event, player), number_of(event, event_outing(event, player, past).opponent),
            past);
    return fault_set(fault, STATUS_REFUSED,
                     "round %d has no legal pairing, so the director must pair it by hand", round);
}

static enum status pair_next(struct call *call, const struct event *event)
{
    int round = event_paired_rounds(event) + 1;
    struct round_pairing pairing;
    enum dutch_result result;

    if (round > (event->rounds ? event->rounds : EVENT_MAX_ROUNDS))
        return fault_set(&call->fault, STATUS_REFUSED, "%s: the last round, %d, is already paired",
                         input_name(call->words[0]), round - 1);
    if (!event->rounds)
        output_message("no XXR or 142 line gives the number of rounds, so round %d is taken not "
                       "to be the last",
                       round);
    result = dutch_pair(event, round, &pairing);
    if (result != DUTCH_PAIRED)
        return refuse_round(event, round, result, &call->fault);
    if (call->option[OPTION_JSON]) {
        output_json(
            json_pack("{s:i, s:o}", "round", round, "boards", boards_json(event, &pairing)));
    } else {
        output_line("%d", pairing.count);
        for (int i = 0; i < pairing.count; i++)
            output_line("%d %d", number_of(event, pairing.boards[i].white),
                        number_of(event, pairing.boards[i].black));
    }
    free(pairing.boards);
    return STATUS_OK;
}

enum status run_trf_pair(struct call *call)
{
    struct event event;
    enum status status = load(call, &event);

    if (status != STATUS_OK)
        return status;
    status = pair_next(call, &event);
    event_free(&event);
    return status;
}

static void print_boards(const struct event *event, const char *lead,
                         const struct round_pairing *pairing)
{
    struct buf text = {0};

    for (int i = 0; i < pairing->count; i++) {
        struct board_pair pair = pairing->boards[i];

        buf_add_text(&text, i ? ", " : "");
        if (pair.black == NOBODY)
            buf_printf(&text, "bye" GLUE "%d", number_of(event, pair.white));
        else
            buf_printf(&text, "%d-%d", number_of(event, pair.white), number_of(event, pair.black));
    }
    output_wrapped(lead, 14, buf_text(&text));
    buf_free(&text);
}

/* True if the round is right. If not, that is printed, or added to `differences` if given. */
static bool check_round(const struct event *event, int round, json_t *differences)
{
    struct round_difference difference;
    struct fault problem = {""};
    enum dutch_result result;
    bool right;

    output_progress("Round %d", round);
    result = dutch_check(event, round, &difference);
    output_progress_end();
    right = result == DUTCH_PAIRED && difference.expected.count == 0;
    if (result != DUTCH_PAIRED)
        refuse_round(event, round, result, &problem);
    if (!right && differences) {
        json_array_append_new(differences,
                              json_pack("{s:i, s:o, s:o, s:o}", "round", round, "expected",
                                        boards_json(event, &difference.expected), "found",
                                        boards_json(event, &difference.found), "problem",
                                        output_text_or_null(problem.text)));
    } else if (!right) {
        output_line("Round %d differs.", round);
        if (result == DUTCH_PAIRED) {
            print_boards(event, "  The rules:", &difference.expected);
            print_boards(event, "  The file:", &difference.found);
        } else {
            output_wrapped("  The rules:", 14, problem.text);
        }
    }
    free(difference.expected.boards);
    free(difference.found.boards);
    return right;
}

enum status run_trf_check(struct call *call)
{
    struct event event;
    enum status status = load(call, &event);
    json_t *differences;
    int rounds, wrong = 0;

    if (status != STATUS_OK)
        return status;
    differences = call->option[OPTION_JSON] ? json_array() : NULL;
    rounds = event_paired_rounds(&event);
    if (!event.rounds)
        event.rounds = rounds;
    for (int round = 1; round <= rounds; round++)
        wrong += !check_round(&event, round, differences);
    event_free(&event);
    if (differences)
        output_json(json_pack("{s:b, s:i, s:o}", "ok", wrong == 0, "rounds", rounds, "differences",
                              differences));
    else if (wrong == 0)
        output_line("%d round%s checked, no differences.", rounds, text_plural(rounds));
    if (wrong == 0)
        return STATUS_OK;
    return fault_set(&call->fault, STATUS_REFUSED, "%s: the pairing differs in %d of %d round%s",
                     input_name(call->words[0]), wrong, rounds, text_plural(rounds));
}
