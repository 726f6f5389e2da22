/* The board's frame for a screen reader. Each fact is a sentence on a line of its own, and only
 * lines that are new get spoken. */
#include "board.h"

#include "zchess/chess/words.h"

static void say(struct board *board, struct buf *sentence, const char *end)
{
    if (sentence->len > 0)
        page_text(board->ui, STYLE_PLAIN, "%s%s", sentence->data, end);
    buf_cut(sentence, 0);
}

static void say_player(struct board *board, enum side side, struct buf *text)
{
    const struct seat *seat = &board->match.game.seat[side];

    if (board->kind == BOARD_PRACTICE)
        return;
    buf_printf(text, "%s is %s", side_name(side),
               seat->player && seat->player == board_player(board) ? "you"
                                                                   : board_name(board, side));
    if (seat->rating_after)
        buf_printf(text, ", now rated %d, from %d", seat->rating_after, seat->rating);
    else if (seat->rating)
        buf_printf(text, ", rated %d", seat->rating);
    say(board, text, ".");
}

static void say_pieces(struct board *board, enum side side, struct buf *text)
{
    struct buf captures = {0};

    buf_printf(text, "%s has ", side_name(side));
    words_add_side(text, board_position(board), side);
    say(board, text, ".");
    board_add_captures(board, side, &captures);
    if (captures.len > 0)
        buf_printf(text, "%s %s", side_name(side), captures.data);
    say(board, text, ".");
    buf_free(&captures);
}

static void say_last_move(struct board *board, struct buf *text)
{
    const struct history *history = board_history(board);
    const struct position *before;

    if (board->ply == 0)
        return;
    before = history_position(history, board->ply - 1);
    buf_printf(text, "Move %d, %s: ", before->fullmove, side_name(before->turn));
    words_add_move(text, before, history_move(history, board->ply - 1));
    say(board, text, ".");
}

void board_draw_reader(struct board *board)
{
    struct hint hints[8];
    struct buf text = {0};

    board_add_title(board, &text);
    page_begin(board->ui, text.data);
    buf_cut(&text, 0);
    for (enum side side = WHITE; side <= BLACK; side++)
        say_player(board, side, &text);
    for (enum side side = WHITE; board->reads_position && side <= BLACK; side++)
        say_pieces(board, side, &text);
    board_add_opening(board, &text);
    say(board, &text, ".");
    say_last_move(board, &text);
    board_add_talk(board, &text);
    buf_add(&board->ui->body, buf_text(&text), text.len);
    buf_cut(&text, 0);
    board_add_deadline(board, &text);
    say(board, &text, ".");
    board_add_state(board, &text);
    say(board, &text, "");
    /* The label of a question names its keys, and the usual ones need not be heard again. */
    page_end(board->ui, board_prompt_label(board), board->question ? NULL : &board->typed,
             board_hints(board, hints));
    board->talk_was_cut = false;
    buf_free(&text);
}
