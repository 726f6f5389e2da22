#include "zchess/base/clock.h"

#include "zchess/base/text.h"

#include <time.h>

int64_t clock_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec;
}

int64_t clock_steady_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_BOOTTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static struct tm calendar(int64_t at, bool utc)
{
    time_t moment = (time_t)at;
    struct tm parts;

    if (!(utc ? gmtime_r(&moment, &parts) : localtime_r(&moment, &parts)))
        return (struct tm){.tm_mday = 1};
    return parts;
}

int64_t clock_day(int64_t at)
{
    struct tm parts = calendar(at, false);

    return (((int64_t)parts.tm_year + 1900) * 100 + parts.tm_mon + 1) * 100 + parts.tm_mday;
}

char *clock_format(int64_t at, enum clock_style style, char out[TIME_BYTES])
{
    struct tm parts = calendar(at, style == CLOCK_PGN_DATE || style == CLOCK_ISO_8601);

    switch (style) {
    case CLOCK_DATE:
        strftime(out, TIME_BYTES, "%Y-%m-%d", &parts);
        break;
    case CLOCK_STAMP:
        strftime(out, TIME_BYTES, "%Y-%m-%d %H:%M:%S", &parts);
        break;
    case CLOCK_SHORT:
        strftime(out, TIME_BYTES, "%b %d %H:%M", &parts);
        break;
    case CLOCK_PGN_DATE:
        strftime(out, TIME_BYTES, "%Y.%m.%d", &parts);
        break;
    case CLOCK_ISO_8601:
        strftime(out, TIME_BYTES, "%Y-%m-%dT%H:%M:%SZ", &parts);
        break;
    }
    return out;
}

char *clock_format_span(int64_t seconds, char out[TIME_BYTES])
{
    const char *name = "minute";
    int64_t unit = MINUTE_SECONDS;
    int64_t count;

    /* Days only from three on, so that rounding never hides much of a short span. */
    if (seconds >= (int64_t)3 * DAY_SECONDS - HOUR_SECONDS) {
        name = "day";
        unit = DAY_SECONDS;
    } else if (seconds >= (int64_t)2 * HOUR_SECONDS) {
        name = "hour";
        unit = HOUR_SECONDS;
    }
    count = seconds > 0 ? (seconds + unit / 24) / unit : 0;
    return text_format(out, TIME_BYTES, "%lld %s%s", (long long)count, name, text_plural(count));
}
