#include "zchess/club/roster.h"

#include "internal.h"
#include "name_log.h"
#include "records.h"
#include "zchess/base/pattern.h"
#include "zchess/club/presence.h"
#include "zchess/rules/rating.h"
#include "zchess/store/accounts.h"

#include <stdlib.h>

enum club_result club_find_player(struct club *club, const char *name, struct player *out)
{
    return club_checked(club,
                        store_find_player(club->store, name, out) ||
                                store_find_visitor(club->store, name, out)
                            ? CLUB_OK
                            : club_refuse(club, CLUB_NO_PLAYER, "There is no player named %s.",
                                          TEXT_START(name, NAME_BYTES)));
}

enum club_result club_get_player(struct club *club, int64_t id, struct player *out)
{
    if (id == PLAYER_GUEST)
        return club_refuse(club, CLUB_REFUSED, "A guest can only watch. That needs an account.");
    return club_checked(club, store_get_player(club->store, id, out) && !out->deleted
                                  ? CLUB_OK
                                  : club_refuse(club, CLUB_NO_PLAYER, "That player is gone."));
}

enum club_result roster_check_ban(struct club *club, const struct player *player)
{
    if (player->banned)
        return club_refuse(club, CLUB_BANNED, "%s is banned from this door.", player->name);
    return CLUB_OK;
}

enum club_result roster_get_active(struct club *club, int64_t id, struct player *out)
{
    enum club_result result = club_get_player(club, id, out);

    return result == CLUB_OK ? roster_check_ban(club, out) : result;
}

enum club_result club_search_players(struct club *club, const char *pattern,
                                     struct player_names *out)
{
    enum club_result result = CLUB_OK;
    struct pattern *compiled;
    struct fault fault;
    size_t kept = 0;

    *out = (struct player_names){0};
    if (pattern_compile(pattern, &compiled, &fault) != STATUS_OK)
        return club_pass_on(club, STATUS_REFUSED, CLUB_BAD_NAME, &fault);
    *out = store_player_names(club->store);
    for (size_t i = 0; i < out->count; i++) {
        enum pattern_result found =
            result == CLUB_OK ? pattern_search(compiled, out->rows[i].name) : PATTERN_NO;

        if (found == PATTERN_TOO_COSTLY)
            result =
                club_refuse(club, CLUB_BAD_NAME, "That pattern takes too many steps to match.");
        if (found == PATTERN_YES)
            out->rows[kept++] = out->rows[i];
        else
            free(out->rows[i].name);
    }
    out->count = kept;
    pattern_free(compiled);
    return club_checked(club, result);
}

enum club_result club_standings(struct club *club, const struct section *section,
                                struct standings *out)
{
    *out = store_standings(club->store,
                           store_find_list(club->store, club->home_id, section->rating_list));
    return club_checked(club, CLUB_OK);
}

enum club_result club_standing(struct club *club, const struct section *section,
                               const struct player *player, struct standing *out)
{
    int64_t list = store_find_list(club->store, club->home_id, section->rating_list);

    *out = (struct standing){.player = player->id, .rating = RATING_START};
    text_copy(out->name, sizeof out->name, player->name);
    if (store_get_standing(club->store, list, player->id, out))
        out->rank = store_rank(club->store, list, out->rating);
    return club_checked(club, CLUB_OK);
}

bool club_may_enter(const struct player *player, const struct section *section)
{
    return player->security >= section->min_security;
}

static void fill_in(struct club *club, int64_t id, const char *name, struct player *out)
{
    *out = (struct player){
        .id = id, .options = {.display = DISPLAY_DETECT, .mouse = true}, .created_at = club->now()};
    text_copy(out->name, sizeof out->name, name);
    store_put_player(club->store, out);
}

void roster_create(struct club *club, const char *name, struct player *out)
{
    fill_in(club, 0, name, out);
}

void roster_create_visitor(struct club *club, const char *name, struct player *out)
{
    fill_in(club, store_add_visitor(club->store), name, out);
}

int roster_enlist(struct club *club, int64_t list, int64_t player, int rating)
{
    struct standing standing;

    if (store_get_standing(club->store, list, player, &standing))
        return standing.rating;
    name_log_post(club, &(struct ledger_entry){.list = list,
                                               .player = player,
                                               .kind = LEDGER_JOINED,
                                               .after = rating,
                                               .at = club->now()});
    return rating;
}

struct addition {
    char name[NAME_BYTES];
    const struct section *section;
    int rating;
};

static enum club_result add_player(struct club *club, void *context)
{
    const struct addition *addition = context;
    int64_t list = store_need_list(club->store, club->home_id, addition->section->rating_list);
    struct standing standing;
    struct player player;

    if (club_find_player(club, addition->name, &player) == CLUB_NO_PLAYER)
        roster_create(club, addition->name, &player);
    else if (store_get_standing(club->store, list, player.id, &standing))
        return club_refuse(club, CLUB_NAME_TAKEN, "%s is already on the %s list.", player.name,
                           addition->section->rating_list);
    roster_enlist(club, list, player.id, addition->rating);
    return CLUB_OK;
}

enum club_result club_add_player(struct club *club, const char *name, const struct section *section,
                                 int64_t rating)
{
    struct addition addition = {.section = section, .rating = (int)rating};
    enum club_result result = names_spell(club, name, addition.name);

    if (result == CLUB_OK)
        result = records_check_rating(club, rating);
    return result == CLUB_OK ? club_write(club, add_player, &addition) : result;
}

struct editing {
    int64_t player;
    enum club_result (*edit)(struct club *, struct player *, const void *);
    const void *argument;
};

static enum club_result edit_player(struct club *club, void *context)
{
    const struct editing *editing = context;
    struct player player;
    enum club_result result = club_get_player(club, editing->player, &player);

    if (result == CLUB_OK)
        result = editing->edit(club, &player, editing->argument);
    if (result == CLUB_OK)
        store_put_player(club->store, &player);
    return result;
}

enum club_result roster_edit(struct club *club, int64_t player,
                             enum club_result (*edit)(struct club *, struct player *, const void *),
                             const void *argument)
{
    return club_write(club, edit_player, &(struct editing){player, edit, argument});
}

enum club_result records_set_name(struct club *club, struct player *player, const void *name)
{
    struct player holder;

    if (club_find_player(club, name, &holder) == CLUB_OK && holder.id != player->id)
        return club_refuse(club, CLUB_NAME_TAKEN, "There is already a player named %s.",
                           holder.name);
    player->name_cut = false;
    name_log_note(club, player->id);
    return names_spell(club, name, player->name);
}

enum club_result club_rename_player(struct club *club, int64_t player, const char *name)
{
    return roster_edit(club, player, records_set_name, name);
}

static enum club_result set_ban(struct club *club, struct player *player, const void *banned)
{
    name_log_note(club, player->id);
    player->banned = *(const bool *)banned;
    return CLUB_OK;
}

enum club_result club_ban_player(struct club *club, int64_t player, bool banned)
{
    return roster_edit(club, player, set_ban, &banned);
}

static enum club_result unbind(struct club *club, struct player *player, const void *unused)
{
    (void)unused;
    name_log_note(club, player->id);
    player->host_user[0] = '\0';
    player->vouched = false;
    return CLUB_OK;
}

enum club_result club_unbind_player(struct club *club, int64_t player)
{
    return roster_edit(club, player, unbind, NULL);
}

static enum club_result unbind_all(struct club *club, void *count)
{
    *(int64_t *)count = store_unbind_players(club->store);
    return CLUB_OK;
}

enum club_result club_unbind_all(struct club *club, int64_t *count)
{
    return club_write(club, unbind_all, count);
}
