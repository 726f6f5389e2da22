/* The pages. All that they know comes from `zchess public`. */
#ifndef ZCHESS_SERVER_PAGE_H
#define ZCHESS_SERVER_PAGE_H

#include "web.h"

#include <jansson.h>

enum page_part {
    PART_NONE,
    PART_PLAY,
    PART_GAMES,
    PART_RATINGS,
    PART_TOURNAMENTS,
};

struct page {
    const struct web_request *request;
    struct web_reply *reply;
    struct buf *out;    /* the reply's body */
    const json_t *data; /* what zchess printed */
};

/* page_routes.c. Both start from a zeroed reply. */

void page_answer(const struct web_request *request, struct web_reply *reply);
void page_refuse(const struct web_request *request, enum web_code code, struct web_reply *reply);

/* page_frame.c */

/* The format is our own markup. It takes %s, whose text is escaped, %d and %lld. */
void page_write(struct page *page, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Text as a value in a URL's query. */
void page_write_query(struct page *page, const char *text);
/* A player's name, linked to their games. */
void page_write_player(struct page *page, const char *name);
/* The attribute that marks the chosen one of several links. */
void page_write_current(struct page *page, bool current);

/* `script` is an asset, or NULL. */
void page_begin(struct page *page, enum page_part part, const char *title, const char *script);
void page_end(struct page *page);

/* A field of a JSON object: "" or 0 if it is missing or null. */
const char *page_text(const json_t *object, const char *key);
long long page_number(const json_t *object, const char *key);
/* An item of an array of strings. */
const char *page_item(const json_t *array, size_t index);

/* page_board.c. A position is {"fen"}, with any of the squares "from", "to" and "check". */

/* Once in a page, before any board. */
void page_write_pieces(struct page *page);
/* With `steppable`, it has coordinates, and what a script needs to show another position. */
void page_write_board(struct page *page, const json_t *position, const char *label, bool flipped,
                      bool steppable);
/* The attributes from which that script draws a position. */
void page_write_picture(struct page *page, const json_t *position, bool flipped);

/* One page each. */

void page_play(struct page *page);
void page_games(struct page *page);
void page_game(struct page *page);
void page_ratings(struct page *page);
void page_tourney(struct page *page);

#endif
