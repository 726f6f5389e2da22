#include "table.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SLOTS_FILE "callers"

/* The place of slot 0 holds the time of the last sweep. */
static off_t place_of(int number)
{
    return (off_t)number * (off_t)sizeof(struct presence);
}

static int open_file(const char *folder, const char *name, int flags, bool create)
{
    char *path = path_join(folder, name);
    int fd = create ? file_create_shared(path, flags) : -1;

    if (!create || (fd < 0 && errno == EEXIST))
        fd = open(path, flags | O_CLOEXEC | O_NOFOLLOW);
    free(path);
    return fd;
}

static bool table_open(const char *folder, bool create, struct table *out)
{
    out->slots = open_file(folder, SLOTS_FILE, O_RDWR, create);
    out->locks = out->slots < 0 ? -1 : open_file(folder, "locks", O_RDWR, true);
    if (out->slots >= 0 && out->locks < 0)
        close(out->slots);
    return out->locks >= 0;
}

void table_close(struct table table)
{
    close(table.slots);
    close(table.locks);
}

/* The lock belongs to the descriptor, so the process may open and close the file again. */
static bool lock_slot(struct table table, int number, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};

    return fcntl(table.locks, F_OFD_SETLK, &lock) == 0;
}

bool table_put(struct table table, int number, const struct presence *presence)
{
    return pwrite(table.slots, presence, sizeof *presence, place_of(number)) == sizeof *presence;
}

static bool is_taken(struct table table, int number, struct presence *out)
{
    return pread(table.slots, out, sizeof *out, place_of(number)) == sizeof *out && out->player;
}

static struct presences read_taken(int fd)
{
    struct presences all = {0};
    struct stat file;
    size_t slots;
    ssize_t got;

    if (fstat(fd, &file) != 0 || file.st_size <= place_of(1))
        return all;
    slots = file.st_size > place_of(WAKE_MOST_CALLERS) ? WAKE_MOST_CALLERS
                                                       : (size_t)(file.st_size / place_of(1));
    all.rows = memory_resize(NULL, slots, sizeof *all.rows);
    got = pread(fd, all.rows, slots * sizeof *all.rows, place_of(1));
    for (int i = 0; i < got / place_of(1); i++) {
        all.rows[i].number = i + 1;
        if (all.rows[i].player)
            all.rows[all.count++] = all.rows[i];
    }
    return all;
}

/* A dead process's slot is left for the sweep, whose caller tidies up after it. */
static int lock_free_slot(struct table table)
{
    struct presences taken = read_taken(table.slots);
    struct presence other;
    size_t passed = 0;
    int found = 0;

    for (int number = 1; !found && number <= WAKE_MOST_CALLERS; number++) {
        if (passed < taken.count && taken.rows[passed].number == number)
            passed++;
        else if (!lock_slot(table, number, F_WRLCK))
            continue;
        else if (is_taken(table, number, &other))
            lock_slot(table, number, F_UNLCK);
        else
            found = number;
    }
    free(taken.rows);
    return found;
}

enum status table_claim(const char *folder, struct presence *presence, struct table *out,
                        struct fault *fault)
{
    if (!table_open(folder, true, out))
        return fault_errno(fault, "open the table of callers in", folder);
    presence->number = lock_free_slot(*out);
    if (!presence->number)
        fault_set(fault, STATUS_SYSTEM, "none of the %d slots for callers is free in %s",
                  WAKE_MOST_CALLERS, folder);
    else if (table_put(*out, presence->number, presence))
        return STATUS_OK;
    else
        fault_errno(fault, "write the table of callers in", folder);
    table_close(*out);
    return STATUS_SYSTEM;
}

struct presences wake_callers(const char *folder)
{
    int fd = open_file(folder, SLOTS_FILE, O_RDONLY, false);
    struct presences all = {0};

    if (fd >= 0) {
        all = read_taken(fd);
        close(fd);
    }
    return all;
}

static bool begin_sweep(int fd, int64_t unless_within_ms)
{
    int64_t last_ms = 0;
    bool known = pread(fd, &last_ms, sizeof last_ms, 0) == sizeof last_ms;
    int64_t now_ms = clock_steady_ms();

    /* A time still to come is from before the last boot. */
    if (known && last_ms <= now_ms && last_ms > now_ms - unless_within_ms)
        return false;
    return pwrite(fd, &now_ms, sizeof now_ms, 0) == sizeof now_ms;
}

struct presences wake_sweep(const char *folder, int64_t unless_within_ms)
{
    struct table table;
    struct presences taken = {0};
    size_t dead = 0;

    if (!table_open(folder, false, &table))
        return taken;
    if (begin_sweep(table.slots, unless_within_ms))
        taken = read_taken(table.slots);
    for (size_t i = 0; i < taken.count; i++) {
        int number = taken.rows[i].number;

        if (!lock_slot(table, number, F_WRLCK))
            continue;
        if (is_taken(table, number, &taken.rows[dead]) &&
            table_put(table, number, &(struct presence){0}))
            dead++;
        lock_slot(table, number, F_UNLCK);
    }
    table_close(table);
    taken.count = dead;
    return taken;
}
