#include "rip_terminal.h"

#include "unit.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

enum {
    COLUMNS = 79,
    ROWS = 24,
    CLASH = 1,
};

struct rip_terminal *rip_terminal_new(const char *version, const char *holds)
{
    struct rip_terminal *terminal = memory_new(1, sizeof *terminal);

    terminal->version = version;
    terminal->holds = holds;
    return terminal;
}

void rip_terminal_free(struct rip_terminal *terminal)
{
    buf_free(&terminal->answers);
    buf_free(&terminal->unread);
    buf_free(&terminal->text);
    free(terminal);
}

/* The argument of two digits at that index. */
static int number(const char *arguments, int index)
{
    char digits[3] = {0};

    assert_true(strspn(arguments, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= (size_t)index * 2 + 2);
    memcpy(digits, arguments + (size_t)index * 2, 2);
    return (int)strtol(digits, NULL, 36);
}

static struct rip_region box(int left, int top, int right, int bottom)
{
    assert_true(left >= 0 && left <= right && right < RIP_WIDTH);
    assert_true(top >= 0 && top <= bottom && bottom < RIP_HEIGHT);
    return (struct rip_region){left, top, right, bottom, ""};
}

static struct rip_region box_in(const char *arguments)
{
    return box(number(arguments, 0), number(arguments, 1), number(arguments, 2),
               number(arguments, 3));
}

static void cover(struct rip_terminal *terminal, struct rip_region area, int colour,
                  const char *shape)
{
    struct rip_pixel pixel = {.colour = (uint8_t)colour};

    assert_in_range(colour, 0, 15);
    text_copy(pixel.shape, sizeof pixel.shape, shape);
    for (int y = area.top; y <= area.bottom; y++) {
        for (int x = area.left; x <= area.right; x++)
            terminal->pixels[y][x] = pixel;
    }
}

static void outline(struct rip_terminal *terminal, struct rip_region area)
{
    cover(terminal, box(area.left, area.top, area.right, area.top), terminal->colour, "");
    cover(terminal, box(area.left, area.bottom, area.right, area.bottom), terminal->colour, "");
    cover(terminal, box(area.left, area.top, area.left, area.bottom), terminal->colour, "");
    cover(terminal, box(area.right, area.top, area.right, area.bottom), terminal->colour, "");
}

static void write_text(struct rip_terminal *terminal, const char *arguments)
{
    int left = number(arguments, 0);
    int top = number(arguments, 1);

    assert_true(strchr(arguments, '$') == strrchr(arguments, '$'));
    for (const char *at = arguments + 4; *at; at++, left += 8) {
        struct rip_region area = box(left, top, left + 7, top + 7);

        assert_true((uint8_t)*at >= ' ');
        for (int i = 0; *at != ' ' && i < 64; i++) {
            struct rip_pixel *pixel = &terminal->pixels[area.top + i / 8][area.left + i % 8];

            pixel->glyph = pixel->glyph && pixel->glyph != (uint8_t)*at ? CLASH : (uint8_t)*at;
            pixel->ink = (uint8_t)terminal->colour;
        }
    }
}

static void fill_polygon(struct rip_terminal *terminal, const char *arguments)
{
    struct rip_region area = {RIP_WIDTH, RIP_HEIGHT, 0, 0, ""};

    assert_int_equal(strlen(arguments), 2 + 4 * number(arguments, 0));
    for (int i = 0; i < number(arguments, 0); i++) {
        int x = number(arguments, 1 + 2 * i);
        int y = number(arguments, 2 + 2 * i);

        area = box(x < area.left ? x : area.left, y < area.top ? y : area.top,
                   x > area.right ? x : area.right, y > area.bottom ? y : area.bottom);
    }
    cover(terminal, area, terminal->fill, "poly");
}

/* An icon's first and last rows are the square's colour, so are left as they are. */
static void load_icon(struct rip_terminal *terminal, const char *arguments)
{
    int x = number(arguments, 0);
    int y = number(arguments, 1);
    char shape[4] = {0};

    assert_true(terminal->holds && *terminal->holds);
    assert_int_equal(strlen(arguments), strlen("xxyy00010ZCWKD.ICN"));
    memcpy(shape, arguments + strlen("xxyy00010ZC"), 3);
    cover(terminal, box(x, y + 1, x + 31, y + 33), 0, shape);
}

static void add_region(struct rip_terminal *terminal, const char *arguments)
{
    struct rip_region region = box_in(arguments + 2);
    const char *command = arguments + strlen("00xxyyxxyy1000000");

    assert_true(terminal->region_count < RIP_MOST_REGIONS);
    assert_memory_equal(command, "^[[<0;", 6);
    assert_string_equal(command + 6 + strspn(command + 6, "0123456789;"), "M");
    text_format(region.sends, sizeof region.sends, "\x1b%s", command + 2);
    terminal->regions[terminal->region_count++] = region;
}

static void add_button(struct rip_terminal *terminal, const char *arguments)
{
    struct rip_region face = box_in(arguments);

    assert_string_equal(arguments + 8, "0000<><>");
    cover(terminal, box(face.left - 1, face.top - 1, face.right + 1, face.bottom + 1), 0, "edge");
    cover(terminal, face, 7, "");
}

static void run_level_1(struct rip_terminal *terminal, char name, const char *arguments)
{
    if (name == 'I')
        load_icon(terminal, arguments);
    else if (name == 'M')
        add_region(terminal, arguments);
    else if (name == 'U')
        add_button(terminal, arguments);
    else if (name == 'K')
        terminal->region_count = 0;
    else if (name == '\x1b' && strcmp(arguments, "0000$BEEP$") == 0)
        terminal->beeps++;
    else if (name == 'F' && terminal->holds)
        buf_add_text(&terminal->answers,
                     *terminal->holds && strstr(arguments, terminal->holds) ? "1.566\r\n" : "0\r");
    else if (name != 'F' && name != 'B')
        fail_msg("An unknown RIP command: |1%c%s", name, arguments);
}

static void run(struct rip_terminal *terminal, char name, const char *arguments)
{
    if (name == '*' || name == 'E')
        memset(terminal->pixels, 0, sizeof terminal->pixels);
    if (name == '*' || name == 'w') {
        terminal->graphics = name == 'w';
        terminal->region_count = 0;
    } else if (name == '1') {
        run_level_1(terminal, arguments[0], arguments + 1);
    } else if (name == 'c') {
        terminal->colour = number(arguments, 0);
    } else if (name == 'S') {
        terminal->fill = number(arguments, 1);
    } else if (name == 'B') {
        cover(terminal, box_in(arguments), terminal->fill, "");
    } else if (name == 'R') {
        outline(terminal, box_in(arguments));
    } else if (name == '@') {
        write_text(terminal, arguments);
    } else if (name == 'p') {
        fill_polygon(terminal, arguments);
    } else if (name == 'o') {
        int x = number(arguments, 0);
        int y = number(arguments, 1);

        cover(terminal, box(x - 1, y - 1, x + 1, y + 1), terminal->fill, "dot");
    } else if (!strchr("EWYL=#", name)) {
        fail_msg("An unknown RIP command: |%c%s", name, arguments);
    }
}

/* From the first '|' to the CR. */
static void run_line(struct rip_terminal *terminal, const char *at)
{
    struct buf command = {0};

    while (*at == '|') {
        buf_cut(&command, 0);
        for (at++; *at != '|' && *at != '\r'; at++) {
            assert_true(*at != '!');
            at += *at == '\\';
            assert_true(*at != '\r');
            buf_add_char(&command, *at);
        }
        assert_true(command.len > 0);
        run(terminal, command.data[0], command.data + 1);
    }
    buf_free(&command);
}

void rip_terminal_receive(struct rip_terminal *terminal, const char *bytes)
{
    struct buf rest = {0};
    const char *at;

    buf_add_text(&terminal->unread, bytes);
    for (at = buf_text(&terminal->unread); *at; at++) {
        bool commands = at[0] == '!' && at[1] == '|';

        assert_true(*at != '\1' && *at != '\2');
        if ((commands && !strchr(at, '\r')) || (strchr("!\x1b", *at) && strlen(at) < 3))
            break;
        if (terminal->version && strncmp(at, "\x1b[!", 3) == 0)
            buf_add_text(&terminal->answers, terminal->version);
        if (commands) {
            run_line(terminal, at + 1);
            at = strchr(at, '\r');
        } else if (terminal->graphics && *at != '\r' && *at != '\n') {
            fail_msg("Text for a hidden window: %.40s", at);
        }
    }
    buf_add_text(&rest, at);
    buf_free(&terminal->unread);
    terminal->unread = rest;
}

static int middle_x(size_t column)
{
    return (int)column * 8 + 8;
}

static int middle_y(size_t row)
{
    return (int)row * 14 + 6;
}

const char *rip_terminal_text(struct rip_terminal *terminal)
{
    buf_cut(&terminal->text, 0);
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t column = 0; column < COLUMNS; column++) {
            uint8_t glyph = terminal->pixels[middle_y(row)][middle_x(column)].glyph;

            buf_add_char(&terminal->text, (char)(glyph ? glyph : ' '));
        }
        buf_add_char(&terminal->text, '\n');
    }
    return terminal->text.data;
}

bool rip_terminal_find(struct rip_terminal *terminal, const char *text, int *x, int *y)
{
    const char *all = rip_terminal_text(terminal);
    const char *found = strstr(all, text);

    if (found) {
        *x = middle_x((size_t)(found - all) % (COLUMNS + 1));
        *y = middle_y((size_t)(found - all) / (COLUMNS + 1));
    }
    return found;
}

const char *rip_terminal_click(const struct rip_terminal *terminal, int x, int y)
{
    for (int i = terminal->region_count - 1; i >= 0; i--) {
        const struct rip_region *region = &terminal->regions[i];

        if (x >= region->left && x <= region->right && y >= region->top && y <= region->bottom)
            return region->sends;
    }
    return "";
}
