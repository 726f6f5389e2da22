#include "standin_emulation.h"

#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <libtelnet.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#define RIGHT_HALF UINT32_MAX /* libvterm's mark in the second cell of a wide character */

enum {
    DIRECT_COLOUR = 0x1000000,
};

struct emulation {
    VTerm *emulator;
    VTermScreen *screen;
    telnet_t *telnet; /* or NULL */
    struct buf *to_program;
    struct buf unshown; /* UTF-8 for the emulator */
    enum standin_enter enter;
    int columns, rows;
    bool expand_lf, cp437, no_reports;
    bool clicking;
    bool size_wanted;
};

static void send_bytes(struct emulation *terminal, const char *bytes, size_t len)
{
    if (terminal->telnet)
        telnet_send(terminal->telnet, bytes, len);
    else
        buf_add(terminal->to_program, bytes, len);
}

static void on_emulator_output(const char *bytes, size_t len, void *context)
{
    struct emulation *terminal = context;

    if (terminal->clicking || !terminal->no_reports)
        send_bytes(terminal, bytes, len);
}

/* How many bytes at the end are the start of a character. */
static size_t unfinished_len(const struct buf *text)
{
    for (size_t back = 1; back <= 3 && back <= text->len; back++) {
        unsigned char byte = (unsigned char)text->data[text->len - back];

        if ((byte & 0xC0) != 0x80)
            return back < (byte >= 0xF0   ? 4U
                           : byte >= 0xE0 ? 3U
                           : byte >= 0xC0 ? 2U
                                          : 1U)
                       ? back
                       : 0;
    }
    return 0;
}

static void show(struct emulation *terminal, const char *bytes, size_t len)
{
    struct buf *text = &terminal->unshown;
    size_t held;

    for (size_t i = 0; i < len; i++) {
        if (bytes[i] == '\n' && terminal->expand_lf)
            buf_add_char(text, '\r');
        if (terminal->cp437 && (unsigned char)bytes[i] >= 0x80)
            buf_add_rune(text, cp437_to_rune((unsigned char)bytes[i]));
        else
            buf_add_char(text, bytes[i]);
    }
    /* libvterm garbles a character that is split between two calls. */
    held = unfinished_len(text);
    if (held == text->len)
        return;
    vterm_input_write(terminal->emulator, text->data, text->len - held);
    memmove(text->data, text->data + text->len - held, held);
    buf_cut(text, held);
}

static void send_size(struct emulation *terminal)
{
    const char size[] = {(char)(terminal->columns >> 8), (char)terminal->columns,
                         (char)(terminal->rows >> 8), (char)terminal->rows};

    if (terminal->size_wanted)
        telnet_subnegotiation(terminal->telnet, TELNET_TELOPT_NAWS, size, sizeof size);
}

static void on_telnet(telnet_t *telnet, telnet_event_t *event, void *context)
{
    struct emulation *terminal = context;

    if (event->type == TELNET_EV_DATA) {
        show(terminal, event->data.buffer, event->data.size);
    } else if (event->type == TELNET_EV_SEND) {
        buf_add(terminal->to_program, event->data.buffer, event->data.size);
    } else if (event->type == TELNET_EV_DO && event->neg.telopt == TELNET_TELOPT_NAWS) {
        terminal->size_wanted = true;
        send_size(terminal);
    } else if (event->type == TELNET_EV_TTYPE && event->ttype.cmd == TELNET_TTYPE_SEND) {
        telnet_ttype_is(telnet, "SyncTERM");
    }
}

struct emulation *emulation_new(const struct standin_options *options, struct buf *to_program)
{
    static const telnet_telopt_t agreed[] = {
        {TELNET_TELOPT_ECHO, TELNET_WONT, TELNET_DO},
        {TELNET_TELOPT_SGA, TELNET_WILL, TELNET_DO},
        {TELNET_TELOPT_BINARY, TELNET_WILL, TELNET_DO},
        {TELNET_TELOPT_NAWS, TELNET_WILL, TELNET_DONT},
        {TELNET_TELOPT_TTYPE, TELNET_WILL, TELNET_DONT},
        {-1, 0, 0},
    };
    struct emulation *terminal = memory_new(1, sizeof *terminal);

    *terminal = (struct emulation){.emulator = vterm_new(options->rows, options->columns),
                                   .to_program = to_program,
                                   .enter = options->enter,
                                   .columns = options->columns,
                                   .rows = options->rows,
                                   .expand_lf = options->expand_lf,
                                   .cp437 = options->cp437,
                                   .no_reports = options->no_reports};
    vterm_set_utf8(terminal->emulator, 1);
    vterm_output_set_callback(terminal->emulator, on_emulator_output, terminal);
    terminal->screen = vterm_obtain_screen(terminal->emulator);
    vterm_screen_enable_altscreen(terminal->screen, 1);
    vterm_screen_reset(terminal->screen, 1);
    if (options->telnet)
        terminal->telnet = telnet_init(agreed, on_telnet, 0, terminal);
    return terminal;
}

