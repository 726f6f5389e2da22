/* The board screen: its state, its loop and its keys. */
#include "board.h"

#include "conditions.h"
#include "consultation.h"
#include "trial.h"
#include "zchess/base/bounds.h"

#include <stdlib.h>
#include <string.h>

const struct history *board_history(const struct board *board)
{
    return board->kind == BOARD_STORED ? &board->match.history : &board->record.history;
}

const struct position *board_position(const struct board *board)
{
    return history_position(board_history(board), board->ply);
}

int64_t board_player(const struct board *board)
{
    int64_t player = board->visit->player.id;

    return board->kind == BOARD_STORED && game_has_player(&board->match.game, player) ? player : 0;
}

bool board_is_live(const struct board *board)
{
    return board->kind == BOARD_PRACTICE ||
           (board->seated && board->match.game.status == GAME_ACTIVE);
}

void board_show_ply(struct board *board, int ply)
{
    int last = board_history(board)->plies;

    board->ply = bounded(ply, 0, last);
    board->picked = NO_SQUARE;
}

static void count_others_waiting(struct board *board)
{
    struct games waiting;

    board->others_waiting = 0;
    if (board_races(board))
        return;
    visit_ok(board->visit, club_waiting(board->visit->club, board->visit->player.id, &waiting));
    for (size_t i = 0; i < waiting.count; i++)
        board->others_waiting += waiting.rows[i].id != board->match.game.id;
    free(waiting.rows);
}

bool board_settle(struct board *board, enum club_result result)
{
    bool done = visit_ok(board->visit, result);

    board_show_ply(board, board->match.history.plies);
    board_read_clocks(board);
    board_load_talk(board);
    board_count_lines(board);
    count_others_waiting(board);
    return done;
}

struct whereabouts board_take_place(struct board *board)
{
    int64_t player = board_player(board) ? board_player(board) : board_member(board);

    if (player)
        board->bottom = game_side_of(&board->match.game, player);
    return visit_go(board->visit, (struct whereabouts){player ? DOING_PLAYING : DOING_WATCHING,
                                                       board->match.game.id});
}

void board_sit_down(struct board *board)
{
    board->seated = true;
    board_take_place(board);
}

/* A caller who is looking at an earlier position stays there, unless their clock now runs. */
void board_follow(struct board *board, const struct game *before)
{
    const struct game *now = &board->match.game;
    int picked = board->picked;
    bool hurried;

    if (game_moved_on(now, before) || now->clocks.state != before->clocks.state)
        board_read_clocks(board);
    hurried = board_races(board) && now->awaited == board_player(board);
    if (game_moved_on(now, before)) {
        board_show_ply(board, board->ply == before->ply || hurried ? now->ply : board->ply);
        ui_clear_notice(board->ui);
        if (hurried && picked != NO_SQUARE && board_holds_own_piece(board, picked))
            board->picked = picked;
    }
    board->reads_position &= now->ply == before->ply;
    if (before->status == GAME_OPEN && now->status == GAME_ACTIVE)
        board_take_place(board);
    board_count_lines(board);
    count_others_waiting(board);
}

static void refresh(struct board *board)
{
    struct club *club = board->visit->club;
    const struct game before = board->match.game;

    club_read_begin(club);
    if (visit_ok(board->visit, club_refresh_match(club, &board->match)))
        board_load_talk(board);
    club_read_end(club);
    board_follow(board, &before);
}

/* Does all that must come before a frame. */
static void catch_up(struct board *board, enum ui_event last_event)
{
    bool changed = board->changes_read != board->ui->changes;

    board->changes_read = board->ui->changes;
    if (board->kind != BOARD_STORED)
        return;
    if (changed)
        refresh(board);
    board_play_premove(board);
    if (last_event != UI_KEY)
        board_call_flag(board);
    board_tend_clocks(board);
}

static void draw(struct board *board)
{
    if (ui_reads(board->ui))
        board_draw_reader(board);
    else if (ui_scrolls(board->ui))
        board_draw_ascii(board);
    else
        board_draw_screen(board);
}

struct key board_ask(struct board *board, const struct question *question)
{
    const struct game asked = board->match.game;
    const struct game *game = &board->match.game;
    enum ui_event event = UI_KEY;
    bool outdated = false;
    struct key key = {0};

    board->question = question;
    do {
        if (board_is_timed(board))
            catch_up(board, event);
        outdated = game_moved_on(game, &asked) || game->draw_offer != asked.draw_offer ||
                   game->takeback_request != asked.takeback_request;
        if (outdated)
            break;
        draw(board);
    } while ((event = ui_wait(board->ui, &key)) != UI_KEY && !board->ui->leaving);
    board->question = NULL;
    return outdated || board->ui->leaving ? (struct key){.kind = KEY_ESCAPE} : key;
}

