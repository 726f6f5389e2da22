/* The board's slash commands. The table also makes Tab's menu and the help. */
#include "board.h"

#include "analysis.h"
#include "conditions.h"
#include "consultation.h"
#include "trial.h"
#include "zchess/base/embedded.h"
#include "zchess/base/memory.h"
#include "zchess/club/pairing.h"

#include <assert.h>
#include <string.h>

/* Where a command applies. */
enum {
    IN_PLAY = 1 << 0,  /* the caller's own game, under way */
    IS_ASKED = 1 << 1, /* a challenge or an offer awaits the caller's answer */
    MAY_JOIN = 1 << 2,
    OWN_OFFER = 1 << 3,
    IN_PRACTICE = 1 << 4,
    IN_A_GAME = 1 << 5, /* anywhere but the practice board */
    IS_STORED = 1 << 6,
    IN_READER = 1 << 7,
    ANYWHERE = 1 << 8,
    MAY_ABORT = 1 << 9,
    MAY_REMATCH = 1 << 10,
    HEARS_CLOCKS = 1 << 11,
    MAY_EXPLORE = 1 << 12,
    MAY_SET_UP = 1 << 13,
    MAY_PREPARE = 1 << 14,
    MAY_ANALYSE = 1 << 15,
    HAS_TEAMS = 1 << 16,
    IN_TEAM = 1 << 17, /* as a member, with the game under way */
};

static const struct board_command commands[] = {
    {"join", "take this game", MAY_JOIN, board_join},
    {"withdraw", "cancel the game that you offered", OWN_OFFER, board_withdraw},
    {"abort", "call off the game, unrated", MAY_ABORT, board_abort},
    {"rematch", "play again with the colours swapped", MAY_REMATCH, board_rematch},
    {"draw", "offer a draw, or accept one", IN_PLAY, board_offer_draw},
    {"resign", "give up the game", IN_PLAY, board_resign},
    {"takeback", "ask to take back your last move, or allow a take-back", IN_PLAY, board_take_back},
    {"takeback", "undo the last move", IN_PRACTICE, board_undo},
    {"claim", "claim a draw by repetition or 50 moves; /claim MOVE moves and claims", IN_PLAY,
     board_claim},
    {"decline", "turn down the challenge, the take-back or the draw", IS_ASKED, board_decline},
    {"if", "prepare secret replies; /if MOVE REPLY... keeps a line at once", MAY_PREPARE,
     board_prepare},
    {"close", "play the move with most votes", IN_TEAM, board_close_vote},
    {"unvote", "take back your votes", IN_TEAM, board_unvote},
    {"draw", "vote to offer, accept or claim a draw", IN_TEAM, board_vote_draw},
    {"resign", "vote to give up the game", IN_TEAM, board_vote_resign},
    {"teams", "see the teams and your team's votes; invite or leave", HAS_TEAMS, board_team_page},
    {"analyse", "try moves in private, and keep them in your notebook", MAY_ANALYSE, board_analyse},
    {"new", "start again from the usual position", MAY_SET_UP, board_start_again},
    {"flip", "see the board from the other side", ANYWHERE, board_flip},
    {"next", "go to the next game that waits for you", IS_STORED, board_next_game},
    {"pgn", "show the game as PGN", ANYWHERE, board_show_pgn},
    {"fen", "show the position as FEN; on the practice board, /fen FEN sets one up", ANYWHERE,
     board_show_or_set_fen},
    {"practice", "try moves from this position on the practice board", IN_A_GAME, board_practise},
    {"explore", "see what was played here from this position", MAY_EXPLORE, board_explore},
    {"board", "say where every piece stands", IN_READER, board_say_position},
    {"moves", "say every move so far", IN_READER, board_say_moves},
    {"time", "say what the clocks show", HEARS_CLOCKS, board_say_time},
};

struct offered {
    const struct board_command *rows[COUNT_OF((struct command_menu){0}.names)];
    size_t count;
};

static unsigned situation(const struct board *board)
{
    const struct game *game = &board->match.game;
    int64_t player = board->visit->player.id;
    enum game_call call = game_call_for(game, player);
    unsigned where = ANYWHERE | (ui_reads(board->ui) ? IN_READER : 0) |
                     (board->kind == BOARD_PRACTICE ? IN_PRACTICE : IN_A_GAME);

    if (!board_is_timed(board) || !board_player(board) || game_has_ended(game))
        where |= MAY_EXPLORE;
    if (board->kind == BOARD_PRACTICE && !board->trial)
        where |= MAY_SET_UP;
    if (board->kind != BOARD_STORED)
        return where;
    where |= IS_STORED;
    if (game->status == GAME_ACTIVE && board_player(board))
        where |= IN_PLAY;
    if (club_may_analyse(game, player))
        where |= MAY_ANALYSE;
    if (game->consultation)
        where |= HAS_TEAMS | (game->status == GAME_ACTIVE && board_member(board) ? IN_TEAM : 0);
    else if (call != CALL_NONE && call != CALL_MOVE)
        where |= IS_ASKED;
    if (game->status == GAME_OPEN && game->creator == player)
        where |= OWN_OFFER;
    if (club_seat_free(game, player) == CLUB_OK)
        where |= MAY_JOIN;
    if (club_may_prepare(&board->match, player) == CLUB_OK)
        where |= MAY_PREPARE;
    if (game_may_abort(game, player))
        where |= MAY_ABORT;
    if (board_may_rematch(board))
        where |= MAY_REMATCH;
    if (board_is_timed(board) && ui_reads(board->ui))
        where |= HEARS_CLOCKS;
    return where;
}

