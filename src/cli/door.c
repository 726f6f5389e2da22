/* The door's own line. A BBS runs this at every logon, so nothing is opened here. */
#include "zchess/door/door.h"

#include "input.h"
#include "nearest.h"
#include "run.h"
#include "watch.h"
#include "zchess/base/file.h"

#include <stdlib.h>
#include <string.h>

enum keyword {
    KEYWORD_NOTIFY,
    KEYWORD_NO_CTS,
    KEYWORD_NO_DCD,
    KEYWORD_NONE,
};

static const char *const keywords[KEYWORD_NONE] = {"NOTIFY", "NO_CTS", "NO_DCD"};

static enum keyword find_keyword(const char *word)
{
    enum keyword found = KEYWORD_NOTIFY;

    while (found < KEYWORD_NONE && strcasecmp(word, keywords[found]) != 0)
        found++;
    return found;
}

bool door_takes_words(const struct call *call)
{
    const char *first = call->words[0];

    if (strpbrk(first, "/.") || find_keyword(first) != KEYWORD_NONE)
        return true;
    /* A home has the folders players/ and sections/, but `players list` is no visit. */
    for (size_t i = 1; i < call->count; i++) {
        if (find_keyword(call->words[i]) == KEYWORD_NONE)
            return false;
    }
    return file_exists(first);
}

static enum status refuse_second_file(struct call *call, const char *first, const char *second)
{
    /* The stray word is the one that looks less like a path. */
    bool swap = !strpbrk(first, "/.") && strpbrk(second, "/.");
    struct nearest nearest = {.typed = swap ? first : second};

    for (enum keyword keyword = KEYWORD_NOTIFY; keyword < KEYWORD_NONE; keyword++)
        nearest_consider(&nearest, keywords[keyword], keywords[keyword]);
    fault_set(&call->fault, STATUS_USAGE, "the door takes one drop file, and not also '%s'",
              TEXT_START(nearest.typed, 200));
    nearest_suggest(&nearest, &call->fault);
    return STATUS_USAGE;
}

static enum status read_words(struct call *call, struct door_options *door)
{
    const char *from_host = getenv("BBSDEV_DRP");

    for (size_t i = 0; i < call->count; i++) {
        enum keyword keyword = find_keyword(call->words[i]);

        door->notify |= keyword == KEYWORD_NOTIFY;
        door->no_cts |= keyword == KEYWORD_NO_CTS;
        door->no_dcd |= keyword == KEYWORD_NO_DCD;
        if (keyword == KEYWORD_NONE && door->dropfile)
            return refuse_second_file(call, door->dropfile, call->words[i]);
        if (keyword == KEYWORD_NONE)
            door->dropfile = call->words[i];
    }
    if (door->local && door->dropfile)
        return fault_set(&call->fault, STATUS_USAGE, "--local takes no drop file");
    if (!door->local && !door->dropfile && from_host && *from_host)
        door->dropfile = from_host;
    if (door->notify && !door->local && !door->dropfile)
        return fault_set(&call->fault, STATUS_USAGE,
                         "NOTIFY needs a drop file or --local, to know who is calling");
    return STATUS_OK;
}

enum status door_read_term(struct call *call, struct door_options *door)
{
    const char *name = call->option[OPTION_TERM];
    struct fault *fault = &call->fault;

    door->term_given = name != NULL;
    if (!name || term_kind_from_name(name, &door->term))
        return STATUS_OK;
    return fault_set(fault, STATUS_REFUSED,
                     "--term must be cp437, utf8, ascii, reader or rip, not '%s'",
                     TEXT_START(name, 40));
}

enum status run_door(struct call *call)
{
    struct door_options door = {.home_path = call->home_path,
                                .local = call->option[OPTION_LOCAL] != NULL,
                                .telnet = call->option[OPTION_TELNET] != NULL,
                                .section = call->option[OPTION_SECTION]};
    enum status status = read_words(call, &door);

    if (status == STATUS_OK)
        status = door_read_term(call, &door);
    if (status == STATUS_OK)
        status = input_game_id(call->option[OPTION_GAME], &door.game, &call->fault);
    if (status == STATUS_OK)
        status = input_number("--connect", call->option[OPTION_CONNECT], 1, UINT16_MAX,
                              &door.connect_port, &call->fault);
    if (status == STATUS_OK)
        status = input_number("--caller", call->option[OPTION_CALLER], 3, INT32_MAX,
                              &door.caller_fd, &call->fault);
    return status == STATUS_OK ? door_run(&door, &call->fault) : status;
}
