#include "zchess/door/setup_form.h"

#include "ask.h"
#include "look_screens.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/club/setup.h"

#include <stdlib.h>
#include <string.h>

enum {
    LABEL_WIDTH = 20,
    PREVIEW_ROWS = 9,
};

enum action {
    ADD_SECTION,
    SAVE,
    SAVE_AND_OPEN,
    QUIT,
    ACTIONS,
};

static const struct {
    const char *label;
    const char *help;
} actions[ACTIONS] = {
    {"Add a section", "OPEN2 for correspondence, REAL7 for real time, TOURN1 for a tournament"},
    {"Save and exit",
     "Writes " CONFIG_FILE " and makes whatever the home lacks; no data is overwritten"},
    {"Save and play", "The same, then enters the door as the sysop"},
    {"Quit", "Leaves without saving"},
};

struct form {
    struct ui *ui;
    struct home home;
    const struct setting *rows[SETTINGS_MOST];
    int settings; /* the actions follow them */
    int selected;
    struct field *editing; /* the selected row's value, while it is typed */
    struct section_names present;
    struct section_names added;
    bool changed;
    bool done;
    enum setup_outcome outcome;
};

static void add_section_names(const struct form *form, struct buf *out)
{
    for (size_t i = 0; i < form->added.count; i++)
        buf_printf(out, "+%s ", form->added.name[i]);
    for (size_t i = 0; i < form->present.count; i++)
        buf_printf(out, "%s ", form->present.name[i]);
    if (form->present.count == 0)
        buf_add_text(out, "(OPEN and REAL1 to REAL6 come with the home)");
}

static void draw_row(struct form *form, int index)
{
    struct ui *ui = form->ui;
    struct key click = key_for_click(CLICK_ROW, index);
    bool typing = form->editing && index == form->selected && !ui_scrolls(ui);
    char value[SETTING_BYTES];
    struct buf row = {0};

    if (ui_scrolls(ui))
        buf_add_text(&row, index == form->selected ? "> " : "  ");
    if (index < form->settings) {
        screen_add_fitted(&row, form->rows[index]->key, LABEL_WIDTH);
        buf_add_text(&row, settings_text(&form->home.config.settings, form->rows[index], value));
    } else {
        char label[32];

        screen_add_fitted(
            &row, text_format(label, sizeof label, "[ %s ]", actions[index - form->settings].label),
            LABEL_WIDTH);
        if (index - form->settings == ADD_SECTION)
            add_section_names(form, &row);
    }
    page_row(ui, index < form->settings ? STYLE_PLAIN : STYLE_STRONG, row.data,
             index == form->selected, &click);
    if (typing)
        field_draw(ui,
                   (struct area){PAGE_MARGIN + LABEL_WIDTH - 1, ui->row - 1,
                                 page_width(ui) - LABEL_WIDTH + 1, 1},
                   "", form->editing);
    buf_free(&row);
}

/* LOOK_KINDS unless the selected row names a theme or a piece set. */
static enum look_kind selected_look(const struct form *form)
{
    size_t offset = form->selected < form->settings ? form->rows[form->selected]->offset : 0;

    if (offset == offsetof(struct config, theme))
        return LOOK_THEME;
    return offset == offsetof(struct config, pieces) ? LOOK_PIECES : LOOK_KINDS;
}

static void draw_preview(struct form *form, enum look_kind kind)
{
    char name[SETTING_BYTES];
    const char *mistake =
        look_mistake(form->ui->look, kind,
                     settings_text(&form->home.config.settings, form->rows[form->selected], name));

    page_gap(form->ui);
    if (mistake)
        page_text(form->ui, STYLE_BAD, "%s", mistake);
    else
        look_draw_preview(form->ui, page_rows_left(form->ui) - 1);
}

static void draw_rows(void *context)
{
    struct form *form = context;
    int count = form->settings + ACTIONS;
    enum look_kind previewed = selected_look(form);
    int room;
    int first;

    page_begin(form->ui, "ZCHESS setup");
    room = page_rows_left(form->ui) - 1;
    if (previewed != LOOK_KINDS && !ui_scrolls(form->ui))
        room -= PREVIEW_ROWS;
    first = form->selected < room ? 0 : form->selected - room + 1;
    for (int i = first; i < count && i < first + room; i++)
        draw_row(form, i);
    if (previewed != LOOK_KINDS)
        draw_preview(form, previewed);
}

