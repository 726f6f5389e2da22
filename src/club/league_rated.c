/* Counting a shared game once. A recovery may take ratings from PLAYERS.NAM that hold a game which
 * the database has lost, and the other boards then send that game again. So a file beside it tells
 * which shared games were rated, how and when. */
#include "sharing.h"

#include "records.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/files/player_nam.h"
#include "zchess/rules/rating.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RATED_FILE "NETGAMES.LOG"

enum {
    RATED_LIMIT = 64 * 1024 * 1024,
    LOCK_WAIT_MS = 2000,
};

static char *rated_path(const struct club *club)
{
    char *folder = home_resolve(club->home, club->home->config.players_path);
    char *path = path_find(folder, RATED_FILE);

    free(folder);
    return path;
}

/* Homes that share a database share the file, and each rates its own players. */
static void add_line_start(struct buf *out, const struct club *club, const struct league_tie *tie)
{
    buf_printf(out, "%s %s ", tie->pairing, club->home->config.bbs_id);
}

static void note_rated(struct club *club, int64_t id)
{
    char *path = rated_path(club);
    struct buf line = {0};
    struct league_tie tie;
    struct fault fault;
    struct game game;
    int fd = -1;

    if (store_get_tie(club->store, id, &tie) &&
        store_get_game(club->store, store_home_of_game(club->store, id), id, &game)) {
        add_line_start(&line, club, &tie);
        buf_printf(&line, "%lld %s\n", (long long)club->now(),
                   game_result_name(game.ending.result));
        if (file_open_to_add(path, PLAYER_FILE_MODE, LOCK_WAIT_MS, &fd, &fault) != STATUS_OK ||
            file_add(fd, path, &line, &fault) != STATUS_OK)
            log_write(club->home->path, "NET", "%s", fault.text);
    }
    if (fd >= 0)
        close(fd);
    buf_free(&line);
    free(path);
}

static enum game_result result_named(const char *text)
{
    size_t len = strcspn(text, " \r\n");

    for (enum game_result result = RESULT_WHITE_WINS; result <= RESULT_DRAW; result++) {
        const char *name = game_result_name(result);

        if (strlen(name) == len && memcmp(name, text, len) == 0)
            return result;
    }
    return RESULT_NONE;
}

/* The result that the game counted as at that time. */
static enum game_result counted_as(const struct club *club, const struct league_tie *tie,
                                   int64_t time)
{
    enum game_result result = RESULT_NONE;
    char *path = rated_path(club);
    struct buf start = {0};
    struct buf lines = {0};

    add_line_start(&start, club, tie);
    file_read(path, RATED_LIMIT, &lines, &(struct fault){0});
    for (char *at = lines.data; at && (at = strstr(at, start.data));) {
        if (strtoll(at + start.len, &at, 10) <= time)
            result = result_named(at + strspn(at, " "));
    }
    buf_free(&lines);
    buf_free(&start);
    free(path);
    return result;
}

/* The game keeps its entries in the ledger, so that every board shows the same points for it. */
static void take_out(struct act *act, enum side side, enum game_result counted)
{
    const struct game *game = &act->game;
    const struct seat *seat = &game->seat[side];
    const int before[SIDE_COUNT] = {game->seat[WHITE].rating, game->seat[BLACK].rating};
    int after[SIDE_COUNT];
    struct standing now;

    rating_after(before, counted, after);
    /* The floor or the ceiling may have held back some of what was just posted. */
    if (counted == game->ending.result)
        after[side] = seat->rating_after;
    if (!store_get_standing(act->club->store, game->rating_list, seat->player, &now))
        return;
    now.score.wins -= counted == game_win_for(side);
    now.score.losses -= counted == game_win_for(side_other(side));
    now.score.draws -= counted == RESULT_DRAW;
    records_set(
        act->club, game->rating_list, seat->player,
        (struct record_edit){rating_bounded(now.rating + before[side] - after[side]), now.score},
        LEDGER_CORRECTED);
}

void league_count_once(struct act *act, bool is_first)
{
    struct club *club = act->club;
    struct league_tie tie;

    if (!store_get_tie(club->store, act->game.id, &tie) || !league_has_say(club, &act->game))
        return;
    for (enum side side = WHITE; is_first && side <= BLACK; side++) {
        int64_t recovered =
            store_recovered_at(club->store, act->game.rating_list, act->game.seat[side].player);
        enum game_result counted = recovered ? counted_as(club, &tie, recovered) : RESULT_NONE;

        if (counted != RESULT_NONE)
            take_out(act, side, counted);
    }
    club_after(club, note_rated, act->game.id);
}
