/* Messages and notes on the board, and the pages where they are read and written. */
#include "board.h"

#include "consultation.h"
#include "trial.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/club/talk.h"

enum {
    REMARK_PARAGRAPHS = 3
}; /* heading, text, gap */

static bool is_unread(const struct board *board, const struct remark *message)
{
    return !message->seen && message->author != board_player(board);
}

static void take_comments(struct board *board)
{
    const struct pgn_game *record = &board->record;

    board->notes.rows = memory_new(record->comment_count, sizeof *board->notes.rows);
    board->notes.count = record->comment_count;
    for (size_t i = 0; i < record->comment_count; i++)
        board->notes.rows[i] = (struct remark){.ply = record->comments[i].ply,
                                               .author_name = memory_copy_text(""),
                                               .text = memory_copy_text(record->comments[i].text)};
}

void board_load_talk(struct board *board)
{
    struct visit *visit = board->visit;

    remarks_free(&board->notes);
    remarks_free(&board->messages);
    if (board->kind != BOARD_STORED) {
        take_comments(board);
        return;
    }
    visit_ok(visit,
             club_notes_for(visit->club, &board->match.game, visit->player.id, &board->notes));
    if (board_player(board))
        visit_ok(visit, club_messages(visit->club, &board->match.game, board_player(board),
                                      &board->messages));
    board_team_load(board);
    board_chat_load(board);
    /* Where only changes are printed, a message must not take the place of one with the same words.
     */
    if (board->first_new_message && ui_scrolls(board->ui))
        return;
    for (size_t i = 0; i < board->messages.count; i++) {
        if (is_unread(board, &board->messages.rows[i])) {
            board->first_new_message = board->messages.rows[i].id;
            break;
        }
    }
}

void board_mark_messages(struct board *board)
{
    int64_t last = 0;

    /* A write would hold up the keys of a move. */
    if (game_is_timed(&board->match.game) && board->match.game.status == GAME_ACTIVE)
        return;
    for (size_t i = 0; i < board->messages.count; i++) {
        if (is_unread(board, &board->messages.rows[i]))
            last = board->messages.rows[i].id;
        board->messages.rows[i].seen = true;
    }
    if (last)
        visit_ok(board->visit, club_mark_messages(board->visit->club, board->match.game.id,
                                                  board_player(board), last));
}

static bool is_new(const struct board *board, const struct remark *message)
{
    return board->first_new_message && message->id >= board->first_new_message &&
           message->author != board_player(board) && !game_is_timed(&board->match.game);
}

void board_add_talk(const struct board *board, struct buf *out)
{
    if (board->trial && board->trial->add_talk)
        board->trial->add_talk(board, out);
    for (size_t i = 0; i < board->messages.count; i++) {
        const struct remark *message = &board->messages.rows[i];

        if (is_new(board, message) &&
            (is_unread(board, message) || board->ply == board->match.game.ply))
            buf_printf(out, "%s says: %s\n", message->author_name, message->text);
    }
    for (size_t i = 0; i < board->notes.count; i++) {
        const struct remark *note = &board->notes.rows[i];

        if (note->ply == board->ply)
            buf_printf(out, "%s%s%s\n", note->author_name, note->author ? " notes: " : "",
                       note->text);
    }
}

static void add_move_before(const struct board *board, int ply, struct buf *out)
{
    const struct history *history = board_history(board);

    san_add_numbered(out, history_position(history, ply - 1), history_move(history, ply - 1));
}

static void add_remark(struct pager *pager, const struct board *board, const struct remark *remark)
{
    const struct history *history = board_history(board);
    struct buf heading = {0};
    char when[TIME_BYTES];

    if (remark->author)
        buf_printf(&heading, "%s, %s, ", remark->author_name,
                   clock_format(remark->at, CLOCK_SHORT, when));
    if (remark->ply > 0 && remark->ply <= history->plies) {
        buf_add_text(&heading, "after ");
        add_move_before(board, remark->ply, &heading);
    } else {
        buf_add_text(&heading, remark->ply == 0 ? "at the start" : "just now");
    }
    pager_add(pager, STYLE_HEADING, "%s:", heading.data);
    pager_add(pager, remark->author == board->visit->player.id ? STYLE_PLAIN : STYLE_STRONG, "%s",
              remark->text);
    pager_add_gap(pager);
    buf_free(&heading);
}

