/* What each format of drop file is called, how it looks and what its lines mean. */
#ifndef ZCHESS_HOST_FORMATS_H
#define ZCHESS_HOST_FORMATS_H

#include "fields.h"

enum {
    FORMAT_COUNT = DROPFILE_DORINFO + 1,
};

struct format {
    const char *name;
    const char *pattern; /* of file names, for fnmatch */
    size_t least_lines;
    /* Whether the content bears this format's marks, sound or not. */
    bool (*fits)(const struct fields *fields);
    /* Fills in what the file states. */
    void (*read)(struct fields *fields, struct dropfile *drop);
};

/* Indexed by enum dropfile_format. */
extern const struct format formats[FORMAT_COUNT];

#endif
