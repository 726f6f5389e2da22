#include "zchess/term/scroll.h"

#include "zchess/base/cp437.h"
#include "zchess/base/text.h"

#include <limits.h>
#include <string.h>

static void add_text(const struct scroll *scroll, const char *text, size_t len, struct buf *out)
{
    for (const char *end = text + len; text < end;) {
        uint32_t rune = text_next(&text);

        if (rune_is_printable(rune) && scroll->utf8)
            buf_add_rune(out, rune);
        for (int i = 0; rune_is_printable(rune) && !scroll->utf8 && i < rune_width(rune); i++)
            buf_add_char(out, (char)(scroll->cp437 ? cp437_nearest(rune) : ascii_nearest(rune)));
    }
}

/* For text at the start of a line, where "!|" would be a command to a terminal that knows RIP. */
static void add_first_text(const struct scroll *scroll, const char *text, size_t len,
                           struct buf *out)
{
    struct buf bytes = {0};

    add_text(scroll, text, len, &bytes);
    buf_printf(out, "%s%s", *buf_text(&bytes) == '!' ? " " : "", buf_text(&bytes));
    buf_free(&bytes);
}

/* Adds the line that starts at `text`, and a line end. */
static void add_line(const struct scroll *scroll, const char *text, struct buf *out)
{
    const char *end = text + strcspn(text, "\n");

    do {
        const char *line = text;

        add_first_text(scroll, line,
                       text_wrap(line, scroll->width > 0 ? scroll->width : INT_MAX, &text), out);
        buf_add_text(out, "\r\n");
    } while (text < end);
}

static size_t line_length(const char *text)
{
    size_t len = strcspn(text, "\n");

    return len + (text[len] == '\n');
}

/* How often `line` stands in the text from `body` up to `end`. */
static int count_line(const char *body, const char *end, const char *line)
{
    int count = 0;

    for (; body < end; body += line_length(body))
        count += strncmp(body, line, line_length(line)) == 0;
    return count;
}

static void print_body(struct scroll *scroll, const char *body, struct buf *out)
{
    const char *old = buf_text(&scroll->body);
    bool whole = !scroll->new_lines_only || strncmp(old, body, line_length(body)) != 0;

    if (whole) {
        scroll_end_line(scroll, out);
        buf_add_text(out, "\r\n");
    }
    for (const char *line = body; *line; line += line_length(line)) {
        if (whole ||
            count_line(body, line, line) >= count_line(old, old + scroll->body.len, line)) {
            scroll_end_line(scroll, out);
            add_line(scroll, line, out);
        }
    }
    buf_cut(&scroll->body, 0);
    buf_add_text(&scroll->body, body);
}

static void print_prompt(struct scroll *scroll, const char *prompt, struct buf *out)
{
    const char *old = buf_text(&scroll->prompt);
    size_t same = 0;

    while (old[same] && old[same] == prompt[same])
        same++;
    while (same > 0 && ((unsigned char)prompt[same] & 0xC0) == 0x80)
        same--;
    for (int cells = text_width(old + same); cells > 0; cells--)
        buf_add_text(out, "\b \b");
    if (same == 0)
        add_first_text(scroll, prompt, strlen(prompt), out);
    else
        add_text(scroll, prompt + same, strlen(prompt + same), out);
    buf_cut(&scroll->prompt, 0);
    buf_add_text(&scroll->prompt, prompt);
}

void scroll_print(struct scroll *scroll, const char *body, const char *notice, const char *prompt,
                  struct buf *out)
{
    if (strcmp(body, buf_text(&scroll->body)) != 0)
        print_body(scroll, body, out);
    for (; *notice; notice += line_length(notice)) {
        scroll_end_line(scroll, out);
        add_line(scroll, notice, out);
    }
    print_prompt(scroll, prompt, out);
}

void scroll_end_line(struct scroll *scroll, struct buf *out)
{
    if (scroll->prompt.len > 0)
        buf_add_text(out, "\r\n");
    buf_cut(&scroll->prompt, 0);
}

void scroll_forget(struct scroll *scroll)
{
    buf_cut(&scroll->body, 0);
}

void scroll_end(struct scroll *scroll, struct buf *out)
{
    scroll_end_line(scroll, out);
    buf_free(&scroll->body);
    buf_free(&scroll->prompt);
}