static void add_messages(struct pager *pager, const struct board *board)
{
    for (size_t i = 0; i < board->messages.count; i++) {
        if (!board->first_new_message || board->messages.rows[i].id <= board->first_new_message)
            pager->start = pager->count;
        add_remark(pager, board, &board->messages.rows[i]);
    }
    if (pager->count == 0)
        pager_add(pager, STYLE_PLAIN, "No messages yet. Only %s will see what you write.",
                  game_opponent(&board->match.game, board_player(board))->name);
}

static bool refill_messages(struct pager *pager)
{
    struct board *board = pager->context;
    size_t shown = board->messages.count;

    board_load_talk(board);
    if (board->messages.count == shown)
        return false;
    pager_free(pager);
    add_messages(pager, board);
    pager->start = shown * REMARK_PARAGRAPHS;
    return true;
}

void board_messages(struct board *board)
{
    struct visit *visit = board->visit;
    struct field field = {.limit = REMARK_CHARS};
    struct pager pager = {.verb = "send",
                          .label = "Message:",
                          .field = &field,
                          .refill = refill_messages,
                          .context = board};
    const struct seat *opponent = game_opponent(&board->match.game, board_player(board));
    char title[NAME_BYTES + 32];

    if (board_member(board)) {
        board_team_talk(board);
        return;
    }
    if (board_chat_begin(board))
        return;
    if (!board_player(board) || !opponent->player) {
        ui_refuse(board->ui, "Messages go between the two players of a game.");
        return;
    }
    pager.title = text_format(title, sizeof title, "Messages with %s", opponent->name);
    add_messages(&pager, board);
    /* A refusal leaves the text in the field, to be tried again. */
    while (pager_run(board->ui, &pager)) {
        if (visit_ok(visit, club_send_message(visit->club, &board->match, visit->player.id,
                                              field_text(&field)))) {
            ui_tell(board->ui, "Message sent.");
            break;
        }
    }
    if (!board->ui->leaving)
        board_mark_messages(board);
    board->first_new_message = 0;
    board_settle(board, CLUB_OK);
    pager_free(&pager);
    field_free(&field);
}

static void add_watchers_talk(struct pager *pager, const struct chat *talk)
{
    struct buf line = {0};

    if (talk->count > 0)
        pager_add(pager, STYLE_HEADING, "What the watchers said:");
    for (size_t i = 0; i < talk->count; i++) {
        buf_cut(&line, 0);
        chat_add_line(&line, &talk->rows[i]);
        pager_add(pager, STYLE_TALK, "%s", line.data);
    }
    if (talk->count > 0)
        pager_add_gap(pager);
    buf_free(&line);
}

void board_notes(struct board *board)
{
    struct visit *visit = board->visit;
    struct field field = {.limit = REMARK_CHARS};
    struct pager pager = {
        .title = "Notes", .verb = "save", .field = board->kind == BOARD_STORED ? &field : NULL};
    struct buf label = {0};
    int ply = board->ply;

    if (board->kind == BOARD_PRACTICE) {
        ui_refuse(board->ui, "The practice board keeps no notes.");
        return;
    }
    buf_add_text(&label, ply > 0 ? "Note on " : "Note");
    if (ply > 0)
        add_move_before(board, ply, &label);
    buf_add_char(&label, ':');
    pager.label = label.data;
    for (size_t i = board->notes.count; i-- > 0;) {
        if (board->notes.rows[i].ply == ply)
            pager.start = i * REMARK_PARAGRAPHS;
    }
    for (size_t i = 0; i < board->notes.count; i++)
        add_remark(&pager, board, &board->notes.rows[i]);
    add_watchers_talk(&pager, &board->chat.watchers);
    if (pager.field)
        pager_add(&pager, STYLE_QUIET, "%sEveryone on this BBS can read a note, the players %s.",
                  board->notes.count > 0 ? "" : "No notes yet. ",
                  game_is_timed(&board->match.game) ? "once the game is over" : "too");
    while (pager_run(board->ui, &pager)) {
        if (visit_ok(visit, club_add_note(visit->club, &board->match, visit->player.id, ply,
                                          field_text(&field)))) {
            ui_tell(board->ui, "Note saved.");
            break;
        }
    }
    board_load_talk(board);
    board_show_ply(board, ply);
    buf_free(&label);
    pager_free(&pager);
    field_free(&field);
}
