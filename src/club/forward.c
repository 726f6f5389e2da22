/* Copying telegrams to the BBS, for players who have not been in the door to read them. */
#include "internal.h"
#include "zchess/club/nightly.h"
#include "zchess/files/synchronet.h"
#include "zchess/store/nightly.h"
#include "zchess/store/talk.h"

#include <stdlib.h>

/* 0 if the player has none. Hosts give numbers out again, and the newest holder has it. */
static int64_t user_number(struct club *club, int64_t id)
{
    struct player player;
    struct player holder;
    int64_t number;

    return store_get_player(club->store, id, &player) && !player.banned &&
                   text_to_number(player.host_user, &number) && number > 0 &&
                   store_find_host_user(club->store, player.host_user, &holder) && holder.id == id
               ? number
               : 0;
}

struct forwarded {
    int64_t player;
    int64_t last_id;
};

static enum club_result mark(struct club *club, void *context)
{
    const struct forwarded *forwarded = context;

    store_mark_forwarded(club->store, club->home_id, forwarded->player, forwarded->last_id);
    return CLUB_OK;
}

static enum club_result post(struct club *club, int64_t player, int64_t user,
                             const struct remark *telegrams, size_t count)
{
    char *folder = home_resolve(club->home, club->home->config.synchronet_data);
    struct fault fault;
    enum club_result result = club_pass_on(
        club, synchronet_post(folder, user, telegrams, count, &fault), CLUB_BAD_FILE, &fault);

    free(folder);
    if (result != CLUB_OK)
        return result;
    return club_write(club, mark, &(struct forwarded){player, telegrams[count - 1].id});
}

enum club_result club_forward_telegrams(struct club *club, int64_t player, bool dry_run,
                                        int64_t *sent)
{
    int64_t user = user_number(club, player);
    int64_t done = store_last_forwarded(club->store, club->home_id, player);
    struct remarks unread = store_telegrams(club->store, club->home_id, player, 0);
    enum club_result result = club_checked(club, CLUB_OK);
    size_t first = 0;

    while (first < unread.count && (!user || unread.rows[first].id <= done))
        first++;
    if (result == CLUB_OK && first < unread.count && !dry_run)
        result = post(club, player, user, &unread.rows[first], unread.count - first);
    *sent = result == CLUB_OK ? (int64_t)(unread.count - first) : 0;
    remarks_free(&unread);
    return result;
}
