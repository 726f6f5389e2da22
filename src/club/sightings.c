/* Where a position has stood: from the index, and by replaying the games that it does not cover. */
#include "sightings.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/chess/key.h"
#include "zchess/club/archive.h"
#include "zchess/club/roster.h"

#include <stdlib.h>
#include <string.h>

struct section_names sections_in_view(struct club *club, const struct player *viewer,
                                      const char *only)
{
    struct section_names names = section_list(club->home);
    size_t kept = 0;

    for (size_t i = 0; i < names.count; i++) {
        struct section section;

        if ((!only || strcmp(only, names.name[i]) == 0) &&
            (!viewer || (club_section(club, names.name[i], &section) == CLUB_OK &&
                         club_may_enter(viewer, &section))))
            memmove(names.name[kept++], names.name[i], SECTION_BYTES);
    }
    names.count = kept;
    return names;
}

static void add_sighting(struct sightings *all, struct sighting sighting)
{
    all->rows = memory_grow(all->rows, all->count, sizeof *all->rows);
    all->rows[all->count++] = sighting;
}

static void replay(struct club *club, int64_t id, const struct position *position,
                   struct sightings *out)
{
    struct history history;
    struct game game;

    if (!store_get_game(club->store, club->home_id, id, &game))
        return;
    store_get_history(club->store, &game, &history);
    for (int ply = 0; ply <= history.plies; ply++) {
        if (position_same(history_position(&history, ply), position)) {
            add_sighting(out,
                         (struct sighting){id, ply < history.plies ? history_move(&history, ply)
                                                                   : (struct move){0}});
            break;
        }
    }
    history_free(&history);
}

struct sightings sightings_of(struct club *club, const struct position *position)
{
    char *path = path_join(club->home->path, POSITION_INDEX_FILE);
    struct sightings indexed = {0};
    struct sightings all = {0};
    struct ids unindexed;
    size_t next = 0;

    position_index_search(club->store, club->home_id, path, position_key(position), &indexed,
                          &unindexed);
    for (size_t i = 0; i <= unindexed.count; i++) {
        int64_t id = i < unindexed.count ? unindexed.id[i] : INT64_MAX;

        for (; next < indexed.count && indexed.rows[next].game <= id; next++) {
            if (indexed.rows[next].game < id)
                add_sighting(&all, indexed.rows[next]);
        }
        replay(club, id, position, &all);
    }
    free(unindexed.id);
    free(indexed.rows);
    free(path);
    return all;
}

enum club_result club_index_positions(struct club *club, int64_t *added)
{
    char *path = path_join(club->home->path, POSITION_INDEX_FILE);
    struct fault fault;
    enum status status =
        position_index_update(club->store, club->home_id, path, club->now(), added, &fault);

    free(path);
    return club_checked(club, club_pass_on(club, status, CLUB_BAD_FILE, &fault));
}
