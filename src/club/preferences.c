#include "zchess/club/preferences.h"

#include "internal.h"

#include <ctype.h>
#include <string.h>

struct choice {
    int64_t player;
    enum preference kind;
    const char *value;
};

enum club_result club_preferences(struct club *club, int64_t player, struct preferences *out)
{
    store_get_preferences(club->store, player, out);
    return club_checked(club, CLUB_OK);
}

static bool is_address(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (!isalnum((unsigned char)*at) && (at == text || !strchr("@._+-", *at)))
            return false;
    }
    return true;
}

static enum club_result store_choice(struct club *club, void *context)
{
    const struct choice *choice = context;

    store_set_preference(club->store, choice->player, choice->kind, choice->value);
    return CLUB_OK;
}

enum club_result club_prefer(struct club *club, int64_t player, enum preference kind,
                             const char *value)
{
    struct buf clean = {0};
    enum club_result result;

    text_add_clean(&clean, value);
    if (kind == PREFER_ADDRESS && !is_address(buf_text(&clean)))
        result = club_refuse(club, CLUB_REFUSED,
                             "An address starts with a letter or digit, and has only those and "
                             "@ . _ + -");
    else if (clean.len >= PREFERENCE_BYTES)
        result = club_refuse(club, CLUB_TEXT_TOO_LONG, "That is longer than %d characters.",
                             PREFERENCE_BYTES - 1);
    else
        result = club_write(club, store_choice, &(struct choice){player, kind, buf_text(&clean)});
    buf_free(&clean);
    return result;
}
