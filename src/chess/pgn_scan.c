#include "pgn_scan.h"

#include "zchess/chess/pgn.h"

#include <string.h>

#define LINE_ENDS "\r\n"
#define SPACES " \t\r\n\f\v\x1a" /* DOS editors end a file with Ctrl-Z */
#define DIGITS "0123456789"

static bool is_one_of(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

static bool sees(const struct scanner *scanner, const char *set)
{
    return scanner->at < scanner->end && is_one_of(*scanner->at, set);
}

static bool take_one(struct scanner *scanner, const char *set)
{
    bool found = sees(scanner, set);

    scanner->at += found;
    return found;
}

/* Both return the number of bytes passed. */
static size_t pass_all(struct scanner *scanner, const char *set)
{
    const char *start = scanner->at;

    while (sees(scanner, set))
        scanner->at++;
    return (size_t)(scanner->at - start);
}

static size_t pass_until(struct scanner *scanner, const char *set)
{
    const char *start = scanner->at;

    while (scanner->at < scanner->end && !sees(scanner, set))
        scanner->at++;
    return (size_t)(scanner->at - start);
}

struct scanner scan_begin(const char *text, size_t len)
{
    size_t mark = len >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;

    return (struct scanner){text + mark, text + mark, text + len};
}

size_t scan_line_of(const struct scanner *scanner, const char *place)
{
    size_t line = 1;

    for (const char *at = scanner->start; at < place; at++)
        line += *at == '\r' || (*at == '\n' && (at == scanner->start || at[-1] != '\r'));
    return line;
}

/* Passes one thing that says nothing of the main line: space, an escaped line, a NAG or a move
 * number. Digits that run on into a result or into 0-0 are not a move number. */
static bool pass_filler(struct scanner *scanner)
{
    struct scanner number = *scanner;

    if (pass_all(scanner, SPACES "."))
        return true;
    if (sees(scanner, "%") &&
        (scanner->at == scanner->start || is_one_of(scanner->at[-1], LINE_ENDS)))
        return pass_until(scanner, LINE_ENDS);
    if (take_one(scanner, "$")) {
        pass_all(scanner, DIGITS);
        return true;
    }
    if (pass_all(&number, DIGITS) && !sees(&number, "-/")) {
        *scanner = number;
        return true;
    }
    return false;
}

/* Only a quote with a bracket after it ends the value, as many files leave inner quotes bare. */
static enum token_kind scan_tag(struct scanner *scanner, struct token *token)
{
    pass_all(scanner, " \t");
    token->name = scanner->at;
    token->name_len = pass_all(scanner, PGN_TAG_NAME_CHARS);
    pass_all(scanner, " \t");
    if (token->name_len == 0 || !take_one(scanner, "\""))
        return TOKEN_BAD_TAG;
    token->text = scanner->at;
    for (;;) {
        pass_until(scanner, "\"\\" LINE_ENDS);
        token->len = (size_t)(scanner->at - token->text);
        if (take_one(scanner, "\\")) {
            take_one(scanner, "\"\\");
            continue;
        }
        if (!take_one(scanner, "\""))
            return TOKEN_BAD_TAG;
        pass_all(scanner, " \t");
        if (take_one(scanner, "]"))
            return TOKEN_TAG;
    }
}

static enum token_kind scan_token(struct scanner *scanner, struct token *token)
{
    if (scanner->at == scanner->end)
        return TOKEN_END;
    token->text = scanner->at + 1;
    switch (*scanner->at++) {
    case '[':
        return scan_tag(scanner, token);
    case '(':
        return TOKEN_OPEN;
    case ')':
        return TOKEN_CLOSE;
    case ';':
        token->len = pass_until(scanner, LINE_ENDS);
        return TOKEN_COMMENT;
    case '{':
        token->len = pass_until(scanner, "}");
        return take_one(scanner, "}") ? TOKEN_COMMENT : TOKEN_OPEN_COMMENT;
    default:
        token->text = token->start;
        token->len = 1 + pass_until(scanner, SPACES "[(){;$*");
        return TOKEN_WORD;
    }
}

/* A mark such as !? or +- that stands apart from its move. Dashes alone are a null move. */
static bool is_annotation(const struct token *token)
{
    struct scanner marks = {token->text, token->text, token->text + token->len};
    size_t dashes = pass_all(&marks, "-");

    if (token->len == 4 && memcmp(token->text, "e.p.", 4) == 0)
        return true;
    return dashes < token->len && dashes + pass_all(&marks, "!?+-=/#") == token->len;
}

struct token scan_next(struct scanner *scanner)
{
    for (;;) {
        struct token token = {.start = scanner->at};

        if (pass_filler(scanner))
            continue;
        token.kind = scan_token(scanner, &token);
        if (token.kind != TOKEN_WORD || !is_annotation(&token))
            return token;
    }
}
