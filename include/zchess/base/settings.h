/* Settings files, described by a table. ZCHESS.CFG and section.cfg both go through here. */
#ifndef ZCHESS_BASE_SETTINGS_H
#define ZCHESS_BASE_SETTINGS_H

#include "zchess/base/buf.h"
#include "zchess/base/lines.h"

enum {
    SETTINGS_FILE_LIMIT = 1024 * 1024,
    SETTINGS_MOST = 80,  /* rows in a table */
    SETTING_BYTES = 1025 /* of a field that holds text */
};

enum setting_kind {
    SETTING_NUMBER, /* an int from `least` to `most` */
    SETTING_SWITCH, /* an int, 0 or 1 */
    SETTING_CHOICE, /* an int: the place of a word in `choices` */
    SETTING_TEXT,   /* up to `most` characters */
    SETTING_CODE,   /* up to `most` letters, digits, '-' or '_', kept in upper case */
    SETTING_FOLDER, /* a path; DOS forms are converted */
};

struct setting {
    const char *key;
    size_t offset; /* of its field */
    enum setting_kind kind;
    int least;
    int most;
    bool inert; /* kept for 1.7's sake, with no effect */
    const char *fallback;
    const char *help;
    const char *const *choices; /* NULL-ended */
};

struct settings_table {
    const struct setting *rows;
    size_t count;
    size_t positional; /* this many first rows are found by line, whatever their labels say */
};

/* Every struct that a table describes starts with one of these. */
struct settings {
    const struct settings_table *table;
    int line[SETTINGS_MOST]; /* where each row was set; 0 if it has its default */
};

/* Ignores case. NULL when there is no such key. */
const struct setting *settings_find(const struct settings_table *table, const char *key);
/* "no setting named ...", with the nearest key. Returns STATUS_REFUSED. */
enum status settings_refuse_key(const struct settings_table *table, const char *key,
                                struct fault *fault);

/* Gives every row its fallback. */
void settings_init(struct settings *settings, const struct settings_table *table);

/* Checks and stores one value. An empty number, switch, choice or folder leaves the field alone. */
enum status settings_assign(struct settings *settings, const struct setting *row, const char *value,
                            struct fault *fault);

bool setting_is_numeric(const struct setting *row);
int settings_number(const struct settings *settings, const struct setting *row);
/* The value as a file would hold it. Returns `out`. */
char *settings_text(const struct settings *settings, const struct setting *row,
                    char out[SETTING_BYTES]);

/* Applies a file's lines over the present values. A bad value is refused with `origin` and its
 * line. What is odd but harmless adds a line to `warnings`, which may be NULL.
 * A value may stand in double quotes, and may be followed by " ; remark" or " # remark". */
enum status settings_apply(struct settings *settings, const struct lines *lines, const char *origin,
                           struct buf *warnings, struct fault *fault);

/* Makes `lines` give `row` this value, leaving every other line as it is. */
void settings_edit(const struct settings_table *table, struct lines *lines,
                   const struct setting *row, const char *value);

/* Checks one value, then writes it into the file at `path`, which need not exist or be free of
 * other mistakes. */
enum status settings_save(struct settings *settings, const char *path, const char *key,
                          const char *value, struct fault *fault);

#endif
