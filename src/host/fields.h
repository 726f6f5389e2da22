/* Reads the lines of a drop file as names and numbers. Lines count from 1, and one beyond the end
 * is blank. The first refusal is kept and reading goes on, so a format is a plain list of lines. */
#ifndef ZCHESS_HOST_FIELDS_H
#define ZCHESS_HOST_FIELDS_H

#include "zchess/base/lines.h"
#include "zchess/host/dropfile.h"

struct fields {
    const char *path;
    const struct lines *lines;
    struct fault *fault;
    enum status status;
};

/* `what` names the line in the fault: "the node". */
void fields_refuse(struct fields *fields, size_t line, const char *what, const char *cause);

/* Trimmed. */
const char *fields_text(const struct fields *fields, size_t line);
bool fields_is_blank(const struct fields *fields, size_t line);
/* Both without regard to case. */
bool fields_is(const struct fields *fields, size_t line, const char *word);
bool fields_starts(const struct fields *fields, size_t line, const char *start);

/* A number may have a sign, and a fraction, which is dropped. */
bool fields_is_number(const struct fields *fields, size_t line);
/* Clamped to 0..INT32_MAX. */
int fields_number(struct fields *fields, size_t line, const char *what);
/* The same, but a blank line is 0. */
int fields_optional(struct fields *fields, size_t line, const char *what);
/* Columns or rows; 0 for anything that cannot be a size. */
int fields_cells(const struct fields *fields, size_t line);
/* A descriptor; -1 for anything that cannot be one. */
int fields_handle(const struct fields *fields, size_t line);
/* "" when the line is blank or the number negative. */
void fields_user_number(struct fields *fields, size_t line, char id[DROPFILE_ID_BYTES]);

/* Cleans `text`, which comes from `line`, into a name that may be blank. */
void fields_take_name(struct fields *fields, size_t line, const char *text, char name[NAME_BYTES]);
void fields_name(struct fields *fields, size_t line, char name[NAME_BYTES]);

#endif
