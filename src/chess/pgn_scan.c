#include "pgn_scan.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <endian.h>
#include <stdint.h>
#include <string.h>

/* What a byte is to the scanner. One with none of these is an ordinary part of a word. */
enum {
    BLANK = 1,
    DOT = 2, /* passed over between words, but part of "e.p." */
    DIGIT = 4,
    SIGN = 8, /* starts a token of its own */
    LINE_END = 16,
    QUOTING = 32,
    BRACE = 64,
    HIGH = 128, /* may start a wide blank */
};

enum {
    USUAL_MOVE_BYTES = sizeof " 12. Qa1xh8=+ ",
};

#define CTRL_Z 0x1A /* DOS editors end a file with it, and file transfers pad with it or NUL */

static unsigned class_of(char byte)
{
    /* clang-format off */
    static const uint8_t classes[256] = {
        [' '] = BLANK, ['\t'] = BLANK, ['\f'] = BLANK, ['\v'] = BLANK, [','] = BLANK,
        ['\0'] = BLANK, [CTRL_Z] = BLANK, ['\r'] = BLANK | LINE_END, ['\n'] = BLANK | LINE_END,
        ['.'] = DOT, ['"'] = QUOTING, ['\\'] = QUOTING,
        ['0'] = DIGIT, DIGIT, DIGIT, DIGIT, DIGIT, DIGIT, DIGIT, DIGIT, DIGIT, DIGIT,
        ['['] = SIGN, ['('] = SIGN, [')'] = SIGN, [';'] = SIGN, ['$'] = SIGN, ['*'] = SIGN,
        ['{'] = SIGN | BRACE, ['}'] = BRACE,
        [0x85] = HIGH, [0xA0] = HIGH, [0xC2] = HIGH, [0xE2] = HIGH, [0xEF] = HIGH,
    };
    /* clang-format on */

    return classes[(unsigned char)byte];
}

static const char *pass_all(const char *at, const char *end, unsigned classes)
{
    while (at < end && class_of(*at) & classes)
        at++;
    return at;
}

static const char *pass_until(const char *at, const char *end, unsigned classes)
{
    while (at < end && !(class_of(*at) & classes))
        at++;
    return at;
}

static const char *pass_indent(const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\t'))
        at++;
    return at;
}

static bool sees(const char *at, const char *end, char byte)
{
    return at < end && *at == byte;
}

/* The length of a byte order mark, a no-break space or an ellipsis at `at`; else 0. */
static size_t wide_blank(const char *at, const char *end)
{
    static const char *const blanks[] = {UTF8_MARK, "\u00A0", "\u2026", "\xA0", "\x85"};

    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        size_t len = strlen(blanks[i]);

        if ((size_t)(end - at) >= len && memcmp(at, blanks[i], len) == 0)
            return len;
    }
    return 0;
}

/* Passes what says nothing of the game: blanks, escaped lines and move numbers. Digits that run on
 * into a result or into 0-0 are not a move number. */
static const char *pass_filler(const struct scanner *scanner)
{
    const char *end = scanner->end;
    const char *at = scanner->at;

    while ((at = pass_all(at, end, BLANK | DOT)) < end) {
        const char *next = at;

        if (class_of(*at) & DIGIT) {
            next = pass_all(at, end, DIGIT);
            if (next < end && *next != '.' &&
                (*next == '-' || *next == '/' || *next == ':' ||
                 (*next & 0x80 && !wide_blank(next, end))))
                break;
        } else if (class_of(*at) & HIGH) {
            next += wide_blank(at, end);
        } else if (*at == '%' &&
                   (at == scanner->start || scan_is_line_end(at[-1]) || at[-1] == UTF8_MARK[2])) {
            next = pass_until(at, end, LINE_END);
        }
        if (next == at)
            break;
        at = next;
    }
    return at;
}

static bool is_letter(char byte)
{
    return (unsigned)((byte | 0x20) - 'a') < 26;
}

static bool is_name_byte(char byte)
{
    return is_letter(byte) || class_of(byte) & DIGIT || byte == '_';
}

/* Each scan_ function starts after the token's first byte, and returns the token's end. */

/* Only a quote with a bracket after it ends the value, as many files leave inner quotes bare. An
 * escaped one does so if the line has no other, as some leave a last backslash bare too. */
static const char *scan_value(const char *at, const char *end, struct token *token)
{
    const char *tag_end = NULL;

    token->text = at;
    while ((at = pass_until(at, end, QUOTING | LINE_END)) < end && !scan_is_line_end(*at)) {
        bool escaped = *at == '\\' && at + 1 < end && class_of(at[1]) & QUOTING;
        const char *bracket;

        at += escaped;
        bracket = pass_indent(at + 1, end);
        if (*at == '"' && sees(bracket, end, ']')) {
            token->kind = TOKEN_TAG;
            token->len = (size_t)(at - token->text);
            tag_end = bracket + 1;
            if (!escaped)
                break;
        }
        at++;
    }
    return tag_end ? tag_end : at;
}

static const char *scan_tag(const char *at, const char *end, struct token *token)
{
    token->kind = TOKEN_BAD_TAG;
    token->name = at = pass_indent(at, end);
    while (at < end && is_name_byte(*at))
        at++;
    token->name_len = (size_t)(at - token->name);
    at = pass_indent(at, end);
    if (token->name_len > 0 && sees(at, end, '"'))
        return scan_value(at + 1, end, token);
    while (at < end && !scan_is_line_end(*at) && at[-1] != ']')
        at++;
    return at;
}

