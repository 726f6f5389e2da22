#include "steps.h"

#include <string.h>

enum {
    MOST_FAILURES = 20, /* in one step */
};

const struct section *night_find_section(const struct night *night, const char *name)
{
    for (size_t i = 0; i < night->section_count; i++) {
        if (strcmp(night->sections[i].name, name) == 0)
            return &night->sections[i];
    }
    return NULL;
}

static bool check(struct night *night, enum status status, const char *text)
{
    night->step_failures += status != STATUS_OK;
    return report_check(night->report, status, text);
}

bool night_ok(struct night *night, enum club_result result)
{
    return result != CLUB_STALE &&
           check(night, club_status(result), club_explain(night->club, result));
}

bool night_read_ok(struct night *night)
{
    struct fault fault;

    return check(night, store_check(club_store(night->club), &fault), fault.text);
}

bool night_is_failing(const struct night *night)
{
    return night->step_failures >= MOST_FAILURES;
}

void night_report_game(struct night *night, const struct game *game, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    buf_printf(&text, "Game %lld, ", (long long)game->id);
    if (game->seat[WHITE].player && game->seat[BLACK].player)
        buf_printf(&text, "%s against %s: ", game->seat[WHITE].name, game->seat[BLACK].name);
    else
        buf_printf(&text, "offered by %s: ", game->seat[game_side_of(game, game->creator)].name);
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    report_deed(night->report, "%s", text.data);
    buf_free(&text);
}
