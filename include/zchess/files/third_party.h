/* 3RDPARTY.DAT, the list of add-ons. An entry is three lines: the lowest security level, the menu
 * text and the command. Blank lines and comments may stand anywhere. */
#ifndef ZCHESS_FILES_THIRD_PARTY_H
#define ZCHESS_FILES_THIRD_PARTY_H

#include "zchess/base/child.h"
#include "zchess/base/text.h"

#define THIRD_PARTY_FILE "3RDPARTY.DAT"

enum {
    THIRD_PARTY_LIMIT_BYTES = 64 * 1024,
    THIRD_PARTY_MOST_ENTRIES = 99,
    ADDON_TITLE_CHARS = 70,
};

struct addon {
    int security;
    char title[ADDON_TITLE_CHARS * 4 + 1];
    struct arguments command;
};

struct addons {
    struct addon *rows;
    size_t count;
};

/* A mistake is STATUS_REFUSED, with its line. `out` then holds the entries before it, and is to be
 * freed whatever the result. */
enum status third_party_parse(const char *bytes, size_t len, struct addons *out,
                              struct fault *fault);
/* A home without the file has no add-ons. */
enum status third_party_load(const char *home_path, struct addons *out, struct fault *fault);
void addons_free(struct addons *addons);

/* Gives a home the sample file, unless it has its own. Adds the name of a new file to `report`. */
enum status third_party_create(const char *home_path, struct buf *report, struct fault *fault);

#endif
