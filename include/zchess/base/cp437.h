/* The IBM PC character set. Bytes below 0x80 are taken as ASCII, never as glyphs. */
#ifndef ZCHESS_BASE_CP437_H
#define ZCHESS_BASE_CP437_H

#include <stdbool.h>
#include <stdint.h>

uint32_t cp437_to_rune(unsigned char byte);

/* False when CP437 has no such character. */
bool cp437_from_rune(uint32_t rune, unsigned char *byte);

/* The nearest byte that is safe to send to a terminal: 20-7E or 80-FE. */
unsigned char cp437_nearest(uint32_t rune);

/* The nearest printable ASCII: a letter without its accent, '-' for a rule, else '?'. */
char ascii_nearest(uint32_t rune);

#endif
