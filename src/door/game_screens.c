/* J, G and V: three views of the games. */
#include "game_list.h"

#include "zchess/club/pairing.h"

/* `A` switches between the games still listed and the whole archive. */
static void browse(struct game_list *games)
{
    int64_t listed_since = club_listed_since(games->visit->club);
    bool archive = false;

    games->filter.order = ORDER_LATEST;
    games->filter.statuses = GAMES_UNFINISHED | GAME_STATUS_BIT(GAME_FINISHED);
    do {
        games->filter.ended_since = archive ? 0 : listed_since;
        if (listed_since)
            games->list.extra[0] = (struct hint){"A", archive ? "recent only" : "archive too"};
        archive = !archive;
    } while (game_list_run(games));
}

void my_games_screen(struct visit *visit)
{
    browse(&(struct game_list){
        .list = {.title = "My games", .empty = "You have no games. N at the main menu starts one."},
        .visit = visit,
        .filter = {.player = visit->player.id},
        .columns = COLUMNS_OPPONENT,
        .purpose = BOARD_TO_PLAY,
    });
}

void all_games_screen(struct visit *visit)
{
    browse(&(struct game_list){
        .list = {.title = "View any game",
                 .empty = "No games are listed here. C at the main menu has the classic ones."},
        .visit = visit,
        .filter = {.section = visit->section.name},
        .columns = COLUMNS_BOTH_PLAYERS,
        .purpose = BOARD_TO_VIEW,
    });
}

void join_screen(struct visit *visit)
{
    if (!visit_ok(visit, club_may_start(visit->club, visit->player.id, &visit->section)))
        return;
    game_list_run(&(struct game_list){
        .list = {.title = "Join a game",
                 .empty = "Nobody is offering a game here. N at the main menu offers one."},
        .visit = visit,
        .filter = {.section = visit->section.name,
                   .joinable_by = visit->player.id,
                   .order = ORDER_LONGEST_WAIT},
        .columns = COLUMNS_OFFER,
        .purpose = BOARD_TO_PLAY,
        .once = true,
    });
}
