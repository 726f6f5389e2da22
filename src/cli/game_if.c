/* `zchess game if`. */
#include "game_report.h"
#include "input.h"
#include "output.h"
#include "postal.h"
#include "zchess/club/conditions.h"

#include <string.h>

static enum status add_line(struct call *call)
{
    const struct position *from = history_now(&call->match.history);
    struct condition line;
    struct buf text = {0};
    enum status status;

    for (size_t i = 1; i < call->count; i++)
        buf_printf(&text, "%s ", call->words[i]);
    status = condition_read(from, text.data, text.len, &line, &call->fault);
    buf_free(&text);
    if (status == STATUS_OK)
        return call_check(call,
                          club_add_condition(call->club, &call->match, call->actor.id, &line));
    if (line.plies == 0 && call->match.game.awaited == call->actor.id)
        return fault_set(&call->fault, status, "It is your move, so a line starts with yours. %s",
                         TEXT_START(call->fault.text, 400));
    return status;
}

static enum status remove_line(struct call *call, const struct conditions *kept)
{
    const struct condition *line = NULL;
    int number = 0;

    if (call->count != 2)
        return fault_set(&call->fault, STATUS_USAGE, "--remove needs one line's number, or 'all'");
    if (strcasecmp(call->words[1], "all") != 0) {
        if (kept->count == 0)
            return fault_set(&call->fault, STATUS_REFUSED, "You have no lines in that game.");
        if (input_number("the line's number", call->words[1], 1, (int)kept->count, &number,
                         &call->fault) != STATUS_OK)
            return STATUS_REFUSED;
        line = &kept->lines[number - 1];
    }
    return call_check(call, club_remove_condition(call->club, &call->match, call->actor.id, line));
}

static json_t *line_json(struct position pos, const struct condition *line)
{
    json_t *moves = json_array();
    char san[SAN_BYTES];

    for (int i = 0; i < line->plies; i++) {
        json_array_append_new(moves, json_string(san_write(&pos, line->moves[i], san)));
        position_play(&pos, line->moves[i]);
    }
    return moves;
}

static void print_json(const struct call *call, const struct conditions *kept)
{
    json_t *game = game_report_json(call);
    json_t *lines = json_array();

    for (size_t i = 0; i < kept->count; i++)
        json_array_append_new(lines,
                              line_json(*history_now(&call->match.history), &kept->lines[i]));
    json_object_set_new(game, "lines", lines);
    output_json(game);
}

static void print_text(const struct call *call, const struct conditions *kept)
{
    struct buf text = {0};

    output_line("Game %lld: %s has %zu conditional line%s.", (long long)call->match.game.id,
                call->actor.name, kept->count, text_plural((int64_t)kept->count));
    for (size_t i = 0; i < kept->count; i++) {
        buf_cut(&text, 0);
        condition_add_text(&text, history_now(&call->match.history), &kept->lines[i]);
        output_line("%3zu  %s", i + 1, text.data);
    }
    if (kept->count > 0 && call->match.game.awaited == call->actor.id)
        output_line("The first move is not played for you: make it with `zchess game move`.");
    buf_free(&text);
}

static enum status load_lines(struct call *call, struct conditions *out)
{
    return call_check(call, club_conditions(call->club, &call->match, call->actor.id, out));
}

enum status run_game_if(struct call *call)
{
    struct conditions kept;
    enum status status = load_lines(call, &kept);

    if (status == STATUS_OK && call->option[OPTION_REMOVE])
        status = remove_line(call, &kept);
    else if (status == STATUS_OK && call->count > 1)
        status = add_line(call);
    if (status == STATUS_OK)
        status = load_lines(call, &kept);
    if (status == STATUS_OK)
        (call->option[OPTION_JSON] ? print_json : print_text)(call, &kept);
    return status;
}
