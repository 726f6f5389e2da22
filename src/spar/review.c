/* A game that has ended: the engine's verdict on each move, as a report and on the board. */
#include "diagram.h"
#include "room.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"

#include <stdlib.h>

enum {
    DEPTH = 16,
    MOST_PLIES = 1000,
    PROGRESS_CELLS = 30,
    REPORT_HALF = 4,
    PANEL_HALF = 3,
    REPORT_FOOT_ROWS = 3,
};

static const struct {
    const char *mark, *name, *plural;
} flaws[FLAWS] = {
    [FLAW_NONE] = {"", "", ""},
    [FLAW_INACCURACY] = {"?!", "inaccuracy", "inaccuracies"},
    [FLAW_MISTAKE] = {"?", "mistake", "mistakes"},
    [FLAW_BLUNDER] = {"??", "blunder", "blunders"},
};

struct review {
    struct room *room;
    struct view *view;
    const struct record *record;
    const struct history *history;
    struct verdict *verdicts; /* one for each position */
    struct records in_progress;
    struct diagram diagram;
    bool on_board; /* else at the report */
};

static void draw_title(const struct review *review, const char *what)
{
    if (review->record->id)
        view_title(review->view, "%s game %lld", what, (long long)review->record->id);
    else
        view_title(review->view, "%s your bout", what);
}

/* Where the terminal scrolls, the prompt grows by a dot at a time. */
static void draw_progress(const struct review *review, int ply)
{
    struct view *view = review->view;
    int done = ply * PROGRESS_CELLS / (review->history->plies + 1);
    struct buf dots = {0};

    view_clear(view);
    draw_title(review, "Analysing");
    view_say(view, STYLE_PLAIN, "%s is going through the moves.", review->room->engine.name);
    for (int i = 0; i < PROGRESS_CELLS; i++) {
        if (!term_scrolls(view->kind))
            screen_put(&view->screen, view->pen.x + i, view->pen.y + 1, i < done ? u'█' : u'░',
                       STYLE_QUIET);
        else if (i < done && view->kind == TERM_ASCII)
            buf_add_char(&dots, '.');
    }
    view_foot(view, "Please wait", term_scrolls(view->kind) ? &dots : NULL, "X stop");
    buf_free(&dots);
}

static enum status evaluate(struct review *review, int ply, struct fault *fault)
{
    const struct position *position = history_position(review->history, ply);
    struct evaluation *evaluation = &review->verdicts[ply].evaluation;
    struct effort effort = {ENGINE_FULL_SKILL, DEPTH, review->room->think_ms};

    if (legal_count(position) > 0)
        return engine_search(&review->room->engine, review->history, ply, effort, evaluation,
                             fault);
    *evaluation = (struct evaluation){.mate = position_in_check(position),
                                      .winner = side_other(position->turn)};
    return STATUS_OK;
}

/* From the end, so that the engine remembers what each position led to. */
static bool analyse(struct review *review)
{
    const struct history *history = review->history;
    struct verdict *verdicts = review->verdicts;
    struct fault fault;
    struct key key;

    for (int ply = history->plies; ply >= 0; ply--) {
        draw_progress(review, history->plies - ply);
        if ((view_wait(review->view, 0, &key) && view_letter(key) == 'X') || review->view->gone)
            return false;
        if (evaluate(review, ply, &fault) != STATUS_OK) {
            view_warn(review->view, "%s", fault.text);
            return false;
        }
        if (ply < history->plies)
            verdicts[ply + 1].flaw =
                evaluation_judge(history_position(history, ply)->turn, history_move(history, ply),
                                 &verdicts[ply].evaluation, &verdicts[ply + 1].evaluation);
    }
    return true;
}

/* Whether a better move is shown for the one that led to `ply`. */
static bool has_advice(const struct review *review, int ply)
{
    return review->verdicts[ply].flaw != FLAW_NONE &&
           !records_near(&review->in_progress, history_position(review->history, ply - 1));
}

static void say_move(const struct review *review, int ply, const char *between)
{
    const struct position *before = history_position(review->history, ply - 1);
    const struct verdict *verdict = &review->verdicts[ply];
    struct view *view = review->view;
    char words[EVALUATION_BYTES];
    struct buf text = {0};

    diagram_add_move(view, before, history_move(review->history, ply - 1), &text);
    buf_add_text(&text, view->kind == TERM_READER ? "," : flaws[verdict->flaw].mark);
    if (verdict->flaw != FLAW_NONE)
        buf_printf(&text, " %s", flaws[verdict->flaw].name);
    buf_printf(&text, "%s(%s)", between, evaluation_words(&verdict->evaluation, words));
    if (has_advice(review, ply)) {
        buf_printf(&text, "%sBest was ", between);
        diagram_add_move(view, before, verdict[-1].evaluation.best, &text);
    }
    view_say(view, flaw_style(verdict->flaw), "%s", text.data);
    buf_free(&text);
}

static void say_tally(const struct review *review, enum side side)
{
    int counts[FLAWS] = {0};
    struct buf text = {0};

    for (int ply = 1; ply <= review->history->plies; ply++)
        counts[review->verdicts[ply].flaw] += history_position(review->history, ply)->turn != side;
    for (enum flaw flaw = FLAW_BLUNDER; flaw > FLAW_NONE; flaw--)
        buf_printf(&text, "%d %s%s", counts[flaw],
                   counts[flaw] == 1 ? flaws[flaw].name : flaws[flaw].plural,
                   flaw > FLAW_INACCURACY ? ", " : ".");
    view_say(review->view, STYLE_STRONG, "%s, %s: %s", side_name(side), review->record->name[side],
             text.data);
    buf_free(&text);
}

