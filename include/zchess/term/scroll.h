/* Output for terminals that only scroll. It holds no escape code, and says each thing once. No I/O.
 */
#ifndef ZCHESS_TERM_SCROLL_H
#define ZCHESS_TERM_SCROLL_H

#include "zchess/base/buf.h"

#include <stdbool.h>

/* What has been printed. Zero it, and set the first four, to begin. */
struct scroll {
    bool utf8;           /* else ASCII */
    bool cp437;          /* in place of ASCII */
    int width;           /* longer lines are broken between words; 0 leaves them whole */
    bool new_lines_only; /* of a page that has changed but kept its first line */
    struct buf body;
    struct buf prompt; /* as it stands on the last line */
};

/* Prints `body`, whose lines each end in '\n', if it has changed; then `notice` if it is not empty;
 * then `prompt`, or only the end of it if that is all that differs. */
void scroll_print(struct scroll *scroll, const char *body, const char *notice, const char *prompt,
                  struct buf *out);
/* Leaves the prompt as it stands and goes to a new line. */
void scroll_end_line(struct scroll *scroll, struct buf *out);
/* Makes the next print a whole one. */
void scroll_forget(struct scroll *scroll);
/* Ends the line and frees the memory. Printing may begin again afterwards. */
void scroll_end(struct scroll *scroll, struct buf *out);

#endif
