/* Letting callers in: by a BBS's word, by password, by proof, or as the sysop. */
#include "internal.h"

#include "name_log.h"
#include "new_names.h"
#include "zchess/base/log.h"
#include "zchess/club/roster.h"
#include "zchess/club/served.h"
#include "zchess/files/player_record.h"
#include "zchess/rules/rating.h"
#include "zchess/store/accounts.h"
#include "zchess/store/homes.h"

#include <stdlib.h>
#include <string.h>

struct entry {
    char name[NAME_BYTES];
    const struct arrival *arrival; /* NULL without a BBS */
    int64_t proven;                /* the player whose password was given */
    const char *new_hash;          /* when signing up */
    bool local;                    /* the sysop, at the machine */
    struct player *player;
    char former_name[NAME_BYTES]; /* of the player who had this user number before */
    char former_format[32];
};

/* A name that 1.7 may have cut short goes to the first caller whose name starts that way. */
static bool find_cut_name(struct club *club, const char *name, struct player *out)
{
    char start[NAME_BYTES];

    return record_cut_name(name, start) && store_find_player(club->store, start, out) &&
           out->name_cut;
}

enum club_result club_find_account(struct club *club, const char *name, struct player *out)
{
    if (store_find_player(club->store, name, out) || new_name_find_escaped(club, name, out) ||
        find_cut_name(club, name, out))
        return roster_check_ban(club, out);
    return club_checked(club, club_refuse(club, CLUB_NO_PLAYER, "There is no player named %s.",
                                          TEXT_START(name, NAME_BYTES)));
}

static enum club_result check_tie(const struct player *player, const struct arrival *arrival,
                                  int64_t proven)
{
    if (player->host_user[0])
        return strcmp(player->host_user, arrival->host_user) == 0 ? CLUB_OK : CLUB_OTHER_USER;
    /* Where the BBS gives no numbers there is nothing to tie, but once is still enough. */
    if (player->vouched && !arrival->host_user[0])
        return CLUB_OK;
    return player->password_hash[0] && player->id != proven ? CLUB_NEEDS_PASSWORD : CLUB_OK;
}

enum club_result club_recognise(struct club *club, const struct arrival *arrival,
                                struct player *out)
{
    enum club_result result = club_find_account(club, arrival->name, out);

    return result == CLUB_OK ? check_tie(out, arrival, 0) : result;
}

static enum club_result create_player(struct club *club, struct entry *entry)
{
    enum club_result result =
        entry->new_hash ? new_name_count(club) : new_name_escape(club, entry->name);
    struct player former;

    if (result != CLUB_OK)
        return result;
    if (entry->arrival && entry->arrival->host_user[0] &&
        store_find_host_user(club->store, entry->arrival->host_user, &former))
        text_copy(entry->former_name, NAME_BYTES, former.name);
    roster_create(club, entry->name, entry->player);
    return CLUB_OK;
}

/* Setup finds a home that has lost its id by its path, so a move is recorded at the next visit. */
static void record_home_path(struct club *club)
{
    char *path = realpath(club->home->path, NULL);

    if (path)
        store_put_home(club->store, club->home_uid, path);
    free(path);
}

static void record_entry(struct club *club, struct player *player)
{
    player->last_on = club->now();
    store_put_player(club->store, player);
    roster_enlist(club, store_need_list(club->store, club->home_id, SECTION_DEFAULT), player->id,
                  RATING_START);
    record_home_path(club);
}

/* Decides again under the lock, since another call may have taken the name meanwhile. */
static enum club_result enter(struct club *club, void *context)
{
    struct entry *entry = context;
    struct player *player = entry->player;
    const struct arrival *arrival = entry->arrival;
    enum club_result result = club_find_account(club, entry->name, player);

    if (result == CLUB_NO_PLAYER)
        result = create_player(club, entry);
    else if (result == CLUB_OK && entry->new_hash)
        result = club_refuse(club, CLUB_NAME_TAKEN, "Someone has just taken that name.");
    if (result != CLUB_OK)
        return result;

    if (arrival) {
        result = check_tie(player, arrival, entry->proven);
        if (result != CLUB_OK)
            return result;
        text_copy(player->host_user, sizeof player->host_user, arrival->host_user);
        player->vouched = true;
        player->security = arrival->security;
        store_swap_drop_format(club->store, club->home_id, arrival->format, entry->former_format,
                               sizeof entry->former_format);
    }
    if (entry->new_hash)
        text_copy(player->password_hash, sizeof player->password_hash, entry->new_hash);
    if (entry->local)
        player->security = INT32_MAX;
    if (player->name_cut) {
        text_copy(player->name, sizeof player->name, entry->name);
        player->name_cut = false;
        name_log_note(club, player->id);
    }
    record_entry(club, player);
    return CLUB_OK;
}

static void tell_sysop(const struct club *club, const struct entry *entry, enum club_result result)
{
    const char *home = club->home->path;
    const struct arrival *arrival = entry->arrival;

    if (result == CLUB_OTHER_USER)
        log_write(home, entry->player->name,
                  "this name is tied to user number %s, but the caller has %s. If it is the same "
                  "person, run `zchess player unbind` with this name",
                  entry->player->host_user, *arrival->host_user ? arrival->host_user : "none");
    if (result == CLUB_OK && entry->former_name[0])
        log_write(home, entry->name,
                  "a new player, on user number %s, which %s had. If it is the same person, use "
                  "`zchess player rename` to move this new player aside and then to give the old "
                  "one this name",
                  arrival->host_user, entry->former_name);
    if (result == CLUB_OK && entry->former_format[0] &&
        strcmp(entry->former_format, arrival->format) != 0)
        log_write(home, entry->name,
                  "warning: the drop file format changed from %s to %s, which can change every "
                  "caller's name. See the name_from setting",
                  entry->former_format, arrival->format);
}

