#include "fuzz.h"

#include "zchess/base/template.h"
#include "zchess/base/text.h"

static void take_text(void *context, const char *text, bool is_field)
{
    (void)context;
    (void)is_field;
    assert(text_is_utf8(text, strlen(text)));
}

static void take_colour(void *context, int colour)
{
    (void)context;
    assert(colour >= 0 && colour < 16);
}

static void take_mark(void *context)
{
    (void)context;
}

static void fill(const struct template *template)
{
    const struct template_sink sink = {take_text, take_colour, take_mark, take_mark, NULL};
    struct template_values values = {0};

    template_values_add(&values, "A board\nof two lines");
    for (size_t row = 0; row < 3 && row < template_rows(template); row++) {
        template_values_add(&values, "%zu", row);
        template_values_add(&values, "Zo\u00EB \u7FBD\u751F");
    }
    template_fill(template, &values, &sink);
    template_values_free(&values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const fields[] = {"bbs", NULL};
    static const char *const row_fields[] = {"rank", "name", NULL};
    static const struct template_form form = {fields, row_fields, "board"};
    struct template *template = NULL;
    struct lines lines;
    struct fault fault;

    if (fuzz_lines(data, size, &lines) &&
        fuzz_accepted(template_parse(&lines, "input", &form, &template, &fault), &fault))
        fill(template);
    template_free(template);
    lines_free(&lines);
    return 0;
}
