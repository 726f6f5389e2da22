/* Timings for the benchmarks. */
#ifndef ZCHESS_TESTS_SAMPLES_H
#define ZCHESS_TESTS_SAMPLES_H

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

#endif
