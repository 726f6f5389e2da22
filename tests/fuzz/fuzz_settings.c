/* Changing one setting of any good ZCHESS.CFG leaves all the others as they were. */
#include "fuzz.h"

#include "zchess/base/config.h"

static bool apply(struct config *config, const struct lines *lines)
{
    struct buf warnings = {0};
    struct fault fault;
    enum status status;

    config_init(config);
    status = settings_apply(&config->settings, lines, "input", &warnings, &fault);
    buf_free(&warnings);
    return fuzz_accepted(status, &fault);
}

static void edit(const struct config *before, struct lines *lines, const char *key)
{
    const struct settings_table *table = before->settings.table;
    const struct setting *edited = settings_find(table, key);
    struct config after;

    settings_edit(table, lines, edited, "77");
    if (!apply(&after, lines))
        abort();
    for (const struct setting *row = table->rows; row < table->rows + table->count; row++) {
        char old[SETTING_BYTES];
        char new[SETTING_BYTES];

        settings_text(&before->settings, row, old);
        settings_text(&after.settings, row, new);
        assert(strcmp(new, row == edited ? "77" : old) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *key = fuzz_choose(&data, &size, 2) ? "max_days" : "idle_seconds";
    struct config config;
    struct lines lines;

    if (fuzz_lines(data, size, &lines) && apply(&config, &lines))
        edit(&config, &lines, key);
    lines_free(&lines);
    return 0;
}
