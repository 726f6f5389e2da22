/* The facts beside the board, in words that every kind of terminal uses. */
#include "board.h"

#include "conditions.h"
#include "consultation.h"
#include "postal.h"
#include "trial.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/material.h"
#include "zchess/club/openings.h"
#include "zchess/club/play.h"
#include "zchess/rules/arbiter.h"

static const char *tag_or(const struct board *board, const char *name, const char *otherwise)
{
    const char *value = pgn_tag(&board->record, name);

    return value ? value : otherwise;
}

void board_add_title(const struct board *board, struct buf *out)
{
    if (board->kind == BOARD_STORED)
        buf_printf(out, "Game %lld, %s", (long long)board->match.game.id,
                   board->match.game.section);
    else if (board->trial)
        buf_add_text(out, board->trial->title);
    else
        buf_add_text(out, tag_or(board, "Title", "Practice board"));
}

const char *board_name(const struct board *board, enum side side)
{
    const struct seat *seat = &board->match.game.seat[side];

    if (board->kind != BOARD_STORED)
        return tag_or(board, side_name(side), side_name(side));
    return seat->player ? seat->name : "(open seat)";
}

void board_add_rating(const struct board *board, enum side side, struct buf *out)
{
    const struct seat *seat = &board->match.game.seat[side];

    if (seat->rating_after)
        buf_printf(out, "%d %+d", seat->rating_after, seat->rating_after - seat->rating);
    else if (seat->rating)
        buf_printf(out, "%d", seat->rating);
}

void board_add_captures(const struct board *board, enum side side, struct buf *out)
{
    struct captures captures = history_captures(board_history(board), board->ply);
    int balance = material_balance(board_position(board));
    int lead = side == WHITE ? balance : -balance;
    size_t start = out->len;

    for (int kind = QUEEN; kind >= PAWN; kind--) {
        int count = captures.taken_by[side][kind];

        if (count == 0)
            continue;
        if (ui_reads(board->ui)) {
            buf_printf(out, "%s %d %s%s", out->len > start ? "," : "took", count,
                       piece_name((enum piece_kind)kind), text_plural(count));
            continue;
        }
        buf_add_text(out, out->len > start ? " " : "took ");
        if (count > 1)
            buf_printf(out, "%d", count);
        buf_add_char(out, piece_letter((enum piece_kind)kind));
    }
    if (lead > 0 && out->len > start)
        buf_printf(out, ui_reads(board->ui) ? ", and is %d ahead" : " +%d", lead);
}

void board_add_opening(const struct board *board, struct buf *out)
{
    if (board_history(board)->start.chess960)
        buf_add_text(out, "Chess960");
    else
        opening_add_title(out, club_opening(board->visit->club, board_history(board), board->ply));
}

void board_add_deadline(const struct board *board, struct buf *out)
{
    int64_t deadline = game_deadline(&board->match.game, board->visit->config->max_days);
    int64_t left = deadline - club_now(board->visit->club);
    char span[TIME_BYTES];

    if (board->trial)
        buf_add_text(out, board->trial->caption);
    if (board_is_timed(board))
        board_add_control(board, out);
    if (board->kind != BOARD_STORED || board->match.game.status != GAME_ACTIVE ||
        board_is_timed(board))
        return;
    if (!deadline)
        buf_add_text(out, "No deadline");
    else if (left > 0)
        buf_printf(out, "Move due in %s", clock_format_span(left, span));
    else
        buf_add_text(out, "The move is overdue");
}

static void add_turn(const struct board *board, struct buf *out)
{
    const struct position *position = board_position(board);

    buf_printf(out, "%s to move.%s", side_name(position->turn),
               position_in_check(position) ? " Check!" : "");
}

static void add_targets(const struct board *board, struct buf *out)
{
    const struct position *position = board_position(board);
    uint64_t targets = legal_targets(position, board->picked);

    buf_printf(out, "The %s on %s", piece_name(position_piece_at(position, board->picked).kind),
               square_name(board->picked));
    if (!ui_scrolls(board->ui) || board_may_premove(board)) {
        buf_printf(out, ": now choose a %s.",
                   board_may_premove(board) ? "square for a premove" : "marked square");
        return;
    }
    buf_add_text(out, " can go to");
    for (int square = 0; square < SQUARE_COUNT; square++) {
        if (!(targets & square_bit(square)))
            continue;
        targets &= ~square_bit(square);
        buf_printf(out, " %s%s", square_name(square), targets ? "," : ".");
    }
}

static struct style add_unstored_state(const struct board *board, struct buf *out)
{
    struct ending ending = arbiter_ending(board_history(board), false);

    if (ending.reason == REASON_CHECKMATE)
        buf_printf(out, "Checkmate. %s wins.",
                   side_name(ending.result == RESULT_WHITE_WINS ? WHITE : BLACK));
    else if (ending.result == RESULT_DRAW)
        buf_printf(out, "Drawn: %s.", game_reason_name(ending.reason));
    else if (board->kind == BOARD_RECORD)
        buf_printf(out, "The game ended %s.", pgn_result_text(board->record.result));
    else
        add_turn(board, out);
    return STYLE_STRONG;
}

static struct style add_open_state(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;

    if (game_call_for(game, board_player(board)) == CALL_CHALLENGE)
        buf_add_text(out, "You are challenged: /join or /decline.");
    else if (game_is_challenge(game))
        buf_printf(out, "Waiting for %s to accept.",
                   game->seat[game_side_of(game, game->awaited)].name);
    else
        buf_add_text(out, "Open to anyone who joins.");
    if (game->colours_by_lot)
        buf_add_text(out, " Colours by lot.");
    if (game->creator == board_player(board))
        buf_add_text(out, " /withdraw cancels it.");
    return STYLE_PLAIN;
}

