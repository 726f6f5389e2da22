/* `zchess game explore`. */
#include "archive.h"
#include "input.h"
#include "output.h"
#include "zchess/club/archive_words.h"
#include "zchess/club/openings.h"

#include <stdlib.h>

static json_t *tally_json(const struct tally *tally)
{
    return json_pack("{s:I, s:I, s:I, s:I}", "games", (json_int_t)tally->total, "white_wins",
                     (json_int_t)tally->games[RESULT_WHITE_WINS], "draws",
                     (json_int_t)tally->games[RESULT_DRAW], "black_wins",
                     (json_int_t)tally->games[RESULT_BLACK_WINS]);
}

static void print_json(const struct position *position, const char *opening,
                       const struct exploration *found)
{
    json_t *document = tally_json(&found->all);
    json_t *moves = json_array();
    char fen[FEN_BYTES];
    char san[SAN_BYTES];

    for (size_t i = 0; i < found->count; i++) {
        json_t *row = tally_json(&found->moves[i]);

        json_object_set_new(row, "move",
                            json_string(san_write(position, found->moves[i].move, san)));
        json_array_append_new(moves, row);
    }
    json_object_update_new(document,
                           json_pack("{s:s, s:o, s:o}", "fen", fen_write(position, fen), "opening",
                                     output_text_or_null(opening), "moves", moves));
    output_json(document);
}

static void print_text(const struct position *position, const char *opening,
                       const struct exploration *found)
{
    struct buf text = {0};
    char san[SAN_BYTES];

    buf_printf(&text, "%s%s", opening, *opening ? "\n" : "");
    tally_add_sentence(&text, &found->all);
    buf_add_text(&text, found->count > 0 ? "\n\n" TALLY_HEADING : "");
    for (size_t i = 0; i < found->count; i++) {
        buf_add_char(&text, '\n');
        tally_add_row(&text, san_write(position, found->moves[i].move, san), &found->moves[i]);
    }
    output_lines("", text.data);
    buf_free(&text);
}

enum status run_game_explore(struct call *call)
{
    struct exploration found = {0};
    struct buf opening = {0};
    struct history history;
    enum status status = input_history(call->option[OPTION_FEN], call->option[OPTION_CHESS960],
                                       call->words, call->count, &history, &call->fault);

    if (status == STATUS_OK)
        status = call_check(call, club_explore(call->club, NULL, history_now(&history), &found));
    if (status == STATUS_OK) {
        opening_add_title(&opening, club_opening(call->club, &history, history.plies));
        (call->option[OPTION_JSON] ? print_json : print_text)(history_now(&history),
                                                              buf_text(&opening), &found);
    }
    buf_free(&opening);
    free(found.moves);
    history_free(&history);
    return status;
}