static void offer(struct offered *offered, const struct board_command *command)
{
    assert(offered->count < COUNT_OF(offered->rows));
    offered->rows[offered->count++] = command;
}

static struct offered commands_here(const struct board *board)
{
    unsigned where = situation(board);
    struct offered offered = {0};

    for (size_t i = 0; board->trial && i < board->trial->command_count; i++)
        offer(&offered, &board->trial->commands[i]);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (commands[i].where & where)
            offer(&offered, &commands[i]);
    }
    return offered;
}

void board_run_command(struct board *board, const char *text)
{
    size_t len = strcspn(text, " ");
    struct offered offered = commands_here(board);
    const struct board_command *found = NULL;
    bool exists = false;
    int fits = 0;

    for (size_t i = 0; i < COUNT_OF(commands); i++)
        exists |= strncasecmp(commands[i].name, text, len) == 0;
    /* Any beginning that fits one command will do. */
    for (size_t i = 0; i < offered.count; i++) {
        if (strncasecmp(offered.rows[i]->name, text, len) == 0) {
            found = offered.rows[i];
            fits++;
        }
    }
    if (len == 0)
        board_command_menu(board);
    else if (fits == 1)
        found->run(board, text + len + strspn(text + len, " "));
    else if (fits > 1)
        ui_refuse(board->ui, "That fits several commands. Tab lists them.");
    else
        ui_refuse(board->ui, "%s Tab lists the commands.",
                  exists ? "That cannot be done here." : "No such command.");
}

static void list_commands(const struct board *board, struct pager *pager)
{
    struct offered offered = commands_here(board);

    for (size_t i = 0; i < offered.count; i++)
        pager_add(pager, STYLE_PLAIN, ui_reads(board->ui) ? "/%s: %s." : "/%-9s\t%s",
                  offered.rows[i]->name, offered.rows[i]->help);
}

/* A scrolling terminal has no selection to move, so there the commands are only listed. */
static void print_commands(struct board *board, const struct command_menu *menu)
{
    struct buf names = {0};

    for (int i = 0; i < menu->count; i++)
        buf_printf(&names, "%s/%s", i > 0 ? ", " : "", menu->names[i]);
    ui_tell(board->ui, "Type one of: %s.", buf_text(&names));
    buf_free(&names);
}

/* Moves the selection. True when the key chooses it. */
static bool take_menu_key(struct command_menu *menu, struct key key)
{
    if (key.kind == KEY_UP || key.kind == KEY_BACK_TAB || key.kind == KEY_WHEEL_UP)
        menu->selected = (menu->selected + menu->count - 1) % menu->count;
    if (key.kind == KEY_DOWN || key.kind == KEY_TAB || key.kind == KEY_WHEEL_DOWN)
        menu->selected = (menu->selected + 1) % menu->count;
    if (key_is_click(key, CLICK_ROW))
        menu->selected = key.x;
    for (int i = 1; i <= menu->count; i++) {
        if (key_is(key, menu->names[(menu->selected + i) % menu->count][0])) {
            menu->selected = (menu->selected + i) % menu->count;
            break;
        }
    }
    return key.kind == KEY_ENTER || key_is_click(key, CLICK_ROW);
}

void board_command_menu(struct board *board)
{
    struct offered offered = commands_here(board);
    struct command_menu menu = {0};
    bool chosen = false;
    struct key key;

    for (size_t i = 0; i < offered.count; i++)
        menu.names[menu.count++] = offered.rows[i]->name;
    if (ui_scrolls(board->ui) || menu.count == 0) {
        print_commands(board, &menu);
        return;
    }
    board->menu = &menu;
    do {
        key = board_ask(board, &(struct question){offered.rows[menu.selected]->help, "Command?",
                                                  HINTS({"Enter", "do it"}, {"Esc", "back"})});
        chosen = take_menu_key(&menu, key);
    } while (!chosen && !key_is_back(key) && !key_is(key, '/') && key.kind != KEY_CLICK);
    board->menu = NULL;
    if (chosen)
        offered.rows[menu.selected]->run(board, "");
    if (key_is(key, '/'))
        field_set(&board->typed, "/");
}

void board_help(struct board *board)
{
    struct pager pager = {.title = "Help for the board"};

    pager_add_document(&pager, embedded_find("setup/screens/board-help.txt")->text);
    pager_add_gap(&pager);
    pager_add(&pager, STYLE_HEADING, "Commands here");
    list_commands(board, &pager);
    pager_run(board->ui, &pager);
    pager_free(&pager);
}
