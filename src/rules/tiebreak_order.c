/* The names of the tie-breaks, and lists of them. */
#include "zchess/rules/standings.h"

#include <string.h>
#include <strings.h>

#define SEPARATORS ", \t"

enum naming {
    KEY,
    TITLE,
    HEADING,
    NAMINGS
};

static const char *const names[TIEBREAK_KINDS][NAMINGS] = {
    [TIEBREAK_WINS] = {"wins", "Wins", "Wins"},
    [TIEBREAK_GAMES_WON] = {"won", "Games won", "Won"},
    [TIEBREAK_SONNEBORN_BERGER] = {"sb", "Sonneborn-Berger", "SB"},
    [TIEBREAK_DIRECT_ENCOUNTER] = {"de", "Direct encounter", "DE"},
    [TIEBREAK_BUCHHOLZ] = {"buchholz", "Buchholz", "BH"},
    [TIEBREAK_BUCHHOLZ_CUT1] = {"cut1", "Buchholz cut-1", "BH-C1"},
};

const char *tiebreak_key(enum tiebreak tiebreak)
{
    return names[tiebreak][KEY];
}

const char *tiebreak_title(enum tiebreak tiebreak)
{
    return names[tiebreak][TITLE];
}

const char *tiebreak_heading(enum tiebreak tiebreak)
{
    return names[tiebreak][HEADING];
}

struct tiebreak_order tiebreak_default_order(enum event_system system)
{
    if (system == EVENT_ROUND_ROBIN)
        return (struct tiebreak_order){
            {TIEBREAK_WINS, TIEBREAK_SONNEBORN_BERGER, TIEBREAK_DIRECT_ENCOUNTER}, 3};
    return (struct tiebreak_order){
        {TIEBREAK_BUCHHOLZ_CUT1, TIEBREAK_BUCHHOLZ, TIEBREAK_SONNEBORN_BERGER, TIEBREAK_WINS}, 4};
}

/* The length of the longest name that `text` starts with, as whole words; 0 if none. */
static size_t longest_name(const char *text, enum tiebreak *found)
{
    size_t longest = 0;

    for (enum tiebreak tiebreak = 0; tiebreak < TIEBREAK_KINDS; tiebreak++) {
        for (enum naming naming = 0; naming < NAMINGS; naming++) {
            const char *name = names[tiebreak][naming];
            size_t len = strlen(name);

            if (len > longest && strncasecmp(text, name, len) == 0 &&
                strchr(SEPARATORS, text[len])) {
                longest = len;
                *found = tiebreak;
            }
        }
    }
    return longest;
}

static enum status refuse_unknown(const char *text, struct fault *fault)
{
    struct tiebreak_order all = {.count = TIEBREAK_KINDS};
    struct buf keys = {0};

    for (enum tiebreak tiebreak = 0; tiebreak < TIEBREAK_KINDS; tiebreak++)
        all.list[tiebreak] = tiebreak;
    tiebreak_order_write(&all, &keys);
    fault_set(fault, STATUS_REFUSED, "no tie-break at \"%s\"; choose from %s", TEXT_START(text, 30),
              buf_text(&keys));
    buf_free(&keys);
    return STATUS_REFUSED;
}

enum status tiebreak_order_parse(const char *text, enum event_system system,
                                 struct tiebreak_order *out, struct fault *fault)
{
    struct tiebreak_order order = {0};
    bool seen[TIEBREAK_KINDS] = {false};

    while (*(text += strspn(text, SEPARATORS))) {
        enum tiebreak found = TIEBREAK_WINS;
        size_t len = longest_name(text, &found);

        if (len == 0)
            return refuse_unknown(text, fault);
        if (seen[found])
            return fault_set(fault, STATUS_REFUSED, "%s is listed twice", tiebreak_title(found));
        if (system == EVENT_ROUND_ROBIN &&
            (found == TIEBREAK_BUCHHOLZ || found == TIEBREAK_BUCHHOLZ_CUT1))
            return fault_set(fault, STATUS_REFUSED, "%s cannot break a tie in a round-robin",
                             tiebreak_title(found));
        seen[found] = true;
        order.list[order.count++] = found;
        text += len;
    }
    *out = order;
    return STATUS_OK;
}

void tiebreak_order_write(const struct tiebreak_order *order, struct buf *out)
{
    for (int i = 0; i < order->count; i++)
        buf_printf(out, "%s%s", i ? "," : "", tiebreak_key(order->list[i]));
}
