/* `zchess setup --host`: a BBS's entries for the door, from the templates in setup/hosts/. */
#include "input.h"
#include "output.h"
#include "run.h"
#include "zchess/base/embedded.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"

#include <assert.h>
#include <string.h>

#define PROGRAM_MARK "{program}"
#define HOME_MARK "{home}"
/* Blanks split a command, % starts a host's code, and the rest mean something to a shell. */
#define COMMAND_SYNTAX " %\"'\\`$&|;<>()*?"

static const char *const host_names[] = {"synchronet", "enigma", "mystic", "wwiv", NULL};

/* In the order of their names. */
static const struct host {
    const char *title;
    const char *syntax;      /* characters that a path cannot hold */
    bool home_for_shell;     /* the home stands only in a command that the sysop types */
    const char *limited_key; /* starts each line whose command has a limit; NULL if none does */
    size_t limit;
} hosts[] = {
    {"Synchronet", COMMAND_SYNTAX, true, "cmd", 100},
    {"ENiGMA", "\"\\{}", false, NULL, 0},
    {"Mystic", COMMAND_SYNTAX, false, "Data", 160},
    {"WWIV", COMMAND_SYNTAX, false, "B)", 79},
};

static_assert(COUNT_OF(hosts) + 1 == COUNT_OF(host_names), "a row for each name");

static void check_path(const struct host *host, const char *path)
{
    const char *odd = strpbrk(path, host->syntax);
    char what[40] = "a blank";

    if (!text_is_utf8(path, strlen(path)) || !text_is_printable(path))
        text_copy(what, sizeof what, "a character that cannot be printed");
    else if (!odd)
        return;
    else if (*odd != ' ')
        text_format(what, sizeof what, "the character %c", *odd);
    output_message("warning: %s has %s, which %s's entries cannot carry. Link it from a plain "
                   "path, and name the link instead",
                   path, what, host->title);
}

/* Prints one line of a template. Returns the length of its command, from the program on. */
static size_t print_filled(const char *line, const char *program, const char *home)
{
    struct buf out = {0};
    size_t start = SIZE_MAX;
    size_t length;

    while (*line && *line != '\n') {
        if (has_prefix(line, PROGRAM_MARK)) {
            start = out.len;
            buf_add_text(&out, program);
            line += strlen(PROGRAM_MARK);
        } else if (has_prefix(line, HOME_MARK)) {
            buf_add_text(&out, home);
            line += strlen(HOME_MARK);
        } else {
            buf_add_char(&out, *line++);
        }
    }
    output_line("%s", buf_text(&out));
    length = start < out.len ? out.len - start : 0;
    buf_free(&out);
    return length;
}

static void print_entries(const struct host *host, const char *text, const char *program,
                          const char *home)
{
    size_t longest = 0;

    while (*text) {
        size_t length = print_filled(text, program, home);

        if (host->limited_key && has_prefix(text, host->limited_key) && length > longest)
            longest = length;
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    if (longest > host->limit)
        output_message("warning: a command here has %zu characters, and %s holds %zu. Use links "
                       "with shorter paths",
                       longest, host->title, host->limit);
}

enum status setup_print_host(struct call *call, const char *program, const char *home)
{
    int chosen = 0;
    enum status status =
        input_choice("--host", call->option[OPTION_HOST], host_names, &chosen, &call->fault);
    const struct host *host = &hosts[chosen];
    struct buf quoted = {0};
    char path[64];

    if (status != STATUS_OK)
        return status;
    text_format(path, sizeof path, "setup/hosts/%s.txt", host_names[chosen]);
    text_add_shell_word(&quoted, home);
    print_entries(host, embedded_find(path)->text, program,
                  host->home_for_shell ? buf_text(&quoted) : home);
    buf_free(&quoted);
    check_path(host, program);
    if (!host->home_for_shell)
        check_path(host, home);
    if (!home_exists(call->home_path))
        output_message("warning: %s is not a home yet. Make it with `zchess setup`", home);
    return STATUS_OK;
}