void emulation_free(struct emulation *terminal)
{
    if (terminal->telnet)
        telnet_free(terminal->telnet);
    vterm_free(terminal->emulator);
    buf_free(&terminal->unshown);
    free(terminal);
}

void emulation_receive(struct emulation *terminal, const char *bytes, size_t len)
{
    if (terminal->telnet)
        telnet_recv(terminal->telnet, bytes, len);
    else
        show(terminal, bytes, len);
}

void emulation_type(struct emulation *terminal, const char *text)
{
    static const struct {
        const char *bytes;
        size_t len;
    } enters[] = {
        [STANDIN_CR] = {"\r", 1},
        [STANDIN_CR_LF] = {"\r\n", 2},
        [STANDIN_CR_NUL] = {"\r", 2},
        [STANDIN_LF] = {"\n", 1},
    };

    while (*text) {
        const char *start = text;
        uint32_t rune = text_next(&text);

        if (rune == '\n')
            send_bytes(terminal, enters[terminal->enter].bytes, enters[terminal->enter].len);
        else if (terminal->cp437 && rune >= 0x80)
            send_bytes(terminal, &(char){(char)cp437_nearest(rune)}, 1);
        else
            send_bytes(terminal, start, (size_t)(text - start));
    }
}

bool emulation_click(struct emulation *terminal, int x, int y)
{
    size_t before = terminal->to_program->len;

    terminal->clicking = true;
    vterm_mouse_move(terminal->emulator, y, x, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->emulator, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(terminal->emulator, 1, false, VTERM_MOD_NONE);
    terminal->clicking = false;
    return terminal->to_program->len > before;
}

void emulation_resize(struct emulation *terminal, int columns, int rows)
{
    terminal->columns = columns;
    terminal->rows = rows;
    vterm_set_size(terminal->emulator, rows, columns);
    send_size(terminal);
}

static VTermScreenCell cell_at(const struct emulation *terminal, int x, int y)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(terminal->screen, (VTermPos){.row = y, .col = x}, &cell);
    return cell;
}

static void add_cell(const struct emulation *terminal, int x, int y, struct buf *out)
{
    VTermScreenCell cell = cell_at(terminal, x, y);

    if (cell.chars[0] == RIGHT_HALF)
        return;
    if (cell.chars[0] == 0)
        buf_add_char(out, ' ');
    for (size_t i = 0; i < COUNT_OF(cell.chars) && cell.chars[i]; i++)
        buf_add_rune(out, cell.chars[i]);
}

void emulation_add_screen(const struct emulation *terminal, struct buf *out)
{
    for (int y = 0; y < terminal->rows; y++) {
        for (int x = 0; x < terminal->columns; x++)
            add_cell(terminal, x, y, out);
        while (out->len > 0 && out->data[out->len - 1] == ' ')
            buf_cut(out, out->len - 1);
        buf_add_char(out, '\n');
    }
}

/* The column of `text` in a row, or -1. */
static int find_in_row(const struct emulation *terminal, int y, const char *text)
{
    struct buf row = {0};
    int column = -1;
    const char *found;

    for (int x = 0; x < terminal->columns; x++)
        add_cell(terminal, x, y, &row);
    found = strstr(buf_text(&row), text);
    if (found) {
        size_t offset = (size_t)(found - buf_text(&row));

        buf_free(&row);
        while (row.len <= offset)
            add_cell(terminal, ++column, y, &row);
    }
    buf_free(&row);
    return column;
}

bool emulation_find(const struct emulation *terminal, const char *text, int *x, int *y)
{
    for (int row = 0; row < terminal->rows; row++) {
        int column = find_in_row(terminal, row, text);

        if (column >= 0) {
            *x = column;
            *y = row;
            return true;
        }
    }
    return false;
}

static int colour_number(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return STANDIN_DEFAULT_COLOUR;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return colour->indexed.idx;
    return DIRECT_COLOUR | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue;
}

bool emulation_cell(const struct emulation *terminal, int x, int y, struct standin_cell *out)
{
    VTermScreenCell cell;

    if (x < 0 || x >= terminal->columns || y < 0 || y >= terminal->rows)
        return false;
    cell = cell_at(terminal, x, y);
    *out = (struct standin_cell){
        .rune = cell.chars[0] == 0 || cell.chars[0] == RIGHT_HALF ? ' ' : cell.chars[0],
        .foreground = colour_number(&cell.fg),
        .background = colour_number(&cell.bg),
        .bold = cell.attrs.bold,
        .reverse = cell.attrs.reverse};
    return true;
}

void emulation_cursor(const struct emulation *terminal, int *x, int *y)
{
    VTermPos at;

    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &at);
    *x = at.col;
    *y = at.row;
}
