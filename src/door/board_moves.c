/* Making a move on the board: typed, picked with the cursor, or clicked. */
#include "board.h"

#include "conditions.h"
#include "consultation.h"
#include "trial.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"
#include "zchess/chess/words.h"
#include "zchess/club/play.h"
#include "zchess/rules/arbiter.h"

#include <ctype.h>
#include <string.h>

/* Says why not if no move can be made in the position shown. */
static bool may_move(struct board *board)
{
    const struct history *history = board_history(board);
    bool latest = board->ply == history->plies;

    if (board->kind == BOARD_RECORD) {
        ui_refuse(board->ui, "Type /practice to try moves from here.");
        return false;
    }
    if (board->kind == BOARD_PRACTICE)
        return board_may_change_line(board, board->ply) &&
               (!latest || arbiter_ending(history, false).result == RESULT_NONE ||
                visit_ok(board->visit, CLUB_ENDED));
    if (!visit_ok(board->visit, board_may_move(board)))
        return false;
    if (!latest) {
        board_show_ply(board, history->plies);
        ui_refuse(board->ui, "That was an earlier position. This is the present one.");
    }
    return latest;
}

static void practise(struct board *board, struct move move)
{
    struct history *history = &board->record.history;

    while (history->plies > board->ply)
        history_pop(history);
    history_push(history, move);
    board_line_changed(board);
}

static bool confirm(struct board *board, struct move move, bool claim)
{
    const struct game *game = &board->match.game;
    bool declines = game->draw_offer && game->draw_offer != board_player(board);
    struct buf name = {0};
    char san[SAN_BYTES];
    bool agreed;

    if (ui_reads(board->ui))
        words_add_move(&name, board_position(board), move);
    else
        buf_add_text(&name, san_write(board_position(board), move, san));
    board->previewing = true;
    board->preview = move;
    if (board_member(board))
        agreed = board_confirm(board, true, "Vote for %s?%s", name.data,
                               board_vote_would_carry(board, move) ? " That plays it." : "");
    else
        agreed =
            board_confirm(board, true, "Play %s%s?%s", name.data, claim ? " and claim a draw" : "",
                          declines && !claim ? " That declines the draw." : "");
    board->previewing = false;
    buf_free(&name);
    return agreed;
}

void board_send_move(struct board *board, struct move move, bool claim, int64_t arrived_ms)
{
    const struct game before = board->match.game;
    enum club_result result = club_move_at(board->visit->club, &board->match, board_player(board),
                                           move, claim, arrived_ms);

    if (result == CLUB_OK && board_races(board))
        board_follow(board, &before);
    else
        board_settle(board, result);
    if (result == CLUB_OK)
        board_tell_answers(board, before.ply + 1);
}

static void play(struct board *board, struct move move, bool claim)
{
    board->picked = NO_SQUARE;
    if (board->kind == BOARD_PRACTICE) {
        practise(board, move);
    } else if (board_member(board)) {
        if (confirm(board, move, false))
            board_vote(board, MOTION_MOVE, move);
    } else if (board_is_timed(board) || confirm(board, move, claim)) {
        board_send_move(board, move, claim, board->ui->key_at_ms);
        /* Against the clock the cursor stays, since showing it again would cost a key. */
        board->cursor = board_races(board) ? board->cursor : NO_SQUARE;
    } else {
        ui_tell(board->ui, "Not played. It is still your move.");
    }
}

/* Asks which piece a pawn becomes. False if the caller thinks again. */
static bool choose_promotion(struct board *board, struct typed_move *typed)
{
    const struct question question = {
        "Promote the pawn to what?", "Q, R, B or N?",
        HINTS({"Q", "queen"}, {"R", "rook"}, {"B", "bishop"}, {"N", "knight"})};
    struct move pawn_move = typed->fits[0];

    for (;;) {
        struct key key = board_ask(board, &question);
        enum piece_kind kind =
            key.kind == KEY_CHAR && key.rune < 0x80 ? piece_from_letter((char)key.rune) : NO_PIECE;

        if (key_is_back(key) || key.kind == KEY_CLICK)
            return false;
        if (kind >= KNIGHT && kind <= QUEEN)
            return typed_pick(board_position(board), move_from(pawn_move), move_to(pawn_move), kind,
                              typed) == TYPED_OK;
    }
}

static bool only_promotion_is_open(const struct typed_move *typed)
{
    for (size_t i = 1; i < typed->fit_count; i++) {
        if (move_from(typed->fits[i]) != move_from(typed->fits[0]) ||
            move_to(typed->fits[i]) != move_to(typed->fits[0]))
            return false;
    }
    return typed->result == TYPED_NEEDS_PROMOTION;
}

