#include "new_names.h"

#include "records.h"
#include "zchess/base/pattern.h"
#include "zchess/club/served.h"
#include "zchess/store/accounts.h"

#define LOGIN_WORDS "^(" CALLER_GUEST "|" CALLER_NEW ")$"
#define OTHER_BOARDS_FORMS "^\\\\?\\[.*\\]|@[a-z0-9_-]{1,4}$"

enum {
    TALLY_BYTES = 128
};

static bool folds_to(const char *source, const char *name)
{
    struct buf folded = {0};
    struct pattern *pattern;
    struct fault fault;
    bool matches = true;

    text_add_folded(&folded, name);
    if (pattern_compile(source, &pattern, &fault) == STATUS_OK) {
        matches = pattern_search(pattern, buf_text(&folded)) != PATTERN_NO;
        pattern_free(pattern);
    }
    buf_free(&folded);
    return matches;
}

/* Sign-ups are tallied beside the wrong passwords, under a key that no address has. */
static enum club_result check_tally(struct club *club, char key[TALLY_BYTES],
                                    struct address_tries *tally)
{
    *tally = store_address_tries(club->store,
                                 text_format(key, TALLY_BYTES, "sign-up %s", club->address));
    if (tally->at < club->now() - ADDRESS_MEMORY_SECONDS || tally->at > club->now())
        tally->failed = 0;
    if (tally->failed < club->home->config.callers_per_address)
        return CLUB_OK;
    return club_refuse(club, CLUB_TRY_LATER,
                       "Too many have signed up from your address. Try again in an hour.");
}

enum club_result new_name_count(struct club *club)
{
    struct address_tries tally;
    char key[TALLY_BYTES];
    enum club_result result;

    if (!club->address)
        return CLUB_OK;
    store_forget_address_tries(club->store, club->now() - ADDRESS_MEMORY_SECONDS);
    result = check_tally(club, key, &tally);
    if (result == CLUB_OK)
        store_put_address_tries(
            club->store, key,
            (struct address_tries){.failed = tally.failed + 1, .at = club->now()});
    return result;
}

enum club_result new_name_check(struct club *club, const char *name)
{
    struct address_tries tally;
    char key[TALLY_BYTES];
    enum club_result result;

    if (!club->home->config.sign_up)
        return club_refuse(
            club, CLUB_REFUSED,
            "Nobody has that name, and sign-up is closed. Ask the sysop for an account.");
    result = names_check_list(club, name);
    if (result == CLUB_OK && folds_to(LOGIN_WORDS "|" OTHER_BOARDS_FORMS, name))
        return club_refuse(club, CLUB_BAD_NAME,
                           "A new name cannot be " CALLER_GUEST " or " CALLER_NEW
                           ", or look like [TAG] NAME or NAME@ID.");
    return result == CLUB_OK && club->address ? check_tally(club, key, &tally) : result;
}

static char *escaped(const char *name, char out[NAME_BYTES + 1])
{
    return text_format(out, NAME_BYTES + 1, "\\%s", name);
}

/* The sysop's name must stay as the settings have it. */
static bool may_be_escaped(struct club *club, const char *name)
{
    return !club_is_sysop(club, name) && folds_to(OTHER_BOARDS_FORMS, name);
}

enum club_result new_name_escape(struct club *club, char name[NAME_BYTES])
{
    char longer[NAME_BYTES + 1];

    if (!may_be_escaped(club, name) || !store_knows_board_of(club->store, name))
        return CLUB_OK;
    return names_spell(club, escaped(name, longer), name);
}

bool new_name_find_escaped(struct club *club, const char *name, struct player *out)
{
    char longer[NAME_BYTES + 1];
    struct player player;

    if (!store_find_player(club->store, escaped(name, longer), &player) ||
        !may_be_escaped(club, name))
        return false;
    *out = player;
    return true;
}

enum club_result new_name_make_way(struct club *club, const char *name)
{
    char longer[NAME_BYTES + 1];
    struct player local;
    enum club_result result;

    if (!store_find_player(club->store, name, &local))
        return CLUB_OK;
    result = records_set_name(club, &local, escaped(local.name, longer));
    if (result == CLUB_OK)
        store_put_player(club->store, &local);
    return result;
}
