/* The board on which conditional moves are entered. */
#include "conditions.h"

#include "trial.h"
#include "zchess/base/memory.h"

#include <string.h>

enum {
    LINES_BESIDE_BOARD = 2,
    PLIES_BESIDE_BOARD = 4, /* two rows of the panel */
};

struct preparing {
    const struct match *game;
    struct conditions kept;
};

static bool keep_line(struct visit *visit, const struct match *game, const struct condition *line)
{
    enum club_result result = club_add_condition(visit->club, game, visit->player.id, line);

    if (result == CLUB_STALE)
        ui_refuse(visit->ui, "Not kept: the game has moved on. Go back and look at it.");
    else if (visit_ok(visit, result))
        ui_tell(visit->ui, "The line is kept.%s",
                game->game.awaited == visit->player.id
                    ? " You must still make its first move in the game."
                    : "");
    return result == CLUB_OK;
}

static bool starts_with(const struct history *tried, const struct history *game)
{
    for (int i = 0; i < game->plies; i++) {
        if (i >= tried->plies || !move_equal(history_move(tried, i), history_move(game, i)))
            return false;
    }
    return true;
}

bool conditions_keep(struct visit *visit, const struct match *game, const struct history *tried)
{
    struct condition line;
    struct fault fault;

    if (!starts_with(tried, &game->history))
        ui_refuse(visit->ui, "A conditional line must go on from the game's present position.");
    else if (condition_take(tried, game->history.plies, &line, &fault) != STATUS_OK)
        ui_refuse(visit->ui, "%s", fault.text);
    else
        return keep_line(visit, game, &line);
    return false;
}

static bool load(struct visit *visit, struct preparing *preparing)
{
    return visit_ok(
        visit, club_conditions(visit->club, preparing->game, visit->player.id, &preparing->kept));
}

static void keep(struct board *board, const char *argument)
{
    struct preparing *preparing = board->trial->context;

    (void)argument;
    if (conditions_keep(board->visit, preparing->game, board_history(board)) &&
        load(board->visit, preparing))
        board_set_line(board, &preparing->game->history);
}

static void show_lines(struct board *board, const char *argument)
{
    struct preparing *preparing = board->trial->context;
    struct condition chosen;
    struct history shown;

    (void)argument;
    if (conditions_screen(board->visit, preparing->game, &chosen)) {
        history_copy(&shown, &preparing->game->history);
        condition_play(&chosen, &shown);
        board_set_line(board, &shown);
        history_free(&shown);
    }
    load(board->visit, preparing);
}

static bool take_key(struct board *board, struct key key)
{
    if (key_is(key, 'S'))
        keep(board, "");
    else if (key_is(key, 'L'))
        show_lines(board, "");
    else
        return false;
    return true;
}

/* Whether the moves on the board end with a reply, and are not kept yet. */
static bool has_new_line(const struct board *board)
{
    const struct preparing *preparing = board->trial->context;
    const struct match *game = preparing->game;
    const struct history *tried = board_history(board);
    struct condition line;
    struct fault fault;

    return condition_take(tried, game->history.plies, &line, &fault) == STATUS_OK &&
           condition_is_whole(&line, history_now(&game->history),
                              game_side_of(&game->game, board->visit->player.id)) &&
           !conditions_hold(&preparing->kept, &line);
}

static void add_state(const struct board *board, struct buf *out)
{
    const struct preparing *preparing = board->trial->context;
    const struct game *game = &preparing->game->game;
    bool own_turn = board_position(board)->turn == game_side_of(game, board->visit->player.id);

    if (board->picked != NO_SQUARE || board->ply < game->ply)
        return;
    if (board->ply == board_history(board)->plies && has_new_line(board))
        buf_add_text(out, " S keeps this line.");
    else if (!own_turn)
        buf_add_text(out, " Make a move that you expect.");
    else
        buf_add_text(out, board->ply == game->ply ? " Start with the move you mean to play."
                                                  : " Make your reply.");
}

