/* A game against the engine. */
#include "diagram.h"
#include "room.h"
#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/chess/typed.h"

#include <sodium.h>

enum {
    MOVE_ROWS = 8,
    SCROLLING_MOVE_ROWS = 3,
};

/* Depth and slips weaken any engine; the skill only one that has such an option. */
static const struct level levels[] = {
    {"First steps", {0, 1, 50}, 50}, {"Beginner", {0, 1, 50}, 20},
    {"Casual", {2, 3, 100}, 7},      {"Club player", {5, 5, 150}, 0},
    {"Strong", {9, 7, 250}, 0},      {"Expert", {13, 10, 400}, 0},
    {"Master", {17, 14, 700}, 0},    {"No mercy", {ENGINE_FULL_SKILL, 30, 1500}, 0},
};

struct play {
    struct room *room;
    struct view *view;
    struct bout *bout;
    struct history *history;
    struct buf typed;
    enum side bottom;
    int picked;
    bool stuck; /* the engine has failed, and is not asked again before a key */
};

static bool may_start_from(struct room *room, const struct position *start)
{
    struct records games;
    struct fault fault;
    bool known = records_in_progress(room->inplay, &games, &fault) == STATUS_OK;
    const struct record *near = known ? records_near(&games, start) : NULL;
    bool allowed = known && !near && legal_count(start) > 0;

    if (near)
        view_warn(&room->view, "That position belongs to game %lld, which is in progress.",
                  (long long)near->id);
    else if (!allowed)
        view_warn(&room->view, "%s", known ? "There is no move in that position." : fault.text);
    records_free(&games);
    return allowed;
}

/* NULL for going back. W and B change `*side` meanwhile. */
static const struct level *ask_level(struct view *view, enum side *side)
{
    struct key key;

    while (!view->gone) {
        char letter;

        view_clear(view);
        view_title(view, "Choose a level");
        for (size_t i = 0; i < COUNT_OF(levels); i++)
            view_choice(view, (char)('1' + i), "%s", levels[i].name);
        view_skip(view, 1);
        view_say(view, STYLE_STRONG, "You will play %s.", side_name(*side));
        view_foot(view, "Your choice:", NULL, "1-8 start|W play White|B play Black|X back");
        if (!view_wait(view, VIEW_FOR_EVER, &key))
            continue;
        letter = view_letter(key);
        if (letter == 'X')
            break;
        if (letter == 'W' || letter == 'B')
            *side = letter == 'W' ? WHITE : BLACK;
        if (letter >= '1' && letter < '1' + (int)COUNT_OF(levels))
            return &levels[letter - '1'];
    }
    return NULL;
}

bool bout_begin(struct room *room, const struct position *start)
{
    struct bout bout = {.side = start->turn, .record.result = "*"};

    if (!may_start_from(room, start) || !(bout.level = ask_level(&room->view, &bout.side)))
        return false;
    history_init(&bout.record.history, start);
    text_copy(bout.record.name[bout.side], NAME_BYTES, room->inplay->player);
    text_copy(bout.record.name[side_other(bout.side)], NAME_BYTES, bout.level->name);
    history_free(&room->bout.record.history);
    room->bout = bout;
    return true;
}

/* Sets the record's result, and returns how the game has ended, or NULL. A draw that could be
 * claimed is taken. */
static const char *settle(struct bout *bout)
{
    struct record *record = &bout->record;
    enum outcome outcome = history_outcome(&record->history);
    struct claims claims = history_claims(&record->history);
    enum side loser = bout->resigned ? bout->side : history_now(&record->history)->turn;
    const char *how = bout->resigned       ? "resignation"
                      : outcome            ? outcome_name(outcome)
                      : claims.threefold   ? "repetition"
                      : claims.fifty_moves ? "50 moves"
                                           : NULL;
    const char *result = how ? "1/2-1/2" : "*";

    if (bout->resigned || outcome == OUTCOME_CHECKMATE)
        result = loser == WHITE ? "0-1" : "1-0";
    text_copy(record->result, sizeof record->result, result);
    record->ended = how;
    return how;
}

static void draw_moves(const struct play *play)
{
    const struct history *history = play->history;
    int offset = history->start.turn == BLACK;
    int rows = (history->plies + offset + 1) / 2;
    int room = term_scrolls(play->view->kind) ? SCROLLING_MOVE_ROWS : MOVE_ROWS;

    for (int row = rows > room ? rows - room : 0; row < rows; row++) {
        int white = 2 * row - offset;

        view_say(play->view, row == rows - 1 ? STYLE_STRONG : STYLE_PLAIN, "%3d. %-8s%s",
                 history->start.fullmove + row, white >= 0 ? history_san(history, white) : "...",
                 white + 1 < history->plies ? history_san(history, white + 1) : "");
    }
    view_skip(play->view, 1);
}

static void say_last_moves(const struct play *play)
{
    const struct history *history = play->history;

    for (int i = history->plies > 2 ? history->plies - 2 : 0; i < history->plies; i++) {
        struct buf text = {0};

        diagram_add_move(play->view, history_position(history, i), history_move(history, i), &text);
        view_say(play->view, STYLE_PLAIN, "%s.", text.data);
        buf_free(&text);
    }
}

