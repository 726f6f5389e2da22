/* Writers that are killed inside a commit, a flush or a checkpoint. */
#include "fixture.h"
#include "zchess/base/text.h"

#include <signal.h>
#include <unistd.h>

enum {
    ROUNDS = 25,
    WRITERS = 3,
    NUMBERS_EACH = 1000
};

static struct {
    struct tap tap;
    uint32_t calls_left;
} fuse;

static void burn(void)
{
    if (fuse.calls_left-- == 0)
        raise(SIGKILL);
}

static int write_or_die(sqlite3_file *file, const void *bytes, int len, sqlite3_int64 offset)
{
    burn();
    return fuse.tap.real->xWrite(file, bytes, len, offset);
}

static int sync_or_die(sqlite3_file *file, int flags)
{
    burn();
    return fuse.tap.real->xSync(file, flags);
}

/* Commits pairs of rows, and reports each acknowledged one. Returns only on a failure. */
static void write_until_killed(const char *folder, int first, uint32_t luck, int report)
{
    struct store *store;
    struct fault fault;

    if (store_open(folder, &store, &fault) != STATUS_OK)
        return;
    tap_file(&fuse.tap, store, luck % 3 ? SQLITE_FCNTL_JOURNAL_POINTER : SQLITE_FCNTL_FILE_POINTER);
    fuse.tap.methods.xWrite = write_or_die;
    fuse.tap.methods.xSync = sync_or_die;
    fuse.calls_left = luck / 3 % 60;
    for (int n = first; n < first + NUMBERS_EACH; n++) {
        char sql[128];

        text_format(sql, sizeof sql,
                    "INSERT INTO t VALUES(%d, 0, zeroblob(900)); INSERT INTO t(n) VALUES(-%d)", n,
                    n);
        if (!write_sql(store, sql) || write(report, &n, sizeof n) != sizeof n)
            return;
        if (n % 3 == 0)
            store_checkpoint(store);
    }
}

/* Returns how many writes were acknowledged. */
static int run_round(struct scratch *scratch, int round, uint64_t *seed)
{
    struct store *store;
    int acknowledged = 0;
    int ends[2];

    assert_int_equal(pipe(ends), 0);
    for (int i = 0; i < WRITERS; i++) {
        uint32_t luck = unit_random(seed);

        if (fork() == 0) {
            write_until_killed(scratch_path(scratch, "db"),
                               1 + (round * WRITERS + i) * NUMBERS_EACH, luck, ends[1]);
            _exit(1);
        }
    }
    close(ends[1]);
    for (int i = 0; i < WRITERS; i++)
        assert_int_equal(reap(), SIGKILL);

    store = open_in(scratch);
    for (int n; read(ends[0], &n, sizeof n) == sizeof n; acknowledged++)
        assert_true(sql_number(store, "SELECT 1 FROM t WHERE n = ?1", VALUES(NUMBER(n))));
    assert_int_equal(sql_number(store, "SELECT sum(n) FROM t", NULL), 0);
    assert_sound(store);
    store_close(store);
    close(ends[0]);
    return acknowledged;
}

TEST(no_acknowledged_write_is_lost_and_none_is_half_made)
{
    uint64_t seed = 9;
    int acknowledged = 0;

    store_close(create_in(*state));
    for (int round = 0; round < ROUNDS; round++)
        acknowledged += run_round(*state, round, &seed);
    assert_true(acknowledged > ROUNDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_acknowledged_write_is_lost_and_none_is_half_made),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