static void add_kept(const struct board *board, struct buf *out)
{
    const struct preparing *preparing = board->trial->context;
    const struct conditions *kept = &preparing->kept;

    for (size_t i = 0; i < kept->count && i < LINES_BESIDE_BOARD; i++) {
        struct condition line = kept->lines[i];
        bool cut = line.plies > PLIES_BESIDE_BOARD && !ui_scrolls(board->ui);

        line.plies = cut ? PLIES_BESIDE_BOARD : line.plies;
        buf_add_text(out, "If ");
        condition_add_text(out, history_now(&preparing->game->history), &line);
        buf_add_text(out, cut ? " ...\n" : "\n");
    }
    if (kept->count > LINES_BESIDE_BOARD)
        buf_printf(out, "L lists %zu more.\n", kept->count - LINES_BESIDE_BOARD);
}

/* Only N throws a line away: any other key stays with it. */
static bool may_leave(struct board *board)
{
    const struct question question = {"Keep the line that is on the board?", "Y or N?",
                                      HINTS({"Y", "keep it"}, {"N", "drop it"}, {"Esc", "stay"})};
    const struct preparing *preparing = board->trial->context;
    struct key key;

    if (!has_new_line(board))
        return true;
    key = board_ask(board, &question);
    return key_is(key, 'N') || (key_is(key, 'Y') && conditions_keep(board->visit, preparing->game,
                                                                    board_history(board)));
}

static void open_board(struct board *board)
{
    static const struct board_command commands[] = {
        {"save", "keep the moves on the board as a conditional line", 0, keep},
        {"lines", "list your lines, to look at or remove one", 0, show_lines},
    };
    struct preparing preparing = {.game = &board->match};
    const struct trial trial = {.title = "Conditional moves",
                                .caption = "Secret; X goes back",
                                .fixed_plies = board->match.history.plies,
                                .commands = commands,
                                .command_count = COUNT_OF(commands),
                                .hints = {{"S", "keep"}, {"L", "lines"}},
                                .take_key = take_key,
                                .add_state = add_state,
                                .add_talk = add_kept,
                                .leaving = may_leave,
                                .context = &preparing};

    if (load(board->visit, &preparing))
        board_open_trial(board, &trial, &board->match.history, trial.fixed_plies);
}

void board_prepare(struct board *board, const char *argument)
{
    struct condition line;
    struct fault fault;

    if (!*argument)
        open_board(board);
    else if (condition_read(history_now(&board->match.history), argument, strlen(argument), &line,
                            &fault) == STATUS_OK)
        keep_line(board->visit, &board->match, &line);
    else
        ui_refuse(board->ui, "%s", fault.text);
    board_count_lines(board);
}

void board_count_lines(struct board *board)
{
    struct preparing preparing = {.game = &board->match};

    if (club_may_prepare(&board->match, board_player(board)) == CLUB_OK)
        load(board->visit, &preparing);
    board->lines_kept = preparing.kept.count;
}

void board_add_lines_state(const struct board *board, struct buf *out)
{
    int64_t player = board_player(board);

    if (board->lines_kept > 0)
        buf_printf(out, "/if: %zu line%s kept. ", board->lines_kept,
                   text_plural((int64_t)board->lines_kept));
    else if (club_may_prepare(&board->match, player) == CLUB_OK && board->others_waiting == 0 &&
             game_call_for(&board->match.game, player) == CALL_NONE)
        buf_add_text(out, "/if prepares a reply. ");
}

void board_tell_answers(struct board *board, int ply)
{
    struct buf text = {0};

    club_add_answers(&text, &board->match.history, ply);
    if (text.len > 0 && !board_is_timed(board)) {
        /* In the panel a notice takes the place of the state. */
        if (!ui_scrolls(board->ui)) {
            buf_add_char(&text, ' ');
            board_add_state(board, &text);
        }
        ui_tell(board->ui, "%s", text_trim(text.data));
    }
    buf_free(&text);
}
