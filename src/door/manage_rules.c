/* The tournament's rules, as a list to edit. */
#include "office.h"

#include <string.h>

static size_t load(void *context)
{
    size_t count = 0;

    office_load(context);
    while (tourney_rule_rows[count].key)
        count++;
    return count;
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct office *office = context;
    const struct rule_row *rule = &tourney_rule_rows[index];

    buf_printf(out, ui_reads(office->ui) ? "%zu: %s: " : "%3zu  %-42s ", index + 1, rule->help);
    tourney_add_rule(out, &office->stage.tourney.rules, rule);
    return rule->fixed && stage_has_begun(&office->stage) ? STYLE_QUIET : STYLE_PLAIN;
}

static void change(struct office *office, const struct rule_row *rule)
{
    struct field typed = {.limit = sizeof office->stage.tourney.rules.tiebreaks};
    struct buf now = {0};
    struct buf text = {0};

    tourney_add_rule(&now, &office->stage.tourney.rules, rule);
    buf_printf(&text, "%s. It is now %s. Choose from ", rule->help, buf_text(&now));
    tourney_add_rule_values(&text, rule);
    if (rule->choices) {
        office_report(office, tourney_set(&office->agent, rule->key,
                                          rule->choices[strcmp(now.data, rule->choices[0]) == 0]));
    } else {
        while (ask_text(office->ui, &(struct backdrop){.title = "Rules", .text = text.data},
                        "New value:", &typed) &&
               !field_is_empty(&typed) &&
               !office_report(office, tourney_set(&office->agent, rule->key, field_text(&typed))))
            field_set(&typed, "");
    }
    buf_free(&text);
    buf_free(&now);
    field_free(&typed);
}

void manage_rules_screen(struct office *office)
{
    struct list list = {.title = "Rules",
                        .empty = "",
                        .choose = "change",
                        .label = "Number:",
                        .context = office,
                        .load = load,
                        .row = row};

    while (list_run(office->ui, &list) == LIST_CHOSEN)
        change(office, &tourney_rule_rows[list.selected]);
}
