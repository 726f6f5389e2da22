/* What the archive's files share. */
#ifndef ZCHESS_CLUB_SIGHTINGS_H
#define ZCHESS_CLUB_SIGHTINGS_H

#include "internal.h"
#include "zchess/store/position_index.h"

/* The sections that `viewer` may enter, or only `only` if that is not NULL. The caller frees
 * `name`. */
struct section_names sections_in_view(struct club *club, const struct player *viewer,
                                      const char *only);

/* In order of game, whatever their section or status. */
struct sightings sightings_of(struct club *club, const struct position *position);

#endif
