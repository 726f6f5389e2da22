/* The explorer: what was played from a position and how it scored, a move at a time. */
#include "archive.h"
#include "ask.h"
#include "list.h"
#include "pieces.h"
#include "zchess/chess/score.h"
#include "zchess/chess/typed.h"
#include "zchess/chess/words.h"
#include "zchess/club/archive_words.h"
#include "zchess/club/openings.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_PLIES = 10,
    SQUARE_CELLS = 3,
    DIAGRAM_CELLS = 2 + 8 * SQUARE_CELLS,
    TABLE_CELLS = 48,
    MOVE_CHARS = 32,
};

struct explorer {
    struct visit *visit;
    struct history line;
    struct exploration found;
    int diagram_row;
};

static size_t count_moves(void *context)
{
    return ((const struct explorer *)context)->found.count;
}

static void add_line(const struct history *line, struct buf *out)
{
    int first = line->plies > SHOWN_PLIES ? line->plies - SHOWN_PLIES : 0;

    buf_add_text(out, line->plies == 0 ? "The start" : first > 0 ? "After ... " : "After ");
    history_add_moves(out, line, first, true);
    buf_printf(out, ", with %s to move.", side_name(history_now(line)->turn));
}

static void intro(void *context)
{
    struct explorer *explorer = context;
    struct ui *ui = explorer->visit->ui;
    struct buf text = {0};

    add_line(&explorer->line, &text);
    page_text(ui, STYLE_STRONG, "%s", text.data);
    buf_cut(&text, 0);
    opening_add_title(&text,
                      club_opening(explorer->visit->club, &explorer->line, explorer->line.plies));
    if (text.len > 0)
        page_row(ui, STYLE_QUIET, text.data, false, NULL);
    buf_cut(&text, 0);
    tally_add_sentence(&text, &explorer->found.all);
    page_text(ui, STYLE_PLAIN, "%s", text.data);
    page_gap(ui);
    explorer->diagram_row = ui->row;
    buf_free(&text);
}

static void draw_diagram(void *context)
{
    const struct explorer *explorer = context;
    struct ui *ui = explorer->visit->ui;
    int left = PAGE_MARGIN + TABLE_CELLS + 2;
    int top = explorer->diagram_row;

    if (ui_scrolls(ui) || page_width(ui) < TABLE_CELLS + DIAGRAM_CELLS)
        return;
    screen_fill(&ui->screen, (struct area){left - 2, top, ui->screen.width, ui->row - top}, ' ',
                STYLE_PLAIN);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        struct piece piece = position_piece_at(history_now(&explorer->line), square);
        struct square_colours colours = square_colours(ui, square_is_light(square), SQUARE_PLAIN);
        struct style style = STYLE(colours.piece[piece.side == BLACK], colours.paper);
        int x = left + SQUARE_CELLS * square_file(square);
        int y = top + 7 - square_rank(square);

        screen_fill(&ui->screen, (struct area){x, y, SQUARE_CELLS, 1}, ' ', style);
        if (piece.kind != NO_PIECE)
            screen_put(&ui->screen, x + 1, y, (uint32_t)piece_fen_letter(piece), style);
        screen_put(&ui->screen, left - 1, y, (uint32_t)square_name(square)[1], STYLE_QUIET);
        screen_put(&ui->screen, x + 1, top + 8, (uint32_t)square_name(square)[0], STYLE_QUIET);
    }
}

static void header(void *context, struct buf *out)
{
    (void)context;
    buf_add_text(out, "  #  " TALLY_HEADING);
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct explorer *explorer = context;
    const struct position *position = history_now(&explorer->line);
    const struct tally *tally = &explorer->found.moves[index];
    char san[SAN_BYTES];

    if (ui_reads(explorer->visit->ui)) {
        buf_printf(out, "%zu: ", index + 1);
        words_add_move(out, position, tally->move);
        buf_add_text(out, ". ");
        tally_add_sentence(out, tally);
    } else {
        buf_printf(out, "%3zu  ", index + 1);
        tally_add_row(out, san_write(position, tally->move, san), tally);
    }
    return STYLE_PLAIN;
}

static void ask_move(struct explorer *explorer)
{
    static const struct backdrop backdrop = {"Explorer", "Any legal move, played here or not.",
                                             NULL, NULL};
    const struct position *position = history_now(&explorer->line);
    struct ui *ui = explorer->visit->ui;
    struct field field = {.limit = MOVE_CHARS};
    struct typed_move typed;
    char why[TYPED_WORDS_BYTES];

    while (ask_text(ui, &backdrop, "Move:", &field) && !field_is_empty(&field)) {
        if (typed_read(position, field_text(&field), field.text.len, &typed) == TYPED_OK) {
            history_push(&explorer->line, typed.move);
            break;
        }
        ui_refuse(ui, "%s", typed_explain(position, &typed, why));
        field_set(&field, "");
    }
    field_free(&field);
}

/* False when the caller leaves. */
static bool step(struct explorer *explorer)
{
    struct visit *visit = explorer->visit;
    struct history *line = &explorer->line;
    struct list list = {.title = "Explorer",
                        .empty = "No game goes on from here.",
                        .choose = "play",
                        .label = "Number:",
                        .extra = {{"U", "undo"}, {"M", "other move"}, {"G", "games"}},
                        .context = explorer,
                        .load = count_moves,
                        .intro = intro,
                        .outro = draw_diagram,
                        .header = header,
                        .row = row};
    enum list_outcome outcome = list_run(visit->ui, &list);

    if (outcome == LIST_BACK)
        return false;
    if (outcome == LIST_CHOSEN)
        history_push(line, explorer->found.moves[list.selected].move);
    else if (list.key == 'M')
        ask_move(explorer);
    else if (list.key == 'G')
        found_games_screen(visit, "Games with this position",
                           (struct search){.position = history_now(line)});
    else if (line->plies > 0)
        history_pop(line);
    return true;
}

void explorer_screen(struct visit *visit, const struct history *from, int plies)
{
    struct explorer explorer = {.visit = visit};
    bool staying = true;

    history_init(&explorer.line, from ? &from->start : NULL);
    for (int i = 0; from && i < plies; i++)
        history_push(&explorer.line, history_move(from, i));
    while (staying) {
        staying = visit_ok(visit, club_explore(visit->club, &visit->player,
                                               history_now(&explorer.line), &explorer.found)) &&
                  step(&explorer);
        free(explorer.found.moves);
    }
    history_free(&explorer.line);
}