bool board_confirm(struct board *board, bool enter_agrees, const char *format, ...)
{
    struct buf text = {0};
    struct key key;
    va_list args;
    bool agreed;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    /* Any typing is an answer, or a move typed over the question would end in a confirming Enter.
     */
    do {
        key = board_ask(
            board,
            &(struct question){text.data, "Y or N?",
                               HINTS({"Y", enter_agrees ? "or Enter: yes" : "yes"}, {"N", "no"})});
        agreed = key_is(key, 'Y') || (enter_agrees && key.kind == KEY_ENTER) ||
                 (board->previewing && key_is_click(key, CLICK_SQUARE) &&
                  key.x == move_landing(board->preview));
    } while (!agreed && key.kind != KEY_CHAR && key.kind != KEY_ESCAPE &&
             key.kind != KEY_BACKSPACE && !key_is_click(key, CLICK_SQUARE));
    board->rest_of_answer = key_is(key, 'Y') ? "es" : key_is(key, 'N') ? "o" : NULL;
    if (key.kind == KEY_CHAR && key.rune < 0x80 &&
        strchr("abcdefghBKQRkqrOo012345678/", (int)key.rune))
        field_key(board->ui, &board->typed, key);
    buf_free(&text);
    return agreed;
}

static bool step(struct board *board, struct key key)
{
    bool arrows = !board_is_live(board);
    int ply = board->ply;

    if (key_is(key, ',') || key_is(key, '<') || key.kind == KEY_PAGE_UP ||
        key.kind == KEY_WHEEL_UP || (arrows && key.kind == KEY_LEFT))
        ply--;
    else if (key_is(key, '.') || key_is(key, '>') || key.kind == KEY_PAGE_DOWN ||
             key.kind == KEY_WHEEL_DOWN || (arrows && (key.kind == KEY_RIGHT || key_is(key, ' '))))
        ply++;
    else if (arrows && (key.kind == KEY_UP || key.kind == KEY_DOWN))
        ply += key.kind == KEY_UP ? -SIDE_COUNT : SIDE_COUNT;
    else if (key_is(key, '[') || key.kind == KEY_HOME)
        ply = 0;
    else if (key_is(key, ']') || key.kind == KEY_END)
        ply = board_history(board)->plies;
    else if (key_is_click(key, CLICK_PLY))
        ply = key.x;
    else
        return false;
    board_show_ply(board, ply);
    return true;
}

static void go_back(struct board *board)
{
    if (board->picked != NO_SQUARE)
        board->picked = NO_SQUARE;
    else if (board->premove.text[0])
        board->premove.text[0] = '\0';
    else
        board->done = true;
}

/* The keys that mean something only while nothing has been typed. */
static bool take_idle_key(struct board *board, struct key key)
{
    bool arrow =
        key.kind == KEY_UP || key.kind == KEY_DOWN || key.kind == KEY_LEFT || key.kind == KEY_RIGHT;

    if (step(board, key) ||
        (board->trial && board->trial->take_key && board->trial->take_key(board, key)))
        return true;
    if (key.kind == KEY_ESCAPE)
        go_back(board);
    else if (key_is(key, 'X'))
        board->done = true;
    else if (key_is(key, '?'))
        board_help(board);
    else if (key_is(key, 'M'))
        board_messages(board);
    else if (key_is(key, 'V'))
        board_notes(board);
    else if (key_is(key, 'T') && board->match.game.consultation)
        board_team_page(board, "");
    else if (arrow && !ui_scrolls(board->ui))
        board_move_cursor(board, key.kind);
    else if (key.kind != KEY_ENTER && !key_is(key, ' '))
        return false;
    else if (board->cursor != NO_SQUARE && board_is_live(board))
        board_choose_square(board, board->cursor);
    return true;
}

static void submit(struct board *board)
{
    char *typed = buf_take(&board->typed.text);
    const char *text = text_trim(typed);
    bool ends_answer = board->rest_of_answer && strcasecmp(text, board->rest_of_answer) == 0;

    board->rest_of_answer = NULL;
    field_set(&board->typed, "");
    board->cursor = NO_SQUARE;
    if (*text == '/')
        board_run_command(board, text + 1);
    else if (!ends_answer && !board_chat_submit(board, text))
        board_type_move(board, text, false);
    free(typed);
}

static void take_key(struct board *board, struct key key)
{
    if (!board->talk_was_cut)
        board_mark_messages(board);
    board->reads_position = false;
    if (key.kind == KEY_CLICK || key.kind == KEY_TAB)
        field_set(&board->typed, "");
    if (key.kind == KEY_TAB) {
        board_command_menu(board);
    } else if (key_is_click(key, CLICK_SQUARE)) {
        board->cursor = NO_SQUARE;
        board_choose_square(board, key.x);
    } else if (field_is_empty(&board->typed)) {
        if (!take_idle_key(board, key))
            field_key(board->ui, &board->typed, key);
    } else if (key.kind == KEY_ENTER) {
        submit(board);
    } else if (key.kind == KEY_ESCAPE) {
        field_set(&board->typed, "");
    } else {
        field_key(board->ui, &board->typed, key);
    }
}

/* A move that arrives in one piece needs no frame for each of its letters. */
static void draw_unless_outrun(struct board *board)
{
    struct ui *ui = board->ui;

    if (!ui_scrolls(ui) && !field_is_empty(&board->typed) && ui_has_key(ui))
        ui->typing = true;
    else
        draw(board);
}

void board_run(struct board *board)
{
    enum ui_event event = UI_KEY;

    while (!board->done && !board->next_game && !board->ui->leaving) {
        struct key key;

        catch_up(board, event);
        draw_unless_outrun(board);
        event = visit_wait_or_move_on(board->visit, &key, &board->next_game);
        if (event == UI_KEY)
            take_key(board, key);
    }
}