static bool starts_tag(const char *at, const char *end)
{
    struct token tag;

    return sees(at, end, '[') && scan_tag(at + 1, end, &tag) && tag.kind == TOKEN_TAG;
}

/* A comment may quote a tag. But if it then meets another opening brace or the end, its own closing
 * brace was forgotten, and that tag starts the next game. */
static const char *scan_comment(struct scanner *scanner, const char *at, struct token *token)
{
    const char *end = scanner->end;
    const char *tag = NULL;

    while ((at = pass_until(at, end, BRACE | LINE_END)) < end && !(tag && *at == '{')) {
        if (*at == '}') {
            token->kind = TOKEN_COMMENT;
            token->len = (size_t)(at - token->text);
            return at + 1;
        }
        if (*at++ != '{' && !tag && starts_tag(at, end))
            tag = at;
    }
    scanner->saw_end |= at == end;
    token->kind = TOKEN_OPEN_COMMENT;
    return tag ? tag : end;
}

/* Passes up to seven letters, digits and dashes at once, as a loop would often be guessed to end in
 * the wrong place. Eight bytes must be left. */
static const char *pass_plain(const char *at)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t bytes;
    uint64_t stops;

    memcpy(&bytes, at, 8);
    bytes = le64toh(bytes);
    /* In each term, the first byte to get its top bit set is one that is: not ASCII; below '-';
     * one of ; [ { and Escape, which differ only in two bits. */
    stops = bytes | (bytes - '-' * ones) | (((bytes & 0x9F * ones) ^ 0x1B * ones) - ones);
    return at + __builtin_ctzll((stops & 0x80 * ones) | UINT64_C(1) << 63) / 8;
}

static const char *scan_word(const char *at, const char *end, struct token *token)
{
    if (*token->start == '$') {
        at = pass_all(at, end, DIGIT);
    } else if (*token->start != '*') {
        while ((at = pass_until(at, end, BLANK | SIGN | HIGH)) < end && class_of(*at) & HIGH &&
               !wide_blank(at, end))
            at++;
    }
    token->kind = TOKEN_WORD;
    token->text = token->start;
    token->len = (size_t)(at - token->start);
    return at;
}

/* Kept apart, so that scan_next stays small. */
__attribute__((noinline)) static void scan_any(struct scanner *scanner, struct token *token)
{
    const char *at = pass_filler(scanner);
    const char *end = scanner->end;

    token->start = at;
    if (at == end) {
        token->kind = TOKEN_END;
    } else if (*at == '[') {
        at = scan_tag(at + 1, end, token);
    } else if (*at == '{') {
        token->text = at + 1;
        at = scan_comment(scanner, at + 1, token);
    } else if (*at == ';') {
        token->kind = TOKEN_COMMENT;
        token->text = at + 1;
        at = pass_until(at, end, LINE_END);
        token->len = (size_t)(at - token->text);
    } else if (*at == '(' || *at == ')') {
        token->kind = *at++ == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
    } else {
        at = scan_word(at + 1, end, token);
    }
    scanner->at = at;
}

/* Nearly every token is a move between two blanks, perhaps after its number. */
void scan_next(struct scanner *scanner, struct token *token)
{
    const char *at = scanner->at;
    const char *stop;

    if (scanner->end - at < USUAL_MOVE_BYTES || !(class_of(*at++) & BLANK)) {
        scan_any(scanner, token);
        return;
    }
    if (class_of(*at) & DIGIT) {
        const char *dot = at + 1 + !!(class_of(at[1]) & DIGIT);

        if (*dot == '.')
            at = dot + 1 + (class_of(dot[1]) & BLANK);
    }
    stop = pass_plain(at);
    stop += *stop == '+';
    if (!is_letter(*at) || !(class_of(*stop) & BLANK)) {
        scan_any(scanner, token);
        return;
    }
    token->kind = TOKEN_WORD;
    token->start = token->text = at;
    token->len = (size_t)(stop - at);
    scanner->at = stop;
}

size_t scan_count_lines(const char *from, const char *to, const char *end)
{
    size_t count = 0;

    for (const char *at = from; (at = memchr(at, '\n', (size_t)(to - at))); at++)
        count++;
    for (const char *at = from; (at = memchr(at, '\r', (size_t)(to - at))); at++)
        count += !sees(at + 1 + sees(at + 1, end, '\r'), end, '\n');
    return count;
}

/* Latin-1, with the letters and marks that Windows has where Latin-1 has control codes. */
static uint32_t latin1_rune(unsigned char byte)
{
    static const uint16_t windows[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    return byte >= 0x80 && byte < 0xA0 ? windows[byte - 0x80] : byte;
}

char *scan_decode(const struct token *token)
{
    const char *end = token->text + token->len;
    bool utf8 = text_is_utf8(token->text, token->len);
    struct buf out = {0};

    for (const char *at = token->text; at < end; at++) {
        const char *plain = at;

        while (at < end && *at && *at != '\\' && (utf8 || !(*at & 0x80)))
            at++;
        buf_add(&out, plain, (size_t)(at - plain));
        if (at == end)
            break;
        at += token->kind == TOKEN_TAG && *at == '\\' && at + 1 < end && class_of(at[1]) & QUOTING;
        buf_add_rune(&out, *at ? latin1_rune((unsigned char)*at) : ' ');
    }
    return buf_take(&out);
}
