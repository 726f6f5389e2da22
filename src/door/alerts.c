#include "alerts.h"

#include "lobby.h"
#include "screens.h"
#include "zchess/club/clocks.h"

#include <stdlib.h>

enum {
    MOST_DETOURS = 8 /* one on top of another, by Ctrl-G */
};

void chat_add_line(struct buf *out, const struct chat_line *line)
{
    const char *verb = line->kind == CHAT_PRIVATE     ? "tells you"
                       : line->kind == CHAT_BROADCAST ? "announces"
                       : line->kind == CHAT_WATCHERS  ? "comments"
                                                      : "says";

    buf_printf(out, "%s %s: %s", line->author ? line->author_name : "* The sysop", verb,
               line->text);
}

/* A challenge without clocks is news only if it is made during the visit. */
static bool is_wanted(struct visit *visit, const struct game *game)
{
    bool ignored = false;

    if (game_call_for(game, visit->player.id) != CALL_CHALLENGE)
        return game_is_timed(game);
    visit_ok(visit, club_ignores(visit->club, visit->player.id, game->creator, &ignored));
    return !ignored && (game_is_timed(game) || game->id > visit->alerts.looked_at);
}

static void read_games(struct visit *visit)
{
    const struct game_filter filter = {.player = visit->player.id, .statuses = GAMES_UNFINISHED};
    struct games *games = &visit->alerts.games;
    size_t kept = 0;

    free(games->rows);
    visit_ok(visit, club_games(visit->club, &filter, games));
    for (size_t i = 0; i < games->count; i++) {
        if (is_wanted(visit, &games->rows[i]))
            games->rows[kept++] = games->rows[i];
    }
    games->count = kept;
}

/* The one on the screen if there is such, else the oldest. */
static const struct game *running_game(const struct visit *visit)
{
    const struct games *games = &visit->alerts.games;
    const struct game *oldest = NULL;

    for (size_t i = games->count; games->rows && i-- > 0;) {
        const struct game *game = &games->rows[i];

        if (!clocks_are_live(game, club_instant(visit->club)))
            continue;
        if (game->id == visit->news.at.game)
            return game;
        oldest = game;
    }
    return oldest;
}

static bool invites(const struct visit *visit, const struct game *game)
{
    struct instant now = club_instant(visit->club);

    if (game->id == visit->news.at.game)
        return false;
    if (clocks_are_held(game, now))
        return clocks_is_waiting(game, game_opponent(game, visit->player.id)->player, now);
    return game_call_for(game, visit->player.id) == CALL_CHALLENGE &&
           (game_is_timed(game) || game->id > visit->alerts.looked_at);
}

/* Where Ctrl-G leads: a running game, else the latest invitation. */
static const struct game *calling_game(const struct visit *visit)
{
    const struct games *games = &visit->alerts.games;
    const struct game *running = running_game(visit);

    if (running && running->id != visit->news.at.game)
        return running;
    for (size_t i = games->count; games->rows && i-- > 0;) {
        if (invites(visit, &games->rows[i]))
            return &games->rows[i];
    }
    return NULL;
}

bool alerts_is_playing(const struct visit *visit)
{
    const struct game *running = running_game(visit);

    return running && running->id == visit->news.at.game;
}

static void add_call(const struct visit *visit, const struct game *game, struct buf *out)
{
    const char *opponent = game_opponent(game, visit->player.id)->name;

    if (game == running_game(visit)) {
        buf_printf(out, "Game %lld against %s is under way.", (long long)game->id, opponent);
    } else if (game->status == GAME_ACTIVE) {
        buf_printf(out, "%s is at the board of game %lld.", opponent, (long long)game->id);
    } else {
        buf_printf(out, "%s challenges you in %s", opponent, game->section);
        if (game_is_timed(game)) {
            buf_add_text(out, ": ");
            clocks_add_control(out, &game->clocks.control);
        }
        buf_add_char(out, '.');
    }
    if (!alerts_is_playing(visit))
        buf_add_text(out, game->status == GAME_OPEN ? " Ctrl-G answers." : " Ctrl-G goes there.");
}

static bool knows_a_running_game(const struct visit *visit)
{
    const struct games *games = &visit->alerts.games;

    for (size_t i = 0; i < games->count; i++) {
        if (games->rows[i].id == visit->alerts.known_game)
            return true;
    }
    return false;
}

