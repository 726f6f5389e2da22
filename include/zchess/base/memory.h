/* Allocation that cannot fail: out of memory ends the process with status 3. */
#ifndef ZCHESS_BASE_MEMORY_H
#define ZCHESS_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Release with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* Returns `array`, which holds `count` items, with room for one more, zeroed.
 * The array must have been built by this function alone, starting from NULL. */
void *memory_grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

_Noreturn void memory_exhausted(void);

/* Returns freed memory to the system. It is slow, so it is for after rare, large work. */
void memory_give_back(void);

#endif
