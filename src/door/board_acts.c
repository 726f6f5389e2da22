/* The board's commands that change a stored game. */
#include "board.h"

#include "live.h"
#include "zchess/club/pairing.h"
#include "zchess/club/play.h"

static bool act(struct board *board,
                enum club_result (*deed)(struct club *, struct match *, int64_t))
{
    struct visit *visit = board->visit;

    return board_settle(board, deed(visit->club, &board->match, visit->player.id));
}

void board_offer_draw(struct board *board, const char *argument)
{
    int64_t offer = board->match.game.draw_offer;

    (void)argument;
    if (offer == board_player(board))
        visit_ok(board->visit, CLUB_ALREADY_ASKED);
    else if (board_confirm(board, true,
                           offer ? "Accept the draw and end the game?" : "Offer a draw?"))
        act(board, club_draw);
}

void board_resign(struct board *board, const char *argument)
{
    (void)argument;
    if (board_confirm(board, false, "Resign this game? It counts as a rated loss."))
        act(board, club_resign);
}

void board_take_back(struct board *board, const char *argument)
{
    const struct history *history = &board->match.history;
    int plies;

    (void)argument;
    if (visit_ok(board->visit, club_may_take_back(&board->match, board_player(board), &plies)) &&
        board_confirm(board, true,
                      board->match.game.takeback_request ? "Allow %s to be taken back%s?"
                                                         : "Ask to take back %s%s?",
                      history_san(history, history->plies - plies),
                      plies > 1 ? ", and the reply" : ""))
        act(board, club_takeback);
}

void board_claim(struct board *board, const char *argument)
{
    if (*argument)
        board_type_move(board, argument, true);
    else
        act(board, club_claim);
}

void board_decline(struct board *board, const char *argument)
{
    (void)argument;
    if (act(board, club_decline))
        ui_tell(board->ui, "Declined.");
    board->done = board->match.game.status == GAME_CANCELLED;
}

void board_join(struct board *board, const char *argument)
{
    (void)argument;
    if (!act(board, club_join))
        return;
    board_sit_down(board);
    ui_tell(board->ui, "The game is on. You have %s.%s", side_name(board->bottom),
            board->match.game.awaited == board_player(board) && !board_is_timed(board)
                ? " Your move."
                : "");
}

void board_withdraw(struct board *board, const char *argument)
{
    (void)argument;
    if (!board_confirm(board, true, "Withdraw this game?") || !act(board, club_withdraw))
        return;
    ui_tell(board->ui, "Game %lld is withdrawn.", (long long)board->match.game.id);
    board->done = true;
}

void board_abort(struct board *board, const char *argument)
{
    (void)argument;
    act(board, club_abort);
}

bool board_may_rematch(const struct board *board)
{
    const struct game *game = &board->match.game;

    return board_player(board) && game_has_ended(game) && game->started_at &&
           game->place.stage == 0;
}

void board_rematch(struct board *board, const char *argument)
{
    (void)argument;
    board_settle(board, club_rematch(board->visit->club, &board->match, board_player(board),
                                     &board->next_game));
}

void board_invite(struct board *board)
{
    const struct game *game = &board->match.game;
    enum side creator = game_side_of(game, game->creator);
    bool challenged = game_call_for(game, board->visit->player.id) == CALL_CHALLENGE;
    struct buf text = {0};
    struct key key;

    if (club_seat_free(game, board->visit->player.id) != CLUB_OK)
        return;
    board->bottom = side_other(creator);
    buf_printf(&text, challenged ? "%s challenges you. " : "Join this game against %s? ",
               game->seat[creator].name);
    if (game->colours_by_lot)
        buf_add_text(&text, "Colours are drawn by lot.");
    else
        buf_printf(&text, "You would have %s.", side_name(board->bottom));
    if (board_is_timed(board))
        live_add_game_warning(board->visit, game, &text);
    do {
        const struct question challenge = {
            text.data, "Accept? Y or N",
            HINTS({"Y", "accept"}, {"N", "decline"}, {"X", "decide later"})};
        const struct question open_game = {text.data, "Y or N?", HINTS({"Y", "join"}, {"N", "no"})};

        key = board_ask(board, challenged ? &challenge : &open_game);
    } while (!key_is(key, 'Y') && !key_is(key, 'N') && !key_is_back(key));
    buf_free(&text);

    if (key_is(key, 'Y'))
        board_join(board, "");
    else if (key_is(key, 'N') && challenged &&
             board_confirm(board, false, "Decline this challenge for good?"))
        board_decline(board, "");
    else
        board->done = true;
}
