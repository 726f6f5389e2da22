/* The sysop's edits to PLAYERS.TXT: whatever differs from the export that the file came from. */
#include "list_files.h"

#include "name_log.h"
#include "records.h"
#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

#define FIELD_BIT(field) (1U << (field))
#define FIGURES                                                                  \
    (FIELD_BIT(FIELD_RATING) | FIELD_BIT(FIELD_WINS) | FIELD_BIT(FIELD_LOSSES) | \
     FIELD_BIT(FIELD_DRAWS))
#define EDITABLE                                                                               \
    (FIGURES | FIELD_BIT(FIELD_NAME) | FIELD_BIT(FIELD_SECURITY) | FIELD_BIT(FIELD_GRAPHICS) | \
     FIELD_BIT(FIELD_BYPASS_INTRO) | FIELD_BIT(FIELD_USER_NUMBER) | FIELD_BIT(FIELD_LAST_ON))

struct editing {
    const char *path;
    const struct records *records;
    const struct members *exported;
    bool in_place; /* the file is the list's own PLAYERS.TXT */
};

static size_t number_of(const struct record *record)
{
    return (size_t)record->value[FIELD_NUMBER];
}

/* Also true where only letters beyond ASCII differ, having become '?' or some other character of
 * CP437. That is what saving in the wrong character set does, and it must not rename anyone. */
static bool reads_as(const char *written, const char *name)
{
    while (*written && *name) {
        uint32_t seen = text_next(&written);
        uint32_t real = text_next(&name);
        unsigned char byte;

        if (seen != real &&
            (real < 0x80 || !(seen == '?' || (seen >= 0x80 && cp437_from_rune(seen, &byte)))))
            return false;
    }
    return !*written && !*name;
}

/* A tilde may stand before the name, or in place of its first letter. */
static bool names_player(const struct record *record, const char *name)
{
    const char *rest = name;

    text_next(&rest);
    if (record->tilde)
        return reads_as(record->name + 1, name) || reads_as(record->name + 1, rest);
    return reads_as(record->name, name);
}

static size_t names_in_place(const struct records *records, const struct members *exported)
{
    size_t same = 0;

    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->rows[i];

        same += number_of(record) < exported->count &&
                names_player(record, exported->rows[number_of(record)].name);
    }
    return same;
}

/* For a file whose stamps a tool has dropped: the export that has most of its names under the same
 * numbers, the latest on a tie. It takes half of them. */
static bool guess_export(const struct list_files *list, struct records *records)
{
    size_t best = 0;

    for (size_t i = 0; i < list->exports.txt_count && best < records->count; i++) {
        struct members exported;
        struct fault unused;
        size_t same;

        exports_load(list->folder, list->exports.txt[i], &exported, &unused);
        same = names_in_place(records, &exported);
        if (same > best) {
            best = same;
            records->stamp = list->exports.txt[i];
        }
        members_free(&exported);
    }
    return best > 0 && best * 2 >= records->count;
}

enum club_result list_find_export(struct list_files *list, struct records *records,
                                  struct members *out, bool *found)
{
    enum status status = STATUS_REFUSED;
    struct fault fault;

    if (records->stamped || guess_export(list, records))
        status = exports_load(list->folder, records->stamp, out, &fault);
    *found = status == STATUS_OK;
    return status == STATUS_SYSTEM ? list_pass_on(list, status, &fault) : CLUB_OK;
}

static bool is_fresh(struct list_change *change, const struct record *record,
                     enum record_field field, const char *value)
{
    const struct editing *editing = change->context;

    return store_take_edit(change->club->store, change->list, editing->records->stamp,
                           record->value[FIELD_NUMBER], (int)field, value);
}

/* A bit for each field that has been edited, and not to that value before. */
static unsigned take_fields(struct list_change *change, const struct record *record,
                            const struct member *exported)
{
    const struct record before = record_of(exported, number_of(record));
    unsigned fields = 0;

    for (enum record_field field = 0; field < RECORD_FIELDS; field++) {
        char value[NAME_BYTES + 1];

        if (field == FIELD_NAME && (record->tilde || !reads_as(record->name, before.name)))
            text_format(value, sizeof value, "%c%s", record->tilde ? '-' : '=', record->name);
        else if (record->value[field] != before.value[field] && EDITABLE & FIELD_BIT(field))
            text_format(value, sizeof value, "%lld", (long long)record->value[field]);
        else
            continue;
        if (is_fresh(change, record, field, value))
            fields |= FIELD_BIT(field);
    }
    return fields;
}

static int figure(const struct record *record, unsigned fields, enum record_field field)
{
    return fields & FIELD_BIT(field) ? (int)record->value[field] : RECORD_KEEP;
}

