/* Editing a player's rating and record, and deleting a player. */
#include "records.h"

#include "consulting.h"
#include "internal.h"
#include "name_log.h"
#include "sharing.h"
#include "zchess/base/log.h"
#include "zchess/rules/rating.h"
#include "zchess/store/leave.h"
#include "zchess/store/members.h"
#include "zchess/store/notebook.h"
#include "zchess/store/preferences.h"
#include "zchess/store/teams.h"

#include <stdlib.h>

int64_t score_games(struct score score)
{
    return (int64_t)score.wins + score.losses + score.draws;
}

enum club_result records_check_rating(struct club *club, int64_t rating)
{
    if (rating < RATING_FLOOR || rating > RATING_CEILING)
        return club_refuse(club, CLUB_BAD_RATING, "A rating must be from %d to %d.", RATING_FLOOR,
                           RATING_CEILING);
    return CLUB_OK;
}

static int change_to(int wanted, int present)
{
    return wanted == RECORD_KEEP ? 0 : wanted - present;
}

bool records_set(struct club *club, int64_t list, int64_t player, struct record_edit edit,
                 enum ledger_kind kind)
{
    struct ledger_entry entry = {.list = list, .player = player, .kind = kind, .at = club->now()};
    struct standing now = {0};
    int unchanged = store_get_standing(club->store, list, player, &now) ? now.rating : RATING_START;

    entry.before = now.rating;
    entry.after = unchanged + change_to(edit.rating, unchanged);
    entry.added = (struct score){change_to(edit.score.wins, now.score.wins),
                                 change_to(edit.score.losses, now.score.losses),
                                 change_to(edit.score.draws, now.score.draws)};
    if (entry.after == entry.before && !entry.added.wins && !entry.added.losses &&
        !entry.added.draws)
        return false;
    store_post_entry(club->store, &entry);
    return true;
}

struct editing {
    int64_t id;
    const char *list_name;
    struct record_edit edit;
    struct player player;
};

static enum club_result edit_record(struct club *club, void *context)
{
    struct editing *editing = context;
    int64_t list = store_find_list(club->store, club->home_id, editing->list_name);
    enum club_result result = club_get_player(club, editing->id, &editing->player);
    struct standing standing;

    if (result != CLUB_OK)
        return result;
    if (!store_get_standing(club->store, list, editing->id, &standing))
        return club_refuse(club, CLUB_NO_PLAYER, "%s is not on the %s list.", editing->player.name,
                           editing->list_name);
    if (records_set(club, list, editing->id, editing->edit, LEDGER_EDITED))
        name_log_note(club, editing->id);
    return CLUB_OK;
}

static bool is_count(int games)
{
    return games == RECORD_KEEP || (games >= 0 && games <= RECORD_MOST_GAMES);
}

enum club_result club_edit_record(struct club *club, int64_t player, const struct section *section,
                                  struct record_edit edit)
{
    struct editing editing = {.id = player, .list_name = section->rating_list, .edit = edit};
    enum club_result result =
        edit.rating == RECORD_KEEP ? CLUB_OK : records_check_rating(club, edit.rating);

    if (!is_count(edit.score.wins) || !is_count(edit.score.losses) || !is_count(edit.score.draws))
        return club_refuse(club, CLUB_REFUSED, "Wins, losses and draws are each from 0 to %d.",
                           RECORD_MOST_GAMES);
    if (result == CLUB_OK)
        result = club_write(club, edit_record, &editing);
    if (result == CLUB_OK)
        log_write(club->home->path, club->home->config.sysop, "edited the %s record of %s",
                  section->rating_list, editing.player.name);
    return result;
}

/* The game may be another home's, and so must its telegram be. True if it is cancelled. */
static bool leave_game(struct club *club, int64_t game, const struct player *player)
{
    const int64_t own_home = club->home_id;
    struct act act = {.club = club, .now = club->now()};
    bool cancelled;

    club->home_id = store_home_of_game(club->store, game);
    cancelled = store_get_game(club->store, club->home_id, game, &act.game) &&
                !(act.game.consultation && teams_drop_player(&act, player->id));
    if (cancelled) {
        const struct game before = act.game;

        act_cancel(&act);
        league_share(&act, &before);
        act_telegram(&act, game_opponent(&act.game, player->id)->player,
                     "It is cancelled, unrated, as %s is no longer a player here.", player->name);
        store_put_game(club->store, club->home_id, &act.game);
    }
    club->home_id = own_home;
    return cancelled;
}

int64_t records_delete(struct club *club, struct player *player)
{
    struct ids games = store_unfinished_games_of(club->store, player->id);
    struct ids teams = store_team_games_of(club->store, player->id);
    int64_t cancelled = 0;

    player->deleted = true;
    player->password_hash[0] = '\0';
    player->host_user[0] = '\0';
    store_put_player(club->store, player);
    store_forget_leave(club->store, player->id);
    store_drop_preferences(club->store, player->id);
    for (size_t i = 0; i < games.count; i++)
        cancelled += leave_game(club, games.id[i], player);
    for (size_t i = 0; i < teams.count; i++)
        cancelled += leave_game(club, teams.id[i], player);
    store_drop_notebooks(club->store, player->id);
    free(teams.id);
    free(games.id);
    return cancelled;
}

struct deletion {
    int64_t id;
    int64_t cancelled;
    struct player player;
};

static enum club_result delete_player(struct club *club, void *context)
{
    struct deletion *deletion = context;
    enum club_result result = club_get_player(club, deletion->id, &deletion->player);

    if (result == CLUB_OK) {
        name_log_note(club, deletion->id);
        deletion->cancelled = records_delete(club, &deletion->player);
    }
    return result;
}

enum club_result club_delete_player(struct club *club, int64_t player, int64_t *cancelled)
{
    struct deletion deletion = {.id = player};
    enum club_result result = club_write(club, delete_player, &deletion);

    *cancelled = result == CLUB_OK ? deletion.cancelled : 0;
    if (result == CLUB_OK)
        log_write(club->home->path, club->home->config.sysop, "deleted the player %s",
                  deletion.player.name);
    return result;
}
