/* Timings for the benchmarks. */
#ifndef ZCHESS_TESTS_SAMPLES_H
#define ZCHESS_TESTS_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>

struct samples {
    double *values; /* the caller frees it */
    size_t count;
};

double samples_now_ms(void);
void samples_rest_ms(double ms);

void samples_add(struct samples *samples, double value);
/* 50 is the median and 100 the largest. There must be a sample. */
double samples_percentile(struct samples *samples, double percent);

/* Prints a figure, and returns whether it meets its target: a most value, a least one if negative,
 * or NAN for none. */
bool samples_report(const char *what, double value, const char *unit, double target);

#endif
