/* `zchess config`: the settings in force. */
#include "output.h"
#include "run.h"

enum {
    SOURCE_BYTES = 80,
    VALUE_CELLS = 24,
};

/* The settings that one file gives. */
struct layer {
    const struct settings *settings;
    char file[SOURCE_BYTES];
};

/* Returns the layer whose value is in force, and words where that came from. A key that the
 * section's file does not set has the door's value, if the door has such a setting. */
static const struct layer *trace(const struct layer *layers, size_t count, const char *key,
                                 char source[SOURCE_BYTES])
{
    const struct layer *top = NULL;

    text_copy(source, SOURCE_BYTES, "default");
    while (count-- > 0) {
        const struct settings *settings = layers[count].settings;
        const struct setting *row = settings_find(settings->table, key);
        int line = row ? settings->line[row - settings->table->rows] : 0;

        if (row && !top)
            top = &layers[count];
        if (line) {
            text_format(source, SOURCE_BYTES, "%s line %d", layers[count].file, line);
            break;
        }
    }
    return top;
}

json_t *config_value_json(const struct settings *settings, const struct setting *row)
{
    char text[SETTING_BYTES];

    if (setting_is_numeric(row))
        return json_integer(settings_number(settings, row));
    return json_string(settings_text(settings, row, text));
}

/* Into `document`, or as a line of text if that is NULL. */
static void show(const struct settings *settings, const struct setting *row, const char *source,
                 json_t *document)
{
    char text[SETTING_BYTES];
    settings_text(settings, row, text);
    if (!document) {
        output_line("%-17s = %-*s  %s%s", row->key, output_pad(text, VALUE_CELLS), text, source,
                    row->inert ? " (no effect)" : "");
        return;
    }

    json_object_set_new(
        document, row->key,
        json_pack("{s:o, s:s}", "value", config_value_json(settings, row), "source", source));
}

static void show_layers(const struct layer *layers, size_t count, json_t *document)
{
    for (const struct layer *layer = layers; layer < layers + count; layer++) {
        const struct settings_table *table = layer->settings->table;

        for (const struct setting *row = table->rows; row < table->rows + table->count; row++) {
            char source[SOURCE_BYTES];

            if (trace(layers, count, row->key, source) == layer)
                show(layer->settings, row, source, document);
        }
    }
}

enum status run_config(struct call *call)
{
    const char *name = call->option[OPTION_SECTION];
    struct section section;
    struct layer layers[] = {{&call->home.config.settings, CONFIG_FILE}, {&section.settings, ""}};
    struct buf warnings = {0};
    enum status status = home_load(&call->home, call->home_path, &warnings, &call->fault);
    json_t *document;

    if (status == STATUS_OK && name)
        status = section_load(&section, &call->home, name, &warnings, &call->fault);
    output_warnings(buf_text(&warnings));
    buf_free(&warnings);
    if (status != STATUS_OK)
        return status;

    if (name)
        text_format(layers[1].file, SOURCE_BYTES, "sections/%s/" SECTION_FILE, section.name);
    document = call->option[OPTION_JSON] ? json_object() : NULL;
    show_layers(layers, name ? 2 : 1, document);
    if (document)
        output_json(document);
    return STATUS_OK;
}
