/* Looking among one topic's events. Another board decides how many there are, so no look may go
 * through them all. */
#include "zchess/rules/league_event.h"

#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

static int compare(const struct league_event *event, enum league_verb verb, const char *ref)
{
    return event->verb != verb ? (int)event->verb - (int)verb : strcmp(event->ref, ref);
}

static int by_verb_and_ref(const void *one, const void *other)
{
    const struct league_event *a = *(const struct league_event *const *)one;
    const struct league_event *b = *(const struct league_event *const *)other;
    int order = compare(a, b->verb, b->ref);

    return order ? order : strcmp(a->id, b->id);
}

void league_events_index(struct league_events *events)
{
    events->index = memory_new(events->count + 1, sizeof(const struct league_event *));
    for (size_t i = 0; i < events->count; i++)
        events->index[i] = &events->rows[i];
    qsort(events->index, events->count, sizeof(const struct league_event *), by_verb_and_ref);
}

/* The first place whose event compares as `least` or more. */
static size_t bound(const struct league_events *events, enum league_verb verb, const char *ref,
                    int least)
{
    size_t low = 0;

    for (size_t high = events->count; low < high;) {
        size_t middle = low + (high - low) / 2;

        if (compare(events->index[middle], verb, ref) < least)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct league_span league_events_naming(const struct league_events *events, enum league_verb verb,
                                        const char *ref)
{
    size_t first = bound(events, verb, ref, 0);

    return (struct league_span){events->index + first, bound(events, verb, ref, 1) - first};
}

static int by_id(const void *id, const void *event)
{
    return strcmp(id, ((const struct league_event *)event)->id);
}

const struct league_event *league_events_find(const struct league_events *events, const char *id)
{
    return events->count > 0 ? bsearch(id, events->rows, events->count, sizeof *events->rows, by_id)
                             : NULL;
}

void league_events_free(struct league_events *events)
{
    for (size_t i = 0; i < events->count; i++)
        league_event_free(&events->rows[i]);
    free(events->index);
    free(events->rows);
    *events = (struct league_events){0};
}
