/* A sysop's screens, as ANSI art and as text. */
#include "fuzz.h"

#include "../../src/door/art.h"
#include "zchess/base/memory.h"

static void fill(const struct art *art)
{
    static const char *const fields[] = {ART_FIELDS};
    struct template_values values = {0};
    struct screen screen = {0};

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        template_values_add(&values, "Zo\u00EB \u7FBD %s", fields[i]);
    art_fill(art, &values, &screen);
    assert(screen.width <= ART_MOST_COLUMNS && screen.height <= ART_MOST_ROWS);
    screen_free(&screen);
    template_values_free(&values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum art_format format = (enum art_format)fuzz_choose(&data, &size, ART_FORMATS);
    struct fault fault;
    struct art *art;

    if (fuzz_accepted(art_parse((const char *)data, size, format, "input", &art, &fault), &fault))
        fill(art);
    art_free(art);
    return 0;
}
