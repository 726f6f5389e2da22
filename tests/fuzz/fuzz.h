/* What the libFuzzer targets share. Each fuzz_NAME.c feeds one parser, and checks what must hold of
 * whatever it accepts. */
#ifndef ZCHESS_TESTS_FUZZ_H
#define ZCHESS_TESTS_FUZZ_H

#include "zchess/base/lines.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Takes the first byte off the input, and makes of it a number below `count`. */
size_t fuzz_choose(const uint8_t **data, size_t *size, size_t count);

/* This process's own folder, which goes when it exits. */
const char *fuzz_folder(void);
/* Makes the input the only file there. The path lasts until the next call. */
const char *fuzz_file(const char *name, const uint8_t *data, size_t size);

/* False if the input is no text file. */
bool fuzz_lines(const uint8_t *data, size_t size, struct lines *out);

/* True on STATUS_OK. A refusal must have words that are safe to show. */
bool fuzz_accepted(enum status status, const struct fault *fault);

#endif
