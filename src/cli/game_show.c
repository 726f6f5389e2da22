/* `zchess game show`. */
#include "diagram.h"
#include "game_report.h"
#include "output.h"
#include "run.h"
#include "zchess/club/clocks.h"
#include "zchess/club/export.h"
#include "zchess/club/leave.h"
#include "zchess/club/openings.h"
#include "zchess/club/talk.h"
#include "zchess/rules/bank.h"

static void print_seat(const struct game *game, enum side side)
{
    const struct seat *seat = &game->seat[side];
    const char *label = side == WHITE ? "White:" : "Black:";

    if (!seat->player)
        diagram_print_field(label, "nobody");
    else if (!seat->rating)
        diagram_print_field(label, "%s", seat->name);
    else if (seat->rating_after)
        diagram_print_field(label, "%s (%d, then %d)", seat->name, seat->rating,
                            seat->rating_after);
    else
        diagram_print_field(label, "%s (%d)", seat->name, seat->rating);
}

static void print_state(const struct match *match)
{
    const struct game *game = &match->game;
    struct buf state = {0};

    if (game->status == GAME_FINISHED)
        buf_printf(&state, "%s. ", game_result_name(game->ending.result));
    game_report_add_state(&state, game);
    if (game->status == GAME_ACTIVE && position_in_check(history_now(&match->history)))
        buf_add_text(&state, " Check.");
    if (game->status == GAME_OPEN && game->colours_by_lot)
        buf_add_text(&state, " Colours are drawn when it starts.");
    diagram_print_field("State:", "%s", buf_text(&state));
    buf_free(&state);
    if (game->draw_offer)
        diagram_print_field("Offer:", "%s %s.", game_report_name(game, game->draw_offer),
                            club_call_words(CALL_DRAW_OFFER));
    if (game->takeback_request)
        diagram_print_field("Offer:", "%s %s.", game_report_name(game, game->takeback_request),
                            club_call_words(CALL_TAKEBACK));
}

static void print_clocks(const struct call *call)
{
    struct buf text = {0};

    game_report_add_clocks(&text, call);
    buf_add_char(&text, ' ');
    clocks_add_control(&text, &call->match.game.clocks.control);
    diagram_print_field("Clocks:", "%s.", text.data);
    buf_free(&text);
}

static void print_bank(const struct game *game, int64_t now)
{
    struct buf text = {0};

    bank_add_control(&text, &game->bank);
    if (game->status == GAME_ACTIVE) {
        buf_add_text(&text, ". Left: ");
        bank_add_both(&text, game, now);
    }
    diagram_print_field("Bank:", "%s.", text.data);
    buf_free(&text);
}

static void print_leave(const struct game *game, int64_t now)
{
    struct buf text = {0};

    leave_add_absences(&text, game, now);
    if (text.len > 0)
        diagram_print_field("Leave:", "%s", text_trim(text.data));
    buf_free(&text);
}

static void print_deadline(const struct call *call)
{
    int64_t deadline = game_report_deadline(call);
    int64_t left = deadline - club_now(call->club);
    char time[TIME_BYTES];
    char span[TIME_BYTES];

    if (deadline)
        diagram_print_field("Deadline:", "%s (%s %s)", clock_format(deadline, CLOCK_STAMP, time),
                            clock_format_span(left < 0 ? -left : left, span),
                            left < 0 ? "ago" : "left");
}

static void print_notes(const struct history *history, const struct remarks *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        const struct remark *note = &notes->rows[i];
        /* A take-back may have come between reading the moves and reading the notes. */
        int ply = note->ply < history->plies ? note->ply : history->plies;
        struct buf place = {0};

        buf_add_text(&place, ply > 0 ? "after " : "at the start");
        if (ply > 0)
            san_add_numbered(&place, history_position(history, ply - 1),
                             history_move(history, ply - 1));
        diagram_print_field("Note:", "%s, %s: %s", note->author_name, buf_text(&place), note->text);
        buf_free(&place);
    }
}

static void print_opening(const struct call *call)
{
    struct buf title = {0};

    opening_add_title(&title, club_opening(call->club, &call->match.history, call->match.game.ply));
    if (title.len > 0)
        diagram_print_field("Opening:", "%s", title.data);
    buf_free(&title);
}

static void print_text(const struct call *call, const struct remarks *notes)
{
    const struct match *match = &call->match;

    output_line("Game %lld in %s", (long long)match->game.id, match->game.section);
    print_seat(&match->game, WHITE);
    print_seat(&match->game, BLACK);
    output_blank_line();
    diagram_print(&match->history);
    print_opening(call);
    print_state(match);
    if (game_is_timed(&match->game))
        print_clocks(call);
    if (game_has_bank(&match->game))
        print_bank(&match->game, club_now(call->club));
    print_leave(&match->game, club_now(call->club));
    print_deadline(call);
    print_notes(&match->history, notes);
}

static void print_pgn(const struct call *call, const struct remarks *notes)
{
    struct buf text = {0};

    club_add_pgn(call->club, &call->match, notes, &text);
    output_lines("", buf_text(&text));
    buf_free(&text);
}

enum status run_game_show(struct call *call)
{
    struct remarks notes;
    enum status status = call_forbid_both(call, OPTION_PGN, OPTION_JSON);

    if (status != STATUS_OK)
        return status;
    if (call->option[OPTION_JSON]) {
        output_json(game_report_json(call));
        return STATUS_OK;
    }
    status = call_check(call, club_notes(call->club, call->match.game.id, &notes));
    if (status == STATUS_OK && call->option[OPTION_PGN])
        print_pgn(call, &notes);
    else if (status == STATUS_OK)
        print_text(call, &notes);
    remarks_free(&notes);
    return status;
}
