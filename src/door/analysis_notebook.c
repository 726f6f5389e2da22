/* Reading and writing the notebook from the analysis board. */
#include "analysis.h"

#include "list.h"
#include "zchess/chess/words.h"

enum {
    PLIES_BESIDE_BOARD = 4,
    PLIES_IN_A_ROW = 6,
};

static struct analysis *analysis_of(const struct board *board)
{
    return board->trial->context;
}

static bool passes_through(const struct board *board, const struct notebook_entry *entry, int plies)
{
    return lines_shared_plies(&entry->line, board_history(board)) >= plies;
}

const struct notebook_entry *analysis_entry(const struct board *board, int plies)
{
    const struct notebook *notebook = &analysis_of(board)->notebook;

    for (size_t i = 0; i < notebook->count; i++) {
        if (notebook->rows[i].line.plies == plies &&
            passes_through(board, &notebook->rows[i], plies))
            return &notebook->rows[i];
    }
    return NULL;
}

bool analysis_is_unsaved(const struct board *board)
{
    const struct analysis *analysis = analysis_of(board);
    const struct history *line = board_history(board);

    for (size_t i = 0; i < analysis->notebook.count; i++) {
        if (passes_through(board, &analysis->notebook.rows[i], line->plies))
            return false;
    }
    return lines_shared_plies(line, &analysis->match->history) < line->plies;
}

bool analysis_store(struct board *board, int plies, const char *text)
{
    struct analysis *analysis = analysis_of(board);
    struct visit *visit = board->visit;

    if (!visit_ok(visit, club_write_notebook(visit->club, analysis->match, visit->player.id,
                                             board_history(board), plies, text)))
        return false;
    notebook_free(&analysis->notebook);
    return visit_ok(
        visit, club_notebook(visit->club, analysis->match, visit->player.id, &analysis->notebook));
}

/* At most `most` of the moves from ply `from` to ply `to`. */
static void add_moves(const struct board *board, const struct history *line, int from, int to,
                      int most, struct buf *out)
{
    for (int i = from; i < to && i < from + most; i++) {
        const struct position *before = history_position(line, i);

        if (i > from)
            buf_add_text(out, ui_reads(board->ui) ? ", " : " ");
        if (ui_reads(board->ui))
            words_add_move(out, before, history_move(line, i));
        else if (i == from || before->turn == WHITE)
            san_add_numbered(out, before, history_move(line, i));
        else
            buf_add_text(out, history_san(line, i));
    }
    if (to > from + most)
        buf_printf(out, " and %d more", to - from - most);
}

/* The moves after the line leaves the game, or else its place in the game. */
static void add_place(const struct board *board, const struct history *line, int plies, int most,
                      struct buf *out)
{
    int shared = lines_shared_plies(line, &analysis_of(board)->match->history);

    if (plies == 0) {
        buf_add_text(out, "At the start");
    } else if (plies <= shared) {
        buf_add_text(out, "In the game after ");
        add_moves(board, line, plies - 1, plies, 1, out);
    } else {
        if (ui_reads(board->ui))
            buf_printf(out, "From move %d, ", history_position(line, shared)->fullmove);
        add_moves(board, line, shared, plies, most, out);
    }
}

void analysis_write(struct board *board, int plies)
{
    const struct notebook_entry *entry = analysis_entry(board, plies);
    struct field field = {.limit = REMARK_CHARS};
    struct buf text = {0};

    add_place(board, board_history(board), plies, PLIES_IN_A_ROW * 4, &text);
    buf_add_text(&text, ".\nOnly you see your notebook. The comment may be empty.");
    field_set(&field, entry ? entry->text : "");
    while (ask_text(board->ui, &(struct backdrop){.title = "Notebook", .text = text.data},
                    "Comment:", &field)) {
        if (analysis_store(board, plies, field_text(&field))) {
            ui_tell(board->ui, "Saved in your notebook.");
            break;
        }
    }
    buf_free(&text);
    field_free(&field);
}

void analysis_add_entries(const struct board *board, struct buf *out)
{
    const struct analysis *analysis = analysis_of(board);
    const struct notebook_entry *here = analysis_entry(board, board->ply);

    if (here && *here->text)
        buf_printf(out, "You wrote: %s\n", here->text);
    for (size_t i = 0; i < analysis->notebook.count; i++) {
        const struct notebook_entry *entry = &analysis->notebook.rows[i];

        if (entry->line.plies <= board->ply || !passes_through(board, entry, board->ply) ||
            lines_shared_plies(&entry->line, &analysis->match->history) > board->ply)
            continue;
        buf_add_text(out, "Saved: ");
        add_moves(board, &entry->line, board->ply, entry->line.plies, PLIES_BESIDE_BOARD, out);
        buf_add_text(out, ui_reads(board->ui) ? ".\n" : "\n");
    }
}

static size_t count_entries(void *context)
{
    return analysis_of(context)->notebook.count;
}

static struct style entry_row(void *context, size_t index, struct buf *out)
{
    const struct board *board = context;
    const struct notebook_entry *entry = &analysis_of(board)->notebook.rows[index];

    buf_printf(out, ui_reads(board->ui) ? "%zu: " : "%3zu  ", index + 1);
    add_place(board, &entry->line, entry->line.plies, PLIES_IN_A_ROW, out);
    if (*entry->text)
        buf_printf(out, ": %s", entry->text);
    return STYLE_PLAIN;
}

void analysis_list(struct board *board, const char *argument)
{
    struct list list = {.title = "Your notebook",
                        .empty =
                            "Nothing yet. On the board, S saves a line and V writes on a position.",
                        .choose = "set it up",
                        .label = "Number:",
                        .context = board,
                        .load = count_entries,
                        .row = entry_row};

    (void)argument;
    if (list_run(board->ui, &list) == LIST_CHOSEN)
        board_set_line(board, &analysis_of(board)->notebook.rows[list.selected].line);
}