/* The next ply in that direction with a flaw of at least `least`, or 0. */
static int find_flaw(const struct review *review, int ply, int step, enum flaw least)
{
    while ((ply += step) > 0 && ply <= review->history->plies) {
        if (review->verdicts[ply].flaw >= least)
            return ply;
    }
    return 0;
}

static void draw_report(const struct review *review)
{
    struct view *view = review->view;
    int ply = find_flaw(review, 0, 1, FLAW_MISTAKE);

    view_clear(view);
    draw_title(review, "Analysis of");
    say_tally(review, WHITE);
    say_tally(review, BLACK);
    if (view->kind != TERM_READER) {
        view_skip(view, 1);
        graph_draw(view, review->history, review->verdicts, REPORT_HALF, -1);
        view_say(view, STYLE_QUIET, "Result %s. White leads above the line. X blunder, ? mistake.",
                 review->record->result);
    }
    for (; ply && view->pen.height > REPORT_FOOT_ROWS;
         ply = find_flaw(review, ply, 1, FLAW_MISTAKE))
        say_move(review, ply, "  ");
    if (ply)
        view_say(view, STYLE_PLAIN, "There are more. N goes through them all.");
    view_foot(view, "Your choice:", NULL, "B board|N next flaw|X back");
}

static void draw_board(struct review *review)
{
    struct view *view = review->view;
    struct diagram *diagram = &review->diagram;
    int ply = diagram->ply;

    diagram->marked =
        has_advice(review, ply) ? diagram_squares_of(review->verdicts[ply - 1].evaluation.best) : 0;
    diagram_draw(view, diagram);
    draw_title(review, "Analysis of");
    if (!term_scrolls(view->kind))
        diagram_say_players(view, review->record->name);
    graph_draw(view, review->history, review->verdicts, PANEL_HALF, ply);
    if (ply > 0)
        say_move(review, ply, "\n");
    else
        view_say(view, STYLE_STRONG, "The start");
    diagram_say(view, diagram);
    view_foot(view, "Your choice:", NULL,
              "< back|> on|N next flaw|P previous|G graph|T turn|S spar|X leave");
}

/* Where the key leads on the board, or -1. */
static int ply_for_key(const struct review *review, struct key key)
{
    int ply = review->diagram.ply;
    char letter = view_letter(key);

    if (letter == 'N' || letter == 'P') {
        int found = find_flaw(review, ply, letter == 'N' ? 1 : -1, FLAW_INACCURACY);

        if (!found)
            view_warn(review->view, "No %s flaw.", letter == 'N' ? "later" : "earlier");
        return found ? found : ply;
    }
    if (key.kind == KEY_CLICK && key.rune == CLICK_ON_PLY)
        return key.x;
    if (key.kind == KEY_HOME || key.kind == KEY_END)
        return key.kind == KEY_HOME ? 0 : review->history->plies;
    if (letter == 'B' || (key.kind == KEY_ENTER && !review->on_board))
        return ply;
    if (key.kind == KEY_LEFT || key.kind == KEY_UP || letter == '<' || letter == ',')
        return ply - (ply > 0);
    if (key.kind == KEY_RIGHT || key.kind == KEY_DOWN || key.kind == KEY_ENTER || letter == '>' ||
        letter == '.' || letter == ' ')
        return ply + (ply < review->history->plies);
    return -1;
}

static bool browse(struct review *review)
{
    struct diagram *diagram = &review->diagram;
    struct key key;

    while (!review->view->gone) {
        int ply;

        if (review->on_board)
            draw_board(review);
        else
            draw_report(review);
        if (!view_wait(review->view, VIEW_FOR_EVER, &key))
            continue;
        if (view_letter(key) == 'X')
            break;
        if (view_letter(key) == 'S' && review->on_board &&
            bout_begin(review->room, history_position(review->history, diagram->ply)))
            return true;
        if (view_letter(key) == 'T')
            diagram->bottom = side_other(diagram->bottom);
        ply = ply_for_key(review, key);
        diagram->ply = ply >= 0 ? ply : diagram->ply;
        review->on_board = ply >= 0 || (review->on_board && view_letter(key) != 'G');
    }
    return false;
}

bool review_game(struct room *room, const struct record *record, enum side bottom)
{
    struct review review = {.room = room,
                            .view = &room->view,
                            .record = record,
                            .history = &record->history,
                            .diagram = {.history = &record->history, .bottom = bottom}};
    int plies = record->history.plies;
    struct fault fault;
    bool spars = false;

    if (!record->ended) {
        view_warn(review.view, "Game %lld is in progress, so it cannot be analysed.",
                  (long long)record->id);
    } else if (plies == 0 || plies > MOST_PLIES) {
        view_warn(review.view, "Only a game of 1 to %d moves can be analysed.", MOST_PLIES / 2);
    } else if (records_in_progress(room->inplay, &review.in_progress, &fault) != STATUS_OK) {
        view_warn(review.view, "%s", fault.text);
    } else {
        review.verdicts = memory_new((size_t)plies + 1, sizeof *review.verdicts);
        spars = analyse(&review) && browse(&review);
    }
    free(review.verdicts);
    records_free(&review.in_progress);
    return spars;
}
