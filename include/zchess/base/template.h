/* Text with named placeholders, which a sysop may edit.
 *
 *     ; a comment line
 *     {yellow}Ratings on {bbs}{plain}      colours, and a field
 *     {each 25}                            the lines up to {end}, once for each of 25 rows at most
 *     {rank:>3} {name:24} {rating}         fields in so many cells, at the right or the left
 *     {none}                               the lines for when there are no rows
 *     {end}
 *
 * "{{" is a brace. Names match without regard to case. */
#ifndef ZCHESS_BASE_TEMPLATE_H
#define ZCHESS_BASE_TEMPLATE_H

#include "zchess/base/buf.h"
#include "zchess/base/lines.h"

enum {
    TEMPLATE_FILE_LIMIT = 16 * 1024,
    TEMPLATE_MOST_ROWS = 10000,
    TEMPLATE_MOST_CELLS = 200,
    TEMPLATE_PLAIN = 7, /* the colour that text starts in */
};

/* The names of the 16 colours, in their order. NULL-ended. */
extern const char *const template_colours[];

/* The fields that a template may name. Each list is NULL-ended. */
struct template_form {
    const char *const *fields;
    const char *const *row_fields; /* NULL if there are no rows */
    const char *picture;           /* one that stands on a line by itself; may be NULL */
};

/* Where a filled template goes. Colours are the 16 of ANSI, in its order. */
struct template_sink {
    void (*text)(void *context, const char *text, bool is_field);
    void (*colour)(void *context, int colour);
    void (*picture)(void *context);
    void (*end_line)(void *context);
    void *context;
};

/* The values of the fields, in the form's order, and then of each row's in turn. */
struct template_values {
    char **value;
    size_t count;
};

void template_values_add(struct template_values *values, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void template_values_free(struct template_values *values);

struct template;

/* A mistake is STATUS_REFUSED, naming `origin` and the line. `form` must outlive the template. */
enum status template_parse(const struct lines *lines, const char *origin,
                           const struct template_form *form, struct template **out,
                           struct fault *fault);
/* Takes NULL. */
void template_free(struct template *template);

/* The most rows that it shows. */
size_t template_rows(const struct template *template);
/* A value of several lines goes on under its own start. */
void template_fill(const struct template *template, const struct template_values *values,
                   const struct template_sink *sink);

#endif
