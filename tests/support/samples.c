#include "samples.h"

#include "unit.h"
#include "zchess/base/memory.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

double samples_now_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void samples_rest_ms(double ms)
{
    long nanoseconds = (long)(ms * 1e6);

    nanosleep(&(struct timespec){nanoseconds / 1000000000, nanoseconds % 1000000000}, NULL);
}

void samples_add(struct samples *samples, double value)
{
    samples->values = memory_grow(samples->values, samples->count, sizeof *samples->values);
    samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_percentile(struct samples *samples, double percent)
{
    assert_true(samples->count > 0);
    qsort(samples->values, samples->count, sizeof *samples->values, compare);
    return samples->values[(size_t)ceil((double)samples->count * percent / 100) - 1];
}

bool samples_report(const char *what, double value, const char *unit, double target)
{
    bool missed = target < 0 ? value < -target : value > target;

    printf("    %-34s %9.2f %-3s", what, value, unit);
    if (!isnan(target))
        printf(" target: at %s %g%s", target < 0 ? "least" : "most", fabs(target),
               missed ? "  MISSED" : "");
    printf("\n");
    fflush(stdout);
    return !missed;
}
