#include "../../src/store/record.h"
#include "fixture.h"
#include "zchess/base/checksum.h"
#include "zchess/base/file.h"
#include "zchess/base/text.h"
#include "zchess/store/copies.h"

#include <signal.h>
#include <unistd.h>

#define JOURNAL "db/" JOURNAL_FILE

static void change(struct fixture *f, const char *sql)
{
    struct fault fault;

    write_sql(f->store, sql);
    if (store_check(f->store, &fault) != STATUS_OK)
        fail_msg("%s: %s", sql, fault.text);
}

static void back_up(struct fixture *f)
{
    struct fault fault;

    if (store_backup(f->store, scratch_path(f->scratch, "backup.db"), &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
}

/* The backup with the journal replayed into it. */
static struct store *rebuilt(struct fixture *f, struct replay *replay)
{
    const char *folder = scratch_path(f->scratch, "db");
    const char *backup = scratch_path(f->scratch, "backup.db");
    struct journal_survey journal;
    struct examination base;
    struct store *draft;
    struct fault fault;

    store_examine(backup, true, &base);
    assert_int_equal(journal_survey(folder, &journal, &fault), STATUS_OK);
    assert_int_equal(store_draft(folder, base.place.database ? backup : NULL, &draft, &fault),
                     STATUS_OK);
    store_replay(draft, &journal, base.place, journal.missed, replay);
    journal_survey_free(&journal);
    assert_sound(draft);
    return draft;
}

static const char *answer(struct fixture *f, struct store *store, const char *sql)
{
    struct rows rows = sql_query(store, sql, NULL);
    struct buf text = {0};

    while (rows_next(&rows))
        buf_printf(&text, "%s;", rows_text(&rows));
    assert_false(store->failed);
    return scratch_keep(f->scratch, buf_take(&text));
}

#define ROWS_OF_T "SELECT n || '=' || mark FROM t ORDER BY n"

static void assert_replay(struct fixture *f, const char *rows, size_t gaps, int64_t left_out)
{
    struct replay replay;
    struct store *draft = rebuilt(f, &replay);

    assert_string_equal(answer(f, draft, ROWS_OF_T), rows);
    assert_int_equal(replay.gap_count, gaps);
    assert_int_equal(replay.left_out, left_out);
    replay_free(&replay);
    store_close(draft);
}

static void replace_in_journal(struct fixture *f, const char *old, const char *new)
{
    const char *text = scratch_read(f->scratch, JOURNAL);
    const char *at = strstr(text, old);
    struct buf edited = {0};

    assert_non_null(at);
    buf_printf(&edited, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    scratch_write(f->scratch, JOURNAL, edited.data);
    buf_free(&edited);
}

TEST(a_record_is_a_line_as_the_manual_says)
{
    struct fixture *f = *state;
    const char *line;
    const char *sum;

    change(f, "INSERT INTO t VALUES(7, 'a%' || char(9, 10) || 'é', NULL)");
    change(f, "UPDATE t SET mark = mark");
    change(f, "UPDATE t SET mark = -5, pad = x'41ff'; DELETE FROM t");
    line = scratch_read(f->scratch, JOURNAL);
    assert_memory_equal(line, "1\t", 2);
    assert_contains(line, "\t+t\tn=7\tmark='a%25%09%0Aé\t");
    line = strchr(line, '\n') + 1;
    assert_memory_equal(line, "2\t", 2);
    assert_contains(line, "\t*t\tn:7\tmark<'a%25%09%0Aé\tmark=-5\tpad<\tpad=bA%FF\t-t\tn:7\t");
    sum = strrchr(line, '\t');
    assert_int_equal(strtoll(sum, NULL, 16), checksum_crc32(line, (size_t)(sum - line)));
    assert_int_equal(store_place(f->store).number, 2);
}

static const char *random_value(uint64_t *seed)
{
    static const char *const values[] = {
        "NULL",
        "0",
        "-9223372036854775808",
        "0.1",
        "''",
        "'100%'",
        "x''",
        "x'00ff0a'",
        "'7'",
        "7",
        "char(13, 10, 9, 27, 9812) || '=<:'",
    };

    return values[unit_random(seed) % COUNT_OF(values)];
}

static void add_random_statement(struct buf *sql, uint64_t *seed)
{
    static const char *const tables[] = {"numbered", "keyed", "plain", "unique_b"};
    const char *table = tables[unit_random(seed) % COUNT_OF(tables)];
    unsigned a = unit_random(seed) % 6;
    unsigned b = unit_random(seed) % 6;
    const char *value = random_value(seed);

    switch (unit_random(seed) % 7) {
    case 0:
    case 1:
    case 2:
        buf_printf(sql, "INSERT OR REPLACE INTO %s(a, b, c) VALUES(%u, %u, %s);", table, a, b,
                   value);
        break;
    case 3:
        buf_printf(sql, "UPDATE OR REPLACE %s SET a = %u WHERE b = %u;", table, a, b);
        break;
    case 4:
        buf_printf(sql, "UPDATE %s SET %c = %s WHERE a < %u;", table, b % 2 ? 'c' : 'd', value, a);
        break;
    case 5:
        buf_printf(sql, "INSERT OR IGNORE INTO child SELECT a, %u FROM numbered;", b);
        break;
    default:
        buf_printf(sql, b ? "DELETE FROM %s WHERE a = %u;" : "DELETE FROM %s;", table, a);
    }
}

TEST(any_changes_to_any_table_are_replayed_exactly)
{
#define ROWS(table) "SELECT quote(a) || quote(b) || quote(c) || quote(d) AS r FROM " table
    static const char *const queries[] = {
        ROWS("numbered") " ORDER BY r",
        ROWS("keyed") " ORDER BY r",
        ROWS("plain") " ORDER BY rowid",
        ROWS("unique_b") " ORDER BY r",
        "SELECT parent || ',' || n FROM child ORDER BY 1",
    };
    struct fixture *f = *state;
    uint64_t seed = 3;

    change(
        f,
        "CREATE TABLE numbered(a INTEGER PRIMARY KEY, b, c);"
        "CREATE TABLE keyed(c, b INT, a INT, PRIMARY KEY(a, b)) WITHOUT ROWID;"
        "CREATE TABLE plain(a, b, c, d); CREATE TABLE unique_b(a, b UNIQUE, c, d, PRIMARY KEY(a));"
        "CREATE TABLE child(parent REFERENCES numbered ON DELETE CASCADE ON UPDATE CASCADE, n,"
        " PRIMARY KEY(parent, n));"
        "INSERT INTO numbered VALUES(1, 1, 1), (2, 2, 2); INSERT INTO keyed VALUES(1, 1, 1);"
        "ALTER TABLE numbered ADD d DEFAULT 7; ALTER TABLE keyed ADD d DEFAULT 7");
    back_up(f);
    for (int round = 0; round < 8; round++) {
        struct replay replay;
        struct store *draft;

        for (int i = 0; i < 12; i++) {
            struct buf sql = {0};

            for (int j = 0; j < 5; j++)
                add_random_statement(&sql, &seed);
            change(f, sql.data);
            buf_free(&sql);
        }
        draft = rebuilt(f, &replay);
        assert_int_equal(replay.gap_count + (size_t)replay.left_out, 0);
        for (size_t i = 0; i < COUNT_OF(queries); i++)
            assert_string_equal(answer(f, draft, queries[i]), answer(f, f->store, queries[i]));
        store_close(draft);
    }
}

TEST(what_was_not_committed_leaves_no_record)
{
    struct fixture *f = *state;

    assert_false(write_sql(f->store, "INSERT INTO t(n) VALUES(1); SELECT nonsense"));
    assert_failed(f->store, "nonsense");
    assert_false(write_sql(f->store, "PRAGMA defer_foreign_keys = ON;"
                                     "INSERT INTO moves(game, ply, uci) VALUES(9, 1, 'e2e4')"));
    assert_failed(f->store, "FOREIGN KEY");
    assert_string_equal(scratch_read(f->scratch, JOURNAL), "");
    assert_int_equal(store_place(f->store).number, 0);
}

static int die(void *unused)
{
    (void)unused;
    return raise(SIGKILL);
}

/* Leaves a record whose commit never came. */
static void die_committing(struct fixture *f, const char *sql)
{
    store_close(f->store);
    if (fork() == 0) {
        struct store *store = open_in(f->scratch);

        sqlite3_commit_hook(store->db, die, NULL);
        write_sql(store, sql);
        _exit(0);
    }
    assert_true(WIFSIGNALED(reap()));
    f->store = open_in(f->scratch);
}

TEST(a_record_without_its_commit_is_cancelled_by_the_next)
{
    struct fixture *f = *state;

    back_up(f);
    change(f, "INSERT INTO t(n, mark) VALUES(1, 'a')");
    die_committing(f, "INSERT INTO t(n, mark) VALUES(2, 'never')");
    die_committing(f, "INSERT INTO t(n, mark) VALUES(3, 'never')");
    assert_contains(scratch_read(f->scratch, JOURNAL), "n=3\tmark='never");
    change(f, "INSERT INTO t(n, mark) VALUES(4, 'b')");
    assert_replay(f, "1=a;4=b;", 0, 0);
}

TEST(a_torn_record_spoils_no_other)
{
    struct fixture *f = *state;
    struct journal_survey journal;
    struct fault fault;
    const char *text;

    back_up(f);
    change(f, "INSERT INTO t(n, mark) VALUES(1, 'a')");
    die_committing(f, "INSERT INTO t(n, mark) VALUES(2, 'never')");
    text = scratch_read(f->scratch, JOURNAL);
    scratch_write_bytes(f->scratch, JOURNAL, text, strlen(text) - 12);
    assert_int_equal(journal_survey(scratch_path(f->scratch, "db"), &journal, &fault), STATUS_OK);
    assert_true(journal.torn);
    assert_int_equal(journal.last.number, 1);
    journal_survey_free(&journal);
    change(f, "INSERT INTO t(n, mark) VALUES(3, 'b')");
    assert_replay(f, "1=a;3=b;", 0, 0);
    replace_in_journal(f, "\n", "\r\n\r\n");
    assert_replay(f, "1=a;3=b;", 0, 0);
}

TEST(after_a_gap_only_what_builds_on_it_is_left_out)
{
    struct fixture *f = *state;

    change(f, "INSERT INTO t(n, mark) VALUES(1, 'a'), (2, 'a')");
    back_up(f);
    change(f, "UPDATE t SET mark = 'lost' WHERE n = 1; INSERT INTO homes(id, uid, path) VALUES(1, "
              "'', '')");
    change(f, "UPDATE t SET mark = 'b' WHERE n = 2");
    change(f, "INSERT INTO t(n, mark) VALUES(3, 'half'); UPDATE t SET mark = 'c' WHERE n = 1");
    change(f, "INSERT INTO games(home, section) VALUES(1, 'OPEN')");
    change(f, "INSERT INTO t(n, mark) VALUES(4, 'd')");
    replace_in_journal(f, "='lost", "='LOST");
    assert_replay(f, "1=a;2=b;4=d;", 1, 2);
}

TEST(a_journal_that_cannot_be_written_costs_no_commit_and_is_known_to_lack_it)
{
    struct fixture *f = *state;
    const char *path = scratch_path(f->scratch, JOURNAL);
    const char *aside = scratch_path(f->scratch, "aside");
    struct replay replay;

    back_up(f);
    change(f, "INSERT INTO t(n, mark) VALUES(1, 'a')");
    assert_int_equal(rename(path, aside) | mkdir(path, 0700), 0);
    change(f, "INSERT INTO t(n, mark) VALUES(2, 'b')");
    change(f, "INSERT INTO t(n, mark) VALUES(3, 'c')");
    assert_int_equal(rmdir(path) | rename(aside, path), 0);
    assert_int_equal(count_rows(f->store), 3);

    store_close(rebuilt(f, &replay));
    assert_int_equal(replay.gap_count, 1);
    assert_int_equal(replay.gaps[0].first, 2);
    assert_int_equal(replay.gaps[0].last, 3);
    replay_free(&replay);
    change(f, "INSERT INTO t(n, mark) VALUES(4, 'd')");
    assert_replay(f, "1=a;4=d;", 1, 0);
}

static void add_record(struct buf *journal, int number, int format, uint32_t *sum, const char *rows)
{
    size_t start = journal->len;

    buf_printf(journal, "%d\t0000abcd\t%08x\t0\t%d\t%s", number, *sum, format, rows);
    *sum = checksum_crc32(journal->data + start, journal->len - start);
    buf_printf(journal, "\t%08x\n", *sum);
}

TEST(migrations_are_run_between_the_records_that_they_came_between)
{
    struct fixture *f = *state;
    struct journal_survey survey;
    struct buf journal = {0};
    struct replay replay;
    struct store *draft;
    struct fault fault;
    uint32_t sum = 0;

    add_record(&journal, 1, 1, &sum, "+homes\tid=1\tuid='u\tpath='/old");
    add_record(&journal, 2, 2, &sum, "*homes\tid:1\tmaint_at<\tmaint_at=5");
    scratch_write(f->scratch, JOURNAL, journal.data);
    draft = rebuilt(f, &replay);
    assert_int_equal(replay.applied, 2);
    assert_int_equal(sql_number(draft, "PRAGMA user_version", NULL), 2);
    assert_string_equal(answer(f, draft, "SELECT path || maint_at FROM homes"), "/old5;");
    store_close(draft);

    add_record(&journal, 3, 99, &sum, "-homes\tid:1");
    scratch_write(f->scratch, JOURNAL, journal.data);
    assert_int_equal(journal_survey(scratch_path(f->scratch, "db"), &survey, &fault),
                     STATUS_SYSTEM);
    assert_contains(fault.text, "a newer ZCHESS");
    journal_survey_free(&survey);
    buf_free(&journal);
}

TEST(trimming_beside_a_writer_loses_no_record)
{
    enum {
        WRITES = 150
    };
    struct fixture *f = *state;
    struct replay replay;
    struct store *draft;
    struct fault fault;

    for (int i = 0; i < 40; i++)
        change(f, "INSERT INTO t(mark) VALUES('early')");
    back_up(f);
    store_close(f->store);
    if (fork() == 0) {
        struct store *store = open_in(f->scratch);

        for (int i = 0; i < WRITES; i++)
            write_sql(store, "INSERT INTO t(mark) VALUES('late')");
        _exit(0);
    }
    f->store = open_in(f->scratch);
    for (int number = 1; number <= 40; number++)
        assert_int_equal(store_trim_journal(f->store, number, &fault), STATUS_OK);
    assert_int_equal(reap(), 0);
    assert_memory_equal(scratch_read(f->scratch, JOURNAL), "40\t", 3);
    draft = rebuilt(f, &replay);
    assert_int_equal(replay.applied, WRITES);
    assert_int_equal(replay.gap_count, 0);
    store_close(draft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(a_record_is_a_line_as_the_manual_says),
        store_test(any_changes_to_any_table_are_replayed_exactly),
        store_test(what_was_not_committed_leaves_no_record),
        store_test(a_record_without_its_commit_is_cancelled_by_the_next),
        store_test(a_torn_record_spoils_no_other),
        store_test(after_a_gap_only_what_builds_on_it_is_left_out),
        store_test(a_journal_that_cannot_be_written_costs_no_commit_and_is_known_to_lack_it),
        store_test(migrations_are_run_between_the_records_that_they_came_between),
        store_test(trimming_beside_a_writer_loses_no_record),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
