/* N: offering a game to anyone, or challenging a player. */
#include "live.h"
#include "menu.h"
#include "screens.h"
#include "zchess/base/memory.h"
#include "zchess/club/league.h"
#include "zchess/club/pairing.h"
#include "zchess/rules/bank.h"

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
    if (visit->section.clock_seconds > 0)
        board_open_game(visit, id, BOARD_TO_PLAY);
    else if (opponent)
        ui_tell(visit->ui, "Game %lld: you have challenged %s.", (long long)id, opponent->name);
    else
        ui_tell(visit->ui, "Game %lld is open for anyone to join.", (long long)id);
}

static void describe_terms(const struct visit *visit, char *out, size_t size)
{
    const struct time_control control = clocks_control_of(&visit->section);
    const struct bank bank = bank_of(&visit->section);
    int days = visit->config->max_days;
    struct buf text = {0};

    buf_printf(&text, "A rated game in %s, with ", visit->section.name);
    if (control.seconds > 0)
        clocks_add_control(&text, &control);
    else if (bank.days > 0 && !club_section_is_shared(visit->club, visit->section.name))
        bank_add_control(&text, &bank);
    else if (days > 0)
        buf_printf(&text, "%d day%s for each move", days, text_plural(days));
    else
        buf_add_text(&text, "no deadline for a move");
    buf_add_char(&text, '.');
    if (visit->section.variant == VARIANT_CHESS960)
        buf_add_text(&text, " It is Chess960.");
    if (*visit->section.start_fen)
        buf_add_text(&text, " It starts from this section's own position.");
    if (control.seconds > 0)
        live_add_time_warning(visit, &control, &text);
    text_copy(out, size, text.data);
    buf_free(&text);
}

void new_game_screen(struct visit *visit)
{
    static const struct menu_item kinds[] = {
        {'O', "Open game, for anyone to join"},
        {'C', "Challenge a player"},
        {'T', "Team against team: a consultation game, unrated"}};
    char text[320];
    const struct backdrop backdrop = {.title = "New game", .text = text};
    struct player opponent;
    int kind;

    if (!visit_ok(visit, club_may_start(visit->club, visit->player.id, &visit->section)))
        return;
    describe_terms(visit, text, sizeof text);
    kind = menu_choose(visit->ui, &backdrop, kinds,
                       (int)COUNT_OF(kinds) - (visit->section.clock_seconds > 0), NULL);
    if (kind == MENU_NOTHING)
        return;
    if (kinds[kind].key == 'O')
        new_game_against(visit, NULL);
    else if (kinds[kind].key == 'T')
        new_consultation_screen(visit);
    else if (opponent_ask(visit, "Challenge", &opponent))
        new_game_against(visit, &opponent);
}
