#include "addons.h"

#include "handout.h"
#include "list.h"
#include "relay.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"
#include "zchess/base/prefix.h"
#include "zchess/files/third_party.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct places {
    struct visit *visit;
    struct addons all;
    const struct addon *open[THIRD_PARTY_MOST_ENTRIES]; /* to this caller */
    size_t count;
};

/* What one start of an add-on is told, in its arguments and its environment. */
struct fact {
    const char *placeholder;
    const char *variable;
    const char *value;
};

static void add_filled(struct arguments *out, const char *word, const struct fact *facts)
{
    struct buf filled = {0};

    while (*word) {
        const struct fact *fact = facts;

        while (fact->value && !has_prefix_any_case(word, fact->placeholder))
            fact++;
        if (fact->value) {
            buf_add_text(&filled, fact->value);
            word += strlen(fact->placeholder);
        } else {
            buf_add_char(&filled, *word++);
        }
    }
    arguments_add(out, buf_text(&filled));
    buf_free(&filled);
}

/* A bare name is looked for in the home and beside zchess, before it is left to PATH. */
static void find_program(char **name, const char *home_path, const char *zchess)
{
    char *beside = memory_copy_text(zchess);
    const char *folders[] = {home_path, beside};

    beside[path_name(zchess) - zchess] = '\0';
    for (size_t i = 0; i < COUNT_OF(folders) && !strchr(*name, '/'); i++) {
        char *path = path_join(folders[i], *name);

        if (!folder_exists(path) && access(path, X_OK) == 0) {
            free(*name);
            *name = path;
        } else {
            free(path);
        }
    }
    free(beside);
}

static struct arguments variables_for(const struct ui *ui, const struct fact *facts)
{
    struct arguments variables = {0};
    struct buf text = {0};

    for (const struct fact *fact = facts; fact->value; fact++) {
        buf_cut(&text, 0);
        buf_printf(&text, "%s=%s", fact->variable, fact->value);
        arguments_add(&variables, text.data);
    }
    if (ui->kind == TERM_UTF8)
        arguments_add(&variables, ui->terminal.palette ? "TERM=xterm-256color" : "TERM=xterm");
    else
        arguments_add(&variables, ui_scrolls(ui) ? "TERM=dumb" : "TERM=ansi");
    arguments_add(&variables, ui->kind == TERM_UTF8 ? "LC_ALL=C.UTF-8" : "LC_ALL=C");
    buf_free(&text);
    return variables;
}

static enum relay_end run_in(struct visit *visit, const struct addon *addon, const char *folder,
                             const char *zchess, struct relay_job *job)
{
    const char *home_path = visit->options->home_path;
    char *dropfile = path_join(folder, ADDON_DROPFILE);
    char *inplay = path_join(folder, ADDON_INPLAY);
    char node[16];
    const struct fact facts[] = {
        {"{dropfile}", "ZCHESS_DROPFILE", dropfile},
        {"{inplay}", "ZCHESS_INPLAY", inplay},
        {"{folder}", "ZCHESS_FOLDER", folder},
        {"{home}", "ZCHESS_HOME", home_path},
        {"{program}", "ZCHESS_PROGRAM", zchess},
        {"{node}", "ZCHESS_NODE", text_format(node, sizeof node, "%d", visit->ui->status.node)},
        {0}};
    struct arguments variables = variables_for(visit->ui, facts);
    struct arguments words = {0};
    enum relay_end end;

    add_filled(&words, addon->command.word[0], facts);
    for (size_t i = 1; i < addon->command.count; i++)
        add_filled(&words, addon->command.word[i], facts);
    find_program(&words.word[0], home_path, zchess);
    job->plan =
        (struct child_plan){.words = words.word, .variables = variables.word, .folder = home_path};
    end = relay_run(visit, job);
    arguments_free(&words);
    arguments_free(&variables);
    free(inplay);
    free(dropfile);
    return end;
}

static void run(struct visit *visit, const struct addon *addon)
{
    struct relay_job job = {.kind = RELAY_TERMINAL};
    struct whereabouts from = visit_go(visit, (struct whereabouts){.doing = DOING_STUDYING});
    char *folder = handout_open(&job.fault);
    /* There is none when zchess has been replaced during the visit. */
    char *self = path_of_program();
    const char *zchess = self ? self : "zchess";
    enum relay_end end = RELAY_NOT_STARTED;
    char name[sizeof addon->title + 2];

    if (folder && addon_write_files(visit, folder, zchess, &job.fault) == STATUS_OK)
        end = run_in(visit, addon, folder, zchess, &job);
    handout_close(folder);
    free(self);
    relay_explain(visit, &job, end, text_format(name, sizeof name, "\"%s\"", addon->title));
    visit_go(visit, from);
}

static size_t count_rows(void *context)
{
    return ((const struct places *)context)->count;
}

static void intro(void *context)
{
    const struct places *places = context;

    if (places->count == 0)
        return;
    page_text(places->visit->ui, STYLE_QUIET,
              "Each is a program of its own. Ctrl-X three times always brings you back.");
    page_gap(places->visit->ui);
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct places *places = context;

    buf_printf(out, ui_reads(places->visit->ui) ? "%zu: %s" : "%3zu  %s", index + 1,
               places->open[index]->title);
    return STYLE_PLAIN;
}

static void load(struct places *places)
{
    struct visit *visit = places->visit;
    struct fault fault;

    if (third_party_load(visit->options->home_path, &places->all, &fault) != STATUS_OK) {
        log_write(visit->options->home_path, visit_name(visit), "%s", fault.text);
        /* The cause may quote a command, which is not for every caller to see. */
        if (club_is_sysop(visit->club, visit->player.name))
            ui_refuse(visit->ui, "%s", fault.text);
        else
            ui_refuse(visit->ui, THIRD_PARTY_FILE " has a mistake. Please tell the sysop.");
    }
    for (size_t i = 0; i < places->all.count; i++) {
        if (visit->player.security >= places->all.rows[i].security)
            places->open[places->count++] = &places->all.rows[i];
    }
}

void addons_screen(struct visit *visit)
{
    struct places places = {.visit = visit};
    struct list list = {.title = "Other places",
                        .empty = "The sysop has no add-ons for you.",
                        .choose = "go there",
                        .label = "Number:",
                        .context = &places,
                        .load = count_rows,
                        .intro = intro,
                        .row = row};

    load(&places);
    while (list_run(visit->ui, &list) == LIST_CHOSEN)
        run(visit, places.open[list.selected]);
    addons_free(&places.all);
}
