/* What MAINT remembers from night to night, and the work that waits for it. */
#ifndef ZCHESS_STORE_NIGHTLY_H
#define ZCHESS_STORE_NIGHTLY_H

#include "zchess/rules/game.h"
#include "zchess/store/ids.h"
#include "zchess/store/store.h"

/* When this home's deadlines were last looked at; 0 for never. */
int64_t store_maint_time(struct store *store, int64_t home);
void store_set_maint_time(struct store *store, int64_t home, int64_t at);

/* Stored. */
enum chore {
    CHORE_RATE = 0,
    CHORE_SAVE_PGN = 1,
};

void store_add_chore(struct store *store, enum chore chore, int64_t game);
/* False if it was not there. */
bool store_drop_chore(struct store *store, enum chore chore, int64_t game);
bool store_has_chore(struct store *store, enum chore chore, int64_t game);
/* The games that are owed it, in the order that they ended. `section` may be NULL. */
struct ids store_chores(struct store *store, enum chore chore, int64_t home, const char *section);

/* The unfinished games of a section that fall due by then, the earliest first. */
struct ids store_slow_games(struct store *store, int64_t home, const char *section, int max_days,
                            int64_t due_by);
/* Whether a game with a time bank is being played. */
bool store_has_banks(struct store *store, int64_t home);
/* Extends the present turn of each unfinished game that is not in one of the `open` sections, by
 * its part of the time from `since` to `now`. Returns how many there are. */
int64_t store_freeze_games(struct store *store, int64_t home, const struct section_names *open,
                           int64_t since, int64_t now);

/* What MAINT has done about a game's present turn. */
struct reminder {
    int64_t sent_at;
    int64_t grace_seconds; /* the part of the turn's extension that was given for an outage */
};

struct reminder store_get_reminder(struct store *store, const struct game *game);
void store_put_reminder(struct store *store, const struct game *game, struct reminder reminder);
void store_drop_reminder(struct store *store, int64_t game);

/* The players with unread telegrams that have not been copied to the BBS. */
struct ids store_players_to_forward(struct store *store, int64_t home);
/* The last of a player's telegrams that was. */
int64_t store_last_forwarded(struct store *store, int64_t home, int64_t player);
void store_mark_forwarded(struct store *store, int64_t home, int64_t player, int64_t last_id);

#endif