static void draw(struct form *form)
{
    struct ui *ui = form->ui;
    bool on_setting = form->selected < form->settings;
    const char *help = on_setting ? form->rows[form->selected]->help
                                  : actions[form->selected - form->settings].help;

    draw_rows(form);
    if (ui_scrolls(ui))
        page_text(ui, STYLE_QUIET, "%s", help);
    else if (ui->notice.len == 0)
        page_draw_text(ui, (struct area){PAGE_MARGIN, ui->screen.height - 4, page_width(ui), 2},
                       STYLE_HEADING, help);
    page_end(ui, ">", ui_scrolls(ui) ? form->editing : NULL,
             form->editing ? HINTS({"Enter", "keep"}, {"Esc", "undo"})
                           : HINTS({"Arrows", "move"}, {"Tab", "next"},
                                   {"Enter", on_setting ? "change" : "do it"}, {"Esc", "leave"}));
}

static bool set_value(struct form *form, const char *value, struct fault *fault)
{
    if (selected_look(form) != LOOK_KINDS)
        look_choose(form->ui->look, selected_look(form), "");
    return settings_assign(&form->home.config.settings, form->rows[form->selected], value, fault) ==
           STATUS_OK;
}

static bool add_section(struct form *form, const char *name, struct fault *fault)
{
    struct section section;

    if (!*name)
        return true;
    if (section_init(&section, &form->home, name, fault) != STATUS_OK)
        return false;
    if (section_is_listed(&form->present, section.name) ||
        section_is_listed(&form->added, section.name)) {
        fault_set(fault, STATUS_REFUSED, "there is already a section %s", section.name);
        return false;
    }
    form->added.name = memory_grow(form->added.name, form->added.count, sizeof *form->added.name);
    text_copy(form->added.name[form->added.count++], SECTION_BYTES, section.name);
    return true;
}

static void move(struct form *form, struct key key)
{
    int count = form->settings + ACTIONS;

    if (key.kind == KEY_UP || key.kind == KEY_BACK_TAB || key.kind == KEY_WHEEL_UP)
        form->selected = (form->selected + count - 1) % count;
    else if (key.kind == KEY_DOWN || key.kind == KEY_TAB || key.kind == KEY_WHEEL_DOWN)
        form->selected = (form->selected + 1) % count;
    else if (key.kind == KEY_HOME || key.kind == KEY_PAGE_UP)
        form->selected = 0;
    else if (key.kind == KEY_END || key.kind == KEY_PAGE_DOWN)
        form->selected = form->settings + SAVE;
}

/* Types in the selected row until `keep` accepts the text, or Esc. */
static void edit(struct form *form, const char *start,
                 bool (*keep)(struct form *, const char *, struct fault *))
{
    struct field field = {.limit = SETTING_BYTES - 1};
    struct fault fault;
    struct key key;

    field_set(&field, start);
    form->editing = &field;
    while (form->editing && !form->ui->leaving) {
        draw(form);
        if (ui_wait(form->ui, &key) != UI_KEY || field_key(form->ui, &field, key))
            continue;
        if (key.kind == KEY_ESCAPE) {
            form->editing = NULL;
        } else if (!keep(form, field_text(&field), &fault)) {
            ui_refuse(form->ui, "%s", fault.text);
        } else {
            form->editing = NULL;
            form->changed = true;
            move(form, key);
        }
    }
    form->editing = NULL;
    field_free(&field);
}

/* A switch or a choice steps to its next value. Anything else is typed: over the old value if the
 * key was a character. */
