/* Finding what a mistyped word was meant to be. */
#ifndef ZCHESS_CLI_NEAREST_H
#define ZCHESS_CLI_NEAREST_H

#include "zchess/base/fault.h"

/* Start with only `typed` set. */
struct nearest {
    const char *typed;
    const char *advice; /* NULL until something is near enough */
    int distance;
};

/* `advice` is what to suggest should `candidate` be the nearest. The first of equals wins. */
void nearest_consider(struct nearest *nearest, const char *candidate, const char *advice);
/* Adds "; did you mean ...?" to the fault, if anything was near. */
void nearest_suggest(const struct nearest *nearest, struct fault *fault);

#endif
