/* PLAYERS.NAM names only the games rated since MAINT last cut it. After a recovery from an older
 * backup, GAMES.PGN tells which other games are in the figures that came back. */
#include "list_files.h"

#include "zchess/base/file.h"
#include "zchess/files/game_pgn.h"
#include "zchess/files/games_file.h"

#include <stdlib.h>
#include <string.h>

struct sparing {
    const struct home *home;
    int64_t home_id;
    char home_uid[HOME_ID_CHARS + 1];
    struct ids games;
    struct player_report *report;
    struct games_file file; /* of the last game's section */
};

void list_say_spared(struct player_report *report, int64_t game)
{
    list_say(&report->done,
             "Game %lld was rated, but its end is lost. It is now unrated, so as to count once.",
             (long long)game);
}

/* A file that cannot be read shows no games, and must not hold up the recovery. */
static bool was_saved(struct sparing *sparing, const struct game *game)
{
    char *path = section_path(sparing->home, game->section, GAMES_FILE);
    char id[GAME_PGN_ID_BYTES];

    if (!sparing->file.path || strcmp(sparing->file.path, path) != 0) {
        games_file_close(&sparing->file);
        if (file_exists(path))
            games_file_open(&sparing->file, path, true, &(struct fault){0});
    }
    free(path);
    return games_file_has(&sparing->file, game_pgn_id(game, sparing->home_uid, id));
}

static enum club_result spare(struct club *club, void *context)
{
    struct sparing *sparing = context;
    struct game game;

    for (size_t i = 0; i < sparing->games.count; i++) {
        if (store_get_game(club->store, sparing->home_id, sparing->games.id[i], &game) &&
            was_saved(sparing, &game)) {
            game.unrated = true;
            store_put_game(club->store, sparing->home_id, &game);
            list_say_spared(sparing->report, game.id);
        }
    }
    return CLUB_OK;
}

enum club_result list_spare_saved_games(struct club *club, const struct home *home, int64_t home_id,
                                        int64_t since, struct player_report *report)
{
    struct sparing sparing = {.home = home,
                              .home_id = home_id,
                              .games = store_games_in_doubt(club->store, home_id, since),
                              .report = report};
    enum club_result result = CLUB_OK;

    if (sparing.games.count > 0 &&
        home_read_id(home, sparing.home_uid, &(struct fault){0}) == STATUS_OK)
        result = club_write(club, spare, &sparing);
    games_file_close(&sparing.file);
    free(sparing.games.id);
    return result;
}
