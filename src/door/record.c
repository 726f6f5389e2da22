/* A player's record: their standing and all their games. */
#include "archive.h"
#include "game_list.h"
#include "zchess/base/clock.h"
#include "zchess/club/leave.h"
#include "zchess/club/roster.h"

struct record {
    struct visit *visit;
    struct player player;
    struct standing standing;
    struct leave leave;
};

static void draw_leave(const struct record *record)
{
    struct buf text = {0};

    leave_add_state(&text, record->player.name, &record->leave);
    page_text(record->visit->ui, STYLE_PLAIN, "%s", text.data);
    buf_free(&text);
}

static void draw_summary(void *context)
{
    const struct record *record = context;
    const struct standing *standing = &record->standing;
    const char *list = record->visit->section.rating_list;
    struct ui *ui = record->visit->ui;
    char since[TIME_BYTES];
    char last[TIME_BYTES];

    if (standing->rank > 0)
        page_text(ui, STYLE_STRONG,
                  "Rated %d, number %d on the %s list. Won %d, lost %d, drawn %d.",
                  standing->rating, standing->rank, list, standing->score.wins,
                  standing->score.losses, standing->score.draws);
    else
        page_text(ui, STYLE_STRONG, "Not yet on the %s list.", list);
    page_text(ui, STYLE_PLAIN, "A player since %s. Last visit: %s.",
              clock_format(record->player.created_at, CLOCK_DATE, since),
              record->player.last_on ? clock_format(record->player.last_on, CLOCK_DATE, last)
                                     : "none");
    if (record->leave.until)
        draw_leave(record);
    page_gap(ui);
}

void record_screen(struct visit *visit, int64_t player)
{
    struct record record = {.visit = visit};
    char title[NAME_BYTES + 16];
    struct game_list games = {
        .list = {.title = title, .empty = "No games yet."},
        .visit = visit,
        .filter = {.player = player,
                   .statuses = GAME_STATUS_BIT(GAME_ACTIVE) | GAME_STATUS_BIT(GAME_FINISHED),
                   .order = ORDER_LATEST},
        .columns = COLUMNS_OPPONENT,
        .purpose = BOARD_TO_VIEW,
        .intro = draw_summary,
        .context = &record,
    };

    if (!visit_ok(visit, club_get_player(visit->club, player, &record.player)) ||
        !visit_ok(visit, club_get_leave(visit->club, player, &record.leave)) ||
        !visit_ok(visit,
                  club_standing(visit->club, &visit->section, &record.player, &record.standing)))
        return;
    text_format(title, sizeof title, "Record of %s", record.player.name);
    games.list.extra[0] = (struct hint){"P", "profile"};
    if (player != visit->player.id)
        games.list.extra[1] = (struct hint){"C", "challenge"};
    for (char key; (key = game_list_run(&games));)
        (key == 'P' ? profile_screen : new_game_against)(visit, &record.player);
}
