/* Appending to the journal.
 *
 * A record is written before its commit and under the writer lock, so a kill cannot leave a commit
 * without one. It can leave a record without a commit: the next then takes the same number, which
 * cancels it. The file is opened for each record, since it may have been trimmed or deleted. */
#include "record.h"

#include "zchess/base/checksum.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct journal_place store_place(struct store *store)
{
    struct rows rows = sql_query(store, "SELECT db, number, sum FROM journal", NULL);
    struct journal_place place = {0};

    if (rows_next(&rows)) {
        place.database = rows_number(&rows);
        place.number = rows_number(&rows);
        place.sum = rows_number(&rows);
    }
    rows_end(&rows);
    return place;
}

void journal_set_place(struct store *store, struct journal_place place)
{
    sql_number(store, "UPDATE journal SET db = ?1, number = ?2, sum = ?3",
               VALUES(NUMBER(place.database), NUMBER(place.number), NUMBER(place.sum)));
}

struct skip {
    struct store *store;
    int64_t number;
};

static bool skip_past(void *context)
{
    const struct skip *skip = context;

    skip->store->recording = false;
    return sql_change(skip->store, "UPDATE journal SET number = ?1 + 1 WHERE number < ?1",
                      VALUES(NUMBER(skip->number))) > 0;
}

bool store_skip_past(struct store *store, int64_t number)
{
    return store_place(store).number < number &&
           store_write(store, skip_past, &(struct skip){store, number});
}

/* The line starts with a line end, for use after a torn record. */
static struct journal_place compose(struct store *store, struct buf *line)
{
    struct journal_place place = store_place(store);

    place.number++;
    buf_printf(line, "\n%lld\t%08llx\t%08llx\t%lld\t%lld", (long long)place.number,
               (long long)place.database, (long long)place.sum, (long long)clock_now(),
               (long long)schema_latest());
    buf_add(line, store->changes.data, store->changes.len);
    place.sum = checksum_crc32(line->data + 1, line->len - 1);
    buf_printf(line, "\t%08llx\n", (long long)place.sum);
    return place;
}

static int open_to_append(const struct store *store)
{
    char *path = path_join(store->folder, JOURNAL_FILE);
    int fd = open(path, O_RDWR | O_APPEND | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);

    if (fd < 0 && errno == ENOENT)
        fd = create_like_database(store, path, O_RDWR | O_APPEND);
    free(path);
    return fd;
}

/* Sets `*size` to the length that the file had, if anything may have been added to it. */
static bool append(int fd, const struct buf *line, off_t *size)
{
    struct stat info;
    char last = '\n';
    size_t skip;

    if (fstat(fd, &info) != 0 || !S_ISREG(info.st_mode) ||
        (info.st_size > 0 && pread(fd, &last, 1, info.st_size - 1) != 1))
        return false;
    *size = info.st_size;
    skip = last == '\n';
    return file_write_all(fd, line->data + skip, line->len - skip);
}

bool journal_commit(struct store *store)
{
    struct journal_place place;
    struct buf line = {0};
    off_t size = -1;
    bool written;
    bool committed;
    int fd;

    if (store->changes.len == 0 || store->failed)
        return sql_run(store, "COMMIT");
    place = compose(store, &line);
    journal_set_place(store, place);
    fd = store->failed ? -1 : open_to_append(store);
    written = fd >= 0 && append(fd, &line, &size);
    committed = sql_run(store, "COMMIT");
    /* Should this fail, a piece is stepped over by readers and a whole record is cancelled. */
    if (size >= 0 && !(written && committed))
        (void)!ftruncate(fd, size);
    if (committed && !written)
        journal_note_missed(store, place.number);
    if (fd >= 0)
        close(fd);
    buf_free(&line);
    return committed;
}
