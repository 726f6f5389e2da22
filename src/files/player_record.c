#include "record_fields.h"

#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"

#include <stdlib.h>

#define LAST_DAY INT64_C(253402300799) /* of the year 9999 */

const struct field_row field_table[RECORD_FIELDS] = {
    [FIELD_NUMBER] = {"Number", 4, 0, INT32_MAX},
    [FIELD_NAME] = {"Name", RECORD_NAME_CHARS + 1, 0, 0},
    [FIELD_BBS_ID] = {"BBS_ID", 2, INT16_MIN, UINT16_MAX},
    [FIELD_SECURITY] = {"Security", 4, 0, UINT32_MAX},
    [FIELD_RATING] = {"Rating", 2, RATING_FLOOR, RATING_CEILING},
    [FIELD_WINS] = {"Wins", 2, 0, RECORD_MOST_GAMES},
    [FIELD_LOSSES] = {"Losses", 2, 0, RECORD_MOST_GAMES},
    [FIELD_DRAWS] = {"Draws", 2, 0, RECORD_MOST_GAMES},
    [FIELD_SPARE] = {"Spare", 1, 0, 0},
    [FIELD_GRAPHICS] = {"Graphics", 1, 0, DISPLAY_CP437},
    [FIELD_BYPASS_INTRO] = {"Bypass Intro", 1, 0, UINT8_MAX},
    [FIELD_USER_NUMBER] = {"BBS user number", 2, INT16_MIN, INT32_MAX},
    [FIELD_SPARES] = {"Spare", 3, 0, 0},
    [FIELD_MINUTES_LEFT] = {"Min Left Today", 2, INT32_MIN, INT32_MAX},
    [FIELD_SECONDS_LEFT] = {"Secs Left Now", 4, INT32_MIN, INT32_MAX},
    [FIELD_LAST_ON] = {"Last on", 4, INT32_MIN, LAST_DAY},
};

const char *record_label(enum record_field field)
{
    return field_table[field].label;
}

bool field_is_spare(enum record_field field)
{
    return field == FIELD_SPARE || field == FIELD_SPARES;
}

enum status field_check(enum record_field field, int64_t value, struct fault *fault)
{
    const struct field_row *row = &field_table[field];

    if (value >= row->least && value <= row->most)
        return STATUS_OK;
    if (field_is_spare(field))
        return fault_set(fault, STATUS_REFUSED, "a spare byte is not 0");
    return fault_set(fault, STATUS_REFUSED, "%s must be from %lld to %lld, not %lld", row->label,
                     (long long)row->least, (long long)row->most, (long long)value);
}

struct record *records_add(struct records *records)
{
    records->rows = memory_grow(records->rows, records->count, sizeof *records->rows);
    return &records->rows[records->count++];
}

void records_free(struct records *records)
{
    for (size_t i = 0; i < records->count; i++)
        free(records->rows[i].name);
    free(records->rows);
    *records = (struct records){0};
}

/* 1.7 has no number for the newer displays. */
static int64_t graphics_of(enum display display)
{
    if (display == DISPLAY_UTF8)
        return DISPLAY_CP437;
    return display >= DISPLAY_DETECT && display <= DISPLAY_CP437 ? display : DISPLAY_DETECT;
}

static int64_t user_number_of(const char *host_user)
{
    int64_t number;

    return text_to_number(host_user, &number) && number >= 0 && number <= INT32_MAX ? number : -1;
}

struct record record_of(const struct member *member, size_t number)
{
    struct record record = {.name = member->name,
                            .value = {
                                [FIELD_NUMBER] = (int64_t)number,
                                [FIELD_SECURITY] = member->security,
                                [FIELD_RATING] = member->rating,
                                [FIELD_WINS] = member->score.wins,
                                [FIELD_LOSSES] = member->score.losses,
                                [FIELD_DRAWS] = member->score.draws,
                                [FIELD_GRAPHICS] = graphics_of(member->display),
                                [FIELD_BYPASS_INTRO] = member->skip_opening,
                                [FIELD_USER_NUMBER] = user_number_of(member->host_user),
                                [FIELD_LAST_ON] = member->last_on,
                            }};

    for (int field = 0; field < RECORD_FIELDS; field++) {
        if (record.value[field] < field_table[field].least)
            record.value[field] = field_table[field].least;
        if (record.value[field] > field_table[field].most)
            record.value[field] = field_table[field].most;
    }
    return record;
}

void record_set_field(const struct record *record, enum record_field field, struct player *player)
{
    int64_t value = record->value[field];

    if (field == FIELD_SECURITY)
        player->security = value;
    else if (field == FIELD_GRAPHICS)
        player->options.display = (enum display)graphics_of((enum display)value);
    else if (field == FIELD_BYPASS_INTRO)
        player->options.skip_opening = value != 0;
    else if (field == FIELD_LAST_ON)
        player->last_on = value > 0 ? value : 0;
    else if (field == FIELD_USER_NUMBER && value > 0)
        text_format(player->host_user, sizeof player->host_user, "%lld", (long long)value);
    else if (field == FIELD_USER_NUMBER)
        player->host_user[0] = '\0';
}

bool record_cut_name(const char *name, char out[NAME_BYTES])
{
    const char *end = name;

    for (int i = 0; i < RECORD_NAME_CHARS; i++)
        text_next(&end);
    text_copy(out, (size_t)(end - name) + 1, name);
    return *end != '\0';
}

static bool is_escaped(const char *written)
{
    return written[0] == '\\' && (written[1] == '~' || written[1] == '\\');
}

const char *record_name_escape(const char *name)
{
    return name[0] == '~' || is_escaped(name) ? "\\" : "";
}

void record_read_name(struct record *record, const char *written)
{
    record->tilde = written[0] == '~';
    record->name = memory_copy_text(written + is_escaped(written));
}
