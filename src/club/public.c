#include "zchess/club/public.h"

#include "internal.h"
#include "zchess/base/memory.h"
#include "zchess/chess/pgn.h"
#include "zchess/club/export.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct public_sections public_sections(struct club *club)
{
    struct section_names names = section_list(club->home);
    struct public_sections found = {memory_new(names.count + 1, sizeof *found.rows), 0};

    for (size_t i = 0; i < names.count; i++) {
        struct section *section = &found.rows[found.count];
        struct fault fault;

        if (section_load(section, club->home, names.name[i], NULL, &fault) == STATUS_OK &&
            section->min_security == 0)
            found.count++;
    }
    free(names.name);
    return found;
}

const struct section *public_section_find(const struct public_sections *sections, const char *name)
{
    for (size_t i = 0; i < sections->count; i++) {
        if (strcasecmp(sections->rows[i].name, name) == 0)
            return &sections->rows[i];
    }
    return NULL;
}

enum club_result public_games(struct club *club, const struct public_sections *sections,
                              const struct game_filter *filter, struct games *out)
{
    struct section_names names = {memory_new(sections->count + 1, SECTION_BYTES), sections->count};

    for (size_t i = 0; i < names.count; i++)
        text_copy(names.name[i], SECTION_BYTES, sections->rows[i].name);
    *out = store_games(club->store, club->home_id, &names, filter);
    free(names.name);
    return club_checked(club, CLUB_OK);
}

/* Tags end at the first empty line. */
static const char *after_tags(const struct buf *pgn)
{
    const char *end = strstr(buf_text(pgn), "\n\n");

    return end ? end : buf_text(pgn);
}

/* An imported game is exported as it came, comments and all, so only the tags are taken from the
 * export. */
void public_add_pgn(struct club *club, const struct match *match, struct buf *out)
{
    struct buf exported = {0};
    struct buf bare = {0};
    struct pgn_game moves;

    club_add_pgn(club, match, &(struct remarks){0}, &exported);
    pgn_init(&moves, &match->history);
    pgn_result_from_text(game_result_name(match->game.ending.result), &moves.result);
    pgn_write(&moves, &bare);
    buf_add(out, buf_text(&exported), (size_t)(after_tags(&exported) - buf_text(&exported)));
    buf_add_text(out, after_tags(&bare));
    pgn_free(&moves);
    buf_free(&bare);
    buf_free(&exported);
}
