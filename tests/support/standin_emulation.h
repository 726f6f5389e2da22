/* The caller's side of a stand-in: telnet, the host's translations and an emulated screen.
 * Bytes in and bytes out; no I/O and no locking. */
#ifndef ZCHESS_TESTS_STANDIN_EMULATION_H
#define ZCHESS_TESTS_STANDIN_EMULATION_H

#include "standin.h"
#include "zchess/base/buf.h"

struct emulation;

/* Whatever the terminal sends, now or later, is added to `to_program`. */
struct emulation *emulation_new(const struct standin_options *options, struct buf *to_program);
void emulation_free(struct emulation *terminal);

void emulation_receive(struct emulation *terminal, const char *bytes, size_t len);

void emulation_type(struct emulation *terminal, const char *text);
/* False when the program has not asked for mouse reports. */
bool emulation_click(struct emulation *terminal, int x, int y);
void emulation_resize(struct emulation *terminal, int columns, int rows);

void emulation_add_screen(const struct emulation *terminal, struct buf *out);
bool emulation_find(const struct emulation *terminal, const char *text, int *x, int *y);
/* False when the cell is off the screen. */
bool emulation_cell(const struct emulation *terminal, int x, int y, struct standin_cell *out);
void emulation_cursor(const struct emulation *terminal, int *x, int *y);

#endif
