#include "zchess/store/nightly.h"

#include "due.h"
#include "ids.h"

#define DUE GAME_DUE("?5")

int64_t store_maint_time(struct store *store, int64_t home)
{
    return sql_number(store, "SELECT maint_at FROM homes WHERE id = ?1", VALUES(NUMBER(home)));
}

void store_set_maint_time(struct store *store, int64_t home, int64_t at)
{
    sql_change(store, "UPDATE homes SET maint_at = ?2 WHERE id = ?1",
               VALUES(NUMBER(home), NUMBER(at)));
}

void store_add_chore(struct store *store, enum chore chore, int64_t game)
{
    sql_change(store, "INSERT OR IGNORE INTO chores(kind, game) VALUES(?1, ?2)",
               VALUES(NUMBER(chore), NUMBER(game)));
}

bool store_drop_chore(struct store *store, enum chore chore, int64_t game)
{
    return sql_change(store, "DELETE FROM chores WHERE (kind, game) = (?1, ?2)",
                      VALUES(NUMBER(chore), NUMBER(game)));
}

bool store_has_chore(struct store *store, enum chore chore, int64_t game)
{
    return sql_number(store, "SELECT 1 FROM chores WHERE (kind, game) = (?1, ?2)",
                      VALUES(NUMBER(chore), NUMBER(game)));
}

struct ids store_chores(struct store *store, enum chore chore, int64_t home, const char *section)
{
    return sql_ids(
        store,
        "SELECT game FROM chores c CROSS JOIN games g ON g.id = game"
        " WHERE kind = ?1 AND home = ?2 AND section = coalesce(?3, section) ORDER BY c.id",
        VALUES(NUMBER(chore), NUMBER(home), TEXT(section)));
}

struct ids store_slow_games(struct store *store, int64_t home, const char *section, int max_days,
                            int64_t due_by)
{
    return sql_ids(store,
                   "SELECT id FROM games WHERE status IN (?1, ?2) AND home = ?3 AND section = ?4"
                   " AND " DUE " <= ?6 ORDER BY " DUE ", id",
                   VALUES(NUMBER(GAME_OPEN), NUMBER(GAME_ACTIVE), NUMBER(home), TEXT(section),
                          NUMBER(max_days), NUMBER(due_by)));
}

bool store_has_banks(struct store *store, int64_t home)
{
    return sql_number(store, "SELECT 1 FROM games WHERE status = ?1 AND home = ?2 AND bank_days",
                      VALUES(NUMBER(GAME_ACTIVE), NUMBER(home)));
}

int64_t store_freeze_games(struct store *store, int64_t home, const struct section_names *open,
                           int64_t since, int64_t now)
{
    struct buf names = sql_section_set(open);
    int64_t count =
        sql_change(store,
                   "UPDATE games SET extra_seconds = extra_seconds + max(0, ?6 - max(?5, turn_at))"
                   " WHERE status IN (?1, ?2) AND home = ?3 AND NOT " IN_SECTION_SET("?4"),
                   VALUES(NUMBER(GAME_OPEN), NUMBER(GAME_ACTIVE), NUMBER(home),
                          TEXT(buf_text(&names)), NUMBER(since), NUMBER(now)));

    buf_free(&names);
    return count;
}

struct reminder store_get_reminder(struct store *store, const struct game *game)
{
    struct rows rows = sql_query(
        store, "SELECT sent_at, grace_seconds FROM reminders WHERE game = ?1 AND turn_at = ?2",
        VALUES(NUMBER(game->id), NUMBER(game->turn_at)));
    struct reminder reminder = {0};

    if (rows_next(&rows)) {
        reminder.sent_at = rows_number(&rows);
        reminder.grace_seconds = rows_number(&rows);
    }
    rows_end(&rows);
    return reminder;
}

void store_put_reminder(struct store *store, const struct game *game, struct reminder reminder)
{
    sql_change(store, "REPLACE INTO reminders VALUES(?1, ?2, ?3, ?4)",
               VALUES(NUMBER(game->id), NUMBER(game->turn_at), NUMBER(reminder.sent_at),
                      NUMBER(reminder.grace_seconds)));
}

void store_drop_reminder(struct store *store, int64_t game)
{
    sql_change(store, "DELETE FROM reminders WHERE game = ?1", VALUES(NUMBER(game)));
}

struct ids store_players_to_forward(struct store *store, int64_t home)
{
    return sql_ids(store,
                   "SELECT DISTINCT player FROM telegrams"
                   " WHERE home = ?1 AND seen = 0 AND forwarded IS NULL",
                   VALUES(NUMBER(home)));
}

int64_t store_last_forwarded(struct store *store, int64_t home, int64_t player)
{
    return sql_number(
        store,
        "SELECT max(id) FROM telegrams WHERE (player, home, seen) = (?2, ?1, 0) AND forwarded",
        VALUES(NUMBER(home), NUMBER(player)));
}

void store_mark_forwarded(struct store *store, int64_t home, int64_t player, int64_t last_id)
{
    sql_change(store,
               "UPDATE telegrams SET forwarded = 1"
               " WHERE (player, home, seen) = (?2, ?1, 0) AND id <= ?3 AND forwarded IS NULL",
               VALUES(NUMBER(home), NUMBER(player), NUMBER(last_id)));
}
