/* Time banks and leave, as the board shows them. */
#include "postal.h"
#include "zchess/club/leave.h"
#include "zchess/rules/bank.h"

void board_draw_bank(struct board *board, struct area row, enum side side)
{
    const struct game *game = &board->match.game;
    struct buf face = {0};
    int width;

    if (!game_has_bank(game) || game->status != GAME_ACTIVE)
        return;
    buf_add_char(&face, ' ');
    bank_add_left(&face, game, side, club_now(board->visit->club));
    if (game->bank.moves == 0 && game->bank.increment_days > 0)
        buf_printf(&face, ", +%d a move", game->bank.increment_days);
    width = (int)face.len < row.width ? (int)face.len : row.width;
    screen_text(&board->ui->screen, row.x + row.width - width, row.y, width,
                game->seat[side].player == game->awaited ? STYLE_STRONG : STYLE_PLAIN, face.data);
    buf_free(&face);
}

void board_add_days_state(const struct board *board, struct buf *out)
{
    const struct game *game = &board->match.game;
    int64_t now = club_now(board->visit->club);

    leave_add_absences(out, game, now);
    if (game_has_bank(game) && game->status == GAME_OPEN) {
        buf_add_char(out, ' ');
        bank_add_control(out, &game->bank);
        buf_add_char(out, '.');
    } else if (game_has_bank(game) && game->status == GAME_ACTIVE && ui_scrolls(board->ui)) {
        buf_add_text(out, " Time left: ");
        bank_add_both(out, game, now);
        buf_add_char(out, '.');
    }
}
