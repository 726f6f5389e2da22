#include "zchess/store/restart.h"

#include "sql.h"
#include "zchess/store/league.h"

int64_t store_restart_turns(struct store *store, int64_t now)
{
    store_unsettle_links(store);
    /* Clocks that were last read in another boot count as adjourned. */
    return sql_change(
        store,
        "UPDATE games SET turn_at = max(turn_at, ?1), since_boot = 0 WHERE status IN (?2, ?3)",
        VALUES(NUMBER(now), NUMBER(GAME_OPEN), NUMBER(GAME_ACTIVE)));
}

void store_tell_players(struct store *store, const char *text, int64_t now)
{
    sql_change(store,
               "INSERT INTO telegrams(home, player, text, at, seen) SELECT home, player, ?1, ?2, 0"
               " FROM (SELECT home, white AS player FROM games WHERE status = ?3"
               " UNION SELECT home, black FROM games WHERE status = ?3)",
               VALUES(TEXT(text), NUMBER(now), NUMBER(GAME_ACTIVE)));
}
