/* Applying the journal's records to a draft. */
#include "record.h"

#include "zchess/base/memory.h"
#include "zchess/store/copies.h"

#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

struct field {
    const char *name;
    char relation; /* ROW_... for the field that starts a row, else VALUE_... */
    char *value;   /* NULL in the field that starts a row */
};

struct replaying {
    struct store *store;
    struct replay *out;
    int64_t format;
    bool careful; /* something is missing, so a record may not fit */
    struct field *fields;
    size_t count;
    struct buf sql;
};

/* Cuts the text up in place. False unless it is rows, each a table's name and then its values. */
static bool split(struct replaying *replaying, char *changes)
{
    size_t most = 1;

    for (const char *tab = changes; (tab = strchr(tab, '\t')); tab++)
        most++;
    replaying->fields = memory_resize(replaying->fields, most, sizeof *replaying->fields);
    replaying->count = 0;
    for (char *text; (text = strsep(&changes, "\t"));) {
        bool starts_row = *text == ROW_ADDED || *text == ROW_CHANGED || *text == ROW_DELETED;
        char *name = text + starts_row;
        char *end = name + strspn(name, NAME_LETTERS);

        if (starts_row ? *end != '\0' : *end == '\0' || replaying->count == 0)
            return false;
        replaying->fields[replaying->count++] =
            starts_row ? (struct field){name, *text, NULL} : (struct field){name, *end, end + 1};
        *end = '\0';
    }
    return true;
}

