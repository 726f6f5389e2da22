#include "sightings.h"
#include "zchess/club/archive.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum club_result club_profile(struct club *club, const struct player *viewer,
                              const struct section *section, const struct player *player,
                              struct profile *out)
{
    struct section_names sections = sections_in_view(club, viewer, NULL);
    int64_t list = store_find_list(club->store, club->home_id, section->rating_list);

    out->ratings = store_rating_history(club->store, list, player->id);
    out->rivals = store_rivals(club->store, club->home_id, &sections, player->id);
    free(sections.name);
    return club_standing(club, section, player, &out->standing);
}

void profile_free(struct profile *profile)
{
    free(profile->ratings.rows);
    free(profile->rivals.rows);
    *profile = (struct profile){0};
}