static struct style add_player_state(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;
    const struct history *history = &board->match.history;
    int64_t player = board_player(board);
    const char *opponent = game_opponent(game, player)->name;
    enum game_call call = game_call_for(game, player);

    if (game->awaited == player)
        buf_printf(out, "Your move.%s ", position_in_check(history_now(history)) ? " Check!" : "");
    else if (call == CALL_NONE)
        buf_printf(out, "Waiting for %s. ", opponent);
    if (call == CALL_TAKEBACK || call == CALL_DRAW_OFFER)
        buf_printf(out, "%s %s: %s or /decline. ", opponent, club_call_words(call),
                   call == CALL_TAKEBACK ? "/takeback" : "/draw");
    if (game->draw_offer == player)
        buf_add_text(out, "You offered a draw. ");
    if (game->takeback_request == player)
        buf_add_text(out, "You asked for a take-back. ");
    if (arbiter_claim(history).result != RESULT_NONE)
        buf_add_text(out, "You may /claim a draw. ");
    board_add_lines_state(board, out);
    if (call == CALL_NONE && board->others_waiting > 0)
        buf_printf(out, "/next: %zu more waiting. ", board->others_waiting);
    buf_cut(out, out->len - 1);
    return call == CALL_NONE ? STYLE_PLAIN : STYLE_GOOD;
}

static struct style add_state(const struct board *board, struct buf *out)
{
    const struct history *history = board_history(board);
    const struct game *game = &board->match.game;
    struct style style;

    if (board->picked != NO_SQUARE) {
        add_targets(board, out);
        return STYLE_STRONG;
    }
    if (board->ply < history->plies) {
        buf_printf(out, "Half-move %d of %d. ", board->ply, history->plies);
        add_turn(board, out);
        return STYLE_PLAIN;
    }
    if (board->kind != BOARD_STORED)
        return add_unstored_state(board, out);
    if (board_team_add_state(board, out, &style))
        return style;
    if (game->status == GAME_OPEN)
        return add_open_state(board, out);
    if (game_has_ended(game)) {
        club_add_ending(out, game);
        if (game->status == GAME_FINISHED)
            buf_printf(out, " %s", game_result_name(game->ending.result));
        return STYLE_STRONG;
    }
    if (board_player(board))
        return add_player_state(board, out);
    add_turn(board, out);
    return STYLE_PLAIN;
}

struct style board_add_state(const struct board *board, struct buf *out)
{
    struct style style;

    if (board->question) {
        buf_add_text(out, board->question->text);
        return STYLE_STRONG;
    }
    style = add_state(board, out);
    if (board->trial && board->trial->add_state)
        board->trial->add_state(board, out);
    if (board_is_timed(board))
        board_add_time_state(board, out);
    board_add_days_state(board, out);
    return board->timing.host_is_impatient ? STYLE_BAD : style;
}

const char *board_prompt_label(const struct board *board)
{
    if (board->question)
        return board->question->label;
    if (board->trial)
        return "Try:";
    if (board_member(board) && board_may_move(board) == CLUB_OK)
        return "Vote:";
    if (board->kind == BOARD_PRACTICE ||
        club_may_move(&board->match, board->visit->player.id) == CLUB_OK)
        return "Move:";
    if (board_may_premove(board))
        return "Premove:";
    return ui_scrolls(board->ui) ? "Command:" : ">";
}

const struct hint *board_hints(const struct board *board, struct hint room[8])
{
    size_t count = 0;

    for (size_t i = 0; board->trial && i < COUNT_OF(board->trial->hints); i++) {
        if (board->trial->hints[i].label)
            room[count++] = board->trial->hints[i];
    }
    if (!board_is_live(board) && board_history(board)->plies > 0) {
        room[count++] = (struct hint){"<", ui_scrolls(board->ui) ? "step back" : ""};
        room[count++] = (struct hint){">", ui_scrolls(board->ui) ? "step on" : "step"};
    }
    if (board->seated && board_is_live(board))
        room[count++] =
            (struct hint){"M", board_is_timed(board) || board_member(board) ? "talk" : "message"};
    else if (!board_player(board) && board->match.game.status == GAME_ACTIVE)
        room[count++] = (struct hint){"M", "talk"};
    if (board->match.game.consultation)
        room[count++] = (struct hint){"T", "teams"};
    room[count++] = (struct hint){"Tab", "menu"};
    if (!board_is_live(board) && !board->match.game.consultation)
        room[count++] = (struct hint){"V", "note"};
    /* The panel has room for four. */
    if (count < 3 || ui_scrolls(board->ui) || !(board->trial || board->match.game.consultation))
        room[count++] = (struct hint){"?", "help"};
    room[count++] = (struct hint){"X", "back"};
    room[count] = (struct hint){NULL, NULL};
    return room;
}

int board_list_row_of(const struct history *history, int index)
{
    return (index + (history->start.turn == BLACK)) / SIDE_COUNT;
}

int board_list_rows(const struct history *history)
{
    return history->plies > 0 ? board_list_row_of(history, history->plies - 1) + 1 : 0;
}

int board_list_index(const struct history *history, int row, enum side side)
{
    return row * SIDE_COUNT + (int)side - (history->start.turn == BLACK);
}
