/* Records from 1.7 or another board, which only their names tie to players. */
#include "list_files.h"

#include "records.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

enum club_result list_blame(struct club *club, enum club_result result, const char *path,
                            const struct record *record)
{
    if (result == CLUB_FAULT)
        return result;
    return club_refuse(
        club, CLUB_BAD_FILE, "%s %s %lld: %s", path, record->line ? "line" : "record",
        record->line ? (long long)record->line : (long long)record->value[FIELD_NUMBER],
        club_explain(club, result));
}

enum club_result list_read_dat(struct list_files *list, const char *path, struct records *out)
{
    struct members exported = {0};
    struct fault fault;
    enum status status = dat_read(path, out, &fault);
    struct fault unused;

    if (status == STATUS_OK)
        exports_load(list->folder, list->exports.txt[0], &exported, &unused);
    for (size_t i = 0; i < out->count && i < exported.count; i++) {
        struct record *record = &out->rows[i];

        if (dat_same_name(record->name, exported.rows[i].name)) {
            free(record->name);
            record->name = memory_copy_text(exported.rows[i].name);
        }
    }
    members_free(&exported);
    return list_pass_on(list, status, &fault);
}

static bool may_be_cut(const struct record *record)
{
    return text_length(record->name) == RECORD_NAME_CHARS;
}

/* The owner of a cut name may have called before the import. */
static bool find_owner(struct store *store, const struct record *record, const char *name,
                       struct player *out)
{
    char start[NAME_BYTES];

    return store_find_player(store, name, out) ||
           (may_be_cut(record) && store_find_longer_name(store, name, out) &&
            record_cut_name(out->name, start) &&
            text_length(text_trim(start)) == text_length(name));
}

enum club_result list_pass_over(struct list_change *change, const char *name, const char *why)
{
    change->report.passed_over++;
    list_say(&change->report.done, "Passed over %s, %s.", name, why);
    return CLUB_OK;
}

/* Options and the user number come from whichever side saw the player last. */
static void merge_player(struct store *store, const struct record *record, struct player *player)
{
    if (player->last_on > 0 && record->value[FIELD_LAST_ON] <= player->last_on)
        return;
    for (enum record_field field = 0; field < RECORD_FIELDS; field++) {
        if (field != FIELD_USER_NUMBER || !player->host_user[0])
            record_set_field(record, field, player);
    }
    store_put_player(store, player);
}

enum club_result list_merge_record(struct list_change *change, const struct record *record)
{
    const struct record_edit figures = {(int)record->value[FIELD_RATING],
                                        {(int)record->value[FIELD_WINS],
                                         (int)record->value[FIELD_LOSSES],
                                         (int)record->value[FIELD_DRAWS]}};
    struct club *club = change->club;
    struct standing standing;
    struct player player;
    char name[NAME_BYTES];
    enum club_result result = names_spell(club, record->name, name);
    bool listed;

    if (result != CLUB_OK)
        return result;
    if (record->tilde)
        return list_pass_over(change, name, "who is marked for deletion");
    if (!find_owner(club->store, record, name, &player)) {
        if (!change->files->force && store_find_deleted(club->store, name, &player))
            return list_pass_over(change, name, "who was deleted here");
        roster_create(club, name, &player);
        player.name_cut = may_be_cut(record);
    }
    listed = store_get_standing(club->store, change->list, player.id, &standing);
    if (listed && !change->files->force && score_games(figures.score) < score_games(standing.score))
        return list_pass_over(change, name, "who has finished more games here");
    merge_player(club->store, record, &player);
    if (records_set(club, change->list, player.id, figures, LEDGER_IMPORTED))
        ++*(listed ? &change->report.changed : &change->report.added);
    return CLUB_OK;
}

struct merging {
    const char *path;
    const struct records *records;
};

static enum club_result merge_all(struct list_change *change)
{
    const struct merging *merging = change->context;

    for (size_t i = 0; i < merging->records->count; i++) {
        const struct record *record = &merging->records->rows[i];
        enum club_result result = list_merge_record(change, record);

        if (result != CLUB_OK)
            return list_blame(change->club, result, merging->path, record);
    }
    return CLUB_OK;
}

enum club_result list_merge(struct list_files *list, const char *path,
                            const struct records *records)
{
    return list_write(list, merge_all, &(struct merging){path, records});
}
