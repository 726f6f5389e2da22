#include "zchess/store/teams.h"

#include "ids.h"
#include "zchess/store/chat.h"

#define THE_MATE " WHERE (game, player) = (?1, ?2)"

int64_t store_add_team(struct store *store, const char *name)
{
    /* With no key, any number of teams may have one name. */
    sql_change(store,
               "INSERT INTO players(origin, name, banned, display) VALUES('team', ?1, 0, ?2)",
               VALUES(TEXT(name), NUMBER(DISPLAY_DETECT)));
    return sqlite3_last_insert_rowid(store->db);
}

static void read_mate(struct rows *rows, const struct game *game, struct teammate *out)
{
    *out = (struct teammate){.player = rows_number(rows)};
    out->role = (enum team_role)rows_enum(rows, ROLE_REMOVED);
    out->place = rows_int(rows);
    if (rows_int(rows) != game->ply || game->status != GAME_ACTIVE)
        return;
    text_copy(out->ballot.move, sizeof out->ballot.move, rows_text(rows));
    out->ballot.draw = rows_int(rows);
    out->ballot.resign = rows_int(rows);
}

void store_read_teams(struct store *store, struct game *game)
{
    struct rows rows;

    /* Which spares nearly every game the query. */
    if (!game->unrated || game->imported)
        return;
    for (enum side side = WHITE; side <= BLACK; side++)
        game->seat[side].team.count = 0;
    rows = sql_query(store,
                     "SELECT side, player, role, place, vote_ply, move, draw, resign"
                     " FROM teammates WHERE game = ?1 ORDER BY place",
                     VALUES(NUMBER(game->id)));
    while (rows_next(&rows)) {
        struct team *team = &game->seat[rows_enum(&rows, BLACK)].team;
        struct teammate mate;

        read_mate(&rows, game, &mate);
        game->consultation = true;
        if (team->count < TEAM_MOST &&
            (mate.role == ROLE_MEMBER || (mate.role == ROLE_INVITED && !game_has_ended(game))))
            team->mate[team->count++] = mate;
    }
}

void store_put_teammate(struct store *store, int64_t game, int64_t player, enum side side,
                        enum team_role role)
{
    int64_t last =
        sql_number(store, "SELECT max(place) FROM teammates WHERE game = ?1", VALUES(NUMBER(game)));

    sql_change(store,
               "REPLACE INTO teammates(game, player, side, role, place, heard)"
               " VALUES(?1, ?2, ?3, ?4, ?5,"
               " coalesce((SELECT heard FROM teammates" THE_MATE "), CASE WHEN ?6 THEN 0 END))",
               VALUES(NUMBER(game), NUMBER(player), NUMBER(side), NUMBER(role), NUMBER(last + 1),
                      NUMBER(role == ROLE_MEMBER)));
}

void store_drop_teammate(struct store *store, int64_t game, int64_t player, enum team_role role)
{
    sql_change(store, "UPDATE teammates SET role = ?3" THE_MATE,
               VALUES(NUMBER(game), NUMBER(player), NUMBER(role)));
}

bool store_was_removed(struct store *store, int64_t game, int64_t player)
{
    return sql_number(store, "SELECT role = ?3 FROM teammates" THE_MATE,
                      VALUES(NUMBER(game), NUMBER(player), NUMBER(ROLE_REMOVED)));
}

bool store_was_in_team(struct store *store, int64_t game, int64_t player, enum side side)
{
    return sql_number(store,
                      "SELECT 1 FROM teammates" THE_MATE " AND side = ?3 AND heard IS NOT NULL",
                      VALUES(NUMBER(game), NUMBER(player), NUMBER(side)));
}

void store_put_ballot(struct store *store, const struct game *game, int64_t player,
                      const struct ballot *ballot)
{
    sql_change(store,
               "UPDATE teammates SET (vote_ply, move, draw, resign) = (?3, ?4, ?5, ?6)" THE_MATE,
               VALUES(NUMBER(game->id), NUMBER(player), NUMBER(game->ply), TEXT(ballot->move),
                      NUMBER(ballot->draw), NUMBER(ballot->resign)));
}

struct ids store_team_games_of(struct store *store, int64_t player)
{
    return sql_ids(
        store,
        "SELECT game FROM teammates JOIN games ON id = game"
        " WHERE player = ?1 AND role < ?2 AND status IN (?3, ?4)",
        VALUES(NUMBER(player), NUMBER(ROLE_LEFT), NUMBER(GAME_OPEN), NUMBER(GAME_ACTIVE)));
}

int64_t store_team_heard(struct store *store, int64_t game, int64_t player)
{
    return sql_number(store, "SELECT heard FROM teammates" THE_MATE,
                      VALUES(NUMBER(game), NUMBER(player)));
}

void store_set_team_heard(struct store *store, int64_t game, int64_t player, int64_t line)
{
    sql_change(store, "UPDATE teammates SET heard = max(heard, ?3)" THE_MATE,
               VALUES(NUMBER(game), NUMBER(player), NUMBER(line)));
}

bool store_team_has_unread(struct store *store, int64_t game, int64_t player)
{
    return sql_number(
        store,
        "SELECT 1 FROM teammates JOIN games g ON g.id = game JOIN chat c"
        " ON (c.home, kind, room) = (g.home, ?3, CASE side WHEN ?4 THEN white ELSE black END)"
        " WHERE (game, player) = (?1, ?2) AND role = ?5 AND c.id > heard AND author <> ?2"
        " AND author NOT IN (SELECT ignored FROM ignores WHERE player = ?2)",
        VALUES(NUMBER(game), NUMBER(player), NUMBER(CHAT_TEAM), NUMBER(WHITE),
               NUMBER(ROLE_MEMBER)));
}
