#include "console_acts.h"

#include "game_words.h"
#include "menu.h"
#include "zchess/base/memory.h"
#include "zchess/club/play.h"
#include "zchess/club/roster.h"

void console_broadcast(struct visit *visit, const struct backdrop *under)
{
    struct field line = {.limit = CHAT_CHARS};

    if (ask_text(visit->ui, under, "To every caller:", &line) && !field_is_empty(&line) &&
        visit_ok(visit, club_broadcast(visit->club, field_text(&line))))
        ui_tell(visit->ui, "Announced: %s", field_text(&line));
    field_free(&line);
}

void console_tell(struct visit *visit, const struct backdrop *under, const struct presence *caller)
{
    struct field line = {.limit = CHAT_CHARS};
    char label[NAME_BYTES + 8];
    struct player player;

    if (visit_ok(visit, club_get_player(visit->club, caller->player, &player)) &&
        ask_text(visit->ui, under, text_format(label, sizeof label, "To %s:", player.name),
                 &line) &&
        !field_is_empty(&line) &&
        visit_ok(visit, club_tell(visit->club, PLAYER_CONSOLE, player.id, field_text(&line))))
        ui_tell(visit->ui, "You told %s: %s", player.name, field_text(&line));
    field_free(&line);
}

void console_disconnect(struct visit *visit, const struct backdrop *under,
                        const struct presence *caller)
{
    struct field line = {.limit = CHAT_CHARS};
    char question[NAME_BYTES + 64];
    struct player player;

    if (!visit_ok(visit, club_get_player(visit->club, caller->player, &player)))
        return;
    text_format(question, sizeof question, "Disconnect %s%s?", player.name,
                caller->doing == DOING_PLAYING ? ", who is at a game" : "");
    if (ask_yes(visit->ui, under, question) == ANSWER_YES &&
        ask_text(visit->ui, under, "A word to them, if any:", &line) &&
        visit_ok(visit, club_dismiss(visit->club, caller, field_text(&line))))
        ui_tell(visit->ui, "%s is being disconnected.", player.name);
    field_free(&line);
}

static void rule(struct visit *visit, struct match *match)
{
    static const enum game_result results[] = {RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_DRAW,
                                               RESULT_NONE};
    static const struct menu_item items[] = {
        {'W', "White wins"}, {'B', "Black wins"}, {'D', "Draw"}, {'C', "Cancel the game, unrated"}};
    const struct game *game = &match->game;
    struct buf text = {0};
    struct backdrop backdrop = {.title = "Adjudicate"};
    char question[sizeof items->label + 32];
    int chosen;

    buf_printf(&text, "Game %lld in %s. White is %s and Black is %s. Move %d, ",
               (long long)game->id, game->section, game->seat[WHITE].name, game->seat[BLACK].name,
               game_move_number(game));
    game_add_state(game, 0, &text);
    buf_add_char(&text, '.');
    backdrop.text = text.data;
    chosen = menu_choose(visit->ui, &backdrop, items, COUNT_OF(items), NULL);
    if (chosen != MENU_NOTHING &&
        ask_yes(visit->ui, &backdrop,
                text_format(question, sizeof question, "%s. Are you sure?", items[chosen].label)) ==
            ANSWER_YES &&
        visit_ok(visit, club_adjudicate(visit->club, match, results[chosen]))) {
        buf_cut(&text, 0);
        club_add_ending(&text, game);
        ui_tell(visit->ui, "Game %lld: %s", (long long)game->id, text.data);
    }
    buf_free(&text);
}

void console_adjudicate(struct visit *visit, int64_t game)
{
    struct match match = {0};

    if (visit_ok(visit, club_load_match(visit->club, game, &match)))
        rule(visit, &match);
    match_free(&match);
}
