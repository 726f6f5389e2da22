/* The analysis board's keys and commands. */
#include "analysis.h"

#include "conditions.h"
#include "live.h"
#include "zchess/base/memory.h"

static void save_line(struct board *board, const char *argument)
{
    int plies = board_history(board)->plies;

    if (!*argument)
        analysis_write(board, plies);
    else if (analysis_store(board, plies, argument))
        ui_tell(board->ui, "Saved in your notebook.");
}

static void forget(struct board *board, const char *argument)
{
    (void)argument;
    if (!analysis_entry(board, board->ply))
        ui_refuse(board->ui, "No entry ends at this position. L goes to one.");
    else if (board_confirm(board, false, "Remove this entry from your notebook?") &&
             analysis_store(board, board->ply, NULL))
        ui_tell(board->ui, "Removed.");
}

/* False if the caller would rather stay with the line. */
static bool offer_to_save(struct board *board)
{
    const struct question question = {"Save this line in your notebook?", "Y or N?",
                                      HINTS({"Y", "save"}, {"N", "drop it"}, {"Esc", "stay"})};
    struct key key = key_for_char('Y');

    if (!analysis_is_unsaved(board))
        return true;
    if (!board->next_game)
        key = board_ask(board, &question);
    if (key_is(key, 'Y') || key.kind == KEY_ENTER || board->ui->leaving)
        return analysis_store(board, board_history(board)->plies, "");
    return key_is(key, 'N');
}

static void list_entries(struct board *board, const char *argument)
{
    if (offer_to_save(board))
        analysis_list(board, argument);
}

static void back_to_game(struct board *board, const char *argument)
{
    const struct analysis *analysis = board->trial->context;

    (void)argument;
    if (offer_to_save(board))
        board_set_line(board, &analysis->match->history);
}

/* The one way from here to the game, so it takes a Y. */
static void make_conditional(struct board *board, const char *argument)
{
    const struct analysis *analysis = board->trial->context;

    (void)argument;
    if (board_confirm(board, false, "Have your moves of this line played in the real game?"))
        conditions_keep(board->visit, analysis->match, board_history(board));
}

/* The last is only for one who may prepare moves. */
static const struct board_command commands[] = {
    {"save", "keep this line in your notebook; /save TEXT adds a comment", 0, save_line},
    {"lines", "list your notebook for this game", 0, list_entries},
    {"forget", "remove the notebook's entry for this position", 0, forget},
    {"game", "set up the game's own moves again", 0, back_to_game},
    {"if", "keep this line as conditional moves in the real game", 0, make_conditional},
};

static bool take_key(struct board *board, struct key key)
{
    if (key_is(key, 'S'))
        save_line(board, "");
    else if (key_is(key, 'L'))
        list_entries(board, "");
    else if (key_is(key, 'V'))
        analysis_write(board, board->ply);
    else
        return false;
    return true;
}

static void add_state(const struct board *board, struct buf *out)
{
    const struct analysis *analysis = board->trial->context;
    const struct history *game = &analysis->match->history;

    if (board->ply <= lines_shared_plies(board_history(board), game))
        buf_add_text(out, " As in the game.");
    else
        buf_add_text(out, " Only tried, not played.");
}

void board_analyse(struct board *board, const char *argument)
{
    struct visit *visit = board->visit;
    struct analysis analysis = {.match = &board->match};
    char title[48];
    const struct trial trial = {
        .title = text_format(title, sizeof title, "ANALYSIS, game %lld",
                             (long long)board->match.game.id),
        .caption = "Private analysis",
        .commands = commands,
        .command_count =
            COUNT_OF(commands) - (club_may_prepare(&board->match, visit->player.id) != CLUB_OK),
        .hints = {{"S", "save"}, {"L", "lines"}},
        .take_key = take_key,
        .add_state = add_state,
        .add_talk = analysis_add_entries,
        .leaving = offer_to_save,
        .context = &analysis,
    };

    (void)argument;
    if (live_game(visit))
        ui_refuse(board->ui, "There is no analysis while you play a game on the clock.");
    else if (visit_ok(visit, club_notebook(visit->club, &board->match, visit->player.id,
                                           &analysis.notebook)))
        board_open_trial(board, &trial, &board->match.history, board->ply);
    notebook_free(&analysis.notebook);
    board_count_lines(board);
}
