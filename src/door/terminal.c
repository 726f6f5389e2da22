/* Deciding what kind of terminal the caller has. */
#include "visit.h"

#include "served.h"
#include "zchess/base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

static bool locale_is_utf8(void)
{
    const char *locale = variable("LC_ALL");

    locale = *locale ? locale : variable("LC_CTYPE");
    locale = *locale ? locale : variable("LANG");
    return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
}

static bool has_palette(const struct line *line)
{
    if (!line_is_terminal(line))
        return strstr(line_terminal_type(line), "256color");
    return strstr(variable("TERM"), "256color") || *variable("COLORTERM");
}

static void set_kind(struct terminal *terminal, enum term_kind kind)
{
    terminal->kind = kind;
    if (!term_scrolls(kind))
        terminal->utf8 = kind == TERM_UTF8;
}

/* What is known of a direct line without asking the terminal anything. */
static struct terminal describe_direct(const struct line *line)
{
    struct terminal terminal = {
        .kind = TERM_ASCII, .utf8 = true, .mouse = true, .columns = 80, .rows = 24};

    line_size(line, &terminal.columns, &terminal.rows);
    terminal.palette = has_palette(line);
    return terminal;
}

static const char *type_of(const struct line *line)
{
    return line_is_terminal(line) ? variable("TERM") : line_terminal_type(line);
}

/* What a terminal's name alone says of it. */
static enum term_kind kind_by_type(const char *type)
{
    static const char *const bbs_terminals[] = {"syncterm", "ansi",    "ansi-bbs",  "ansi-256color",
                                                "pcansi",   "scoansi", "netrunner", "magiterm",
                                                "qodem",    "icyterm"};

    for (size_t i = 0; i < COUNT_OF(bbs_terminals); i++) {
        if (strcasecmp(type, bbs_terminals[i]) == 0)
            return TERM_CP437;
    }
    return !*type || strcmp(type, "dumb") == 0 || strcmp(type, "unknown") == 0 ? TERM_ASCII
                                                                               : TERM_UTF8;
}

static enum term_kind detect_kind(struct ui *ui)
{
    bool local = line_is_terminal(ui->line);
    bool answered;
    bool utf8;

    if (local && (*variable("NO_COLOR") || strcmp(type_of(ui->line), "dumb") == 0))
        return TERM_ASCII;
    if (local && locale_is_utf8())
        return TERM_UTF8;
    /* A telnet client tells its type while the question is out. */
    answered = kind_by_type(type_of(ui->line)) != TERM_CP437 && ui_ask_utf8(ui, &utf8);
    if (!answered || kind_by_type(type_of(ui->line)) == TERM_CP437)
        return kind_by_type(type_of(ui->line));
    return utf8 ? TERM_UTF8 : TERM_CP437;
}

struct terminal terminal_detect_direct(struct ui *ui)
{
    enum term_kind kind = detect_kind(ui);
    /* After the question, by when a telnet client has told its size. */
    struct terminal terminal = describe_direct(ui->line);

    set_kind(&terminal, kind);
    return terminal;
}

/* A host may translate CP437 for its caller, and would translate UTF-8 twice. So the terminal is
 * never asked about its character set here. */
static struct terminal describe_hosted(const struct line *line, const struct dropfile *drop)
{
    struct terminal terminal = {.kind = TERM_CP437, .mouse = true, .columns = 80, .rows = 24};

    if (!line_size(line, &terminal.columns, &terminal.rows) && drop->columns > 0 &&
        drop->rows > 0) {
        terminal.columns = drop->columns;
        terminal.rows = drop->rows;
    }
    /* Hosts say 25 whatever the truth, and a terminal's own status line may take one of them. */
    if (terminal.rows == 25)
        terminal.rows = 24;
    if (drop->charset == DROPFILE_CHARSET_UTF8)
        set_kind(&terminal, TERM_UTF8);
    if (drop->graphics == DROPFILE_RIP && terminal.kind == TERM_CP437)
        set_kind(&terminal, TERM_RIP);
    if (drop->graphics == DROPFILE_ASCII || drop->charset == DROPFILE_CHARSET_ASCII)
        set_kind(&terminal, TERM_ASCII);
    return terminal;
}

void visit_detect_terminal(struct visit *visit)
{
    struct ui *ui = visit->ui;

    if (visit->drop)
        visit->detected = describe_hosted(ui->line, visit->drop);
    else if (visit->options->term_given || visit->options->notify)
        visit->detected = describe_direct(ui->line);
    else
        visit->detected = terminal_detect_direct(ui);
    if (visit->options->term_given)
        set_kind(&visit->detected, visit->options->term);
    ui_set_terminal(ui, visit->detected);
}

/* A choice that was made for a BBS terminal would be unreadable in the browser. */
static enum display display_in_force(const struct visit *visit)
{
    enum display chosen = visit->player.options.display;
    bool for_a_pc =
        chosen == DISPLAY_CP437 || chosen == DISPLAY_RIP_154 || chosen == DISPLAY_RIP_200;

    if (for_a_pc && served_by_browser(visit))
        return DISPLAY_UTF8;
    return visit->options->term_given && !visit->display_chosen ? DISPLAY_AS_BBS : chosen;
}

void visit_apply_options(struct visit *visit)
{
    const struct options *options = &visit->player.options;
    bool remote = visit->drop || (visit->caller && visit->caller->tag[0]) ||
                  !line_is_terminal(visit->ui->line);
    struct terminal terminal = visit->detected;
    enum display display = display_in_force(visit);

    terminal.columns = visit->ui->terminal.columns;
    terminal.rows = visit->ui->terminal.rows;
    terminal.mouse = options->mouse;
    if (display == DISPLAY_CP437)
        set_kind(&terminal, TERM_CP437);
    else if (display == DISPLAY_UTF8)
        set_kind(&terminal, TERM_UTF8);
    else if (display == DISPLAY_ASCII)
        set_kind(&terminal, TERM_ASCII);
    else if (display == DISPLAY_READER)
        set_kind(&terminal, TERM_READER);
    else if (display == DISPLAY_RIP_154 || display == DISPLAY_RIP_200)
        set_kind(&terminal, TERM_RIP);
    terminal.rip_converts = display == DISPLAY_RIP_200;
    terminal.seeks_rip = display == DISPLAY_DETECT && remote &&
                         (terminal.kind == TERM_CP437 || terminal.kind == TERM_RIP);
    ui_set_terminal(visit->ui, ui_with_rip_found(visit->ui, terminal));
    if (terminal.seeks_rip && !ui_scrolls(visit->ui))
        ui_ask_rip(visit->ui);
    if (display != DISPLAY_AS_BBS && remote)
        ui_ask_size(visit->ui);
}
