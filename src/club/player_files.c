/* Going through the rating lists: each night, in recovery and after a restore. */
#include "list_files.h"

#include "zchess/files/player_lists.h"
#include "zchess/store/homes.h"

#include <stdlib.h>

static enum club_result read_own_nam(struct list_files *list, size_t *damaged)
{
    struct fault fault;
    struct nam nam;
    enum club_result result =
        list_pass_on(list, nam_read(list->nam, list->name, &nam, &fault), &fault);

    if (result == CLUB_OK)
        result = list_catch_up(list, list->nam, &nam.members);
    if (nam.damaged)
        list_word_damage(list->nam, &nam, &list->nam_flaw);
    else if (nam.strays)
        fault_set(&list->nam_flaw, STATUS_REFUSED, "%s has lines of another list", list->nam);
    *damaged = nam.damaged;
    members_free(&nam.members);
    return result;
}

enum club_result list_maintain(struct list_files *list)
{
    size_t damaged;
    enum club_result result = read_own_nam(list, &damaged);

    return result == CLUB_OK ? list_export(list) : result;
}

static enum club_result recover_list(struct list_files *list)
{
    size_t damaged;
    enum club_result result = read_own_nam(list, &damaged);

    if (result == CLUB_OK && damaged)
        list_say(&list->report->problems, "%s. What was there could not be brought back.",
                 list->nam_flaw.text);
    return result;
}

static enum club_result rewind_list(struct list_files *list)
{
    list->rewind = true;
    fault_set(&list->nam_flaw, STATUS_REFUSED, "%s is from before the restore", list->nam);
    return list_export(list);
}

struct round {
    struct list_files model;
    enum club_result (*work)(struct list_files *);
    int64_t recovering_since; /* else 0 */
    bool failed;
    struct fault failure; /* the first */
};

static void note_result(struct round *round, enum club_result result)
{
    struct club *club = round->model.club;

    if (result == CLUB_FAULT && !round->failed)
        round->failure = club->detail;
    else if (result != CLUB_OK)
        list_say(&round->model.report->problems, "%s", club_explain(club, result));
    round->failed |= result == CLUB_FAULT;
}

static void visit_home(struct round *round, const struct home *home, int64_t home_id)
{
    struct club *club = round->model.club;
    struct section_names names = player_list_names(home);

    /* The shared list is the first, and is done with the club's own home. */
    for (size_t i = home_id != club->home_id; i < names.count; i++) {
        struct list_files list = round->model;
        enum club_result result = list_open(&list, home, home_id, names.name[i]);

        note_result(round, result == CLUB_OK ? round->work(&list) : result);
        list_close(&list);
    }
    if (round->recovering_since)
        note_result(round, list_spare_saved_games(club, home, home_id, round->recovering_since,
                                                  round->model.report));
    free(names.name);
}

/* A home that has moved away is left to its own MAINT. */
static void visit_other_home(struct round *round, int64_t id)
{
    struct store *store = round->model.club->store;
    char *path = store_home_path(store, id);
    char uid[HOME_ID_CHARS + 1];
    struct fault fault;
    struct home home;

    if (home_load(&home, path, NULL, &fault) == STATUS_OK &&
        home_read_id(&home, uid, &fault) == STATUS_OK && store_find_home(store, uid) == id)
        visit_home(round, &home, id);
    home_free(&home);
    free(path);
}

static enum club_result go_round(struct round round, bool every_home)
{
    struct club *club = round.model.club;
    struct ids homes = every_home ? store_home_ids(club->store) : (struct ids){0};

    visit_home(&round, club->home, club->home_id);
    for (size_t i = 0; i < homes.count; i++) {
        if (homes.id[i] != club->home_id)
            visit_other_home(&round, homes.id[i]);
    }
    free(homes.id);
    return club_checked(club, club_pass_on(club, round.failed ? STATUS_SYSTEM : STATUS_OK,
                                           CLUB_FAULT, &round.failure));
}

enum club_result club_maintain_players(struct club *club, bool dry_run,
                                       struct player_report *report)
{
    return go_round((struct round){.model = {.club = club, .report = report, .dry_run = dry_run},
                                   .work = list_maintain},
                    false);
}

enum club_result club_recover_players(struct club *club, struct player_report *report)
{
    return go_round((struct round){.model = {.club = club, .report = report},
                                   .work = recover_list,
                                   .recovering_since = club->now()},
                    true);
}

enum club_result club_rewind_players(struct club *club, struct player_report *report)
{
    return go_round((struct round){.model = {.club = club, .report = report}, .work = rewind_list},
                    true);
}
