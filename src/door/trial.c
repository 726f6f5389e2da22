#include "trial.h"

bool board_may_change_line(struct board *board, int ply)
{
    if (!board->trial || ply >= board->trial->fixed_plies)
        return true;
    board_show_ply(board, board->trial->fixed_plies);
    ui_refuse(board->ui, "The game's own moves cannot be changed here.");
    return false;
}

void board_line_changed(struct board *board)
{
    board_show_ply(board, board->record.history.plies);
    if (board->trial && board->trial->line_changed)
        board->trial->line_changed(board);
}

void board_set_line(struct board *board, const struct history *line)
{
    struct history copy;

    history_copy(&copy, line);
    history_free(&board->record.history);
    board->record.history = copy;
    board->reads_position = true;
    board_line_changed(board);
}
