#include "template_parts.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

void template_values_add(struct template_values *values, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    values->value = memory_grow(values->value, values->count, sizeof *values->value);
    values->value[values->count++] = memory_copy_text(buf_text(&text));
    buf_free(&text);
}

void template_values_free(struct template_values *values)
{
    for (size_t i = 0; i < values->count; i++)
        free(values->value[i]);
    free(values->value);
    *values = (struct template_values){0};
}

size_t template_rows(const struct template *template)
{
    int most = 0;

    for (size_t i = 0; i < template->count; i++) {
        if (template->parts[i].kind == PART_EACH && template->parts[i].number > most)
            most = template->parts[i].number;
    }
    return (size_t)most;
}

struct filler {
    const struct template_sink *sink;
    char *const *fields;
    char *const *row;
    int column;
};

static void put_text(struct filler *filler, const char *text, bool is_field)
{
    filler->sink->text(filler->sink->context, text, is_field);
    filler->column += text_width(text);
}

static void put_blanks(struct filler *filler, int count)
{
    for (int i = 0; i < count; i++)
        put_text(filler, " ", false);
}

static void end_line(struct filler *filler)
{
    filler->sink->end_line(filler->sink->context);
    filler->column = 0;
}

/* Text that is too wide is cut, and ends in a mark. */
static void put_fitted(struct filler *filler, const struct part *part, const char *text)
{
    int spare = part->cells ? part->cells - text_width(text) : 0;
    struct buf cut = {0};

    if (spare < 0) {
        spare = part->cells - 1;
        for (uint32_t rune; rune_width(rune = text_next(&text)) <= spare; spare -= rune_width(rune))
            buf_add_rune(&cut, rune);
        buf_add_char(&cut, '>');
        text = cut.data;
    }
    put_blanks(filler, part->right ? spare : 0);
    put_text(filler, text, true);
    put_blanks(filler, part->right ? 0 : spare);
    buf_free(&cut);
}

static void put_field(struct filler *filler, const struct part *part, const char *value)
{
    char *copy = memory_copy_text(value);
    int indent = filler->column;

    for (char *rest = copy; rest;) {
        put_fitted(filler, part, strsep(&rest, "\n"));
        if (rest) {
            end_line(filler);
            put_blanks(filler, indent);
        }
    }
    free(copy);
}

/* Returns the mark or the end at which it stopped. */
static const struct part *put_parts(struct filler *filler, const struct part *part,
                                    const struct part *end, bool shown)
{
    for (; part < end && part->kind < PART_EACH; part++) {
        if (!shown)
            continue;
        if (part->kind == PART_TEXT)
            put_text(filler, part->text, false);
        else if (part->kind == PART_COLOUR)
            filler->sink->colour(filler->sink->context, part->number);
        else if (part->kind == PART_PICTURE)
            filler->sink->picture(filler->sink->context);
        else if (part->kind == PART_END_LINE)
            end_line(filler);
        else
            put_field(filler, part,
                      (part->kind == PART_FIELD ? filler->fields : filler->row)[part->number]);
    }
    return part;
}

static size_t count_names(const char *const *names)
{
    size_t count = 0;

    while (names && names[count])
        count++;
    return count;
}

static void fill(const struct template *template, const struct template_values *values,
                 const struct template_sink *sink)
{
    const struct part *end = template->parts + template->count;
    size_t fields = count_names(template->form->fields);
    size_t width = count_names(template->form->row_fields);
    size_t rows = width ? (values->count - fields) / width : 0;
    struct filler filler = {sink, values->value, values->value, 0};
    const struct part *mark = put_parts(&filler, template->parts, end, true);

    while (mark < end) {
        for (size_t row = 0; mark->kind == PART_EACH && row < rows && row < (size_t)mark->number;
             row++) {
            filler.row = values->value + fields + row * width;
            put_parts(&filler, mark + 1, end, true);
        }
        mark = put_parts(&filler, mark + 1, end,
                         mark->kind == PART_END || (mark->kind == PART_NONE && rows == 0));
    }
}

void template_fill(const struct template *template, const struct template_values *values,
                   const struct template_sink *sink)
{
    if (template->count > 0)
        fill(template, values, sink);
}
