/* Looking at the stand-in's screen, and at what its program has sent. */
#include "standin_parts.h"

#include <string.h>
#include <unistd.h>

const char *standin_screen(struct standin *host)
{
    buf_free(&host->screen_copy);
    lock(host);
    emulation_add_screen(host->terminal, &host->screen_copy);
    unlock(host);
    return buf_text(&host->screen_copy);
}

bool standin_shows(struct standin *host, const char *text)
{
    struct buf screen = {0};
    bool found;
    int x, y;

    lock(host);
    emulation_add_screen(host->terminal, &screen);
    /* Only the second search sees the blanks at the end of a row, as after a prompt. */
    found = strstr(buf_text(&screen), text) || emulation_find(host->terminal, text, &x, &y);
    unlock(host);
    buf_free(&screen);
    return found;
}

bool standin_find(struct standin *host, const char *text, int *x, int *y)
{
    bool found;

    lock(host);
    found = emulation_find(host->terminal, text, x, y);
    unlock(host);
    return found;
}

struct standin_cell standin_cell(struct standin *host, int x, int y)
{
    struct standin_cell cell = {0};
    bool on_screen;

    lock(host);
    on_screen = emulation_cell(host->terminal, x, y, &cell);
    unlock(host);
    if (!on_screen)
        standin_give_up(host, "That cell is off the screen.", "");
    return cell;
}

void standin_cursor(struct standin *host, int *x, int *y)
{
    lock(host);
    emulation_cursor(host->terminal, x, y);
    unlock(host);
}

void standin_mark(struct standin *host)
{
    host->mark = standin_read_so_far(host);
}

const char *standin_output(struct standin *host)
{
    buf_free(&host->output_copy);
    lock(host);
    buf_add(&host->output_copy, buf_text(&host->output) + host->mark,
            host->output.len - host->mark);
    unlock(host);
    return buf_text(&host->output_copy);
}

size_t standin_output_count(struct standin *host)
{
    return standin_read_so_far(host) - host->mark;
}

const char *standin_errors(struct standin *host)
{
    struct buf *copy = &host->errors_copy;
    char bytes[4096];
    ssize_t got;

    buf_free(copy);
    while ((got = pread(host->link.errors, bytes, sizeof bytes, (off_t)copy->len)) > 0)
        buf_add(copy, bytes, (size_t)got);
    return buf_text(copy);
}

bool standin_terminal_restored(struct standin *host)
{
    return link_modes_unchanged(&host->link);
}
