/* One bulletin, as its .ANS, .TXT and .HTML files. */
#ifndef ZCHESS_FILES_BULLETIN_H
#define ZCHESS_FILES_BULLETIN_H

#include "zchess/base/template.h"
#include "zchess/chess/position.h"
#include "zchess/store/ratings.h"

/* A row of a rating list: its fields, and their values. */
#define STANDING_FIELDS "rank", "name", "rating", "games", "wins", "losses", "draws"
void standing_add_values(const struct standing *row, struct template_values *values);

struct bulletin {
    const char *name;  /* of its files, without the ending */
    const char *title; /* of the web page */
    const struct template *template;
    const struct template_values *values;
    const struct position *board; /* the picture; NULL for none */
};

/* Replaces those of its files that are out of date, unless `dry_run`. `*changed` counts them. */
enum status bulletin_write(const struct bulletin *bulletin, const char *folder, bool dry_run,
                           int *changed, struct fault *fault);

#endif