static bool engine_is_to_move(const struct play *play)
{
    return !play->bout->record.ended && history_now(play->history)->turn != play->bout->side;
}

static void draw(const struct play *play, const char *ending)
{
    const struct position *now = history_now(play->history);
    const struct record *record = &play->bout->record;
    struct diagram diagram = {play->history, play->history->plies, play->bottom, 0};
    struct view *view = play->view;

    if (play->picked != NO_SQUARE)
        diagram.marked = square_bit(play->picked) | legal_targets(now, play->picked);
    diagram_draw(view, &diagram);
    view_title(view, "Sparring, unrated");
    diagram_say_players(view, record->name);
    if (view->kind == TERM_READER)
        say_last_moves(play);
    else
        draw_moves(play);
    diagram_say(view, &diagram);
    if (ending)
        view_say(view, STYLE_KEY, "%s by %s.", record->result, ending);
    else if (engine_is_to_move(play))
        view_say(view, STYLE_QUIET, play->stuck ? "Enter tries again." : "Thinking...");
    else
        view_say(view, STYLE_KEY, position_in_check(now) ? "Check! Your move." : "Your move.");
    if (ending)
        view_foot(view, "Your choice:", NULL, "V analysis|U undo|X menu");
    else
        view_foot(view, "Move:", &play->typed, "U undo|T turn|V resign and review|X menu");
}

static void let_engine_move(struct play *play)
{
    const struct level *level = play->bout->level;
    struct evaluation evaluation;
    struct move_list legal;
    struct fault fault;

    /* A terminal that scrolls would print the board twice for each move. */
    if (!term_scrolls(play->view->kind))
        view_show(play->view);
    if ((int)randombytes_uniform(100) < level->slips) {
        legal_moves(history_now(play->history), &legal);
        history_push(play->history, legal.moves[randombytes_uniform((uint32_t)legal.count)]);
    } else if (engine_search(&play->room->engine, play->history, play->history->plies,
                             level->effort, &evaluation, &fault) == STATUS_OK) {
        history_push(play->history, evaluation.best);
    } else {
        view_warn(play->view, "%s", fault.text);
        play->stuck = true;
    }
}

static void try_move(struct play *play, const struct typed_move *typed)
{
    char why[TYPED_WORDS_BYTES];

    if (typed->result == TYPED_OK)
        history_push(play->history, typed->move);
    else
        view_warn(play->view, "%s", typed_explain(history_now(play->history), typed, why));
    play->picked = NO_SQUARE;
    buf_cut(&play->typed, 0);
}

/* A pawn that is clicked to the last rank becomes a queen. */
static void click_square(struct play *play, int square)
{
    const struct position *now = history_now(play->history);
    struct piece piece = position_piece_at(now, square);
    struct typed_move typed = {.result = TYPED_EMPTY_SQUARE};

    if (play->picked != NO_SQUARE &&
        typed_pick(now, play->picked, square, NO_PIECE, &typed) == TYPED_NEEDS_PROMOTION)
        typed_pick(now, play->picked, square, QUEEN, &typed);
    if (typed.result != TYPED_OK && piece.kind != NO_PIECE && piece.side == now->turn)
        play->picked = square == play->picked ? NO_SQUARE : square;
    else if (play->picked != NO_SQUARE)
        try_move(play, &typed);
}

static void undo(struct play *play)
{
    struct history *history = play->history;
    int plies = history_now(history)->turn == play->bout->side ? 2 : 1;

    play->picked = NO_SQUARE;
    if (play->bout->resigned)
        play->bout->resigned = false;
    else if (history->plies < plies)
        view_warn(play->view, "You have made no move.");
    else
        while (plies-- > 0)
            history_pop(history);
}

static void take_move_key(struct play *play, struct key key)
{
    struct typed_move typed;

    if (play->bout->record.ended || engine_is_to_move(play) ||
        view_edit(&play->typed, TYPED_INPUT_LIMIT, key))
        return;
    if (key.kind == KEY_CLICK)
        click_square(play, key.x);
    if (key.kind == KEY_ESCAPE)
        buf_cut(&play->typed, 0);
    if (key.kind == KEY_ENTER && play->typed.len > 0) {
        typed_read(history_now(play->history), play->typed.data, play->typed.len, &typed);
        try_move(play, &typed);
    }
}

bool bout_play(struct room *room)
{
    struct bout *bout = &room->bout;
    struct play play = {
        room, &room->view, bout, &bout->record.history, .bottom = bout->side, .picked = NO_SQUARE};
    char command = 0; /* no move starts with one of these letters */
    struct key key;

    while (!room->view.gone && command != 'X' && command != 'V') {
        draw(&play, settle(bout));
        if (engine_is_to_move(&play) && !play.stuck) {
            let_engine_move(&play);
        } else if (view_wait(play.view, VIEW_FOR_EVER, &key)) {
            command = (char)(play.typed.len == 0 ? view_letter(key) : 0);
            play.stuck = false;
            if (command == 'U')
                undo(&play);
            else if (command == 'T')
                play.bottom = side_other(play.bottom);
            else
                take_move_key(&play, key);
        }
    }
    bout->resigned |= command == 'V' && !bout->record.ended;
    settle(bout);
    buf_free(&play.typed);
    return command == 'V';
}
