/* A section's NET.CFG: its own settings, and then a block under [ID] for each other board. */
#ifndef ZCHESS_NET_LINKS_H
#define ZCHESS_NET_LINKS_H

#include "zchess/base/section.h"
#include "zchess/store/league.h"

#define LINKS_FILE "NET.CFG"

enum {
    LINKS_MOST = 64
};

struct link {
    struct settings settings;
    char id[BOARD_ID_BYTES];
    char key[SETTING_BYTES];
    char inbox[SETTING_BYTES]; /* both empty for a board that is reached through others */
    char outbox[SETTING_BYTES];
    int watch_only;
};

struct links {
    struct settings settings;
    int resend_minutes;
    int silent_days;
    int packet_kb;
    int shared_inbox;
    struct link *rows;
    size_t count;
};

/* Writes an id, as typed, in its one spelling, or refuses it. */
enum status link_spell_id(const char *typed, char out[BOARD_ID_BYTES], struct fault *fault);
/* Refuses a link that lacks something, and spells its key. */
enum status link_check(struct link *link, struct fault *fault);
/* An empty link, whose values may then be given by settings_assign. */
void link_init(struct link *link);

/* `warnings` may be NULL. Call links_free whatever the result. */
enum status links_parse(const struct lines *lines, const char *origin, struct links *out,
                        struct buf *warnings, struct fault *fault);
/* A missing file has no links. */
enum status links_load(const struct home *home, const char *section, struct links *out,
                       struct buf *warnings, struct fault *fault);
void links_free(struct links *links);
/* NULL if there is none. */
const struct link *links_find(const struct links *links, const char *id);

/* Adds or changes the block of `id`, or removes it if `link` is NULL. Other lines are kept. */
enum status links_save(const struct home *home, const char *section, const char *id,
                       const struct link *link, struct fault *fault);

#endif
