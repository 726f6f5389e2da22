/* The menu of a caller with no account, who may only look. */
#include "archive.h"
#include "game_list.h"
#include "menu.h"
#include "served.h"
#include "zchess/base/memory.h"
#include "zchess/club/presence.h"

static void watch(struct visit *visit)
{
    game_list_run(&(struct game_list){
        .list = {.title = "Games in play", .empty = "No game is being played just now."},
        .visit = visit,
        .filter = {.statuses = GAME_STATUS_BIT(GAME_ACTIVE), .order = ORDER_LATEST},
        .columns = COLUMNS_BOTH_PLAYERS,
        .purpose = BOARD_TO_VIEW,
    });
}

static void practice(struct visit *visit)
{
    board_open_practice(visit, NULL, 0);
}

static const struct {
    struct menu_item item;
    void (*run)(struct visit *visit); /* NULL ends the guest's visit */
} choices[] = {
    {{'W', "Watch a game in play"}, watch},
    {{'V', "View any game of this section"}, all_games_screen},
    {{'R', "Ratings"}, ratings_screen},
    {{'S', "Switch section"}, sections_screen},
    {{'A', "Archive, openings"}, archive_screen},
    {{'C', "Classic games"}, classics_screen},
    {{'B', "Practice board"}, practice},
    {{'L', "Log in, to play"}, NULL},
};

static void run_menu(struct visit *visit)
{
    const struct backdrop backdrop = {
        .title = "Welcome, guest",
        .text = "You can watch and study. Playing and talking need an account."};
    struct menu_item items[COUNT_OF(choices)];
    int chosen;

    for (size_t i = 0; i < COUNT_OF(choices); i++)
        items[i] = choices[i].item;
    while ((chosen = menu_choose(visit->ui, &backdrop, items, COUNT_OF(items), NULL)) !=
               MENU_NOTHING &&
           choices[chosen].run)
        choices[chosen].run(visit);
    if (chosen == MENU_NOTHING && !visit->ui->leaving)
        visit->ui->leaving = LEAVING_BY_CHOICE;
}

void guest_visit(struct visit *visit)
{
    struct visit guest = *visit;
    struct section section;

    guest.player = (struct player){
        .id = PLAYER_GUEST, .name = "Guest", .options = {.display = DISPLAY_DETECT, .mouse = true}};
    guest.news = (struct news){.ui = guest.ui, .club = guest.club};
    visit_ok(&guest, news_open(&guest.news, PLAYER_GUEST, 0));
    if (visit_open_section(&guest, SECTION_DEFAULT, &section))
        visit_switch_section(&guest, &section);
    else
        sections_screen(&guest);
    if (*guest.section.name)
        run_menu(&guest);
    news_close(&guest.news);
    text_copy(visit->ui->corner, sizeof visit->ui->corner, visit->config->bbs_name);
}
