#include "lobby.h"

#include "live.h"
#include "overview.h"
#include "pager.h"
#include "screens.h"
#include "zchess/base/embedded.h"
#include "zchess/base/memory.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum {
    MOST_GAMES = 60, /* of each kind; any other is reached through its player, or by J or V */
};

struct lobby {
    struct visit *visit;
    struct overview view;
    struct field line;
    bool talking;
    struct player listener; /* id 0 for the whole lobby */
    bool done;
};

static bool is_a_live_seek(struct lobby *lobby, const struct game *game)
{
    struct visit *visit = lobby->visit;
    bool ignored = false;

    return !game_is_challenge(game) && callers_include(&lobby->view.callers.here, game->creator) &&
           visit_ok(visit, club_ignores(visit->club, visit->player.id, game->creator, &ignored)) &&
           !ignored;
}

static void add_games(struct lobby *lobby, struct game_filter filter)
{
    struct games *shown = &lobby->view.rows.games;
    struct games found;

    filter.timed = true;
    filter.with_ratings = filter.statuses != GAME_STATUS_BIT(GAME_ACTIVE);
    filter.limit = MOST_GAMES;
    visit_ok(lobby->visit, club_games(lobby->visit->club, &filter, &found));
    for (size_t i = 0; i < found.count; i++) {
        if (filter.joinable_by && !is_a_live_seek(lobby, &found.rows[i]))
            continue;
        shown->rows = memory_grow(shown->rows, shown->count, sizeof *shown->rows);
        shown->rows[shown->count++] = found.rows[i];
    }
    free(found.rows);
}

static bool is_still_listed(const struct games *games, int64_t id)
{
    for (size_t i = 0; i < games->count; i++) {
        if (games->rows[i].id == id)
            return true;
    }
    return false;
}

/* A terminal that scrolls still shows the line of an offer that has gone. */
static void announce_gone(struct ui *ui, const struct games *before, const struct games *now)
{
    char words[64];

    for (size_t i = 0; i < before->count; i++) {
        const struct game *game = &before->rows[i];

        if (game->status == GAME_OPEN && !is_still_listed(now, game->id))
            ui_announce(ui, text_format(words, sizeof words, "Game %lld is no longer on offer.",
                                        (long long)game->id));
    }
}

static void load(struct lobby *lobby)
{
    struct visit *visit = lobby->visit;
    struct games before = lobby->view.rows.games;

    live_call_flags(visit, &before);
    callers_load(&lobby->view.callers);
    club_read_begin(visit->club);
    lobby->view.rows.games = (struct games){0};
    add_games(lobby, (struct game_filter){.player = visit->player.id,
                                          .statuses = GAME_STATUS_BIT(GAME_OPEN)});
    add_games(lobby, (struct game_filter){.joinable_by = visit->player.id});
    add_games(lobby, (struct game_filter){.statuses = GAME_STATUS_BIT(GAME_ACTIVE)});
    announce_gone(visit->ui, &before, &lobby->view.rows.games);
    free(before.rows);
    overview_settle(&lobby->view);
    club_read_end(visit->club);
    ui_post_message(visit->ui, "");
}

static void draw(struct lobby *lobby)
{
    struct ui *ui = lobby->visit->ui;
    char label[NAME_BYTES + 8];

    page_begin(ui, "Lobby");
    panes_draw(ui, lobby->view.panes, page_width(ui) * 3 / 5, (page_rows_left(ui) + 1) / 2);
    lobby_chat_draw(ui, &lobby->view.chat, "Chat");
    if (lobby->talking)
        page_end(ui,
                 lobby->listener.id
                     ? text_format(label, sizeof label, "To %s:", lobby->listener.name)
                     : "Say:",
                 &lobby->line, HINTS({"Enter", "send"}, {"Esc", "or an empty line: stop talking"}));
    else
        page_end(ui, "A key, or a game's number:", &lobby->view.number,
                 HINTS({"S", "seek"}, {"C", "challenge"}, {"T", "talk"}, {"M", "message"},
                       {"W", "who"}, {"I", "ignore"}, {"?", "help"}, {"X", "back"}));
}

static void talk_to(struct lobby *lobby, int64_t player)
{
    struct visit *visit = lobby->visit;

    lobby->listener.id = 0;
    lobby->talking =
        !player || visit_ok(visit, club_get_player(visit->club, player, &lobby->listener));
}

/* A line that is refused stays, to be tried again. */
static void take_talk_key(struct lobby *lobby, struct key key)
{
    struct visit *visit = lobby->visit;
    const char *text = field_text(&lobby->line);
    int64_t to = lobby->listener.id;

    if (field_key(visit->ui, &lobby->line, key) ||
        (key.kind != KEY_ENTER && key.kind != KEY_ESCAPE))
        return;
    if (key.kind == KEY_ESCAPE || !*text)
        lobby->talking = false;
    else if (!visit_ok(visit, to ? club_tell(visit->club, visit->player.id, to, text)
                                 : club_say_in_lobby(visit->club, visit->player.id, text)))
        return;
    else if (to)
        ui_tell(visit->ui, "You told %s: %s", lobby->listener.name, text);
    else
        load(lobby);
    field_set(&lobby->line, "");
}

