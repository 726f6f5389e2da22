/* cmocka, the headers that it needs first, and assertions on text. */
#ifndef ZCHESS_TESTS_UNIT_H
#define ZCHESS_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) unit_check_part(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) unit_check_part(text, part, false, __FILE__, __LINE__)

void unit_check_part(const char *text, const char *part, bool wanted, const char *file, int line);
/* How often `part` stands in `text`. */
int unit_count(const char *text, const char *part);

/* The next number of a seeded sequence, for property tests. */
uint32_t unit_random(uint64_t *seed);
/* The same, from 0 to `limit` - 1. */
int unit_below(uint64_t *seed, int limit);

#ifdef __clang_analyzer__
/* The analyser cannot tell that a failed cmocka assertion does not return. */
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define fail() abort()
#endif

#endif
