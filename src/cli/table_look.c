/* The commands for screens, themes and piece sets. */
#include "command.h"

#include "output.h"
#include "zchess/door/looks.h"

#include <stdlib.h>

/* Prints the names or adds them to `document`, and frees them. */
static void report_names(const char *label, struct look_names names, json_t *document)
{
    json_t *array = json_array();
    struct buf line = {0};

    for (size_t i = 0; i < names.count; i++) {
        buf_printf(&line, " %s", names.name[i]);
        json_array_append_new(array, json_string(names.name[i]));
    }
    if (document)
        json_object_set(document, label, array);
    else
        output_line("%s:%s", label, names.count ? line.data : " none");
    json_decref(array);
    buf_free(&line);
    free(names.name);
}

static enum status run_check(struct call *call)
{
    struct look_names screens;
    struct buf mistakes = {0};
    json_t *document;

    look_check(&call->home, &screens, &mistakes);
    if (mistakes.len > 0) {
        output_warnings(mistakes.data);
        buf_free(&mistakes);
        free(screens.name);
        return STATUS_REFUSED;
    }
    document = call->option[OPTION_JSON] ? json_object() : NULL;
    report_names("screens", screens, document);
    report_names("themes", look_list(&call->home, LOOK_THEME), document);
    report_names("pieces", look_list(&call->home, LOOK_PIECES), document);
    if (document)
        output_json(document);
    return STATUS_OK;
}

static enum status print_built_in(struct call *call, enum look_kind kind)
{
    struct buf origin = {0};
    struct lines lines;
    enum status status = look_read(NULL, kind, call->words[0], &lines, &origin, &call->fault);

    for (size_t i = 0; i < lines.count; i++)
        output_line("%s", lines.line[i]);
    lines_free(&lines);
    buf_free(&origin);
    return status;
}

static enum status run_theme(struct call *call)
{
    return print_built_in(call, LOOK_THEME);
}

static enum status run_pieces(struct call *call)
{
    return print_built_in(call, LOOK_PIECES);
}

const struct command commands_look[] = {
    {"look", .summary = "Check and copy screens, themes and piece sets",
     .example = "zchess look check"},
    {"look check", run_check, NEEDS_HOME, .options = OPT(JSON),
     .summary = "Read the home's screens, themes and piece sets",
     .details = "It lists them, or names the file and line of each mistake.",
     .example = "zchess look check"},
    {"look theme", run_theme, NEEDS_NOTHING, "NAME",
     .summary = "Print a built-in theme, to start your own from",
     .details = "They are classic, colourblind and forest. Yours go in screens/themes/NAME.txt.",
     .example = "zchess look theme classic"},
    {"look pieces", run_pieces, NEEDS_NOTHING, "NAME",
     .summary = "Print a built-in piece set, to start your own from",
     .details = "They are classic, sketch and tokens. Yours go in screens/pieces/NAME.txt.",
     .example = "zchess look pieces classic"},
    {.name = NULL},
};
