/* Making one bulletin: its template, its values, its files. */
#ifndef ZCHESS_MAINT_PRESS_H
#define ZCHESS_MAINT_PRESS_H

#include "steps.h"
#include "zchess/base/template.h"
#include "zchess/chess/position.h"

/* Every form's fields start with these, which press_begin fills. */
#define PRESS_FIELDS "bbs", "date"

/* The home's bulletins/NAME.tpl, which is made if it is missing. For one with a mistake, a warning
 * and the original. */
struct template *press_template(struct night *night, const char *name,
                                const struct template_form *form);

struct template_values press_begin(const struct night *night);
/* Writes the bulletin and frees `values`. `board` may be NULL. */
void press_print(struct night *night, const char *name, const char *title,
                 const struct template *template, struct template_values *values,
                 const struct position *board);

#endif