static enum club_result edit_player(struct list_change *change, const struct record *record,
                                    unsigned fields, struct player *player)
{
    struct buf *done = &change->report.done;

    buf_printf(done, "Edited %s on the %s list", player->name, change->files->name);
    if (fields & FIELD_BIT(FIELD_NAME)) {
        enum club_result result = records_set_name(change->club, player, record->name);

        if (result != CLUB_OK)
            return result;
        buf_printf(done, ", now named %s", player->name);
    }
    for (enum record_field field = FIELD_NAME + 1; field < RECORD_FIELDS; field++) {
        if (fields & FIELD_BIT(field)) {
            record_set_field(record, field, player);
            buf_printf(done, ", %s = %lld", record_label(field), (long long)record->value[field]);
        }
    }
    buf_add_text(done, ".\n");
    store_put_player(change->club->store, player);
    if (fields & FIGURES)
        records_set(change->club, change->list, player->id,
                    (struct record_edit){figure(record, fields, FIELD_RATING),
                                         {figure(record, fields, FIELD_WINS),
                                          figure(record, fields, FIELD_LOSSES),
                                          figure(record, fields, FIELD_DRAWS)}},
                    LEDGER_EDITED);
    change->report.changed++;
    return CLUB_OK;
}

/* Without a stamp the export is a guess, and a record from before it would undo what has happened
 * since. In the list's own file, though, fewer games are more likely an edit. */
static bool is_outdated(const struct editing *editing, const struct record *record,
                        const struct member *exported)
{
    const int64_t *value = record->value;

    if (editing->records->stamped || record->tilde)
        return false;
    return value[FIELD_LAST_ON] < exported->last_on ||
           (!editing->in_place && value[FIELD_WINS] + value[FIELD_LOSSES] + value[FIELD_DRAWS] <
                                      score_games(exported->score));
}

static enum club_result take_record(struct list_change *change, const struct record *record,
                                    const struct member *exported)
{
    struct store *store = change->club->store;
    struct member stored;
    struct player player;
    unsigned fields;
    int64_t games;

    if (is_outdated(change->context, record, exported))
        return list_pass_over(change, exported->name, "who has called or played here since");
    fields = take_fields(change, record, exported);
    if (!fields)
        return CLUB_OK;
    /* Records that were renumbered by hand must not cost the wrong player their games. */
    if (record->tilde && record->name[1] && !names_player(record, exported->name))
        return club_refuse(change->club, CLUB_BAD_FILE,
                           "Number %zu is %s. To delete a player, change only the first letter "
                           "of the name, to ~.",
                           number_of(record), exported->name);
    if (!store_find_member(store, change->list, exported, &stored) || stored.deleted ||
        !store_get_player(store, stored.id, &player))
        return list_pass_over(change, exported->name, "who is no longer a player");
    name_log_note(change->club, player.id);
    if (!record->tilde)
        return edit_player(change, record, fields, &player);
    games = records_delete(change->club, &player);
    change->report.deleted++;
    list_say(&change->report.done, "Deleted %s, and cancelled %lld unfinished game%s.", player.name,
             (long long)games, text_plural(games));
    return CLUB_OK;
}

static enum club_result take_addition(struct list_change *change, const struct record *record)
{
    char whole[NAME_BYTES + 100];

    text_format(whole, sizeof whole, "%lld %lld %lld %lld %s",
                (long long)record->value[FIELD_RATING], (long long)record->value[FIELD_WINS],
                (long long)record->value[FIELD_LOSSES], (long long)record->value[FIELD_DRAWS],
                record->name);
    return is_fresh(change, record, FIELD_NUMBER, whole) ? list_merge_record(change, record)
                                                         : CLUB_OK;
}

static enum club_result take_records(struct list_change *change, bool with_tilde)
{
    const struct editing *editing = change->context;
    const struct records *records = editing->records;

    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->rows[i];
        enum club_result result;

        if (record->tilde != with_tilde)
            continue;
        result = number_of(record) < editing->exported->count
                     ? take_record(change, record, &editing->exported->rows[number_of(record)])
                     : take_addition(change, record);
        if (result != CLUB_OK)
            return list_blame(change->club, result, editing->path, record);
    }
    return CLUB_OK;
}

/* Deletions go first, as they free names. */
static enum club_result take_edits(struct list_change *change)
{
    enum club_result result = take_records(change, true);

    return result == CLUB_OK ? take_records(change, false) : result;
}

static enum club_result check_numbers(struct club *club, const struct editing *editing)
{
    const size_t count = editing->exported->count;
    bool *used = memory_new(count + 1, sizeof *used);
    enum club_result result = CLUB_OK;

    for (size_t i = 0; result == CLUB_OK && i < editing->records->count; i++) {
        const struct record *record = &editing->records->rows[i];

        if (number_of(record) >= count)
            continue;
        if (used[number_of(record)])
            result = list_blame(club,
                                club_refuse(club, CLUB_BAD_FILE,
                                            "Number %zu is used twice. A new player needs a "
                                            "Number of %zu or more.",
                                            number_of(record), count),
                                editing->path, record);
        used[number_of(record)] = true;
    }
    free(used);
    return result;
}

enum club_result list_take_edits(struct list_files *list, const char *path,
                                 const struct records *records, const struct members *exported)
{
    struct editing editing = {path, records, exported,
                              path == list->txt || list->imported == list->txt};
    enum club_result result = check_numbers(list->club, &editing);

    return result == CLUB_OK ? list_write(list, take_edits, &editing) : result;
}
