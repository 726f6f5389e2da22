/* Sections: the folders under a home's sections/. The name sets the defaults and section.cfg may
 * change them. */
#ifndef ZCHESS_BASE_SECTION_H
#define ZCHESS_BASE_SECTION_H

#include "zchess/base/home.h"

#define SECTION_DEFAULT "OPEN"
#define SECTION_FILE "section.cfg"

enum {
    SECTION_CHARS = 16,
    SECTION_BYTES = SECTION_CHARS + 1
};

enum section_kind {
    SECTION_CORRESPONDENCE,
    SECTION_REAL_TIME,
    SECTION_TOURNAMENT,
};

enum section_variant {
    VARIANT_STANDARD,
    VARIANT_CHESS960,
};

struct section {
    struct settings settings;
    char name[SECTION_BYTES]; /* upper case */
    enum section_kind kind;
    char title[SETTING_BYTES];
    int clock_seconds;
    int increment_seconds;
    int delay_seconds;
    int bank_days;
    int bank_moves;
    int bank_increment_days;
    int leave;
    char rating_list[SETTING_BYTES];
    int takebacks;
    int draw_claims;
    int max_games;
    int min_security;
    int variant; /* enum section_variant */
    char start_fen[SETTING_BYTES];
};

struct section_names {
    char (*name)[SECTION_BYTES];
    size_t count;
};

/* The sections whose folders exist, in order of name. The caller frees `name`. */
struct section_names section_list(const struct home *home);
bool section_is_listed(const struct section_names *names, const char *name);

/* Gives `section` the defaults for `name`, in any case. Refuses a name that no section can have. */
enum status section_init(struct section *section, const struct home *home, const char *name,
                         struct fault *fault);

/* section_init, then section.cfg if there is one. Refuses a section with no folder. */
enum status section_load(struct section *section, const struct home *home, const char *name,
                         struct buf *warnings, struct fault *fault);

/* The path of a file in a section's folder, in the case that it has on disk. The caller frees it.
 */
char *section_path(const struct home *home, const char *name, const char *file)
    __attribute__((returns_nonnull));

/* Sets one value in section.cfg, which may have other mistakes. */
enum status section_save(const struct home *home, const char *name, const char *key,
                         const char *value, struct fault *fault);

/* Makes the folder with its section.cfg. `*made` is false if the folder was there already. */
enum status section_create(const struct home *home, const char *name, bool *made,
                           struct fault *fault);

#endif
