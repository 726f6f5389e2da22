/* `zchess section add` and `list`. */
#include "output.h"
#include "run.h"

#include <stdlib.h>

static const char *const kind_names[] = {
    [SECTION_CORRESPONDENCE] = "correspondence",
    [SECTION_REAL_TIME] = "real-time",
    [SECTION_TOURNAMENT] = "tournament",
};

static json_t *section_json(const struct section *section)
{
    return json_pack("{s:s, s:s, s:s, s:i, s:s}", "name", section->name, "kind",
                     kind_names[section->kind], "title", section->title, "clock_seconds",
                     section->clock_seconds, "rating_list", section->rating_list);
}

enum status run_section_add(struct call *call)
{
    struct section section;
    bool made = false;
    enum status status = section_init(&section, &call->home, call->words[0], &call->fault);

    if (status == STATUS_OK)
        status = section_create(&call->home, section.name, &made, &call->fault);
    if (status != STATUS_OK)
        return status;
    if (!made)
        return fault_set(&call->fault, STATUS_REFUSED, "this door already has the section %s",
                         section.name);
    output_result(call->option[OPTION_JSON], section_json(&section),
                  "Added %s: %s, rated on the %s list.", section.name, section.title,
                  section.rating_list);
    return STATUS_OK;
}

static void print_row(const char *name, const char *kind, const char *list, const char *title)
{
    output_line("%-10s %-15s %-12s %s", name, kind, list, title);
}

/* A section whose file has a mistake is reported, and hides none of the others. */
enum status run_section_list(struct call *call)
{
    struct section_names names = section_list(&call->home);
    json_t *document = call->option[OPTION_JSON] ? json_array() : NULL;
    enum status worst = STATUS_OK;

    if (!document)
        print_row("Section", "Kind", "Rating list", "Title");
    for (size_t i = 0; i < names.count; i++) {
        struct section section;
        struct fault fault;
        enum status status = section_load(&section, &call->home, names.name[i], NULL, &fault);

        if (status != STATUS_OK)
            output_message("%s", fault.text);
        else if (document)
            json_array_append_new(document, section_json(&section));
        else
            print_row(section.name, kind_names[section.kind], section.rating_list, section.title);
        worst = status > worst ? status : worst;
    }
    if (document)
        output_json(document);
    free(names.name);
    return worst;
}