void alerts_update(struct visit *visit)
{
    struct alerts *alerts = &visit->alerts;
    const struct game *running = running_game(visit);
    const struct game *calling;
    struct buf call = {0};

    for (size_t i = 0; i < alerts->games.count; i++) {
        const struct game *game = &alerts->games.rows[i];

        if (game->id == visit->news.at.game && !game_is_timed(game))
            alerts->looked_at = game->id;
    }
    if (alerts_is_playing(visit))
        alerts->known_game = running->id;
    /* Whoever leaves a running game's board is not pulled back, to it or to another. */
    visit->ui->detour.wanted = running && !knows_a_running_game(visit);
    calling = calling_game(visit);
    if (calling)
        add_call(visit, calling, &call);
    ui_post_call(visit->ui, buf_text(&call));
    buf_free(&call);
}

static void take_line(struct visit *visit, const struct chat_line *line)
{
    struct buf text = {0};

    if (line->kind == CHAT_DISMISSAL) {
        buf_printf(&visit->alerts.parting,
                   "The sysop has ended your visit%s%s\nEvery move made is saved.",
                   *line->text ? ": " : ".", line->text);
        visit->ui->leaving = LEAVING_DISMISSED;
        return;
    }
    visit->alerts.last_sender = line->author;
    chat_add_line(&text, line);
    if (line->author && !running_game(visit) && !calling_game(visit))
        buf_add_text(&text, " (Ctrl-G answers)");
    ui_post_message(visit->ui, text.data);
    buf_free(&text);
}

static void read_inbox(struct visit *visit)
{
    const struct presence unlisted = {.player = visit->player.id};
    const struct wake *wake = visit->news.wake;
    struct chat inbox;

    visit_ok(visit, club_inbox(visit->club, wake ? wake_presence(wake) : &unlisted,
                               &visit->alerts.last_line, &inbox));
    for (size_t i = 0; i < inbox.count && !visit->ui->leaving; i++)
        take_line(visit, &inbox.rows[i]);
    chat_free(&inbox);
}

void alerts_read(struct visit *visit)
{
    club_read_begin(visit->club);
    read_games(visit);
    alerts_update(visit);
    read_inbox(visit);
    club_read_end(visit->club);
}

/* A board of the caller's own with nothing typed on it need not be come back to. */
static void open_game(struct visit *visit, int64_t id, int64_t *next_game)
{
    if (next_game && visit->news.at.doing == DOING_PLAYING && !visit->ui->typing)
        *next_game = id;
    else
        board_open_game(visit, id, BOARD_TO_PLAY);
}

static void take_detour(void *context, bool asked)
{
    struct visit *visit = context;
    struct alerts *alerts = &visit->alerts;
    const struct game *game = calling_game(visit);
    int64_t *next_game = alerts->next_game;

    alerts->next_game = NULL;
    alerts->detours++;
    if (game && game == running_game(visit))
        alerts->known_game = game->id;
    if (alerts_is_playing(visit))
        ui_refuse(visit->ui, "Finish this game first.");
    else if (asked && alerts->detours > MOST_DETOURS)
        ui_refuse(visit->ui, "Too many screens are open. X closes this one.");
    else if (game)
        open_game(visit, game->id, next_game);
    else if (asked && visit->news.at.doing != DOING_LOBBY)
        lobby_answer(visit, alerts->last_sender);
    else if (asked)
        alerts->answer_wanted = true;
    alerts->detours--;
}

void alerts_begin(struct visit *visit)
{
    const struct game_filter filter = {.joinable_by = visit->player.id, .player = visit->player.id};
    struct games challenges;

    visit_ok(visit, club_last_chat(visit->club, &visit->alerts.last_line));
    visit_ok(visit, club_games(visit->club, &filter, &challenges));
    if (challenges.count > 0)
        visit->alerts.looked_at = challenges.rows[challenges.count - 1].id;
    free(challenges.rows);
    visit->ui->detour = (struct ui_detour){.take = take_detour, .context = visit};
}

void alerts_end(struct visit *visit)
{
    visit->ui->detour = (struct ui_detour){0};
    free(visit->alerts.games.rows);
    visit->alerts.games = (struct games){0};
}
