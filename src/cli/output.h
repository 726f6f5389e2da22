/* Results go to standard output and messages to standard error. All text passes through here, and
 * a control character or a byte that is not UTF-8 comes out as '?'. */
#ifndef ZCHESS_CLI_OUTPUT_H
#define ZCHESS_CLI_OUTPUT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* For output_wrapped: a blank at which no line is broken. */
#define GLUE "\u00A0"

/* Call before any JSON is made. Jansson then runs out of memory as the rest does. */
void output_start(void);
/* True once a write has failed, so that a long listing can stop. */
bool output_failed(void);
/* Flushes the results. False, after a message, if any of them were lost. */
bool output_finish(void);

/* Each of these ends the line itself. */
void output_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
void output_blank_line(void);
/* Puts `lead` before every line of `text`. */
void output_lines(const char *lead, const char *text);
/* Starts with `lead`, and keeps `text` between column `indent` and the right margin. */
void output_wrapped(const char *lead, int indent, const char *text);

/* "zchess: ..." */
void output_message(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A message for each line of `warnings`. */
void output_warnings(const char *warnings);

/* Shows how far long work has come, on one line of standard error, if that is a terminal. */
void output_progress(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Wipes that line. */
void output_progress_end(void);

/* The width that makes printf's "%-*s" fill `cells` cells of a terminal with `text`. */
int output_pad(const char *text, int cells);

/* A JSON string, or null if `text` is NULL or empty. */
json_t *output_text_or_null(const char *text);
/* A time in ISO 8601, or null if it is 0. */
json_t *output_time_or_null(int64_t at);
/* Prints a whole document and releases it. */
void output_json(json_t *document);
/* What a command did: `document` if `json`, else the line. The document is released either way. */
void output_result(bool json, json_t *document, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* An array, printed an item a line so that it is never held whole. `index` counts from 0, and the
 * item is released. */
void output_json_item(size_t index, json_t *item);
void output_json_end(size_t count);

#endif
