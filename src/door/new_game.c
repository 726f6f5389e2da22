/* N: offering a game to anyone, or challenging a player. */
#include "menu.h"
#include "screens.h"
#include "zchess/base/memory.h"
#include "zchess/club/pairing.h"

void new_game_against(struct visit *visit, const struct player *opponent)
{
    /* In the order of enum colour_choice. */
    static const struct menu_item colours[] = {
        {'W', "White"}, {'B', "Black"}, {'R', "Random, drawn when the game starts"}};
    char text[NAME_BYTES + 64];
    const struct backdrop backdrop = {.title = opponent ? "Challenge" : "Open game", .text = text};
    int64_t id;
    int colour;

    text_format(text, sizeof text, "Which colour do you want against %s?",
                opponent ? opponent->name : "whoever joins");
    colour = menu_choose(visit->ui, &backdrop, colours, COUNT_OF(colours), NULL);
    if (colour == MENU_NOTHING ||
        !visit_ok(visit,
                  club_offer_game(visit->club, visit->player.id, &visit->section,
                                  opponent ? opponent->id : 0, (enum colour_choice)colour, &id)))
        return;
    if (opponent)
        ui_tell(visit->ui, "Game %lld: you have challenged %s.", (long long)id, opponent->name);
    else
        ui_tell(visit->ui, "Game %lld is open for anyone to join.", (long long)id);
}

void new_game_screen(struct visit *visit)
{
    static const struct menu_item kinds[] = {{'O', "Open game, for anyone to join"},
                                             {'C', "Challenge a player"}};
    int days = visit->config->max_days;
    char text[160];
    const struct backdrop backdrop = {.title = "New game", .text = text};
    struct player opponent;
    int kind;

    if (!visit_ok(visit, club_may_start(visit->club, visit->player.id, &visit->section)))
        return;
    if (days > 0)
        text_format(text, sizeof text, "A rated game in %s, with %d day%s for each move.",
                    visit->section.name, days, text_plural(days));
    else
        text_format(text, sizeof text, "A rated game in %s, with no deadline for a move.",
                    visit->section.name);
    kind = menu_choose(visit->ui, &backdrop, kinds, COUNT_OF(kinds), NULL);
    if (kind == MENU_NOTHING)
        return;
    if (kinds[kind].key == 'O')
        new_game_against(visit, NULL);
    else if (player_ask(visit, "Challenge", &opponent))
        new_game_against(visit, &opponent);
}
