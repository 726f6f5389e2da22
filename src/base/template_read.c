#include "template_parts.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"
#include "zchess/base/value.h"

#include <stdlib.h>
#include <string.h>

const char *const template_colours[] = {
    "black",        "red",    "green",       "brown",          "blue",
    "magenta",      "cyan",   "plain",       "dark_grey",      "bright_red",
    "bright_green", "yellow", "bright_blue", "bright_magenta", "bright_cyan",
    "white",        NULL};

struct reader {
    struct template *template;
    enum part_kind block; /* PART_END outside one */
    size_t block_line;
    struct fault cause;
};

static struct part *add_part(struct reader *reader, enum part_kind kind, int number)
{
    struct template *template = reader->template;

    template->parts = memory_grow(template->parts, template->count, sizeof *template->parts);
    template->parts[template->count] = (struct part){kind, .number = number};
    return &template->parts[template->count++];
}

static int place_of(const char *const *names, const char *name)
{
    for (int i = 0; names && names[i]; i++) {
        if (strcasecmp(names[i], name) == 0)
            return i;
    }
    return -1;
}

static void add_names(struct buf *out, const char *const *names)
{
    for (; names && *names; names++)
        buf_printf(out, "%s{%s}", out->len ? " " : "", *names);
}

static enum status refuse_name(struct reader *reader, const char *name)
{
    const struct template_form *form = reader->template->form;
    struct buf known = {0};

    if (place_of(form->row_fields, name) >= 0)
        return fault_set(&reader->cause, STATUS_REFUSED, "{%s} belongs between {each} and {end}",
                         name);
    add_names(&known, form->fields);
    add_names(&known, reader->block == PART_EACH ? form->row_fields : NULL);
    fault_set(&reader->cause, STATUS_REFUSED,
              "{%s} cannot stand here. There are the colours and %s", TEXT_START(name, 40),
              buf_text(&known));
    buf_free(&known);
    return STATUS_REFUSED;
}

static enum status read_placeholder(struct reader *reader, char *inside)
{
    const struct template_form *form = reader->template->form;
    const char *name = text_trim(strsep(&inside, ":"));
    int in_row = reader->block == PART_EACH ? place_of(form->row_fields, name) : -1;
    struct part *part;

    if (in_row >= 0)
        part = add_part(reader, PART_ROW_FIELD, in_row);
    else if (place_of(form->fields, name) >= 0)
        part = add_part(reader, PART_FIELD, place_of(form->fields, name));
    else if (place_of(template_colours, name) >= 0)
        part = add_part(reader, PART_COLOUR, place_of(template_colours, name));
    else
        return refuse_name(reader, name);
    if (!inside)
        return STATUS_OK;
    inside = text_trim(inside);
    part->right = *inside == '>';
    return value_number("a width", text_trim(inside + part->right), 1, TEMPLATE_MOST_CELLS,
                        &part->cells, &reader->cause);
}

static enum status read_text_line(struct reader *reader, char *line)
{
    enum status status = STATUS_OK;

    while (status == STATUS_OK && line) {
        const char *text = strsep(&line, "{");

        add_part(reader, PART_TEXT, 0)->text = memory_copy_text(text);
        if (line && *line == '{') {
            add_part(reader, PART_TEXT, 0)->text = memory_copy_text("{");
            line++;
        } else if (line && !strchr(line, '}')) {
            status = fault_set(&reader->cause, STATUS_REFUSED,
                               "a { is never closed; write {{ for a plain one");
        } else if (line) {
            status = read_placeholder(reader, strsep(&line, "}"));
        }
    }
    add_part(reader, PART_END_LINE, 0);
    return status;
}

static enum status read_block_mark(struct reader *reader, enum part_kind mark, char *rest)
{
    int rows = TEMPLATE_MOST_ROWS;

    if (!reader->template->form->row_fields)
        return fault_set(&reader->cause, STATUS_REFUSED, "this template has no rows to repeat");
    if (mark == PART_EACH ? reader->block != PART_END
                          : reader->block == PART_END || reader->block == mark)
        return fault_set(&reader->cause, STATUS_REFUSED,
                         "the order is {each}, then {none} if wanted, then {end}");
    if (rest && value_number("the number of rows", text_trim(rest), 1, TEMPLATE_MOST_ROWS, &rows,
                             &reader->cause) != STATUS_OK)
        return STATUS_REFUSED;
    reader->block = mark;
    add_part(reader, mark, rows);
    return STATUS_OK;
}

/* False unless the line is one placeholder of those that take a line to themselves. */
static bool read_whole_line(struct reader *reader, char *line, enum status *status)
{
    static const char *const marks[] = {"each", "none", "end", NULL};
    const char *picture = reader->template->form->picture;
    char *inside = text_trim(line);
    char *end = strchr(inside, '}');
    const char *word;

    if (*inside != '{' || !end || end[1])
        return false;
    *end = '\0';
    inside = text_trim(inside + 1);
    word = strsep(&inside, " \t");
    *status = STATUS_OK;
    if (place_of(marks, word) >= 0)
        *status = read_block_mark(reader, PART_EACH + (unsigned)place_of(marks, word), inside);
    else if (picture && strcasecmp(word, picture) == 0)
        add_part(reader, PART_PICTURE, 0);
    else
        return false;
    return true;
}

static enum status read_line(struct reader *reader, const char *line)
{
    struct buf copy = {0};
    enum status status = STATUS_OK;
    char *whole;

    if (line[strspn(line, " \t")] == ';')
        return STATUS_OK;
    for (uint32_t rune; (rune = text_next(&line));) {
        if (rune != '\t' && !rune_is_printable(rune))
            status = fault_set(&reader->cause, STATUS_REFUSED,
                               "it has a control character; colours are written like {yellow}");
        buf_add_rune(&copy, rune == '\t' ? ' ' : rune);
    }
    buf_add_text(&copy, "");
    whole = memory_copy_text(copy.data);
    if (status == STATUS_OK && !read_whole_line(reader, whole, &status))
        status = read_text_line(reader, copy.data);
    free(whole);
    buf_free(&copy);
    return status;
}

enum status template_parse(const struct lines *lines, const char *origin,
                           const struct template_form *form, struct template **out,
                           struct fault *fault)
{
    struct reader reader = {memory_new(1, sizeof *reader.template), .block = PART_END};
    enum status status = STATUS_OK;
    size_t line = 0;

    reader.template->form = form;
    while (status == STATUS_OK && line < lines->count) {
        if (reader.block == PART_END)
            reader.block_line = line + 1;
        status = read_line(&reader, lines->line[line++]);
    }
    if (status == STATUS_OK && reader.block != PART_END) {
        status = fault_set(&reader.cause, STATUS_REFUSED, "this {each} has no {end}");
        line = reader.block_line;
    }
    *out = status == STATUS_OK ? reader.template : NULL;
    if (status == STATUS_OK)
        return status;
    template_free(reader.template);
    return fault_set(fault, status, "%s line %zu: %s", origin, line, reader.cause.text);
}

void template_free(struct template *template)
{
    if (!template)
        return;
    for (size_t i = 0; i < template->count; i++)
        free(template->parts[i].text);
    free(template->parts);
    free(template);
}
