/* Moves that have arrived and wait for the writer lock.
 *
 * Each is a shared lock on one byte of the lock file, at the game's id. Such locks are independent
 * of the flock on the same file, need no wait, and end with their process. */
#include "zchess/store/games.h"

#include "sql.h"

#include <fcntl.h>

static struct flock byte_of(int64_t game, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = game, .l_len = 1};
}

void store_mark_arrival(struct store *store, int64_t game, bool waiting)
{
    struct flock byte = byte_of(game, waiting ? F_RDLCK : F_UNLCK);

    fcntl(store->writer_lock, F_OFD_SETLK, &byte);
}

bool store_has_arrival(struct store *store, int64_t game)
{
    struct flock byte = byte_of(game, F_WRLCK);

    return fcntl(store->writer_lock, F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}
