/* The sparring room's menu. */
#include "room.h"

#include "diagram.h"
#include "zchess/chess/fen.h"

#include <string.h>

enum {
    LISTED_GAMES = 12,
    NUMBER_DIGITS = 12,
};

/* A bout may lead to its analysis, and that to another bout. */
static void spar(struct room *room)
{
    while (bout_play(room) && review_game(room, &room->bout.record, room->bout.side))
        continue;
}

/* Shows the frame and takes one key. True at Enter; `*back` is set by Esc, or X with nothing typed.
 */
static bool take_answer(struct view *view, struct buf *typed, size_t limit, bool *back)
{
    struct key key;
    bool pressed = view_wait(view, VIEW_FOR_EVER, &key);

    *back = view->gone ||
            (pressed && view_letter(key) == 'X' && (typed->len == 0 || key.kind == KEY_ESCAPE));
    return pressed && !*back && !view_edit(typed, limit, key) && key.kind == KEY_ENTER;
}

static bool begin_from_fen(struct room *room)
{
    struct view *view = &room->view;
    struct buf typed = {0};
    bool begun = false;

    for (bool back = false; !back && !begun;) {
        struct position start;
        struct fault fault;

        view_clear(view);
        view_title(view, "Spar from a position");
        view_say(view, STYLE_PLAIN,
                 "Type or paste a FEN. It must not be from a game that is in progress here.");
        view_foot(view, "FEN:", &typed, "Enter go on|X back");
        if (!take_answer(view, &typed, FEN_INPUT_LIMIT, &back))
            continue;
        if (fen_read(buf_text(&typed), typed.len, false, &start, &fault) == STATUS_OK)
            begun = bout_begin(room, &start);
        else
            view_warn(view, "%s", fault.text);
        buf_cut(&typed, 0);
    }
    buf_free(&typed);
    return begun;
}

static bool review_number(struct room *room, int64_t id)
{
    struct records found;
    struct fault fault;
    bool spars = false;

    if (records_of_game(room->inplay, id, &found, &fault) == STATUS_OK)
        spars = review_game(room, found.rows,
                            strcmp(found.rows->name[BLACK], room->inplay->player) ? WHITE : BLACK);
    else
        view_warn(&room->view, "%s", fault.text);
    records_free(&found);
    return spars;
}

static void draw_games(struct view *view, const struct records *games, int64_t usual,
                       const struct buf *typed)
{
    view_clear(view);
    view_title(view, "Analyse a finished game");
    for (size_t i = games->count; i-- > 0;) {
        const struct record *game = &games->rows[i];
        int moves = (game->history.plies + 1) / 2;

        view_say(view, game->id == usual ? STYLE_STRONG : STYLE_PLAIN,
                 "%6lld  %-7s  %s - %s, %d move%s", (long long)game->id, game->result,
                 game->name[WHITE], game->name[BLACK], moves, text_plural(moves));
    }
    if (games->count == 0)
        view_say(view, STYLE_PLAIN, "You have finished no game yet.");
    view_skip(view, 1);
    view_say(view, STYLE_QUIET, "Type the number of any finished game, yours or not.");
    if (usual)
        view_say(view, STYLE_QUIET, "Enter alone takes game %lld.", (long long)usual);
    view_foot(view, "Game number:", typed, "Enter analyse|X back");
}

/* The caller's current game if it is among them, else the latest. */
static int64_t usual_game(const struct room *room, const struct records *games)
{
    for (size_t i = 0; i < games->count; i++) {
        if (games->rows[i].id == room->inplay->game || i + 1 == games->count)
            return games->rows[i].id;
    }
    return 0;
}

static bool choose_game(struct room *room)
{
    struct view *view = &room->view;
    struct buf typed = {0};
    struct records games;
    struct fault fault;
    bool back = records_finished(room->inplay, LISTED_GAMES, &games, &fault) != STATUS_OK;
    bool spars = false;

    if (back)
        view_warn(view, "%s", fault.text);
    while (!back && !spars) {
        int64_t id = usual_game(room, &games);

        draw_games(view, &games, id, &typed);
        if (!take_answer(view, &typed, NUMBER_DIGITS, &back))
            continue;
        if ((typed.len == 0 || text_to_number(typed.data, &id)) && id > 0)
            spars = review_number(room, id);
        else
            view_warn(view, "Type a game's number.");
        buf_cut(&typed, 0);
    }
    buf_free(&typed);
    records_free(&games);
    return spars;
}

static void draw_menu(struct room *room)
{
    struct view *view = &room->view;

    view_clear(view);
    view_title(view, "Sparring room");
    diagram_draw_banner(view);
    view_say(view, STYLE_PLAIN,
             "Welcome, %s. Your partner here is %s. Nothing is rated or saved, and no game in "
             "progress is analysed.",
             room->inplay->player, room->engine.name);
    view_skip(view, 1);
    if (room->bout.level)
        view_choice(view, 'C', "Go back to your bout against %s", room->bout.level->name);
    view_choice(view, 'P', "Play the computer");
    view_choice(view, 'F', "Play it from a position, given as FEN");
    view_choice(view, 'A', "Analyse a finished game");
    view_choice(view, 'X', "Return to ZCHESS");
    view_foot(view, "Your choice:", NULL, "X return");
}

void room_menu(struct room *room)
{
    const struct position usual = position_start();
    struct key key;

    while (!room->view.gone) {
        char letter;

        draw_menu(room);
        if (!view_wait(&room->view, VIEW_FOR_EVER, &key))
            continue;
        letter = view_letter(key);
        if (letter == 'X')
            break;
        if ((letter == 'C' && room->bout.level) || (letter == 'P' && bout_begin(room, &usual)) ||
            (letter == 'F' && begin_from_fen(room)) || (letter == 'A' && choose_game(room)))
            spar(room);
    }
    history_free(&room->bout.record.history);
}
