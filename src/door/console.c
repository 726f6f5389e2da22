#include "zchess/door/console.h"

#include "console_acts.h"
#include "look.h"
#include "overview.h"
#include "screens.h"
#include "zchess/club/clocks.h"

#include <stdlib.h>

enum {
    CHAT_ROWS = 5, /* with its heading */
};

struct console {
    struct visit *visit;
    struct overview view;
    unsigned changes_read;
};

static int timed_first(const void *a, const void *b)
{
    const struct game *one = a;
    const struct game *other = b;

    if (game_is_timed(one) != game_is_timed(other))
        return game_is_timed(one) ? -1 : 1;
    return one->id < other->id ? -1 : 1;
}

enum club_result console_games(struct club *club, struct games *out)
{
    const struct game_filter active = {.statuses = GAME_STATUS_BIT(GAME_ACTIVE)};
    enum club_result result = club_settle_clocks(club, NULL, false, NULL);

    *out = (struct games){0};
    if (result == CLUB_OK)
        result = club_games(club, &active, out);
    if (out->count > 1)
        qsort(out->rows, out->count, sizeof *out->rows, timed_first);
    return result;
}

static void load(struct console *console)
{
    struct visit *visit = console->visit;

    console->changes_read = visit->ui->changes;
    callers_load(&console->view.callers);
    free(console->view.rows.games.rows);
    visit_ok(visit, console_games(visit->club, &console->view.rows.games));
    overview_settle(&console->view);
}

/* It reads for itself, so that it stays live under a question too. */
static void draw_panes(void *context)
{
    struct console *console = context;
    struct ui *ui = console->visit->ui;

    if (console->changes_read != ui->changes)
        load(console);
    text_format(
        ui->corner, sizeof ui->corner, "%zu caller%s, %zu game%s in play",
        console->view.callers.here.count, text_plural((int64_t)console->view.callers.here.count),
        console->view.rows.games.count, text_plural((int64_t)console->view.rows.games.count));
    page_begin(ui, "ZCHESS console");
    panes_draw(ui, console->view.panes, page_width(ui) * 11 / 20, page_rows_left(ui) - CHAT_ROWS);
    lobby_chat_draw(ui, &console->view.chat, "Lobby chat");
}

/* The one who is chosen, else one from a list. */
static bool take_caller(struct console *console, const char *title, struct presence *out)
{
    const struct presence *chosen = overview_caller(&console->view);

    if (!chosen)
        return callers_pick(console->visit, title, out);
    *out = *chosen;
    return true;
}

/* The one that is typed or chosen, else the chosen caller's. 0, with a notice, for none. */
static int64_t take_game(struct console *console)
{
    int64_t game = game_number_take(&console->view.number, &console->view.panes[GAMES_PANE]);
    const struct presence *chosen = overview_caller(&console->view);

    if (!game && chosen)
        game = chosen->game;
    if (!game)
        ui_refuse(console->visit->ui, "First choose a game, or type its number.");
    return game;
}

static void edit_player(struct console *console)
{
    struct player player;
    const struct presence *chosen = overview_caller(&console->view);

    if (chosen)
        console_edit_player(console->visit, chosen->player);
    else if (player_ask(console->visit, "Edit a player", &player))
        console_edit_player(console->visit, player.id);
}

/* False for a key that is not one of these. */
static bool take_command(struct console *console, struct key key)
{
    const struct backdrop under = {.draw = draw_panes, .context = console};
    struct visit *visit = console->visit;
    struct presence caller;
    int64_t game;

    if (key.kind == KEY_ENTER) {
        if ((game = take_game(console)) != 0)
            board_open_game(visit, game, BOARD_TO_VIEW);
    } else if (key_is(key, 'A')) {
        if ((game = take_game(console)) != 0)
            console_adjudicate(visit, game);
    } else if (key_is(key, 'B')) {
        console_broadcast(visit, &under);
    } else if (key_is(key, 'M')) {
        if (take_caller(console, "Message to a caller", &caller))
            console_tell(visit, &under, &caller);
    } else if (key_is(key, 'D')) {
        if (take_caller(console, "Disconnect a caller", &caller))
            console_disconnect(visit, &under, &caller);
    } else if (key_is(key, 'E')) {
        edit_player(console);
    } else {
        return false;
    }
    return true;
}

static void take_key(struct console *console, struct key key)
{
    struct ui *ui = console->visit->ui;

    if (key_is(key, 'X') || key_is(key, 'Q')) {
        ui->leaving = LEAVING_BY_CHOICE;
    } else if (key.kind == KEY_ESCAPE) {
        console->view.panes[GAMES_PANE].chosen = console->view.panes[CALLERS_PANE].chosen = 0;
        field_set(&console->view.number, "");
    } else if (panes_key(ui, console->view.panes, key)) {
        field_set(&console->view.number, "");
    } else if (take_command(console, key)) {
        load(console);
    } else {
        game_number_key(ui, &console->view.number, key);
    }
}

static void run(struct visit *visit)
{
    struct console console = {.visit = visit};

    overview_init(&console.view, visit, "Games", "No game is being played.");
    load(&console);
    while (!visit->ui->leaving) {
        struct key key;

        draw_panes(&console);
        page_end(visit->ui, "A key, or a game's number:", &console.view.number,
                 HINTS({"Enter", "follow"}, {"B", "broadcast"}, {"M", "tell"}, {"D", "disconnect"},
                       {"A", "adjudicate"}, {"E", "edit"}, {"X", "exit"}));
        if (ui_wait(visit->ui, &key) == UI_KEY)
            take_key(&console, key);
    }
    overview_free(&console.view);
}

enum status console_run(struct club *club, const struct door_options *options, struct fault *fault)
{
    struct ui ui;
    struct visit visit = {.options = options,
                          .config = &club_home(club)->config,
                          .ui = &ui,
                          .club = club,
                          .news = {.ui = &ui, .club = club},
                          .player = {.id = PLAYER_CONSOLE, .security = INT64_MAX}};
    struct line *line;
    enum status status = section_init(&visit.section, club_home(club), SECTION_DEFAULT, fault);

    if (status == STATUS_OK)
        status = line_open(&(struct line_options){.socket = -1}, &line, fault);
    if (status != STATUS_OK)
        return status;
    ui_init(&ui, line);
    look_set_home(ui.look, club_home(club));
    ui.limits.interruptible = true;
    visit_detect_terminal(&visit);
    visit_open_section(&visit, SECTION_DEFAULT, &visit.section);
    ui_clear_notice(&ui);
    visit_ok(&visit, news_open(&visit.news, PLAYER_CONSOLE, 0));
    news_go(&visit.news, (struct whereabouts){DOING_CONSOLE, 0});
    run(&visit);
    news_close(&visit.news);
    if (ui.leaving == LEAVING_FAULT)
        status = fault_set(fault, STATUS_SYSTEM, "%s", visit.last_fault.text);
    ui_close(&ui, "");
    line_close(line);
    return status;
}
