/* A shared section's log: every board's events, in the order that they reached this one. */
#include "zchess/store/league.h"

#include "sql.h"
#include "zchess/base/memory.h"

#include <string.h>

int64_t store_log_length(struct store *store, int64_t league)
{
    return sql_number(store, "SELECT max(number) FROM net_events WHERE league = ?1",
                      VALUES(NUMBER(league)));
}

bool store_log_mark(struct store *store, int64_t league, int64_t number,
                    char out[LEAGUE_MARK_BYTES])
{
    return rows_only_text(sql_query(store,
                                    "SELECT mark FROM net_events WHERE (league, number) = (?1, ?2)"
                                    " UNION ALL SELECT '0' WHERE ?2 = 0",
                                    VALUES(NUMBER(league), NUMBER(number))),
                          out, LEAGUE_MARK_BYTES);
}

void store_log_add(struct store *store, int64_t league, const struct log_entry *entry,
                   const char *id, const char *topic)
{
    sql_change(store, "INSERT INTO net_events VALUES(?1, ?2, ?3, ?4, ?5, ?6, ?7)",
               VALUES(NUMBER(league), NUMBER(entry->number), TEXT(id), TEXT(topic),
                      TEXT(entry->mark), TEXT(entry->signature), TEXT(entry->text)));
}

void store_log_walk(struct store *store, int64_t league, int64_t number,
                    bool (*visit)(void *context, const struct log_entry *entry), void *context)
{
    struct rows rows = sql_query(store,
                                 "SELECT number, mark, signature, text FROM net_events"
                                 " WHERE league = ?1 AND number > ?2 ORDER BY number",
                                 VALUES(NUMBER(league), NUMBER(number)));

    for (bool more = true; more && rows_next(&rows);) {
        struct log_entry entry = {.number = rows_number(&rows)};

        text_copy(entry.mark, sizeof entry.mark, rows_text(&rows));
        entry.signature = rows_text(&rows);
        entry.text = rows_text(&rows);
        more = visit(context, &entry);
    }
    rows_end(&rows);
}

bool store_event_topic(struct store *store, int64_t league, const char *id,
                       char out[LEAGUE_ID_BYTES])
{
    return rows_only_text(sql_query(store,
                                    "SELECT topic FROM net_events WHERE (league, id) = (?1, ?2)",
                                    VALUES(NUMBER(league), TEXT(id))),
                          out, LEAGUE_ID_BYTES);
}

struct league_events store_topic_events(struct store *store, int64_t league, const char *topic)
{
    struct rows rows = sql_query(store,
                                 "SELECT text, id, number FROM net_events INDEXED BY net_topic"
                                 " WHERE (league, topic) = (?1, ?2) ORDER BY id",
                                 VALUES(NUMBER(league), TEXT(topic)));
    struct league_events events = {0};

    while (rows_next(&rows)) {
        const char *text = rows_text(&rows);
        struct league_event *event;

        events.rows = memory_grow(events.rows, events.count, sizeof *events.rows);
        event = &events.rows[events.count++];
        league_event_read(text, strlen(text), event);
        text_copy(event->id, sizeof event->id, rows_text(&rows));
        event->number = rows_number(&rows);
    }
    league_events_index(&events);
    return events;
}
