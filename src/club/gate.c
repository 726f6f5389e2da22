#include "zchess/club/gate.h"

#include "internal.h"
#include "zchess/base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool club_is_locked(const struct home *home)
{
    char *path = path_join(home->path, GATE_FILE);
    bool locked = file_exists(path);

    free(path);
    return locked;
}

enum status club_set_locked(const struct home *home, bool locked, struct fault *fault)
{
    char *path = path_join(home->path, GATE_FILE);
    enum status status = STATUS_OK;

    /* An empty file, so that a full disk can be locked too. */
    if (locked)
        status = file_replace(path, "", 0, 0664, fault);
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
