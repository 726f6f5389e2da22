/* The ways to the board screen: a stored game, a practice board, a trial line or a record. */
#include "board.h"

#include "consultation.h"
#include "live.h"
#include "tourney_screens.h"
#include "trial.h"
#include "zchess/chess/fen.h"

#include <stdlib.h>

enum {
    TYPED_CHARS = FEN_INPUT_LIMIT
};

static struct board board_new(struct visit *visit, enum board_kind kind)
{
    return (struct board){.visit = visit,
                          .ui = visit->ui,
                          .kind = kind,
                          .changes_read = visit->ui->changes,
                          .cursor = NO_SQUARE,
                          .picked = NO_SQUARE,
                          .typed = {.limit = TYPED_CHARS},
                          .reads_position = true};
}

static void board_free(struct board *board)
{
    match_free(&board->match);
    remarks_free(&board->notes);
    remarks_free(&board->messages);
    board_chat_free(&board->chat);
    team_room_free(&board->team);
    field_free(&board->typed);
}

static void study(struct board *board)
{
    struct whereabouts was = visit_go(board->visit, (struct whereabouts){DOING_STUDYING, 0});

    do {
        board->done = false;
        board_run(board);
    } while (board->trial && board->trial->leaving && !board->trial->leaving(board) &&
             !board->next_game && !board->ui->leaving);
    visit_go(board->visit, was);
    if (board->next_game)
        board_open_game(board->visit, board->next_game, BOARD_TO_PLAY);
}

static void run_game(struct board *board, enum board_purpose purpose)
{
    struct whereabouts was = board_take_place(board);

    /* A change since it was read has woken nobody here. */
    board_settle(board, club_refresh_match(board->visit->club, &board->match));
    board_warn_of_short_call(board);
    if (purpose == BOARD_TO_PLAY && board->match.game.consultation)
        board_team_welcome(board);
    else if (purpose == BOARD_TO_PLAY)
        board_invite(board);
    board_run(board);
    board_leave_clocks(board);
    visit_go(board->visit, was);
}

static bool load_game(struct board *board, int64_t id, enum board_purpose purpose)
{
    struct visit *visit = board->visit;
    struct section section;

    if (!visit_ok(visit, club_open_match(visit->club, id, &board->match)) ||
        (!board_player(board) && !visit_open_section(visit, board->match.game.section, &section)))
        return false;
    board->seated = purpose == BOARD_TO_PLAY && (board_player(board) || board_member(board));
    return true;
}

bool board_open_game(struct visit *visit, int64_t id, enum board_purpose purpose)
{
    bool opened = true;

    while (id && opened) {
        struct board board = board_new(visit, BOARD_STORED);

        opened = load_game(&board, id, purpose);
        if (opened)
            run_game(&board, purpose);
        id = board.next_game;
        purpose = BOARD_TO_PLAY;
        board_free(&board);
    }
    return opened;
}

void board_open_waiting(struct visit *visit)
{
    struct games waiting;
    bool listed = visit_ok(visit, club_waiting(visit->club, visit->player.id, &waiting));
    int64_t id = live_game(visit);

    if (!id)
        id = waiting.count > 0 ? waiting.rows[0].id : tourney_unmet_game(visit);
    free(waiting.rows);
    if (id)
        board_open_game(visit, id, BOARD_TO_PLAY);
    else if (listed)
        ui_tell(visit->ui, "No game is waiting for you.%s",
                visit->section.kind == SECTION_TOURNAMENT ? "" : " N starts one, and J joins one.");
}

static void try_moves(struct board *board, const struct history *from, int plies)
{
    pgn_init(&board->record, from);
    while (board->record.history.plies > plies)
        history_pop(&board->record.history);
    board_line_changed(board);
    if (!board->trial)
        board->bottom = board_position(board)->turn;
    study(board);
    pgn_free(&board->record);
    board_free(board);
}

void board_open_practice(struct visit *visit, const struct history *from, int plies)
{
    struct board board = board_new(visit, BOARD_PRACTICE);

    try_moves(&board, from, plies);
}

void board_open_trial(const struct board *from, const struct trial *trial,
                      const struct history *line, int ply)
{
    struct board board = board_new(from->visit, BOARD_PRACTICE);

    board.trial = trial;
    board.bottom = from->bottom;
    try_moves(&board, line, ply);
}

void board_open_record(struct visit *visit, const struct pgn_game *game)
{
    struct board board = board_new(visit, BOARD_RECORD);

    board.record = *game;
    board.bottom = game->result == PGN_BLACK_WINS ? BLACK : WHITE;
    board_load_talk(&board);
    study(&board);
    board_free(&board);
}
