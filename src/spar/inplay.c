#include "zchess/spar/inplay.h"

#include "zchess/base/lines.h"

#include <string.h>

static void take(struct inplay *inplay, const char *key, const char *value)
{
    if (strcasecmp(key, "player") == 0)
        text_copy(inplay->player, sizeof inplay->player, value);
    else if (strcasecmp(key, "home") == 0)
        text_copy(inplay->home, sizeof inplay->home, value);
    else if (strcasecmp(key, "program") == 0)
        text_copy(inplay->program, sizeof inplay->program, value);
    else if (strcasecmp(key, "game") == 0)
        text_to_number(value, &inplay->game);
    else if (strcasecmp(key, "security") == 0)
        text_to_number(value, &inplay->security);
    else if (strcasecmp(key, "terminal") == 0)
        term_kind_from_name(value, &inplay->terminal);
    else if (strcasecmp(key, "theme") == 0)
        text_copy(inplay->look[LOOK_THEME], LOOK_NAME_BYTES, value);
    else if (strcasecmp(key, "pieces") == 0)
        text_copy(inplay->look[LOOK_PIECES], LOOK_NAME_BYTES, value);
    else if (strcasecmp(key, "colours") == 0)
        inplay->palette = strcmp(value, "256") == 0;
    else if (strcasecmp(key, "mouse") == 0)
        inplay->mouse = strcmp(value, "1") == 0;
}

enum status inplay_parse(const char *bytes, size_t len, struct inplay *out, struct fault *fault)
{
    struct lines lines;
    enum status status = lines_parse(bytes, len, "INPLAY.DAT", &lines, fault);

    *out = (struct inplay){.program = "zchess", .terminal = TERM_ASCII};
    for (size_t i = 0; i < lines.count; i++) {
        char *value = strchr(lines.line[i], '=');

        if (value) {
            *value++ = '\0';
            take(out, text_trim(lines.line[i]), text_trim(value));
        }
    }
    lines_free(&lines);
    if (status == STATUS_OK && (!*out->player || !*out->home))
        return fault_set(fault, STATUS_REFUSED, "INPLAY.DAT names no %s",
                         *out->player ? "home" : "player");
    return status;
}
