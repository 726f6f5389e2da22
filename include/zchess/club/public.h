/* What anyone may see without logging in: the sections that have no min_security, and of their
 * games the players and the moves. */
#ifndef ZCHESS_CLUB_PUBLIC_H
#define ZCHESS_CLUB_PUBLIC_H

#include "zchess/club/games.h"

struct public_sections {
    struct section *rows; /* the caller frees it */
    size_t count;
};

/* In order of name. A section whose file has a mistake is left out. */
struct public_sections public_sections(struct club *club);
/* Takes the name in any case. NULL if it is not among them. */
const struct section *public_section_find(const struct public_sections *sections, const char *name);

/* As club_games, within those sections. */
enum club_result public_games(struct club *club, const struct public_sections *sections,
                              const struct game_filter *filter, struct games *out);

/* Adds the game as PGN, with no comment or variation. */
void public_add_pgn(struct club *club, const struct match *match, struct buf *out);

#endif
