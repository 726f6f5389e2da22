#include "view.h"

#include "zchess/base/bounds.h"
#include "zchess/base/cp437.h"

#include <ctype.h>
#include <string.h>

#define FORMAT_INTO(buf, format)        \
    do {                                \
        va_list args;                   \
        va_start(args, format);         \
        buf_vprintf(buf, format, args); \
        va_end(args);                   \
    } while (0)

enum {
    MARGIN = 2,
    LEAST_COLUMNS = 40,
    LEAST_ROWS = 22,
    MOST_COLUMNS = 100,
    MOST_ROWS = 24,
    SCROLLING_ROWS = 40,
};

/* Without the home there is still what is built in. */
static void take_look(struct view *view)
{
    struct fault unused;

    view->look = look_new();
    if (home_load(&view->home, view->inplay->home, NULL, &unused) == STATUS_OK)
        look_set_home(view->look, &view->home);
    for (enum look_kind kind = LOOK_THEME; kind < LOOK_KINDS; kind++)
        look_choose(view->look, kind, view->inplay->look[kind]);
}

enum status view_open(struct view *view, const struct inplay *inplay, struct fault *fault)
{
    bool utf8 = inplay->terminal == TERM_UTF8;

    *view = (struct view){.inplay = inplay, .kind = inplay->terminal, .ansi.utf8 = utf8};
    if (line_open(&(struct line_options){.socket = -1}, &view->line, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    view->keys = keys_new(utf8 ? KEYS_UTF8 : KEYS_CP437);
    take_look(view);
    return STATUS_OK;
}

static void send_and_free(struct view *view, struct buf *out)
{
    view->gone |= !line_write(view->line, out->data, out->len);
    buf_free(out);
}

void view_close(struct view *view)
{
    struct buf out = {0};

    ansi_end(&view->ansi, &out);
    scroll_end(&view->scroll, &out);
    send_and_free(view, &out);
    line_close(view->line);
    keys_free(view->keys);
    look_free(view->look);
    home_free(&view->home);
    screen_free(&view->screen);
    buf_free(&view->body);
    buf_free(&view->prompt);
    buf_free(&view->notice);
}

void view_clear(struct view *view)
{
    int columns = 80;
    int rows = MOST_ROWS;

    line_size(view->line, &columns, &rows);
    /* The last column stays empty, since some terminals wrap as soon as it is written. */
    screen_reset(&view->screen, bounded(columns, LEAST_COLUMNS, MOST_COLUMNS) - 1,
                 term_scrolls(view->kind) ? SCROLLING_ROWS : bounded(rows, LEAST_ROWS, MOST_ROWS));
    view->pen = (struct area){MARGIN, 0, view->screen.width - 2 * MARGIN, view->screen.height};
    view->scroll.width = view->screen.width;
    buf_cut(&view->body, 0);
    buf_cut(&view->prompt, 0);
}

void view_skip(struct view *view, int rows)
{
    view->pen.y += rows;
    view->pen.height -= rows;
}

/* Returns the rows that the text needs. */
static int draw_wrapped(struct view *view, struct area area, struct style style, const char *text)
{
    struct buf line = {0};
    int rows = 0;

    for (const char *rest; *text; text = rest, rows++) {
        buf_cut(&line, 0);
        buf_add(&line, text, text_wrap(text, area.width, &rest));
        if (rows < area.height)
            screen_text(&view->screen, area.x, area.y + rows, area.width, style, buf_text(&line));
    }
    buf_free(&line);
    return rows;
}

static void say_and_free(struct view *view, struct style style, struct buf *text)
{
    if (view->kind == TERM_READER)
        buf_printf(&view->body, "%s\n", buf_text(text));
    view_skip(view, draw_wrapped(view, view->pen, style, buf_text(text)));
    buf_free(text);
}

void view_say(struct view *view, struct style style, const char *format, ...)
{
    struct buf text = {0};

    FORMAT_INTO(&text, format);
    say_and_free(view, style, &text);
}

void view_title(struct view *view, const char *format, ...)
{
    struct style bar = STYLE_BAR;
    struct area area = {view->pen.x, view->pen.y, view->pen.width, 1};
    struct buf text = {0};

    if (area.x == MARGIN)
        area = (struct area){0, area.y, view->screen.width, 1};
    screen_fill(&view->screen, area, ' ', bar);
    FORMAT_INTO(&text, format);
    if (view->kind == TERM_ASCII)
        view_say(view, bar, "== %s ==", text.data);
    else
        view_say(view, bar, "%s", text.data);
    buf_free(&text);
    view_skip(view, 1);
}

void view_choice(struct view *view, char key, const char *format, ...)
{
    struct area area = {view->pen.x, view->pen.y, view->pen.width, 1};
    struct buf text = {0};

    buf_printf(&text, term_scrolls(view->kind) ? "[%c] " : "%c  ", key);
    FORMAT_INTO(&text, format);
    say_and_free(view, STYLE_PLAIN, &text);
    if (!term_scrolls(view->kind))
        screen_put(&view->screen, area.x, area.y, (unsigned char)key, STYLE_KEY);
    screen_add_zone(&view->screen, area, (struct key){.kind = KEY_CHAR, .rune = (uint32_t)key});
}

void view_warn(struct view *view, const char *format, ...)
{
    buf_cut(&view->notice, 0);
    FORMAT_INTO(&view->notice, format);
}

/* Without blanks at the ends of lines, and with no two empty lines in a row. */
static void add_cells(const struct screen *screen, struct buf *out)
{
    bool gap = false;

    for (int y = 0; y < screen->height; y++) {
        int width = screen->width;

        while (width > 0 && screen_cell(screen, width - 1, y)->rune == ' ')
            width--;
        if (gap && width > 0)
            buf_add_char(out, '\n');
        gap = width == 0;
        for (int x = 0; x < width; x++)
            buf_add_char(out, ascii_nearest(screen_cell(screen, x, y)->rune));
        if (width > 0)
            buf_add_char(out, '\n');
    }
}

static void print_keys(struct view *view, const char *keys)
{
    while (*keys) {
        int len = (int)strcspn(keys, "|");
        int name = (int)strcspn(keys, " ");

        buf_printf(&view->body, "[%.*s]%.*s%s", name, keys, len - name, keys + name,
                   keys[len] ? "  " : "\n");
        keys += len + (keys[len] == '|');
    }
}

/* Returns the rows that they take. With `top` negative it only counts. */
static int draw_keys(struct view *view, const char *keys, int top)
{
    int x = 0;
    int row = 0;

    while (*keys) {
        int len = (int)strcspn(keys, "|");
        int name = (int)strcspn(keys, " ");

        if (x + len > view->pen.width) {
            x = 0;
            row++;
        }
        for (int i = 0; top >= 0 && i < len; i++)
            screen_put(&view->screen, view->pen.x + x + i, top + row, (unsigned char)keys[i],
                       i < name ? STYLE_KEY : STYLE_QUIET);
        if (top >= 0 && name == 1)
            screen_add_zone(&view->screen, (struct area){view->pen.x + x, top + row, len, 1},
                            (struct key){.kind = KEY_CHAR, .rune = (unsigned char)*keys});
        x += len + 2;
        keys += len + (keys[len] == '|');
    }
    return row + 1;
}

/* Blanks the rows above `*bottom`, and moves that up. */
static struct area claim_rows(struct view *view, int *bottom, int rows)
{
    struct area area = {view->pen.x, *bottom -= rows, view->pen.width, rows};

    screen_fill(&view->screen, area, ' ', STYLE_PLAIN);
    return area;
}

void view_foot(struct view *view, const char *label, const struct buf *typed, const char *keys)
{
    struct area counting = {.width = view->pen.width};
    const char *notice = buf_text(&view->notice);
    int bottom = view->screen.height;

    buf_printf(&view->prompt, "%s %s", label, typed ? buf_text(typed) : "");
    if (view->kind == TERM_ASCII) {
        add_cells(&view->screen, &view->body);
        buf_add_char(&view->body, '\n');
    }
    if (term_scrolls(view->kind)) {
        print_keys(view, keys);
        return;
    }
    draw_keys(view, keys, claim_rows(view, &bottom, draw_keys(view, keys, -1)).y);
    if (typed) {
        struct area area = claim_rows(view, &bottom, 1);
        int hidden = bounded((int)view->prompt.len - area.width + 1, 0, INT_MAX);

        view->screen.cursor_y = area.y;
        view->screen.cursor_x = screen_text(&view->screen, area.x, area.y, area.width, STYLE_STRONG,
                                            view->prompt.data + hidden);
    }
    draw_wrapped(view, claim_rows(view, &bottom, draw_wrapped(view, counting, STYLE_BAD, notice)),
                 STYLE_BAD, notice);
}

void view_show(struct view *view)
{
    struct buf out = {0};

    if (term_scrolls(view->kind)) {
        scroll_print(&view->scroll, buf_text(&view->body), buf_text(&view->notice),
                     buf_text(&view->prompt), &out);
        buf_cut(&view->notice, 0);
    } else {
        look_colour(view->look, &view->screen);
        ansi_set_mouse(&view->ansi, view->inplay->mouse, &out);
        ansi_paint(&view->ansi, &view->screen, &out);
    }
    send_and_free(view, &out);
}

static bool read_key(struct view *view, int timeout_ms, struct key *key)
{
    while (!keys_next(view->keys, key)) {
        bool pending = keys_pending(view->keys);
        char bytes[256];
        size_t count;
        enum line_event event =
            line_read(view->line, bytes, sizeof bytes, pending ? KEYS_WAIT_MS : timeout_ms, &count);

        view->gone |= event == LINE_GONE;
        if (event == LINE_RESIZED)
            ansi_forget(&view->ansi);
        if (event == LINE_DATA)
            keys_feed(view->keys, bytes, count);
        else if (event == LINE_TIMEOUT && pending)
            keys_timeout(view->keys);
        else
            return false;
    }
    return true;
}

bool view_wait(struct view *view, int timeout_ms, struct key *key)
{
    struct buf out = {0};

    view_show(view);
    if (view->gone || !read_key(view, timeout_ms, key))
        return false;
    buf_cut(&view->notice, 0);
    if (key->kind == KEY_CONTROL && (key->rune == 'L' || key->rune == 'R')) {
        ansi_forget(&view->ansi);
        scroll_forget(&view->scroll);
    }
    if (key->kind == KEY_ENTER)
        scroll_end_line(&view->scroll, &out);
    send_and_free(view, &out);
    return key->kind != KEY_CLICK || screen_zone_at(&view->screen, key->x, key->y, key);
}

bool view_edit(struct buf *typed, size_t limit, struct key key)
{
    if (key.kind == KEY_BACKSPACE && typed->len > 0)
        buf_cut(typed, typed->len - 1);
    if (key.kind == KEY_CHAR && key.rune < 0x80 && typed->len < limit)
        buf_add_char(typed, (char)key.rune);
    return key.kind == KEY_CHAR || key.kind == KEY_BACKSPACE;
}

char view_letter(struct key key)
{
    if (key.kind == KEY_ESCAPE)
        return 'X';
    return (char)(key.kind == KEY_CHAR && key.rune < 0x80 ? toupper((int)key.rune) : 0);
}
