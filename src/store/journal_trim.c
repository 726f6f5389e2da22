/* Dropping the start of the journal while others append to it. */
#include "record.h"

#include "zchess/base/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where the first record from `number` on begins; 0 if there is none. */
static off_t find_record(struct journal_reader *reader, int64_t database, int64_t number)
{
    struct record record;

    while (journal_next(reader, &record)) {
        if (record.place.database == database && record.place.number >= number)
            return reader->line_start;
    }
    return 0;
}

/* Copies up to `end`, or to the end of the file if that comes first. */
static bool copy_bytes(int from, int to, off_t *at, off_t end)
{
    char block[16384];

    while (*at < end) {
        off_t wanted = end - *at < (off_t)sizeof block ? end - *at : (off_t)sizeof block;
        ssize_t got = pread(from, block, (size_t)wanted, *at);

        if (got <= 0)
            return got == 0;
        if (!file_write_all(to, block, (size_t)got))
            return false;
        *at += got;
    }
    return true;
}

/* Under the lock no record is half made, so all before this length is there to stay. */
static off_t settled_length(struct store *store, int fd)
{
    off_t length = 0;

    if (writer_lock(store)) {
        length = lseek(fd, 0, SEEK_END);
        writer_unlock(store);
    }
    return length;
}

static bool is_still_at(int fd, const char *path)
{
    struct stat info;

    return fstat(fd, &info) == 0 && is_same_file(&info, path);
}

static enum status keep_from(struct store *store, const struct journal_reader *reader, off_t at,
                             struct fault *fault)
{
    char *draft = path_join(store->folder, JOURNAL_FILE DRAFT_ENDING);
    int from = fileno(reader->file);
    enum status status = STATUS_OK;
    int to;

    unlink(draft);
    to = create_like_database(store, draft, O_WRONLY);
    if (to < 0 || !copy_bytes(from, to, &at, settled_length(store, from)) || fsync(to) != 0) {
        status = fault_errno(fault, "write", draft);
    } else if (writer_lock(store)) {
        if (is_still_at(from, reader->path) &&
            (!copy_bytes(from, to, &at, INT64_MAX) || rename(draft, reader->path) != 0))
            status = fault_errno(fault, "write", draft);
        writer_unlock(store);
    }
    if (is_still_at(to, draft))
        unlink(draft);
    if (to >= 0)
        close(to);
    free(draft);
    return status;
}

enum status store_trim_journal(struct store *store, int64_t number, struct fault *fault)
{
    struct journal_reader reader = journal_open(store->folder);
    off_t start = find_record(&reader, store_place(store).database, number);
    enum status status = STATUS_OK;

    /* Another home's MAINT may be doing the same. */
    if (start > 0 && flock(fileno(reader.file), LOCK_EX | LOCK_NB) == 0 &&
        is_still_at(fileno(reader.file), reader.path))
        status = keep_from(store, &reader, start, fault);
    if (journal_close(&reader, fault) != STATUS_OK || store_check(store, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    return status;
}
