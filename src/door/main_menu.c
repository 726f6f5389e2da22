/* The main menu: the games that wait, new telegrams, and everything else there is to do. */
#include "addons.h"
#include "archive.h"
#include "download.h"
#include "game_words.h"
#include "lobby.h"
#include "look_screens.h"
#include "menu_item.h"
#include "postal.h"
#include "screens.h"
#include "tourney_screens.h"
#include "zchess/base/bounds.h"
#include "zchess/base/memory.h"
#include "zchess/club/talk.h"

#include <stdlib.h>

#define TITLE "ZCHESS main menu"

enum {
    WAITING_LEAST_ROWS = 4,
    WAITING_MOST_ROWS = 9
};

static void practice(struct visit *visit)
{
    board_open_practice(visit, NULL, 0);
}

static bool in_tournament(const struct visit *visit)
{
    return visit->section.kind == SECTION_TOURNAMENT;
}

static void join(struct visit *visit)
{
    if (in_tournament(visit))
        tourney_entry_screen(visit);
    else
        join_screen(visit);
}

static void leave(struct visit *visit)
{
    goodbye_show(visit);
    if (!visit->ui->leaving)
        visit->ui->leaving = LEAVING_BY_CHOICE;
}

static const struct choice {
    char key;
    const char *label;
    const char *help;
    void (*run)(struct visit *visit);
} choices[] = {
    {'P', "Play next game", "open the game that has waited longest for you", board_open_waiting},
    {'N', "New game, challenge", "offer a game to anyone, or challenge a player", new_game_screen},
    {'J', "Join a game", "take an open game, answer a challenge, or enter a tournament", join},
    {'W', "Who's on, lobby", "real-time games, chat, and who else is here", lobby_screen},
    {'G', "My games", "all your games, in every section", my_games_screen},
    {'V', "View any game", "watch or step through a game, and add notes", all_games_screen},
    {'R', "Ratings", "the rating list, and each player's record", ratings_screen},
    {'S', "Switch section", "choose where you start, join and view games", sections_screen},
    {'T', "Telegrams", "what the door has told you about your games", telegrams_screen},
    {'L', "Leave of absence", "stop your time in correspondence games for some days", leave_screen},
    {'B', "Practice board", "move both sides; nothing is rated or saved", practice},
    {'C', "Classic games", "famous games to step through", classics_screen},
    {'A', "Archive, openings", "search the games, and explore what was played from a position",
     archive_screen},
    {'D', "Downloads", "games as PGN, and the RIP icons", downloads_screen},
    {'O', "Other places", "the sysop's add-ons, such as the sparring room", addons_screen},
    {'K', "Cross table", "in a tournament section, its standings and rounds", tourney_table_screen},
    {'M', "Manage tournament", "for the sysop and the section's directors", tourney_manage_screen},
    {'&', "Options", "display, screen reader, board size, colours, notices, password",
     options_screen},
    {'?', "Help", "this text", help_screen},
    {'X', "Exit", "leave the door", leave},
};

void main_menu_add_help(struct buf *out)
{
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        buf_printf(out, "%c \t%s: %s.\n", choices[i].key, choices[i].label, choices[i].help);
}

struct front_page {
    struct visit *visit;
    struct menu_item items[COUNT_OF(choices)];
    const struct choice *offered[COUNT_OF(choices)]; /* one for each item */
    struct menu menu;
    struct games games; /* unfinished: first those that wait for the player, then the rest */
    size_t waiting;
    struct remarks telegrams; /* not yet seen */
    size_t waiting_shown;
    size_t telegrams_shown;
    bool own_menu;     /* the sysop's picture has the place of the keys */
    struct buf status; /* for a terminal with no status line */
};

static size_t others_here(const struct visit *visit)
{
    struct presences callers = club_callers(visit->club);
    size_t others = 0;

    for (size_t i = 0; i < callers.count; i++)
        others += callers.rows[i].player != visit->player.id;
    free(callers.rows);
    return others;
}

static int64_t count_for(const struct front_page *front, char key)
{
    struct visit *visit = front->visit;
    const struct game_filter offers = {.section = visit->section.name,
                                       .joinable_by = visit->player.id};
    int64_t count = 0;

    if (key == 'J')
        visit_ok(visit, club_count_games(visit->club, &offers, &count));
    else if (key == 'G')
        count = (int64_t)front->games.count;
    /* Where the terminal scrolls, everyone who came or went would print the menu again. */
    else if (key == 'W' && !ui_scrolls(visit->ui))
        count = (int64_t)others_here(visit);
    return count;
}

static bool is_for_tournaments(struct key key)
{
    return key_is(key, 'K') || key_is(key, 'M');
}