enum club_result club_admit(struct club *club, const struct arrival *arrival, const char *password,
                            struct player *out)
{
    struct entry entry = {.arrival = arrival, .player = out};
    enum club_result result = names_spell(club, arrival->name, entry.name);

    if (result == CLUB_OK)
        result = club_recognise(club, arrival, out);
    if (result == CLUB_NO_PLAYER) {
        result = club_is_sysop(club, entry.name) ? CLUB_OK : names_check_list(club, entry.name);
    } else if (result == CLUB_NEEDS_PASSWORD && password) {
        result = club_check_password(club, out->id, password);
        entry.proven = out->id;
    }
    if (result == CLUB_OK)
        result = club_write(club, enter, &entry);
    tell_sysop(club, &entry, result);
    return result;
}

enum club_result club_ask_name(struct club *club, const char *name)
{
    char spelled[NAME_BYTES];
    struct player player;
    enum club_result result = names_spell(club, name, spelled);

    if (result == CLUB_OK)
        result = club_find_account(club, spelled, &player);
    if (result == CLUB_OK && player.password_hash[0])
        return CLUB_NEEDS_PASSWORD;
    if (result != CLUB_OK && result != CLUB_NO_PLAYER)
        return result;
    if (club_is_sysop(club, spelled))
        return CLUB_NAME_RESERVED;
    return result == CLUB_OK ? CLUB_NO_PASSWORD : new_name_check(club, spelled);
}

static enum club_result enter_by_name(struct club *club, const char *name, struct entry entry)
{
    enum club_result result = names_spell(club, name, entry.name);

    return result == CLUB_OK ? club_write(club, enter, &entry) : result;
}

enum club_result club_log_in(struct club *club, const char *name, const char *password,
                             struct player *out)
{
    enum club_result result = club_find_account(club, name, out);
    char proof[PROOF_BYTES];

    if (result == CLUB_OK)
        result = club_check_password(club, out->id, password);
    /* Not by name: during the hash that may have gone to another, or the password been reset. And
     * only a BBS may say how a name that was cut short goes on. */
    return result == CLUB_OK ? club_admit_proven(club, player_proof(out, proof), out) : result;
}

enum club_result club_sign_up(struct club *club, const char *name, const char *password,
                              struct player *out)
{
    char hash[PASSWORD_HASH_BYTES];
    enum club_result result = club_ask_name(club, name);

    if (result == CLUB_NEEDS_PASSWORD)
        return club_refuse(club, CLUB_NAME_TAKEN, "That name is taken.");
    if (result == CLUB_OK)
        result = passwords_hash(club, password, hash);
    return result == CLUB_OK
               ? enter_by_name(club, name, (struct entry){.new_hash = hash, .player = out})
               : result;
}

enum club_result club_admit_sysop(struct club *club, struct player *out)
{
    if (!club->home->config.sysop[0])
        return club_refuse(club, CLUB_BAD_NAME, CONFIG_FILE " names no sysop.");
    return enter_by_name(club, club->home->config.sysop,
                         (struct entry){.local = true, .player = out});
}

struct proving {
    const char *proof;
    struct player *player;
};

static enum club_result enter_proven(struct club *club, void *context)
{
    const struct proving *proving = context;
    struct player *player = proving->player;
    char proof[PROOF_BYTES];
    enum club_result result = roster_get_active(club, strtoll(proving->proof, NULL, 10), player);

    if (result == CLUB_OK && strcmp(player_proof(player, proof), proving->proof) != 0)
        return club_refuse(club, CLUB_NO_PLAYER, "The password has changed. Log in again.");
    if (result == CLUB_OK)
        record_entry(club, player);
    return result;
}

enum club_result club_admit_proven(struct club *club, const char *proof, struct player *out)
{
    return club_write(club, enter_proven, &(struct proving){proof, out});
}

static enum club_result enter_visitor(struct club *club, void *context)
{
    struct entry *entry = context;
    enum club_result result;

    if (!store_find_visitor(club->store, entry->name, entry->player)) {
        result = new_name_make_way(club, entry->name);
        if (result != CLUB_OK)
            return result;
        roster_create_visitor(club, entry->name, entry->player);
    }
    result = roster_check_ban(club, entry->player);
    if (result == CLUB_OK)
        record_entry(club, entry->player);
    return result;
}

enum club_result club_admit_visitor(struct club *club, const char *tag, const char *name,
                                    struct player *out)
{
    struct entry entry = {.player = out};
    char bare[NAME_BYTES];
    char tagged[2 * NAME_BYTES];
    enum club_result result = names_spell(club, name, bare);

    text_format(tagged, sizeof tagged, "[%s] %s", tag, bare);
    if (result == CLUB_OK)
        result = names_spell(club, tagged, entry.name);
    if (result == CLUB_OK && club_is_sysop(club, entry.name))
        result = CLUB_NAME_RESERVED;
    if (result == CLUB_OK && !store_find_visitor(club->store, entry.name, out))
        result = names_check_list(club, bare);
    return result == CLUB_OK ? club_write(club, enter_visitor, &entry) : result;
}
