/* A board's key and links: setting them up, and keeping the database in step with NET.CFG. */
#include "run.h"

#include "zchess/base/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOCK_FILE "NET.LCK"

enum {
    LOCK_WAIT_MS = 60000
};

enum status net_lock(const struct home *home, int *fd, struct fault *fault)
{
    char *path = path_join(home->path, LOCK_FILE);
    enum status status = file_open_to_add(path, 0660, LOCK_WAIT_MS, fd, fault);

    free(path);
    return status;
}

static enum status check_id(const struct club *club, struct fault *fault)
{
    if (!league_is_board_id(club_home(club)->config.bbs_id))
        return fault_set(fault, STATUS_REFUSED,
                         "this board needs an id of up to four letters or digits: `zchess config "
                         "set bbs_id ID`");
    return STATUS_OK;
}

static enum status check_section(const struct section *section, struct fault *fault)
{
    if (section->kind != SECTION_CORRESPONDENCE || section->clock_seconds > 0)
        return fault_set(fault, STATUS_REFUSED,
                         "%s cannot be shared: only an OPEN section without clocks can",
                         section->name);
    return STATUS_OK;
}

enum status share_load(struct club *club, const char *section, struct share *out,
                       struct buf *warnings, struct fault *fault)
{
    enum status status = links_load(club_home(club), section, &out->links, warnings, fault);

    out->league = league_load(club, section);
    if (status == STATUS_OK && (out->links.count > 0 || out->league.id))
        status = section_load(&out->section, club_home(club), section, NULL, fault);
    if (status == STATUS_OK && out->links.count > 0)
        status = check_section(&out->section, fault);
    return status == STATUS_OK ? store_check(club_store(club), fault) : status;
}

void share_free(struct share *share)
{
    league_free(&share->league);
    links_free(&share->links);
}

struct settling {
    struct share *share;
    const struct net_key *key;
};

/* True if events that were refused before might be taken now. */
static bool settle_link(struct league *league, const struct link *link)
{
    struct league_board *known = league_board(league, link->id);
    struct league_board *board = known ? known : &(struct league_board){0};
    enum league_board_kind kind = *link->inbox ? BOARD_LINKED : BOARD_RELAYED;
    bool changed = strcmp(board->key, link->key) != 0 || board->watches != link->watch_only;

    if (!changed && board->kind == kind)
        return false;
    text_copy(board->name, sizeof board->name, link->id);
    text_copy(board->key, sizeof board->key, link->key);
    board->kind = kind;
    board->watches = link->watch_only;
    board->since = club_now(league->club);
    board->stamp = 0;
    league_put_board(league, board);
    return known && changed;
}

static enum club_result settle(struct club *club, void *context)
{
    const struct settling *settling = context;
    const struct links *links = &settling->share->links;
    struct league *league = &settling->share->league;
    struct league_board *own = league->id ? league->boards.rows : &(struct league_board){0};
    const char *id = club_home(club)->config.bbs_id;
    bool afresh = false;

    if (strcmp(own->name, id) != 0 || strcmp(own->key, settling->key->public) != 0) {
        text_copy(own->name, sizeof own->name, id);
        text_copy(own->key, sizeof own->key, settling->key->public);
        league_put_board(league, own);
    }
    for (size_t i = 0; i < links->count; i++)
        afresh |= settle_link(league, &links->rows[i]);
    for (size_t i = 1; i < league->boards.count; i++) {
        struct league_board *board = &league->boards.rows[i];
        bool dropped = board->kind != BOARD_INTRODUCED && !links_find(links, board->name);
        /* A restored board does not know what it has lost, so it speaks first. */
        bool unsure = afresh || board->stamp != settling->key->stamp;

        if (dropped)
            board->kind = BOARD_INTRODUCED;
        if (afresh)
            store_drop_marks(club_store(club), board->id);
        if (unsure)
            board->owed = board->unanswered = true;
        board->stamp = settling->key->stamp;
        if (dropped || unsure)
            league_put_board(league, board);
    }
    return CLUB_OK;
}

