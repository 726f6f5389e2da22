/* The one place that asks the system for the time. */
#ifndef ZCHESS_BASE_CLOCK_H
#define ZCHESS_BASE_CLOCK_H

#include <stddef.h>
#include <stdint.h>

enum {
    MINUTE_SECONDS = 60,
    HOUR_SECONDS = 60 * MINUTE_SECONDS,
    DAY_SECONDS = 24 * HOUR_SECONDS,
    TIME_BYTES = 40, /* room for any text made here */
};

/* Seconds since 1970, UTC. */
int64_t clock_now(void);
/* Milliseconds that never step back, for measuring spans. */
int64_t clock_steady_ms(void);

/* The local calendar day of a moment, as YYYYMMDD. */
int64_t clock_day(int64_t at);

enum clock_style {
    CLOCK_DATE,     /* 2026-12-25, local */
    CLOCK_STAMP,    /* 2026-12-25 14:05:59, local */
    CLOCK_SHORT,    /* Dec 25 14:05, local */
    CLOCK_PGN_DATE, /* 2026.12.25, UTC */
    CLOCK_ISO_8601, /* 2026-12-25T14:05:59Z */
};

/* Both return `out`. */
char *clock_format(int64_t at, enum clock_style style, char out[TIME_BYTES]);
/* A span in whole units, rounded down unless within a 24th of the next: "13 days", "5 hours",
 * "1 minute". One that has run out is "0 minutes". */
char *clock_format_span(int64_t seconds, char out[TIME_BYTES]);

#endif
