/* Playing ANSI art onto cells, as ANSI.SYS and the art editors do. Only cells come out, so no code
 * in a file reaches a caller's terminal. */
#include "art_parts.h"

#include "zchess/base/text.h"

#include <string.h>

enum {
    ESCAPE = 0x1B,
    BRIGHT = 8,
    TAB_STOP = 8,
    MOST_NUMBERS = 16,
    LARGEST_NUMBER = 9999,
    MODE_ICE = 33,
    MODE_WRAP = 7,
};

struct pen {
    int ink, paper;
    bool bold, blink, reverse, hidden;
};

struct stage {
    struct screen *screen;
    struct pen pen;
    int x, y; /* x is the width once a row is full, until the next character or move */
    int saved_x, saved_y;
    bool ice, no_wrap, too_tall;
    bool wrapped;       /* a full row has gone on in the next, with no line end */
    bool wraps_at_once; /* so a line end after a full row gives an empty one */
};

struct code {
    int number[MOST_NUMBERS];
    int count;
    char letter;
};

static struct style style_of(const struct stage *stage)
{
    const struct pen *pen = &stage->pen;
    int ink = (pen->reverse ? pen->paper : pen->ink) | (pen->bold ? BRIGHT : 0);
    int paper = (pen->reverse ? pen->ink : pen->paper) | (pen->blink && stage->ice ? BRIGHT : 0);

    return STYLE((uint8_t)(pen->hidden ? paper : ink), (uint8_t)paper);
}

static int nearest_colour(int red, int green, int blue)
{
    int most = red > green ? red : green;
    int half;
    int hue;

    most = most > blue ? most : blue;
    half = most * 6 / 10;
    hue = (red > half) | (green > half) << 1 | (blue > half) << 2;
    if (most < 48)
        return INK_BLACK;
    if (hue == INK_GREY && most < 128)
        return INK_DARK_GREY;
    return hue | (most > 212 ? BRIGHT : 0);
}

/* Reads "5;N" or "2;R;G;B" after number `*at`. */
static int long_colour(const struct code *code, int *at)
{
    int rest[4] = {0};
    int n;

    for (int i = 0; i < 4 && *at + 1 + i < code->count; i++)
        rest[i] = code->number[*at + 1 + i];
    *at += rest[0] == 2 ? 4 : 2;
    if (rest[0] == 2)
        return nearest_colour(rest[1], rest[2], rest[3]);
    if (rest[1] < 16)
        return rest[1];
    n = rest[1] - 232;
    if (n >= 0)
        return nearest_colour(8 + 10 * n, 8 + 10 * n, 8 + 10 * n);
    n = rest[1] - 16;
    return nearest_colour(n / 36 * 51, n / 6 % 6 * 51, n % 6 * 51);
}

static void set_pen(struct pen *pen, const struct code *code)
{
    for (int i = 0; i < code->count; i++) {
        int n = code->number[i];

        if (n == 0)
            *pen = (struct pen){.ink = INK_GREY};
        else if (n == 1 || n == 22)
            pen->bold = n == 1;
        else if (n == 5 || n == 6 || n == 25)
            pen->blink = n != 25;
        else if (n == 7 || n == 27)
            pen->reverse = n == 7;
        else if (n == 8 || n == 28)
            pen->hidden = n == 8;
        else if (n / 10 == 3)
            pen->ink = n == 38 ? long_colour(code, &i) : n == 39 ? INK_GREY : n - 30;
        else if (n / 10 == 4)
            pen->paper = n == 48 ? long_colour(code, &i) : n == 49 ? INK_BLACK : n - 40;
        else if (n >= 90 && n <= 97)
            pen->ink = n - 90 + BRIGHT;
        else if (n >= 100 && n <= 107)
            pen->paper = n - 100 + BRIGHT;
    }
}

static void go(struct stage *stage, int x, int y)
{
    stage->x = x < 0 ? 0 : x < stage->screen->width ? x : stage->screen->width - 1;
    stage->y = y < 0 ? 0 : y < LARGEST_NUMBER ? y : LARGEST_NUMBER;
}

static void wrap(struct stage *stage)
{
    if (stage->x >= stage->screen->width)
        go(stage, stage->no_wrap ? stage->x : 0, stage->y + !stage->no_wrap);
}

static void erase(struct stage *stage, const struct code *code)
{
    struct screen *screen = stage->screen;
    int part = code->number[0];
    int from = part == 0 ? stage->x : 0;
    int to = part == 1 ? stage->x + 1 : screen->width;

    if (code->letter == 'J' && part == 2) {
        screen_reset(screen, screen->width, 1);
        go(stage, 0, 0);
        return;
    }
    art_reach(screen, stage->y);
    screen_fill(screen, (struct area){from, stage->y, to - from, 1}, ' ', style_of(stage));
    for (int i = 0; code->letter == 'J' && i < screen->width * screen->height; i++) {
        if (part == 0 ? i / screen->width > stage->y : i / screen->width < stage->y)
            screen->cells[i] = (struct cell){' ', STYLE_PLAIN, 0};
    }
}