static enum status check_own(const struct league *league, const char *other_id,
                             const char *other_key, const struct net_key *key, struct fault *fault)
{
    const char *id = club_home(league->club)->config.bbs_id;

    if (strcmp(other_id, id) == 0 || strcmp(other_key, key->public) == 0)
        return fault_set(fault, STATUS_REFUSED,
                         "the link to %s in %s has this board's own %s. It needs the other "
                         "board's, and the two must differ",
                         other_id, league->section, strcmp(other_id, id) == 0 ? "id" : "key");
    return STATUS_OK;
}

enum status share_settle(struct share *share, const struct net_key *key, struct fault *fault)
{
    struct league *league = &share->league;
    struct club *club = league->club;
    const char *id = club_home(club)->config.bbs_id;
    enum status status = check_id(club, fault);
    enum club_result result;

    for (size_t i = 0; status == STATUS_OK && i < share->links.count; i++)
        status = check_own(league, share->links.rows[i].id, share->links.rows[i].key, key, fault);
    if (status != STATUS_OK)
        return status;
    if (league->id && league_board(league, id) != league->boards.rows &&
        (league_board(league, id) || store_log_length(club_store(club), league->id) > 0))
        return fault_set(fault, STATUS_REFUSED,
                         "the other boards of %s know this one as %s, but bbs_id is now %s. Set it "
                         "back",
                         league->section, league->boards.rows[0].name, id);
    result = league_write(club, settle, &(struct settling){share, key});
    return fault_set(fault, club_status(result), "%s", club_explain(club, result));
}

static enum status need_key(struct club *club, bool force, int *lock, struct net_key *key,
                            struct fault *fault)
{
    enum status status = check_id(club, fault);

    if (status == STATUS_OK)
        status = net_lock(club_home(club), lock, fault);
    if (status != STATUS_OK)
        return status;
    return net_key_load(club_home(club),
                        force || !store_has_league(club_store(club), club_home_id(club)), key,
                        fault);
}

enum status net_public_key(struct club *club, bool force, char out[BOARD_KEY_BYTES],
                           struct fault *fault)
{
    struct net_key key = {0};
    int lock = -1;
    enum status status = need_key(club, force, &lock, &key, fault);

    text_copy(out, BOARD_KEY_BYTES, key.public);
    net_key_wipe(&key);
    if (lock >= 0)
        close(lock);
    return status;
}

static enum status make_folder(const struct home *home, const char *setting, struct fault *fault)
{
    char *path = home_resolve(home, setting);
    enum status status = *setting ? folder_make(path, 02770, fault) : STATUS_OK;

    free(path);
    return status;
}

static enum status prepare_link(struct club *club, const struct section *section, struct link *link,
                                const struct net_key *key, struct fault *fault)
{
    struct league league = league_load(club, section->name);
    enum status status = check_section(section, fault);

    if (status == STATUS_OK)
        status = link_check(link, fault);
    if (status == STATUS_OK)
        status = check_own(&league, link->id, link->key, key, fault);
    if (status == STATUS_OK)
        status = make_folder(club_home(club), link->inbox, fault);
    if (status == STATUS_OK)
        status = make_folder(club_home(club), link->outbox, fault);
    league_free(&league);
    return status;
}

enum status net_link(struct club *club, const struct section *section, const char *id,
                     struct link *link, struct fault *fault)
{
    struct share share = {0};
    struct net_key key = {0};
    int lock = -1;
    enum status status = need_key(club, false, &lock, &key, fault);

    if (status == STATUS_OK && link)
        status = prepare_link(club, section, link, &key, fault);
    if (status == STATUS_OK)
        status = links_save(club_home(club), section->name, id, link, fault);
    if (status == STATUS_OK)
        status = share_load(club, section->name, &share, NULL, fault);
    if (status == STATUS_OK)
        status = share_settle(&share, &key, fault);
    share_free(&share);
    net_key_wipe(&key);
    if (lock >= 0)
        close(lock);
    return status;
}
