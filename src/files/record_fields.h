/* What PLAYERS.DAT and PLAYERS.TXT share: the fields, and the way a name is written. */
#ifndef ZCHESS_FILES_RECORD_FIELDS_H
#define ZCHESS_FILES_RECORD_FIELDS_H

#include "zchess/files/player_record.h"

struct field_row {
    const char *label;
    size_t bytes; /* in PLAYERS.DAT, where the field is signed if `least` is below 0 */
    int64_t least;
    int64_t most;
};

extern const struct field_row field_table[RECORD_FIELDS];

bool field_is_spare(enum record_field field);
/* Refuses a value beyond the field's range, in words that do not name the place. */
enum status field_check(enum record_field field, int64_t value, struct fault *fault);

/* Returns a new, zeroed last row. */
struct record *records_add(struct records *records);

/* What to write before a name so that it is not taken for a deletion: "\\" or "". */
const char *record_name_escape(const char *name);
/* Sets the name and `tilde` from what a file has. */
void record_read_name(struct record *record, const char *written);

#endif