static void move(struct stage *stage, const struct code *code)
{
    int n = code->number[0] > 0 ? code->number[0] : 1;
    int x = stage->x;
    int y = stage->y;

    switch (code->letter) {
    case 'A':
    case 'B':
        go(stage, x, code->letter == 'A' ? y - n : y + n);
        break;
    case 'C':
    case 'D':
        go(stage, code->letter == 'D' ? x - n : x + n, y);
        break;
    case 'E':
    case 'F':
        go(stage, 0, code->letter == 'F' ? y - n : y + n);
        break;
    case 'G':
        go(stage, n - 1, y);
        break;
    default:
        go(stage, code->number[1] - 1, n - 1);
    }
}

static void obey(struct stage *stage, const struct code *code)
{
    bool on = code->letter == 'h';

    if (code->letter == 'm') {
        set_pen(&stage->pen, code);
        return;
    }
    wrap(stage);
    if (strchr("ABCDEFGHf", code->letter)) {
        move(stage, code);
    } else if (code->letter == 'J' || code->letter == 'K') {
        erase(stage, code);
    } else if (code->letter == 's') {
        stage->saved_x = stage->x;
        stage->saved_y = stage->y;
    } else if (code->letter == 'u') {
        go(stage, stage->saved_x, stage->saved_y);
    } else if ((on || code->letter == 'l') && code->number[0] == MODE_ICE) {
        stage->ice = on;
    } else if ((on || code->letter == 'l') && code->number[0] == MODE_WRAP) {
        stage->no_wrap = !on;
    }
}

/* `at` is past the escape. Returns the place after the code. */
static const char *read_code(struct stage *stage, const char *at, const char *end)
{
    struct code code = {.count = 1};
    bool known = true;

    if (at == end || *at != '[') {
        while (at < end && *at >= ' ' && *at <= '/')
            at++;
        return at + (at < end);
    }
    for (at++; at < end && *at >= ' ' && *at <= '?'; at++) {
        int *number = &code.number[code.count - 1];

        if (*at >= '0' && *at <= '9' && *number <= LARGEST_NUMBER)
            *number = *number * 10 + *at - '0';
        else if (*at == ';' && code.count < MOST_NUMBERS)
            code.count++;
        known &= *at >= '0'; /* a font is chosen by "0;40 D", which is no move */
    }
    if (at == end || *at < '@' || *at > '~')
        return at;
    code.letter = *at;
    if (known)
        obey(stage, &code);
    return at + 1;
}

static void put(struct stage *stage, uint32_t rune)
{
    stage->wrapped |= stage->x >= stage->screen->width;
    wrap(stage);
    stage->too_tall |= !art_reach(stage->screen, stage->y) && rune != ' ';
    screen_put(stage->screen, stage->x, stage->y, rune, style_of(stage));
    stage->x += rune_is_printable(rune) ? rune_width(rune) : 0;
}

static bool take_control(struct stage *stage, char byte)
{
    if (stage->wraps_at_once)
        wrap(stage);
    if (byte == '\n')
        go(stage, 0, stage->y + 1);
    else if (byte == '\r')
        stage->x = 0;
    else if (byte == '\t')
        go(stage, (stage->x / TAB_STOP + 1) * TAB_STOP, stage->y);
    else if (byte == '\b')
        go(stage, stage->x - 1, stage->y);
    else if (byte == '\f')
        erase(stage, &(struct code){{2}, 1, 'J'});
    else
        return byte == '\a';
    return true;
}

static struct stage play(struct ansi_art art, bool wraps_at_once, struct screen *out)
{
    struct stage stage = {out, {.ink = INK_GREY}, .ice = art.ice, .wraps_at_once = wraps_at_once};
    /* Two blocks or lines of CP437 can be valid UTF-8 by chance, but hardly a whole picture. */
    bool utf8 = text_is_utf8(art.bytes, art.len);
    const char *end = art.bytes + art.len;

    screen_reset(out, art.columns, 1);
    for (const char *at = art.bytes; at < end;) {
        if (*at == ESCAPE)
            at = read_code(&stage, at + 1, end);
        else if (take_control(&stage, *at))
            at++;
        else if (utf8 && (unsigned char)*at >= 0x80)
            put(&stage, text_next(&at));
        else
            put(&stage, art_rune_of((unsigned char)*at++));
    }
    return stage;
}

/* Art editors leave the line end off a full row, as a PC wraps at once. Text editors do not. */
bool art_play_ansi(struct ansi_art art, struct screen *out)
{
    struct buf ended = {0}; /* with the NUL that text_next needs */
    struct stage stage;

    buf_add(&ended, art.bytes, art.len);
    art.bytes = ended.data;
    stage = play(art, false, out);
    if (stage.wrapped)
        stage = play(art, true, out);
    buf_free(&ended);
    return !stage.too_tall;
}