static void attend_to(struct lobby *lobby, struct presence caller)
{
    if (caller.player == lobby->visit->player.id)
        ui_refuse(lobby->visit->ui, "That is you.");
    else if (lobby_caller_menu(lobby->visit, &caller))
        talk_to(lobby, caller.player);
}

static void open_chosen(struct lobby *lobby)
{
    int64_t game = game_number_take(&lobby->view.number, &lobby->view.panes[GAMES_PANE]);
    const struct presence *chosen = overview_caller(&lobby->view);

    if (game)
        board_open_game(lobby->visit, game, BOARD_TO_PLAY);
    else if (chosen)
        attend_to(lobby, *chosen);
    else
        ui_repaint(lobby->visit->ui);
}

static void withdraw(struct visit *visit)
{
    size_t count;

    if (!visit_ok(visit, club_withdraw_timed(visit->club, visit->player.id, &count)))
        return;
    if (count > 0)
        ui_tell(visit->ui, "Withdrawn: %zu offer%s.", count, text_plural((int64_t)count));
    else
        ui_refuse(visit->ui, "You have no seek or challenge to withdraw.");
}

static void show_help(struct ui *ui)
{
    struct pager pager = {.title = "Help for the lobby"};

    pager_add_document(&pager, embedded_find("setup/screens/lobby-help.txt")->text);
    pager_run(ui, &pager);
    pager_free(&pager);
}

/* False for a key that is not one of these. */
static bool take_command(struct lobby *lobby, struct key key)
{
    struct visit *visit = lobby->visit;
    struct presence caller;
    struct player opponent;

    if (key.kind == KEY_ENTER) {
        open_chosen(lobby);
    } else if (key_is(key, 'S')) {
        lobby_offer(visit, NULL);
    } else if (key_is(key, 'C')) {
        if (callers_pick(visit, "Challenge a caller", &caller) &&
            visit_ok(visit, club_get_player(visit->club, caller.player, &opponent)))
            lobby_offer(visit, &opponent);
    } else if (key_is(key, 'M')) {
        if (callers_pick(visit, "Message to a caller", &caller))
            talk_to(lobby, caller.player);
    } else if (key_is(key, 'W')) {
        if (callers_pick(visit, "Who else is here", &caller))
            attend_to(lobby, caller);
    } else if (key_is(key, 'T')) {
        talk_to(lobby, 0);
    } else if (key_is(key, 'U')) {
        withdraw(visit);
    } else if (key_is(key, 'I')) {
        lobby_ignore_screen(visit);
    } else if (key_is(key, '?')) {
        show_help(visit->ui);
    } else {
        return false;
    }
    return true;
}

static void take_key(struct lobby *lobby, struct key key)
{
    struct ui *ui = lobby->visit->ui;

    if (lobby->talking) {
        take_talk_key(lobby, key);
    } else if (key_is_back(key)) {
        lobby->done = true;
    } else if (panes_key(ui, lobby->view.panes, key)) {
        field_set(&lobby->view.number, "");
        if (key.kind == KEY_CLICK && take_command(lobby, (struct key){.kind = KEY_ENTER}))
            load(lobby);
    } else if (take_command(lobby, key)) {
        load(lobby);
    } else if (!game_number_key(ui, &lobby->view.number, key) && key.kind == KEY_CHAR) {
        ui_refuse(ui, "That key does nothing here. T talks, and ? gives help.");
    }
}

void lobby_answer(struct visit *visit, int64_t player)
{
    struct whereabouts before = visit_go(visit, (struct whereabouts){DOING_LOBBY, 0});
    struct lobby lobby = {.visit = visit, .line = {.limit = CHAT_CHARS}};

    overview_init(&lobby.view, visit, "Seeks and live games",
                  "Nobody is seeking or playing a real-time game. S seeks one.");
    load(&lobby);
    if (player)
        talk_to(&lobby, player);
    while (!lobby.done && !visit->ui->leaving) {
        struct key key;
        enum ui_event event;

        draw(&lobby);
        visit->alerts.answer_wanted = false;
        event = ui_wait(visit->ui, &key);
        if (visit->alerts.answer_wanted && field_is_empty(&lobby.line))
            talk_to(&lobby, visit->alerts.last_sender);
        if (event == UI_CHANGED)
            load(&lobby);
        else if (event == UI_KEY)
            take_key(&lobby, key);
    }
    visit_go(visit, before);
    overview_free(&lobby.view);
    field_free(&lobby.line);
}

void lobby_screen(struct visit *visit)
{
    lobby_answer(visit, 0);
}
