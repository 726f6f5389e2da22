/* The board's commands that store nothing. */
#include "board.h"

#include "archive.h"
#include "trial.h"
#include "zchess/chess/words.h"
#include "zchess/club/export.h"

#include <stdlib.h>
#include <string.h>

void board_flip(struct board *board, const char *argument)
{
    (void)argument;
    board->bottom = side_other(board->bottom);
}

/* The one after this in the order of waiting, so that a game can be passed over. */
void board_next_game(struct board *board, const char *argument)
{
    struct visit *visit = board->visit;
    struct games waiting;
    size_t next = 0;

    (void)argument;
    if (!visit_ok(visit, club_waiting(visit->club, visit->player.id, &waiting)))
        waiting.count = 0;
    for (size_t i = 0; i < waiting.count; i++) {
        if (waiting.rows[i].id == board->match.game.id)
            next = (i + 1) % waiting.count;
    }
    if (waiting.count > 0 && waiting.rows[next].id != board->match.game.id)
        board->next_game = waiting.rows[next].id;
    else if (board->ui->notice.len == 0)
        ui_tell(board->ui, "No other game is waiting for you.");
    board->done = board->next_game != 0;
    free(waiting.rows);
}

void board_show_pgn(struct board *board, const char *argument)
{
    struct pager pager = {.title = "PGN"};
    struct buf text = {0};

    (void)argument;
    if (board->kind == BOARD_STORED)
        club_add_pgn(board->visit->club, &board->match, &board->notes, &text);
    else
        pgn_write(&board->record, &text);
    /* The moves are joined into one paragraph, as PGN's lines are wider than a page. */
    for (char *at = strstr(text.data, "\n\n") + 2; (at = strchr(at, '\n'));)
        *at = ' ';
    pager_add_document(&pager, text.data);
    pager_run(board->ui, &pager);
    pager_free(&pager);
    buf_free(&text);
}

void board_say_moves(struct board *board, const char *argument)
{
    const struct history *history = board_history(board);
    struct pager pager = {.title = "Moves"};
    struct buf text = {0};

    (void)argument;
    for (int i = 0; i < history->plies; i++) {
        const struct position *before = history_position(history, i);

        buf_cut(&text, 0);
        words_add_move(&text, before, history_move(history, i));
        pager_add(&pager, STYLE_PLAIN, "%d, %s: %s.", before->fullmove, side_name(before->turn),
                  text.data);
    }
    if (history->plies == 0)
        pager_add(&pager, STYLE_PLAIN, "No move has been made.");
    pager_run(board->ui, &pager);
    pager_free(&pager);
    buf_free(&text);
}

void board_say_position(struct board *board, const char *argument)
{
    (void)argument;
    board->reads_position = true;
    ui_repaint(board->ui);
}

static void restart(struct board *board, const struct position *start)
{
    history_free(&board->record.history);
    history_init(&board->record.history, start);
    board_show_ply(board, 0);
    board->reads_position = true;
}

void board_start_again(struct board *board, const char *argument)
{
    (void)argument;
    restart(board, NULL);
}

void board_show_or_set_fen(struct board *board, const char *argument)
{
    struct pager pager = {.title = "FEN"};
    struct position start;
    struct fault fault;
    char fen[FEN_BYTES];

    if (!*argument) {
        pager_add(&pager, STYLE_STRONG, "%s", fen_write(board_position(board), fen));
        pager_add_gap(&pager);
        pager_add(&pager, STYLE_PLAIN,
                  "On the practice board, /fen followed by a FEN sets up that position.");
        pager_run(board->ui, &pager);
        pager_free(&pager);
    } else if (board->kind != BOARD_PRACTICE || board->trial) {
        ui_refuse(board->ui, "Only the practice board can be set up.");
    } else if (fen_read(argument, strlen(argument), false, &start, &fault) != STATUS_OK) {
        ui_refuse(board->ui, "%s", fault.text);
    } else {
        restart(board, &start);
    }
}

void board_undo(struct board *board, const char *argument)
{
    (void)argument;
    if (board->record.history.plies == 0) {
        ui_refuse(board->ui, "There is no move to take back.");
    } else if (board_may_change_line(board, board->record.history.plies - 1)) {
        history_pop(&board->record.history);
        board_line_changed(board);
    }
}

void board_explore(struct board *board, const char *argument)
{
    (void)argument;
    explorer_screen(board->visit, board_history(board), board->ply);
}

void board_practise(struct board *board, const char *argument)
{
    (void)argument;
    board_open_practice(board->visit, board_history(board), board->ply);
}
