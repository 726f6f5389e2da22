/* 1.7's player record, and its two files: PLAYERS.DAT and PLAYERS.TXT. */
#ifndef ZCHESS_FILES_PLAYER_RECORD_H
#define ZCHESS_FILES_PLAYER_RECORD_H

#include "zchess/store/members.h"

#define DAT_FILE "PLAYERS.DAT"
#define TXT_FILE "PLAYERS.TXT"

enum {
    RECORD_NAME_CHARS = 24, /* in PLAYERS.DAT, and in all of 1.7 */
    RECORD_BYTES = 61,
    PLAYER_FILE_LIMIT = 64 * 1024 * 1024,
};

/* In the order of both files. These numbers are stored. */
enum record_field {
    FIELD_NUMBER,
    FIELD_NAME,
    FIELD_BBS_ID,
    FIELD_SECURITY,
    FIELD_RATING,
    FIELD_WINS,
    FIELD_LOSSES,
    FIELD_DRAWS,
    FIELD_SPARE,
    FIELD_GRAPHICS,
    FIELD_BYPASS_INTRO,
    FIELD_USER_NUMBER,
    FIELD_SPARES,
    FIELD_MINUTES_LEFT,
    FIELD_SECONDS_LEFT,
    FIELD_LAST_ON,
    RECORD_FIELDS,
};

struct record {
    int64_t value[RECORD_FIELDS]; /* of all but the name */
    char *name;                   /* UTF-8, as the player spells it, but not yet checked */
    bool tilde;                   /* marked for deletion */
    size_t line;                  /* of the name, in PLAYERS.TXT */
};

struct records {
    struct record *rows;
    size_t count;
    bool stamped; /* the file says which export it came from */
    uint32_t stamp;
};

void records_free(struct records *records);

const char *record_label(enum record_field field);

/* The record shares the member's name. */
struct record record_of(const struct member *member, size_t number);
/* Sets in `player` what a field says. The name, rating and record are not for this. */
void record_set_field(const struct record *record, enum record_field field, struct player *player);

/* Gives the start of a name that is too long for 1.7; false if it is not. */
bool record_cut_name(const char *name, char out[NAME_BYTES]);

/* Each adds the whole file for `members`, who are numbered in their order. */
void dat_encode(struct buf *out, const struct members *members);
void txt_encode(struct buf *out, const struct members *members, uint32_t stamp);

/* Whether PLAYERS.DAT would spell the two names alike. */
bool dat_same_name(const char *one, const char *other);

/* A bad record is STATUS_REFUSED, with a fault that names its place. Free `out` whatever the
 * result.
 */
enum status dat_read(const char *path, struct records *out, struct fault *fault);
enum status txt_read(const char *path, struct records *out, struct fault *fault);

#endif