static void offer_choices(struct front_page *front)
{
    bool tournament = in_tournament(front->visit);

    front->menu.count = 0;
    for (const struct choice *choice = choices; choice < choices + COUNT_OF(choices); choice++) {
        const char *label =
            tournament && choice->key == 'J' ? "Join the tournament" : choice->label;
        int64_t count = count_for(front, choice->key);

        if (!tournament && is_for_tournaments(key_for_char(choice->key)))
            continue;
        front->offered[front->menu.count] = choice;
        front->items[front->menu.count++] =
            count > 0 ? menu_item(choice->key, "%s (%lld)", label, (long long)count)
                      : menu_item(choice->key, "%s", label);
    }
}

static void load(struct front_page *front)
{
    struct visit *visit = front->visit;
    int64_t player = visit->player.id;

    free(front->games.rows);
    remarks_free(&front->telegrams);
    club_read_begin(visit->club);
    visit_ok(visit, club_unfinished(visit->club, player, &front->games));
    front->waiting = games_put_calls_first(&front->games, player);
    visit_ok(visit, club_telegrams(visit->club, player, false, &front->telegrams));
    offer_choices(front);
    club_read_end(visit->club);
}

/* On a narrow screen the state gives way to the time left. */
static void add_columns(const struct ui *ui, const struct game *game, const char *opponent,
                        const char *state, const char *left, struct buf *row)
{
    bool wide = page_width(ui) > 75;
    char end[64];
    int room;

    text_format(end, sizeof end, " game %-*lld %s", wide ? 6 : 4, (long long)game->id, left);
    screen_add_fitted(row, opponent, wide ? 24 : 12);
    room = page_width(ui) - text_width(row->data) - 1 - text_width(end);
    buf_printf(row, " %-*.*s%s", wide ? 21 : 14, room > 14 ? room : 14, state, end);
}

/* `key` is the digit that opens the game, or a blank. */
static void draw_game(const struct visit *visit, const struct game *game, char key)
{
    const char *opponent = game_caller(game, visit->player.id)->name;
    enum game_call call = game_call_for(game, visit->player.id);
    struct key click = key_for_char(key);
    struct ui *ui = visit->ui;
    struct buf state = {0};
    struct buf left = {0};
    struct buf row = {0};

    game_add_state(game, visit->player.id, &state);
    if (call == CALL_NONE || game_awaits(game, visit->player.id))
        game_add_time_left(visit, game, &left);
    if (ui_reads(ui)) {
        buf_printf(&row, "%c: %s %s in game %lld%s%s.", key, opponent, club_call_words(call),
                   (long long)game->id, left.len ? ", " : "", buf_text(&left));
    } else {
        buf_printf(&row, "%c ", key);
        add_columns(ui, game, *opponent ? opponent : "-", state.data, buf_text(&left), &row);
    }
    page_row(ui, call == CALL_NONE ? STYLE_PLAIN : STYLE_STRONG, row.data, false, &click);
    if (!ui_scrolls(ui))
        screen_put(&ui->screen, PAGE_MARGIN, ui->row - 1, click.rune, STYLE_KEY);
    buf_free(&row);
    buf_free(&left);
    buf_free(&state);
}

/* The games that wait for someone else, in whatever room is left. */
static void draw_other_games(struct front_page *front, int rows)
{
    const struct visit *visit = front->visit;

    if (rows < 1 || front->games.count <= front->waiting)
        return;
    page_heading(visit->ui, "Your other games");
    for (size_t i = front->waiting; i < front->games.count && rows > 0; i++, rows--)
        draw_game(visit, &front->games.rows[i], ' ');
}

static void draw_waiting(struct front_page *front, int rows)
{
    struct ui *ui = front->visit->ui;
    size_t count = front->waiting;

    front->waiting_shown = count < (size_t)rows ? count : (size_t)rows;
    if (count == 0) {
        page_heading(ui, "No game is waiting for you");
        page_text(ui, STYLE_PLAIN, "%s",
                  in_tournament(front->visit)
                      ? "J enters the tournament, and K shows its cross table."
                      : "Start one with N or join one with J, or try B and C meanwhile.");
    } else {
        page_heading(ui, "%zu game%s waiting for you%s", count, count == 1 ? " is" : "s are",
                     count > front->waiting_shown ? "; G lists them all" : "");
    }
    for (size_t i = 0; i < front->waiting_shown; i++)
        draw_game(front->visit, &front->games.rows[i], (char)('1' + i));
    page_gap(ui);
}

/* Shows those that fit whole, the oldest first. */
static void draw_telegrams(struct front_page *front, int rows)
{
    struct ui *ui = front->visit->ui;
    const struct remarks *telegrams = &front->telegrams;

    front->telegrams_shown = 0;
    while (front->telegrams_shown < telegrams->count &&
           (rows -= page_text_rows(telegrams->rows[front->telegrams_shown].text, page_width(ui))) >=
               0)
        front->telegrams_shown++;
    if (telegrams->count == 0)
        return;
    page_heading(ui, "%zu new telegram%s%s", telegrams->count,
                 text_plural((int64_t)telegrams->count),
                 front->telegrams_shown < telegrams->count ? "; T reads them all" : "");
    for (size_t i = 0; i < front->telegrams_shown; i++)
        page_text(ui, STYLE_TALK, "%s", telegrams->rows[i].text);
    page_gap(ui);
}

