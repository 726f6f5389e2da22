/* Reading the values of arguments and options. A bad one is STATUS_REFUSED. */
#ifndef ZCHESS_CLI_INPUT_H
#define ZCHESS_CLI_INPUT_H

#include "zchess/base/buf.h"
#include "zchess/base/fault.h"
#include "zchess/chess/history.h"

enum {
    INPUT_LIMIT_BYTES = 64 * 1024, /* of what "-" reads */
};

/* `what` names the value in a fault. If `text` is NULL, as for an option that was not given, `*out`
 * is left alone by these three. */
enum status input_number(const char *what, const char *text, int least, int most, int *out,
                         struct fault *fault);
enum status input_game_id(const char *text, int64_t *out, struct fault *fault);
/* The place of `text`, in any case, among the NULL-ended `choices`. */
enum status input_choice(const char *what, const char *text, const char *const *choices, int *out,
                         struct fault *fault);

/* Adds `text` or, if that is "-", the lines of standard input with blanks between them. */
enum status input_text(const char *text, struct buf *out, struct fault *fault);

/* `fen` may be "-", or NULL for the usual start. */
enum status input_position(const char *fen, bool chess960, struct position *out,
                           struct fault *fault);

/* A start as above and the moves played from it. Initialises `*out`, which the caller frees. */
enum status input_history(const char *fen, bool chess960, const char *const *moves, size_t count,
                          struct history *out, struct fault *fault);

/* A legal move. The fault says only why it is refused. */
enum status input_move(const struct position *pos, const char *text, struct move *out,
                       struct fault *fault);

#endif
