#include "zchess/club/ssh_keys.h"

#include "internal.h"

#include <string.h>

enum club_result club_ssh_keys(struct club *club, int64_t player, struct ssh_keys *out)
{
    store_ssh_keys(club->store, player, out);
    return club_checked(club, CLUB_OK);
}

static enum club_result read_key(struct club *club, const char *line, struct ssh_key *out)
{
    struct fault fault;

    return club_pass_on(club, ssh_key_parse(line, out, &fault), CLUB_REFUSED, &fault);
}

static bool keys_include(const struct ssh_keys *keys, const struct ssh_key *key)
{
    for (size_t i = 0; i < keys->count; i++) {
        if (strcmp(keys->row[i].fingerprint, key->fingerprint) == 0)
            return true;
    }
    return false;
}

static enum club_result add_key(struct club *club, struct player *player, const void *key)
{
    struct ssh_keys keys;

    store_ssh_keys(club->store, player->id, &keys);
    if (keys_include(&keys, key))
        return club_refuse(club, CLUB_REFUSED, "%s has that key already.", player->name);
    if (keys.count == SSH_KEYS_MOST)
        return club_refuse(club, CLUB_REFUSED, "The limit is %d keys. Remove one first.",
                           SSH_KEYS_MOST);
    store_add_ssh_key(club->store, player->id, key);
    return CLUB_OK;
}

enum club_result club_add_ssh_key(struct club *club, int64_t player, const char *line)
{
    struct ssh_key key;
    enum club_result result = read_key(club, line, &key);

    return result == CLUB_OK ? roster_edit(club, player, add_key, &key) : result;
}

static enum club_result remove_keys(struct club *club, struct player *player,
                                    const void *fingerprint)
{
    if (store_remove_ssh_keys(club->store, player->id, fingerprint) == 0 && fingerprint)
        return club_refuse(club, CLUB_REFUSED, "%s has no key with that fingerprint.",
                           player->name);
    return CLUB_OK;
}

enum club_result club_remove_ssh_keys(struct club *club, int64_t player, const char *fingerprint)
{
    return roster_edit(club, player, remove_keys, fingerprint);
}

enum club_result club_check_ssh_key(struct club *club, int64_t player, const char *line)
{
    struct ssh_keys keys;
    struct ssh_key key;
    enum club_result result = read_key(club, line, &key);

    if (result == CLUB_OK)
        result = club_ssh_keys(club, player, &keys);
    if (result == CLUB_OK && !keys_include(&keys, &key))
        return club_refuse(club, CLUB_REFUSED, "That key is not one of this player's.");
    return result;
}
