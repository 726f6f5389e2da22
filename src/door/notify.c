/* NOTIFY: a few plain lines at logon if a game waits, and otherwise not one byte. */
#include "game_words.h"
#include "page.h"
#include "zchess/base/clock.h"
#include "zchess/club/games.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

/* Some hosts drop a door's last output when it exits, so the notice waits to be read. */
enum {
    PAUSE_MS = 5000
};

enum status notify_compose(struct visit *visit, struct buf *out, struct fault *fault)
{
    struct games games = {0};
    struct player player;
    enum club_result result;

    if (visit->drop) {
        struct arrival arrival = visit_arrival(visit);

        result = club_recognise(visit->club, &arrival, &player);
    } else {
        result = club_find_player(visit->club, visit->config->sysop, &player);
    }
    if (result == CLUB_OK)
        result = club_waiting(visit->club, player.id, &games);
    if (result == CLUB_OK && games.count > 0)
        buf_printf(out, "ZCHESS: %zu game%s waiting for you.\n", games.count,
                   games.count == 1 ? " is" : "s are");
    for (size_t i = 0; result == CLUB_OK && i < games.count; i++) {
        const struct game *game = &games.rows[i];
        struct buf left = {0};

        if (game_awaits(game, player.id))
            game_add_time_left(visit, game, &left);
        buf_printf(out, "  %s %s (game %lld%s%s).\n", game_caller(game, player.id)->name,
                   club_call_words(game_call_for(game, player.id)), (long long)game->id,
                   left.len > 0 ? ", " : "", buf_text(&left));
        buf_free(&left);
    }
    free(games.rows);
    if (result == CLUB_FAULT)
        return fault_set(fault, STATUS_SYSTEM, "%s", club_explain(visit->club, result));
    return STATUS_OK;
}

void notify_show(struct visit *visit, const char *text)
{
    struct ui *ui = visit->ui;
    struct terminal terminal = visit->detected;
    struct key key;

    terminal.kind = terminal.kind == TERM_ASCII ? TERM_ASCII : TERM_READER;
    ui_set_terminal(ui, terminal);
    ui->scroll.cp437 = visit->detected.kind == TERM_CP437 || visit->detected.kind == TERM_RIP;
    ui->limits.first_key_by_ms = clock_steady_ms() + PAUSE_MS;
    do {
        page_clear(ui);
        buf_add_text(&ui->body, text);
        buf_add_text(&ui->prompt, "Press a key. ");
    } while (ui_wait(ui, &key) == UI_REDRAW);
}
