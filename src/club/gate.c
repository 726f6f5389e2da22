#include "zchess/club/gate.h"

#include "internal.h"
#include "zchess/base/clock.h"
#include "zchess/base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BRIEF_LOCK_SECONDS = HOUR_SECONDS
};

bool club_is_locked(const struct home *home)
{
    char *path = path_join(home->path, GATE_FILE);
    bool locked = file_exists(path);

    free(path);
    return locked;
}

bool club_is_long_locked(const struct home *home, int64_t now)
{
    char *path = path_join(home->path, GATE_FILE);
    struct buf text = {0};
    int64_t since = 0;

    if (file_read(path, TIME_BYTES, &text, &(struct fault){0}) == STATUS_OK)
        since = strtoll(buf_text(&text), NULL, 10);
    buf_free(&text);
    free(path);
    return club_is_locked(home) && (since > now || since < now - BRIEF_LOCK_SECONDS);
}

/* A full disk can be locked too, though with no room for the time. */
static enum status lock(const char *path, int64_t now, struct fault *fault)
{
    char since[TIME_BYTES];

    text_format(since, sizeof since, "%lld\n", (long long)now);
    if (file_exists(path) || file_replace(path, since, strlen(since), 0664, fault) == STATUS_OK)
        return STATUS_OK;
    return file_replace(path, "", 0, 0664, fault);
}

enum status club_set_locked(const struct home *home, bool locked, int64_t now, struct fault *fault)
{
    char *path = path_join(home->path, GATE_FILE);
    enum status status = STATUS_OK;

    if (locked)
        status = lock(path, now, fault);
    else if (unlink(path) != 0 && errno != ENOENT)
        status = fault_errno(fault, "delete", path);
    free(path);
    return status;
}

enum status club_open_gate(const struct home *home, int64_t (*now)(void), struct club **out,
                           const char **for_caller, struct fault *fault)
{
    enum status status;
    char *folder;

    *out = NULL;
    if (club_is_locked(home)) {
        *for_caller = "The sysop has closed the chess door for now. Please come back later.";
        return fault_set(fault, STATUS_REFUSED, "the door is locked until `zchess unlock`");
    }
    folder = home_resolve(home, home->config.players_path);
    if (store_awaits_repair(folder))
        status = fault_set(fault, STATUS_SYSTEM,
                           "the database in %s is damaged. " STORE_REPAIR_HINT, folder);
    else
        status = club_open(home, now, out, fault);
    *for_caller = status == STATUS_SYSTEM ? GATE_REPAIR_WORDS : NULL;
    free(folder);
    return status;
}

bool club_is_damaged(const struct club *club)
{
    return store_is_damaged(club->store);
}