/* In place. Returns the length. */
static int unescape(char *text)
{
    int len = 0;

    for (const char *at = text; *at; len++) {
        bool escaped = at[0] == '%' && at[1] && at[2];

        text[len] = (char)(escaped ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += escaped ? 3 : 1;
    }
    return len;
}

static int bind_field(sqlite3_stmt *statement, int place, char *value)
{
    switch (*value) {
    case '\0':
        return SQLITE_OK;
    case '\'':
        return sqlite3_bind_text(statement, place, value + 1, unescape(value + 1), SQLITE_STATIC);
    case 'b':
        return sqlite3_bind_blob(statement, place, value + 1, unescape(value + 1), SQLITE_STATIC);
    case 'r':
        return sqlite3_bind_double(statement, place, strtod(value + 1, NULL));
    default:
        return sqlite3_bind_int64(statement, place, strtoll(value, NULL, 10));
    }
}

/* Adds `[column] operator ?place` for each value that has the relation. */
static void add_terms(struct buf *sql, const struct field *row, int count, char relation,
                      const char *first, const char *next, const char *operator)
{
    for (int i = 1; i < count; i++) {
        if (row[i].relation == relation) {
            buf_printf(sql, "%s [%s] %s ?%d", first, row[i].name, operator, i);
            first = next;
        }
    }
}

static void compose(struct buf *sql, const struct field *row, int count, bool careful)
{
    buf_cut(sql, 0);
    if (row->relation == ROW_ADDED) {
        buf_printf(sql, "INSERT INTO [%s](", row->name);
        for (int i = 1; i < count; i++) {
            buf_add_text(sql, i > 1 ? "], [" : "[");
            buf_add_text(sql, row[i].name);
        }
        buf_add_text(sql, "]) VALUES(");
        for (int i = 1; i < count; i++)
            buf_add_text(sql, i + 1 < count ? "?, " : "?)");
        return;
    }
    buf_printf(sql, row->relation == ROW_CHANGED ? "UPDATE [%s]" : "DELETE FROM [%s]", row->name);
    add_terms(sql, row, count, VALUE_IS, " SET", ",", "=");
    buf_add_text(sql, " WHERE");
    add_terms(sql, row, count, VALUE_KEY, "", " AND", "IS");
    if (careful)
        add_terms(sql, row, count, VALUE_WAS, " AND", " AND", "IS");
}

/* False if the row does not fit. A row to delete may be gone already, with its parent. */
static bool apply_row(struct replaying *replaying, const struct field *row, int count)
{
    struct store *store = replaying->store;
    struct rows rows;

    compose(&replaying->sql, row, count, replaying->careful);
    rows = sql_prepare(store, replaying->sql.data);
    for (int i = 1; rows.statement && i <= sqlite3_bind_parameter_count(rows.statement); i++)
        sql_succeeded(store, bind_field(rows.statement, i, row[i].value));
    rows_next(&rows);
    return !store->failed && (row->relation == ROW_DELETED || sqlite3_changes(store->db) == 1);
}

static int row_length(const struct replaying *replaying, size_t start)
{
    size_t end = start + 1;

    while (end < replaying->count && replaying->fields[end].value)
        end++;
    return (int)(end - start);
}

/* All of it or nothing. A failure that is not the record's fault stays with the store. */
static bool apply_record(struct replaying *replaying)
{
    struct store *store = replaying->store;
    bool fits =
        sql_script(store, replaying->careful ? "BEGIN; PRAGMA defer_foreign_keys = ON" : "BEGIN");

    for (size_t at = 0; fits && at < replaying->count;) {
        int count = row_length(replaying, at);

        fits = apply_row(replaying, &replaying->fields[at], count);
        at += (size_t)count;
    }
    if (fits && sql_run(store, "COMMIT"))
        return true;
    if (store->code == SQLITE_CONSTRAINT || store->code == SQLITE_ERROR ||
        store->code == SQLITE_MISMATCH)
        store_check(store, &(struct fault){0});
    sql_roll_back(store);
    return false;
}

static void note_game(struct replay *replay, int64_t id)
{
    for (size_t i = 0; i < replay->game_count; i++) {
        if (replay->games[i] == id)
            return;
    }
    replay->games = memory_grow(replay->games, replay->game_count, sizeof *replay->games);
    replay->games[replay->game_count++] = id;
}

static void note_left_out(struct replaying *replaying)
{
    struct replay *out = replaying->out;
    const char *table = "";

    out->left_out++;
    for (size_t i = 0; i < replaying->count; i++) {
        const struct field *field = &replaying->fields[i];
        int64_t id;

        if (!field->value)
            table = field->name;
        if (!field->value || strcmp(field->name, "id") != 0)
            continue;
        id = strtoll(field->value, NULL, 10);
        if (strcmp(table, "players") == 0)
            id_marks_raise(&out->ids, (struct id_marks){.player = id});
        if (strcmp(table, "games") == 0) {
            id_marks_raise(&out->ids, (struct id_marks){.game = id});
            note_game(out, id);
        }
    }
}

/* References are checked only when they may be wrong, as that is slower. */
static void set_care(struct replaying *replaying, bool careful)
{
    replaying->careful = careful;
    sql_script(replaying->store,
               careful ? "PRAGMA foreign_keys = ON" : "PRAGMA foreign_keys = OFF");
}

static void note_gap(struct replaying *replaying, struct journal_gap gap)
{
    struct replay *out = replaying->out;

    out->gaps = memory_grow(out->gaps, out->gap_count, sizeof *out->gaps);
    out->gaps[out->gap_count++] = gap;
    set_care(replaying, true);
}

static void replay_record(struct replaying *replaying, const struct record *record)
{
    /* A migration has no record. It is run again where the journal shows that it came. */
    if (record->format > replaying->format) {
        sql_script(replaying->store, "PRAGMA foreign_keys = ON; BEGIN");
        replaying->store->writing = true;
        schema_migrate(replaying->store, record->format);
        replaying->store->writing = false;
        sql_script(replaying->store, "COMMIT");
        set_care(replaying, replaying->careful);
        replaying->format = record->format;
    }
    if (split(replaying, record->changes) && apply_record(replaying)) {
        replaying->out->applied++;
    } else {
        note_left_out(replaying);
        set_care(replaying, true);
    }
}

/* `*next` is the first rewind that may lie ahead. */
static bool is_cancelled(const struct journal_survey *journal, size_t *next, int64_t line,
                         int64_t number)
{
    while (*next < journal->rewind_count && journal->rewinds[*next].line <= line)
        ++*next;
    return *next < journal->rewind_count && journal->rewinds[*next].number <= number;
}

void store_replay(struct store *draft, const struct journal_survey *journal,
                  struct journal_place from, int64_t end, struct replay *out)
{
    struct journal_reader reader = journal_open(draft->folder);
    struct replaying replaying = {.store = draft, .out = out};
    struct record record;
    struct fault fault;
    int64_t last_at = 0;
    size_t rewind = 0;

    *out = (struct replay){0};
    /* What a trigger did has its own rows in the record. */
    sqlite3_db_config(draft->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    while (!draft->failed && journal_next(&reader, &record)) {
        int64_t number = record.place.number;

        if (is_cancelled(journal, &rewind, reader.line, number))
            continue;
        if (number > from.number + 1 ||
            (number == from.number + 1 && record.previous_sum != from.sum))
            note_gap(&replaying, (struct journal_gap){from.number + (number > from.number + 1),
                                                      number - 1, last_at, record.at});
        if (number > from.number) {
            replay_record(&replaying, &record);
            from = record.place;
        }
        last_at = record.at;
    }
    if (end > from.number)
        note_gap(&replaying, (struct journal_gap){from.number + 1, end, last_at, 0});
    sqlite3_db_config(draft->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 1, NULL);
    if (journal_close(&reader, &fault) != STATUS_OK)
        sql_fail(draft, "%s", fault.text);
    buf_free(&replaying.sql);
    free(replaying.fields);
}

void replay_free(struct replay *replay)
{
    free(replay->games);
    free(replay->gaps);
    *replay = (struct replay){0};
}
