#include "zchess/term/keys.h"

#include "rip_answers.h"
#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    BEL = 0x07,
    ESC = 0x1B,
    DEL = 0x7F,
    TELNET_IAC = 0xFF,
    MAX_NUMBERS = 3,
    MAX_NUMBER = 99999,
};

struct keys {
    struct buf input;
    size_t taken;      /* bytes of `input` that are done with */
    size_t overdue;    /* how many of the rest were held when the wait timed out */
    bool escape_given; /* the first of those is an ESC that has come out as a key */
    bool after_cr;
    struct rip_due rip;
    enum keys_charset charset;
};

/* What some bytes start with. */
struct token {
    size_t len; /* 0: too early to say */
    bool is_key;
    bool is_reply; /* means nothing here, but has the form of a terminal's answer */
    struct key key;
};

static const struct token unfinished = {0};

static struct token noise(size_t len)
{
    return (struct token){.len = len};
}

static struct token plain(size_t len, enum key_kind kind)
{
    return (struct token){.len = len, .is_key = true, .key.kind = kind};
}

static struct token character(size_t len, uint32_t rune)
{
    struct token token = plain(len, KEY_CHAR);

    token.key.rune = rune;
    return rune_is_printable(rune) ? token : noise(len);
}

/* Terminals count from 1. */
static struct token placed(size_t len, enum key_kind kind, int column, int row)
{
    struct token token = plain(len, kind);

    token.key.x = column - 1;
    token.key.y = row - 1;
    return column > 0 && row > 0 ? token : noise(len);
}

static struct token mouse(size_t len, int button, int column, int row)
{
    enum {
        MODIFIERS = 4 | 8 | 16,
        LEFT = 0,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65,
    };

    switch (button & ~MODIFIERS) {
    case LEFT:
        return placed(len, KEY_CLICK, column, row);
    case WHEEL_UP:
        return placed(len, KEY_WHEEL_UP, column, row);
    case WHEEL_DOWN:
        return placed(len, KEY_WHEEL_DOWN, column, row);
    default:
        return noise(len);
    }
}

/* A key is known by its final byte, or by the number before a final '~'. */
static const struct form {
    unsigned char final;
    int number;
    enum key_kind kind;
} forms[] = {
    {'A', 0, KEY_UP},        {'B', 0, KEY_DOWN},    {'C', 0, KEY_RIGHT},     {'D', 0, KEY_LEFT},
    {'H', 0, KEY_HOME},      {'F', 0, KEY_END},     {'K', 0, KEY_END},       {'Z', 0, KEY_BACK_TAB},
    {'@', 0, KEY_INSERT},    {'V', 0, KEY_PAGE_UP}, {'U', 0, KEY_PAGE_DOWN}, {'~', 1, KEY_HOME},
    {'~', 2, KEY_INSERT},    {'~', 3, KEY_DELETE},  {'~', 4, KEY_END},       {'~', 5, KEY_PAGE_UP},
    {'~', 6, KEY_PAGE_DOWN}, {'~', 7, KEY_HOME},    {'~', 8, KEY_END},
};

static struct token named(size_t len, unsigned char final, int number)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (forms[i].final == final && forms[i].number == number)
            return plain(len, forms[i].kind);
    }
    return noise(len);
}

