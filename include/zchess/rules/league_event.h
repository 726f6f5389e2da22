/* One thing that a board says to the others of a shared section, as a line of text.
 * docs/netchess-format.md defines it. */
#ifndef ZCHESS_RULES_LEAGUE_EVENT_H
#define ZCHESS_RULES_LEAGUE_EVENT_H

#include "zchess/rules/game.h"

enum {
    BOARD_ID_CHARS = 4,
    BOARD_ID_BYTES = BOARD_ID_CHARS + 2, /* 1.7's ids may have a dash in front */
    LEAGUE_ID_CHARS = 32,
    LEAGUE_ID_BYTES = LEAGUE_ID_CHARS + 1,
    LEAGUE_EVENT_LIMIT = 32 * 1024,  /* bytes */
    LEAGUE_MOST_SECONDS = 400000000, /* of one extension */
    LEAGUE_BY_LOT = SIDE_COUNT,      /* as an offer's side */
};

enum league_verb {
    VERB_UNKNOWN, /* a later version's, or one whose fields are wrong: kept, passed on, not obeyed
                   */
    VERB_PLAYER,
    VERB_OFFER,
    VERB_JOIN,
    VERB_SEAT,
    VERB_CLOSE,
    VERB_MOVE,
    VERB_DRAW,
    VERB_UNDO,
    VERB_GRANT,
    VERB_DECLINE,
    VERB_END,
    VERB_RULE,
    VERB_EXTEND,
    VERB_SAY,
};

/* A verb uses only some fields. In an event that has been read, the other texts are empty. */
struct league_event {
    char id[LEAGUE_ID_BYTES];
    int64_t number; /* its place in this board's log */
    char *words;    /* what the texts point into, once read */

    const char *board; /* who says it */
    int64_t when;      /* by that board's clock, so it only ever breaks ties */
    const char *nonce;
    enum league_verb verb;

    const char *topic; /* the offer or the join that it belongs to */
    const char *ref;   /* the event that it follows or answers */
    int64_t side;
    const char *name;
    int64_t rating;
    int64_t count; /* a serial number, or seconds */
    int64_t chess960;
    const char *fen;
    const char *to_board; /* of a challenge */
    const char *to_name;
    const char *move;
    int64_t result;
    int64_t reason;
    const char *box[SIDE_COUNT]; /* a message, sealed for each side's board */
};

struct league_events {
    struct league_event *rows; /* in order of id */
    size_t count;
    const struct league_event **index;
};

/* Some events of such a list, in order of id. */
struct league_span {
    const struct league_event *const *rows;
    size_t count;
};

bool league_is_board_id(const char *text);

/* Takes any bytes. False if they are no event at all. Release `*out` whatever the result. The id
 * and the number are left to the caller. */
bool league_event_read(const char *text, size_t len, struct league_event *out);
void league_event_write(const struct league_event *event, struct buf *out);
void league_event_free(struct league_event *event);

/* league_events.c */

/* Call it once, when all the rows are there. */
void league_events_index(struct league_events *events);
/* Those with that verb and `ref`, which is empty for a verb that has none. */
struct league_span league_events_naming(const struct league_events *events, enum league_verb verb,
                                        const char *ref);
/* NULL if it is not there. */
const struct league_event *league_events_find(const struct league_events *events, const char *id);
void league_events_free(struct league_events *events);

#endif