static void change_setting(struct form *form, struct key key)
{
    const struct setting *row = form->rows[form->selected];
    const struct settings *settings = &form->home.config.settings;
    char value[SETTING_BYTES];
    struct buf typed = {0};
    struct fault fault;

    if (key.kind == KEY_CHAR && key.rune != ' ') {
        buf_add_rune(&typed, key.rune);
        edit(form, typed.data, set_value);
    } else if (selected_look(form) != LOOK_KINDS) {
        look_next_name(&form->home, selected_look(form), settings_text(settings, row, value),
                       value);
        if (!*value)
            look_next_name(&form->home, selected_look(form), "", value);
        form->changed |= set_value(form, value, &fault);
    } else if (row->kind == SETTING_SWITCH) {
        form->changed |= set_value(form, settings_number(settings, row) ? "0" : "1", &fault);
    } else if (row->kind == SETTING_CHOICE) {
        const char *next = row->choices[settings_number(settings, row) + 1];

        form->changed |= set_value(form, next ? next : row->choices[0], &fault);
    } else {
        edit(form, settings_text(settings, row, value), set_value);
    }
    buf_free(&typed);
}

static void save(struct form *form, const char *program, enum setup_outcome outcome)
{
    char *file = home_config_path(form->home.path);
    struct buf report = {0};
    struct fault fault;
    enum status status =
        file_exists(file) ? config_save(&form->home.config, file, &fault) : STATUS_OK;

    if (status == STATUS_OK)
        status = club_setup(form->home.path, &form->home.config, program, &report, &fault);
    for (size_t i = 0; status == STATUS_OK && i < form->added.count; i++) {
        bool made;

        status = section_create(&form->home, form->added.name[i], &made, &fault);
    }
    form->done = status == STATUS_OK;
    if (form->done)
        form->outcome = outcome;
    else
        ui_refuse(form->ui, "%s", fault.text);
    buf_free(&report);
    free(file);
}

static void leave(struct form *form, const char *program)
{
    const struct backdrop backdrop = {.draw = draw_rows, .context = form};
    enum answer answer =
        form->changed ? ask_yes(form->ui, &backdrop, "Save your changes first?") : ANSWER_NO;

    if (answer == ANSWER_YES)
        save(form, program, SETUP_SAVED);
    else
        form->done = answer == ANSWER_NO;
}

static void take_key(struct form *form, const char *program, struct key key)
{
    bool chosen = key.kind == KEY_ENTER || key_is_click(key, CLICK_ROW);
    int action;

    if (key_is_click(key, CLICK_ROW))
        form->selected = key.x;
    action = form->selected - form->settings;
    if (key.kind == KEY_ESCAPE)
        leave(form, program);
    else if (action < 0 && (chosen || key.kind == KEY_CHAR))
        change_setting(form, key);
    else if (!chosen)
        move(form, key);
    else if (action == ADD_SECTION)
        edit(form, "", add_section);
    else if (action == QUIT)
        form->done = true;
    else
        save(form, program, action == SAVE ? SETUP_SAVED : SETUP_SAVED_OPEN_DOOR);
}

static void run(struct form *form, struct line *line, const char *program)
{
    const struct settings_table *table = form->home.config.settings.table;
    struct ui ui;

    for (size_t i = 0; i < table->count; i++) {
        if (!table->rows[i].inert)
            form->rows[form->settings++] = &table->rows[i];
    }
    form->present = section_list(&form->home);
    form->ui = &ui;
    ui_init(&ui, line);
    look_set_home(ui.look, &form->home);
    look_keep_quiet(ui.look);
    ui.limits.interruptible = true;
    text_copy(ui.corner, sizeof ui.corner, form->home.path);
    ui_set_terminal(&ui, terminal_detect_direct(&ui));
    while (!form->done && !ui.leaving) {
        struct key key;

        draw(form);
        if (ui_wait(&ui, &key) == UI_KEY)
            take_key(form, program, key);
    }
    ui_close(&ui, "");
    form->ui = NULL;
    free(form->present.name);
    free(form->added.name);
}

enum status setup_form_run(const char *home_path, const struct config *fresh, const char *program,
                           enum setup_outcome *outcome, struct fault *fault)
{
    struct form form = {.home = {memory_copy_text(home_path), *fresh}, .outcome = SETUP_LEFT};
    char *file = home_config_path(home_path);
    enum status status =
        file_exists(file) ? config_load(&form.home.config, file, NULL, fault) : STATUS_OK;
    struct line *line = NULL;

    if (status == STATUS_OK)
        status = line_open(&(struct line_options){.socket = -1}, &line, fault);
    if (status == STATUS_OK)
        run(&form, line, program);
    line_close(line);
    *outcome = form.outcome;
    home_free(&form.home);
    free(file);
    return status;
}
