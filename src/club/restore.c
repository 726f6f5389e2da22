/* Going back to a backup because the sysop says so. */
#include "rebuild.h"

#include "zchess/base/file.h"
#include "zchess/base/log.h"

#include <stdlib.h>

static enum status check_source(const char *path, struct examination *source, struct fault *fault)
{
    if (store_is_live_file(path))
        return fault_set(fault, STATUS_REFUSED, "%s belongs to a live database. Name a backup",
                         path);
    store_examine(path, true, source);
    if (source->condition == CONDITION_SOUND)
        return STATUS_OK;
    return fault_set(fault,
                     source->condition == CONDITION_UNUSABLE && !folder_exists(path)
                         ? STATUS_SYSTEM
                         : STATUS_REFUSED,
                     "cannot restore %s", source->why.text);
}

static enum status clear_the_way(struct rebuild *rebuild)
{
    enum status status = folder_make(rebuild->folder, 02770, rebuild->fault);

    if (status == STATUS_OK)
        status = rebuild_examine(rebuild, true);
    if (status == STATUS_REFUSED)
        return fault_set(rebuild->fault, status,
                         "%s. Run `zchess lock`, wait for everyone to leave, and try again",
                         rebuild->fault->text);
    return status == STATUS_OK ? rebuild_survey(rebuild) : status;
}

static enum status go_back(struct rebuild *rebuild, const char *path,
                           const struct examination *source)
{
    const struct rebuild_terms terms = {.adopt = source->place.database != rebuild->end.database};
    enum status status = store_draft(rebuild->folder, path, &rebuild->draft, rebuild->fault);
    struct player_report players = {0};

    buf_printf(&rebuild->account->done, "Restored %s.\n", path);
    id_marks_raise(&rebuild->ids, source->ids);
    if (rebuild->live.condition != CONDITION_SOUND)
        rebuild_guess_ids(rebuild);
    if (source->place.number > rebuild->end.number)
        rebuild->end.number = source->place.number;
    if (status == STATUS_OK)
        status = rebuild_settle(rebuild, terms);
    if (status == STATUS_OK)
        status =
            rebuild_restart(rebuild, "The sysop has restored a backup, so your latest moves may "
                                     "have to be made again. Your time to move starts afresh.");
    if (status == STATUS_OK)
        status =
            rebuild_check_players(rebuild, club_rewind_players(rebuild->club, &players), &players);
    return status == STATUS_OK ? rebuild_install(rebuild, "replaced") : status;
}

/* Without a backup of its own, a recovery would undo the restoring. */
static void back_up(const struct home *home, int64_t (*now)(void), struct account *account)
{
    char *path = shelf_path(home, now(), RESTORED_SUFFIX);
    struct fault fault;
    struct club *club;
    enum status status = club_open(home, now, &club, &fault);

    if (status == STATUS_OK)
        status = shelf_add(home, club->store, path, &fault);
    if (status != STATUS_OK)
        buf_printf(&account->warnings, "It could not be backed up afresh: %s.\n", fault.text);
    club_close(club);
    free(path);
}

enum status club_restore(const struct home *home, int64_t (*now)(void), const char *path,
                         struct account *account, struct fault *fault)
{
    struct rebuild rebuild = rebuild_begin(home, now, account, fault);
    struct examination source = {0};
    enum status status = check_source(path, &source, fault);

    if (status == STATUS_OK)
        status = clear_the_way(&rebuild);
    if (status == STATUS_OK)
        status = go_back(&rebuild, path, &source);
    rebuild_end(&rebuild);
    if (status == STATUS_OK) {
        log_write(home->path, home->config.sysop, "restored %s", path);
        back_up(home, now, account);
    }
    return status;
}
