/* Temporary folders and files. Any failure fails the running test. */
#ifndef ZCHESS_TESTS_SCRATCH_H
#define ZCHESS_TESTS_SCRATCH_H

#include <stddef.h>

struct scratch;

struct scratch *scratch_new(void);
/* Deletes the folder and frees every string that the calls below returned. */
void scratch_free(struct scratch *scratch);

/* As a cmocka fixture: `*state` is the scratch. */
int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, scratch_teardown)

/* The full path of `name` in the folder; "" gives the folder itself. */
const char *scratch_path(struct scratch *scratch, const char *name);
/* Both make any folders on the way and return the full path. */
const char *scratch_write(struct scratch *scratch, const char *name, const char *text);
const char *scratch_write_bytes(struct scratch *scratch, const char *name, const char *bytes,
                                size_t len);
/* "" when the file is missing. */
const char *scratch_read(struct scratch *scratch, const char *name);
/* Takes over an allocated string. */
const char *scratch_keep(struct scratch *scratch, char *text);

#endif
