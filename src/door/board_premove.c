/* The one move that may be given during the opponent's turn in a timed game. It belongs to that
 * turn alone, and is played or dropped as soon as the turn is over. */
#include "board.h"

#include "zchess/chess/legal.h"

#include <string.h>

bool board_may_premove(const struct board *board)
{
    return board_races(board) && board_player(board) &&
           board->match.game.awaited != board_player(board) && board->ply == board->match.game.ply;
}

/* A mark of capture is optional elsewhere. Here it is a condition: Qxd5 must not become Qd5. */
static bool reads_as(const struct position *position, const char *text, struct move *move)
{
    struct typed_move typed;
    char san[SAN_BYTES];

    if (typed_read(position, text, strlen(text), &typed) != TYPED_OK)
        return false;
    *move = typed.move;
    return !strpbrk(text, "xX") || strchr(san_write(position, *move, san), 'x');
}

static bool may_become_legal(const struct position *position, const char *text)
{
    struct move_list replies;

    legal_moves(position, &replies);
    for (size_t i = 0; i < replies.count; i++) {
        struct position after = *position;
        struct move move;

        position_play(&after, replies.moves[i]);
        if (reads_as(&after, text, &move))
            return true;
    }
    return false;
}

static bool keep(struct board *board, const char *text)
{
    struct premove *premove = &board->premove;

    if (!may_become_legal(board_position(board), text))
        return false;
    text_copy(premove->text, sizeof premove->text, text);
    premove->ply = board->match.game.ply + 1;
    premove->takebacks = board->match.game.takebacks;
    board->picked = NO_SQUARE;
    /* The turn may have come already, and its wake-up been lost. */
    board->changes_read = board->ui->changes - 1;
    return true;
}

static void refuse(struct board *board)
{
    board->premove.text[0] = '\0';
    board->picked = NO_SQUARE;
    ui_refuse(board->ui, "It is not your move, and that cannot be your next one.");
}

void board_type_premove(struct board *board, const char *text)
{
    if (!keep(board, text))
        refuse(board);
}

void board_pick_premove(struct board *board, int square)
{
    int from = board->picked;
    char text[UCI_BYTES];

    if (from != NO_SQUARE && from != square &&
        (keep(board,
              text_format(text, sizeof text, "%s%s", square_name(from), square_name(square))) ||
         keep(board,
              text_format(text, sizeof text, "%s%sq", square_name(from), square_name(square)))))
        return;
    if (board_holds_own_piece(board, square))
        board->picked = square == from ? NO_SQUARE : square;
    else if (from != NO_SQUARE)
        refuse(board);
    else
        board->premove.text[0] = '\0';
}

void board_play_premove(struct board *board)
{
    const struct game *game = &board->match.game;
    const struct premove premove = board->premove;
    bool same_line = game->status == GAME_ACTIVE && game->takebacks == premove.takebacks;
    struct move move;

    if (!premove.text[0] || (same_line && game->ply < premove.ply))
        return;
    board->premove.text[0] = '\0';
    if (same_line && game->ply == premove.ply &&
        reads_as(history_now(&board->match.history), premove.text, &move))
        board_send_move(board, move, false, clock_steady_ms());
    else if (game->status == GAME_ACTIVE)
        ui_refuse(board->ui, "Premove %s no longer fits, and is dropped.", premove.text);
}
