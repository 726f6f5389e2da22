#include "hash_turn.h"

#include "internal.h"
#include "zchess/base/file.h"
#include "zchess/club/clocks.h"
#include "zchess/club/served.h"
#include "zchess/store/copies.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    RETRY_MS = 20 /* the kernel cannot wait for any one of several locks */
};

static enum club_result open_lock_file(struct club *club, int *fd)
{
    char *folder = home_resolve(club->home, club->home->config.players_path);
    char *path = path_join(folder, HASH_LOCK);
    enum status status = STATUS_OK;
    struct fault fault;

    *fd = file_create_shared(path, O_RDWR | O_CLOEXEC);
    if (*fd >= 0)
        store_share(club->store, path);
    else
        *fd = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (*fd < 0)
        status = fault_errno(&fault, "open", path);
    free(path);
    free(folder);
    return club_pass_on(club, status, CLUB_FAULT, &fault);
}

static bool lock_any_byte(int fd, int bytes)
{
    for (int byte = 0; byte < bytes; byte++) {
        struct flock lock = {.l_type = F_WRLCK, .l_start = byte, .l_len = 1};

        if (fcntl(fd, F_OFD_SETLK, &lock) == 0)
            return true;
    }
    return false;
}

enum club_result hash_turn_take(struct club *club, int *turn)
{
    const int64_t give_up_ms = club_instant(club).ms + (int64_t)HASH_WAIT_SECONDS * 1000;
    enum club_result result = open_lock_file(club, turn);

    while (result == CLUB_OK && !lock_any_byte(*turn, club->home->config.hashes_at_once)) {
        if (club_instant(club).ms >= give_up_ms) {
            close(*turn);
            return club_refuse(club, CLUB_TRY_LATER,
                               "Too many people are logging in. Try again in a minute.");
        }
        poll(NULL, 0, RETRY_MS);
    }
    return result;
}