static bool is_digit(unsigned char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_parameter(unsigned char byte)
{
    return byte >= ' ' && byte <= '?';
}

static bool is_final(unsigned char byte)
{
    return byte >= '@' && byte <= '~';
}

/* Returns how many numbers the bytes hold, or -1 if they are anything else. */
static int read_numbers(const unsigned char *at, size_t len, int numbers[MAX_NUMBERS])
{
    int count = len > 0;

    for (size_t i = 0; i < len; i++) {
        if (at[i] == ';' && count < MAX_NUMBERS)
            count++;
        else if (is_digit(at[i]) && numbers[count - 1] <= MAX_NUMBER / 10)
            numbers[count - 1] = numbers[count - 1] * 10 + at[i] - '0';
        else
            return -1;
    }
    return count;
}

/* A whole control sequence: ESC, '[', parameters and a final byte. */
static struct token decode_csi(const unsigned char *at, size_t len)
{
    unsigned char final = at[len - 1];
    size_t start = at[2] == '<' ? 3 : 2;
    int numbers[MAX_NUMBERS] = {0};
    int count = read_numbers(at + start, len - 1 - start, numbers);

    if (at[2] == '<')
        return count == 3 && final == 'M' ? mouse(len, numbers[0], numbers[1], numbers[2])
                                          : noise(len);
    if (count == 2 && final == 'R')
        return placed(len, KEY_CURSOR_REPORT, numbers[1], numbers[0]);
    if (count < 0 || count > 2)
        return noise(len);
    /* A second number is Shift, Alt or Ctrl, and changes nothing here. */
    if (final == '~')
        return named(len, final, numbers[0]);
    return numbers[0] <= 1 ? named(len, final, 0) : noise(len);
}

static struct token scan_csi(const unsigned char *at, size_t len)
{
    struct token token;
    size_t end = 2;

    /* An X10 mouse report: three more bytes, each 32 above its value. */
    if (len > 2 && at[2] == 'M')
        return len < 6 ? unfinished : mouse(6, at[3] - 32, at[4] - 32, at[5] - 32);
    /* The Linux console's F1 to F5 have one byte after a second '['. */
    if (len > 2 && at[2] == '[')
        return len < 4 ? unfinished : noise(is_final(at[3]) ? 4 : 3);
    for (; end < len && is_parameter(at[end]); end++) {
        /* rxvt ends its shifted keys this way. */
        if (end == 3 && at[end] == '$' && is_digit(at[2]))
            return noise(end + 1);
    }
    if (end == len)
        return unfinished;
    if (!is_final(at[end]))
        return noise(end);
    token = decode_csi(at, end + 1);
    token.is_reply = end > 2 && strchr(at[2] == '<' ? "Mm" : "Rcnty~", at[end]);
    return token;
}

static struct token scan_ss3(const unsigned char *at, size_t len)
{
    static const char keypad[] = "*+,-./0123456789"; /* sent as 'j' to 'y' */
    size_t end = 2;

    while (end < len && (is_digit(at[end]) || at[end] == ';'))
        end++;
    if (end == len)
        return unfinished;
    if (!is_final(at[end]))
        return end == 2 ? plain(1, KEY_ESCAPE) : noise(end);
    if (at[end] == 'M')
        return plain(end + 1, KEY_ENTER);
    if (at[end] >= 'j' && at[end] <= 'y')
        return character(end + 1, (unsigned char)keypad[at[end] - 'j']);
    return strchr("ABCDHF", at[end]) ? named(end + 1, at[end], 0) : noise(end + 1);
}

/* OSC, DCS, APC and PM, which run to BEL or to ESC '\'. */
static struct token scan_string(const unsigned char *at, size_t len)
{
    /* A terminal's DCS starts with a parameter; anything else was Esc and then the P key. */
    if (len > 2 && at[1] == 'P' && (at[2] == ' ' || !is_parameter(at[2])))
        return plain(1, KEY_ESCAPE);
    for (size_t end = 2; end < len; end++) {
        if (at[end] == BEL)
            return (struct token){.len = end + 1, .is_reply = true};
        if (at[end] == ESC && end + 1 == len)
            break;
        if (at[end] == ESC && at[end + 1] == '\\')
            return (struct token){.len = end + 2, .is_reply = true};
        if (at[end] < ' ')
            return end == 2 ? plain(1, KEY_ESCAPE) : noise(end);
    }
    return unfinished;
}

static struct token scan_escape(const unsigned char *at, size_t len)
{
    if (len == 1)
        return unfinished;
    switch (at[1]) {
    case '[':
        return scan_csi(at, len);
    case 'O':
        return scan_ss3(at, len);
    case ']':
    case 'P':
    case '_':
    case '^':
        return scan_string(at, len);
    default:
        return plain(1, KEY_ESCAPE);
    }
}

static struct token scan_utf8(const unsigned char *at, size_t len)
{
    size_t need = *at >= 0xF0 ? 4 : *at >= 0xE0 ? 3 : 2;
    char bytes[5] = {0};
    const char *text = bytes;

    if (*at < 0xC2 || *at > 0xF4)
        return noise(1);
    for (size_t i = 1; i < need; i++) {
        if (i == len)
            return unfinished;
        if ((at[i] & 0xC0) != 0x80)
            return noise(i);
    }
    memcpy(bytes, at, need);
    return text_is_utf8(bytes, need) ? character(need, text_next(&text)) : noise(need);
}

static struct token scan_byte(const struct keys *keys, unsigned char byte)
{
    struct token control = plain(1, KEY_CONTROL);

    switch (byte) {
    case '\r':
        return plain(1, KEY_ENTER);
    case '\n':
        return keys->after_cr ? noise(1) : plain(1, KEY_ENTER);
    case '\t':
        return plain(1, KEY_TAB);
    case '\b':
    case DEL:
        return plain(1, KEY_BACKSPACE);
    case TELNET_IAC:
        return noise(1);
    default:
        control.key.rune = '@' + (uint32_t)byte;
        return byte >= 1 && byte <= 26 ? control : character(1, cp437_to_rune(byte));
    }
}

static size_t held(const struct keys *keys)
{
    return keys->input.len - keys->taken;
}

static const unsigned char *front(const struct keys *keys)
{
    return (const unsigned char *)keys->input.data + keys->taken;
}

static struct token scan(const struct keys *keys)
{
    const unsigned char *at = front(keys);
    size_t len = held(keys) < KEYS_SEQUENCE_BYTES ? held(keys) : KEYS_SEQUENCE_BYTES;

    if (*at == ESC) {
        struct token token = scan_escape(at, len);

        return token.len == 0 && len == KEYS_SEQUENCE_BYTES ? noise(len) : token;
    }
    if (rip_answer_may_start(&keys->rip, *at)) {
        struct token token = {.is_key = true};

        if (rip_answer_read(at, len, &token.len, &token.key))
            return token;
    }
    if (*at >= 0x80 && keys->charset == KEYS_UTF8)
        return scan_utf8(at, len);
    return scan_byte(keys, *at);
}

/* Overdue bytes stay until more come. If those finish a key or reply, it was only slow; if not,
 * they are typing, and the overdue bytes are dropped. */
static struct token scan_overdue(const struct keys *keys)
{
    struct token token;

    if (held(keys) == keys->overdue)
        return unfinished;
    token = scan(keys);
    if (token.len <= keys->overdue || !(token.is_key || token.is_reply))
        return noise(keys->overdue);
    /* After Esc, 'O' and a small letter start a word more often than they are a keypad's key. */
    if (keys->escape_given && token.is_key && token.key.kind == KEY_CHAR)
        return noise(keys->overdue);
    /* Having acted on Esc, the caller must not also get the key that it was the start of. */
    return keys->escape_given ? noise(token.len) : token;
}

/* ESC alone, or with one byte that could as well be the next key. '[' hardly ever is. */
static bool is_overdue_escape(const struct keys *keys)
{
    return !keys->escape_given && keys->overdue > 0 && *front(keys) == ESC &&
           (keys->overdue == 1 || (keys->overdue == 2 && front(keys)[1] != '['));
}

static void take(struct keys *keys, size_t len)
{
    keys->after_cr = front(keys)[len - 1] == '\r';
    keys->taken += len;
    keys->overdue = 0;
    keys->escape_given = false;
}

bool keys_have_typing(const struct keys *keys)
{
    struct token token;

    if (keys->overdue || held(keys) == 0)
        return false;
    token = scan(keys);
    return token.len > 0 && token.is_key &&
           (token.key.kind == KEY_CHAR || token.key.kind == KEY_ENTER);
}

bool keys_next(struct keys *keys, struct key *key)
{
    if (is_overdue_escape(keys)) {
        if (keys->overdue == 1)
            keys->escape_given = true;
        else
            take(keys, 1);
        *key = (struct key){.kind = KEY_ESCAPE};
        return true;
    }
    while (held(keys) > 0) {
        struct token token = keys->overdue ? scan_overdue(keys) : scan(keys);

        if (token.len == 0)
            break;
        rip_answer_settle(&keys->rip, *front(keys), token.key.kind == KEY_RIP_FILE);
        take(keys, token.len);
        if (token.is_key) {
            *key = token.key;
            return true;
        }
    }
    return false;
}

void keys_feed(struct keys *keys, const void *bytes, size_t len)
{
    if (keys->taken > 0) {
        memmove(keys->input.data, front(keys), held(keys));
        buf_cut(&keys->input, held(keys));
        keys->taken = 0;
    }
    buf_add(&keys->input, bytes, len);
}

bool keys_pending(const struct keys *keys)
{
    return held(keys) > keys->overdue;
}

void keys_timeout(struct keys *keys)
{
    if (keys->overdue > 0 || held(keys) == 0 || scan(keys).len > 0)
        return;
    if (rip_answer_may_start(&keys->rip, *front(keys)))
        rip_answer_settle(&keys->rip, *front(keys), false);
    else
        keys->overdue = held(keys);
}

void keys_expect_rip_version(struct keys *keys)
{
    keys->rip.version = true;
}

void keys_expect_rip_files(struct keys *keys, int count)
{
    keys->rip.files += count;
}

void keys_set_charset(struct keys *keys, enum keys_charset charset)
{
    keys->charset = charset;
}

struct keys *keys_new(enum keys_charset charset)
{
    struct keys *keys = memory_new(1, sizeof *keys);

    keys->charset = charset;
    return keys;
}

void keys_free(struct keys *keys)
{
    if (keys)
        buf_free(&keys->input);
    free(keys);
}
