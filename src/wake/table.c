#include "table.h"

#include "zchess/base/clock.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The place of slot 0 holds the time of the last sweep. */
static off_t place_of(int number)
{
    return (off_t)number * (off_t)sizeof(struct presence);
}

static int open_table(const char *folder, int flags, bool create)
{
    char *path = path_join(folder, "callers");
    int table = create ? file_create_shared(path, flags) : -1;

    if (!create || (table < 0 && errno == EEXIST))
        table = open(path, flags | O_CLOEXEC | O_NOFOLLOW);
    free(path);
    return table;
}

/* The lock belongs to the descriptor, so the process may open and close the table again. */
static bool lock_slot(int table, int number, short type)
{
    struct flock lock = {
        .l_type = type, .l_whence = SEEK_SET, .l_start = place_of(number), .l_len = 1};

    return fcntl(table, F_OFD_SETLK, &lock) == 0;
}

bool table_put(int table, int number, const struct presence *presence)
{
    return pwrite(table, presence, sizeof *presence, place_of(number)) == sizeof *presence;
}

static bool is_taken(int table, int number, struct presence *out)
{
    return pread(table, out, sizeof *out, place_of(number)) == sizeof *out && out->player;
}

static struct presences read_taken(int table)
{
    struct presences all = {0};
    struct stat file;
    size_t slots;
    ssize_t got;

    if (fstat(table, &file) != 0 || file.st_size <= place_of(1))
        return all;
    slots = file.st_size > place_of(WAKE_MOST_CALLERS) ? WAKE_MOST_CALLERS
                                                       : (size_t)(file.st_size / place_of(1));
    all.rows = memory_resize(NULL, slots, sizeof *all.rows);
    got = pread(table, all.rows, slots * sizeof *all.rows, place_of(1));
    for (int i = 0; i < got / place_of(1); i++) {
        all.rows[i].number = i + 1;
        if (all.rows[i].player)
            all.rows[all.count++] = all.rows[i];
    }
    return all;
}

/* A dead process's slot is left for the sweep, whose caller tidies up after it. */
static int lock_free_slot(int table)
{
    struct presences taken = read_taken(table);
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

int table_claim(const char *folder, struct presence *presence, struct fault *fault)
{
    int table = open_table(folder, O_RDWR, true);

    if (table < 0) {
        fault_errno(fault, "open the table of callers in", folder);
        return -1;
    }
    presence->number = lock_free_slot(table);
    if (!presence->number)
        fault_set(fault, STATUS_SYSTEM, "none of the %d slots for callers is free in %s",
                  WAKE_MOST_CALLERS, folder);
    else if (table_put(table, presence->number, presence))
        return table;
    else
        fault_errno(fault, "write the table of callers in", folder);
    close(table);
    return -1;
}

struct presences wake_callers(const char *folder)
{
    int table = open_table(folder, O_RDONLY, false);
    struct presences all = {0};

    if (table >= 0) {
        all = read_taken(table);
        close(table);
    }
    return all;
}

static bool begin_sweep(int table, int64_t unless_within_ms)
{
    int64_t last_ms = 0;
    bool known = pread(table, &last_ms, sizeof last_ms, 0) == sizeof last_ms;
    int64_t now_ms = clock_steady_ms();

    /* A time still to come is from before the last boot. */
    if (known && last_ms <= now_ms && last_ms > now_ms - unless_within_ms)
        return false;
    return pwrite(table, &now_ms, sizeof now_ms, 0) == sizeof now_ms;
}

struct presences wake_sweep(const char *folder, int64_t unless_within_ms)
{
    int table = open_table(folder, O_RDWR, false);
    struct presences taken = {0};
    size_t dead = 0;

    if (table < 0)
        return taken;
    if (begin_sweep(table, unless_within_ms))
        taken = read_taken(table);
    for (size_t i = 0; i < taken.count; i++) {
        int number = taken.rows[i].number;

        if (!lock_slot(table, number, F_WRLCK))
            continue;
        if (is_taken(table, number, &taken.rows[dead]) &&
            table_put(table, number, &(struct presence){0}))
            dead++;
        lock_slot(table, number, F_UNLCK);
    }
    close(table);
    taken.count = dead;
    return taken;
}