/* What fits under the sysop's picture. The keys tell of the rest. */
static void finish_own_menu(struct front_page *front)
{
    struct ui *ui = front->visit->ui;
    int rows = ui_scrolls(ui) ? WAITING_MOST_ROWS + 1 : page_rows_left(ui);
    char games[48];
    char telegrams[48];

    front->waiting_shown = front->telegrams_shown = 0;
    if (rows > 1)
        draw_waiting(front, rows > WAITING_MOST_ROWS ? WAITING_MOST_ROWS : rows - 1);
    if (page_rows_left(ui) > 0)
        draw_telegrams(front, page_rows_left(ui) - 1);
    text_format(games, sizeof games, "play (%zu waiting)", front->waiting);
    text_format(telegrams, sizeof telegrams, "telegrams (%zu new)", front->telegrams.count);
    page_end(ui, "Your choice:", NULL,
             HINTS({"P", games}, {"T", telegrams}, {"?", "help"}, {"X", "exit"}));
}

static void draw(struct front_page *front)
{
    struct ui *ui = front->visit->ui;
    int foot; /* the menu keeps its place, whatever stands above it */
    int rows;

    front->own_menu = own_screen_draw(front->visit, OWN_MENU, TITLE, 2);
    if (front->own_menu && !ui_reads(ui)) {
        finish_own_menu(front);
        return;
    }
    if (!front->own_menu)
        page_begin(ui, TITLE);
    if (ui_scrolls(ui)) {
        page_text(ui, STYLE_PLAIN, "%s. Section %s.", buf_text(&front->status),
                  front->visit->section.name);
        page_gap(ui);
    }
    front->menu.columns = page_width(ui) > 70 ? 3 : 2;
    foot =
        ui->row + (page_rows_left(ui) < 24 ? page_rows_left(ui) : 24) - menu_rows(&front->menu) - 1;
    rows = foot - ui->row - 2;
    if (front->telegrams.count > 0)
        rows = rows - 3 < WAITING_LEAST_ROWS ? rows - 3 : WAITING_LEAST_ROWS;
    draw_waiting(front, bounded(rows, 1, WAITING_MOST_ROWS));
    draw_telegrams(front, foot - ui->row - 2);
    if (!ui_scrolls(ui)) {
        draw_other_games(front, foot - ui->row - 2);
        ui->row = foot;
        page_heading(ui, "Menu");
    }
    menu_draw(ui, &front->menu);
    page_end(ui, "Your choice:", NULL,
             front->waiting > 0
                 ? HINTS({"Arrows", "and Enter, or a key"}, {"1-9", "that game"}, {"X", "exit"})
                 : HINTS({"Arrows", "and Enter, or a key"}, {"X", "exit"}));
}

/* True if the caller went to another screen. */
static bool take_key(struct front_page *front, struct key key)
{
    struct visit *visit = front->visit;
    bool unseen = front->own_menu && key.kind != KEY_CHAR; /* a selection would be */
    int chosen = unseen ? MENU_NOTHING : menu_key(visit->ui, &front->menu, key);
    size_t game = key.kind == KEY_CHAR ? key.rune - '1' : SIZE_MAX;

    if (chosen == MENU_NOTHING && game >= front->waiting_shown) {
        if (is_for_tournaments(key))
            ui_refuse(visit->ui, "That key works in a tournament section. S switches section.");
        else if (key.kind == KEY_CHAR && key.rune != ' ')
            ui_refuse(visit->ui, "That key is not on the menu. ? gives help.");
        return false;
    }
    if (front->telegrams_shown > 0 &&
        (chosen == MENU_NOTHING || front->offered[chosen]->run != telegrams_screen))
        visit_ok(visit, club_mark_telegrams(visit->club, visit->player.id,
                                            front->telegrams.rows[front->telegrams_shown - 1].id));
    if (chosen == MENU_NOTHING)
        board_open_game(visit, front->games.rows[game].id, BOARD_TO_PLAY);
    else
        front->offered[chosen]->run(visit);
    front->menu.selected = 0;
    return true;
}

void main_menu(struct visit *visit)
{
    struct front_page front = {.visit = visit};
    bool arriving = true;
    bool stale = true;

    front.menu = (struct menu){front.items, 0, 3, 0};
    while (!visit->ui->leaving) {
        size_t telegrams = front.telegrams.count;
        enum ui_event event;
        struct key key;

        if (arriving) {
            buf_cut(&front.status, 0);
            page_add_status(visit->ui, &front.status);
        }
        if (stale)
            load(&front);
        /* A telegram that has just come outdates the word on what the caller last did. */
        if (!arriving && front.telegrams.count > telegrams)
            ui_clear_notice(visit->ui);
        draw(&front);
        event = ui_wait(visit->ui, &key);
        arriving = event == UI_KEY && take_key(&front, key);
        stale = arriving || event == UI_CHANGED;
    }
    free(front.games.rows);
    remarks_free(&front.telegrams);
    buf_free(&front.status);
}