static void try_move(struct board *board, struct typed_move *typed, bool claim)
{
    char why[TYPED_WORDS_BYTES];

    if (only_promotion_is_open(typed) && !choose_promotion(board, typed))
        board->picked = NO_SQUARE;
    else if (typed->result == TYPED_OK)
        play(board, typed->move, claim);
    else
        ui_refuse(board->ui, "%s", typed_explain(board_position(board), typed, why));
}

bool board_holds_own_piece(const struct board *board, int square)
{
    struct piece piece = position_piece_at(board_position(board), square);
    enum side turn = board_position(board)->turn;

    return piece.kind != NO_PIECE &&
           piece.side == (board_may_premove(board) ? side_other(turn) : turn);
}

/* For a piece with no move, the reason is that of the first square it could otherwise reach. */
static void refuse_pick(struct board *board, int square)
{
    const struct position *position = board_position(board);
    char why[TYPED_WORDS_BYTES];
    struct typed_move typed;

    for (int to = 0; to < SQUARE_COUNT; to++) {
        enum typed_result result = typed_pick(position, square, to, NO_PIECE, &typed);

        if (!board_holds_own_piece(board, square) || result == TYPED_PINNED ||
            result == TYPED_IN_CHECK) {
            ui_refuse(board->ui, "%s", typed_explain(position, &typed, why));
            return;
        }
    }
    ui_refuse(board->ui, "The %s on %s has no legal move.",
              piece_name(position_piece_at(position, square).kind), square_name(square));
}

void board_choose_square(struct board *board, int square)
{
    struct typed_move typed;

    if (board_may_premove(board)) {
        board_pick_premove(board, square);
        return;
    }
    if (!may_move(board))
        return;
    if (square == board->picked) {
        board->picked = NO_SQUARE;
    } else if (board->picked != NO_SQUARE && (typed_pick(board_position(board), board->picked,
                                                         square, NO_PIECE, &typed) == TYPED_OK ||
                                              !board_holds_own_piece(board, square))) {
        try_move(board, &typed, false);
    } else if (board_holds_own_piece(board, square) &&
               legal_targets(board_position(board), square)) {
        board->picked = square;
    } else {
        board->picked = NO_SQUARE;
        refuse_pick(board, square);
    }
}

static int square_named(const char *text)
{
    int file = tolower((unsigned char)text[0]) - 'a';

    if (strlen(text) != 2 || file < 0 || file > 7 || text[1] < '1' || text[1] > '8')
        return NO_SQUARE;
    return square_at(file, text[1] - '1');
}

/* Up to three digits are a move number, since an ICCF move has four or five. */
static bool jump_to_move(struct board *board, const char *text)
{
    const struct history *history = board_history(board);
    int64_t number;

    if (strlen(text) > 3 || text[0] == '0' || !isdigit((unsigned char)text[0]) ||
        !text_to_number(text, &number))
        return false;
    board_show_ply(board,
                   board_list_index(history, (int)number - history->start.fullmove, WHITE) + 1);
    return true;
}

void board_type_move(struct board *board, const char *text, bool claim)
{
    int square = square_named(text);
    struct typed_move typed;

    if (jump_to_move(board, text))
        return;
    if (board_may_premove(board) && !claim) {
        board_type_premove(board, text);
        return;
    }
    if (!may_move(board))
        return;
    typed_read(board_position(board), text, strlen(text), &typed);
    /* A bare square is a pawn's move, unless it picks a piece or puts the picked one down. */
    if (square != NO_SQUARE && !claim &&
        (board->picked != NO_SQUARE || board_holds_own_piece(board, square)) &&
        (typed.result != TYPED_OK ||
         (legal_targets(board_position(board), board->picked) & square_bit(square))))
        board_choose_square(board, square);
    else
        try_move(board, &typed, claim);
}

void board_move_cursor(struct board *board, enum key_kind arrow)
{
    int way = board->bottom == WHITE ? 1 : -1;
    int file;
    int rank;

    /* The first press only shows the cursor: on the picked piece, else on e2 or e7. */
    if (board->cursor == NO_SQUARE) {
        board->cursor =
            board->picked != NO_SQUARE
                ? board->picked
                : square_at(4, (board_position(board)->turn == WHITE) != board_may_premove(board)
                                   ? 1
                                   : 6);
        return;
    }
    file = square_file(board->cursor) + way * ((arrow == KEY_RIGHT) - (arrow == KEY_LEFT));
    rank = square_rank(board->cursor) + way * ((arrow == KEY_UP) - (arrow == KEY_DOWN));
    if (file >= 0 && file < 8 && rank >= 0 && rank < 8)
        board->cursor = square_at(file, rank);
}
