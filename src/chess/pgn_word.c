#include "pgn_word.h"

#include "zchess/base/memory.h"
#include "zchess/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAG_LIMIT = 255,
};

#define MARKS "!?+-=/#~."

/* How the signs of print and of the web are typed. */
static const char *ascii_for(uint32_t rune)
{
    static const struct {
        uint32_t rune;
        const char *ascii;
    } signs[] = {
        {U'♔', "K"},  {U'♕', "Q"},  {U'♖', "R"},   {U'♗', "B"},   {U'♘', "N"}, {U'♙', ""},
        {U'♚', "K"},  {U'♛', "Q"},  {U'♜', "R"},   {U'♝', "B"},   {U'♞', "N"}, {U'♟', ""},
        {U'–', "-"},  {U'—', "-"},  {U'−', "-"},   {U'‑', "-"},   {U'×', "x"}, {U'½', "1/2"},
        {U'⩲', "+="}, {U'⩱', "=+"}, {U'±', "+/-"}, {U'∓', "-/+"}, {U'∞', "~"}, {U'†', "+"},
    };

    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (signs[i].rune == rune)
            return signs[i].ascii;
    }
    return "_"; /* which no move has */
}

static void respell(const struct token *token, char *out, size_t size)
{
    struct token start = *token;
    size_t len = 0;
    char *text;

    start.len = token->len < size ? token->len : size - 1;
    while (len < start.len && token->text[len] > 0 && !(token->text[len] & 0x80))
        len++;
    memcpy(out, token->text, len);
    out[len] = '\0';
    if (len == start.len)
        return;
    /* Decoding can shorten what was copied, as it does the escapes in a tag. */
    text = scan_decode(&start);
    len = 0;
    *out = '\0';
    for (const char *at = text; *at; len += strlen(out + len)) {
        uint32_t rune = text_next(&at);

        text_copy(out + len, size - len, rune < 0x80 ? (char[]){(char)rune, 0} : ascii_for(rune));
    }
    free(text);
}

/* 0 for marks that mean nothing known. */
static int nag_for(const char *marks, size_t len)
{
    static const struct {
        char marks[4];
        int nag;
    } nags[] = {
        {"!", 1},    {"?", 2},    {"!!", 3},  {"??", 4},  {"!?", 5},   {"?!", 6},
        {"=", 10},   {"~", 13},   {"+=", 14}, {"=+", 15}, {"+/=", 14}, {"=/+", 15},
        {"+/-", 16}, {"-/+", 17}, {"+-", 18}, {"-+", 19}, {"+--", 20}, {"--+", 21},
    };

    for (size_t i = 0; i < COUNT_OF(nags) && len > 0; i++) {
        if (strlen(nags[i].marks) == len && memcmp(nags[i].marks, marks, len) == 0)
            return nags[i].nag;
    }
    return 0;
}

/* Turns the marks that end the word into NAGs, and cuts them off. */
static void take_marks(struct word *word)
{
    char *marks = word->move + strlen(word->move);
    const char *verdict;
    size_t len;

    while (marks > word->move && strchr(MARKS, marks[-1]))
        marks--;
    verdict = strpbrk(marks, "!?");
    if (!verdict)
        verdict = marks;
    len = strspn(verdict, "!?");
    word->nags[0] = nag_for(verdict, len);
    word->nags[1] = nag_for(verdict + len, strcspn(verdict + len, "."));
    *marks = '\0';
}

static bool parse_result(const char *text, enum pgn_result *out)
{
    static const char *const spellings[][2] = {
        {"1/2", "1/2-1/2"}, {"1/2:1/2", "1/2-1/2"}, {"1:0", "1-0"}, {"0:1", "0-1"}};

    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (strcmp(text, spellings[i][0]) == 0)
            text = spellings[i][1];
    }
    return pgn_result_from_text(text, out);
}

/* "$14", or one of the few annotations that are spelt in letters. */
static bool parse_nag(const char *text, int *out)
{
    int64_t number;

    if (*text == '$' && text_to_number(text + 1, &number) && number <= NAG_LIMIT)
        *out = (int)number;
    else if (strcmp(text, "N") == 0)
        *out = 146; /* a novelty */
    else
        return strcmp(text, "e.p.") == 0 || strcmp(text, "ep") == 0;
    return true;
}

void word_parse(const struct token *token, struct word *out)
{
    char *text = out->move;
    bool dashes;

    *out = (struct word){.kind = WORD_MOVE};
    respell(token, text, sizeof out->move);
    if (strlen(text) > TYPED_INPUT_LIMIT)
        return;
    if (parse_result(text, &out->result)) {
        out->kind = WORD_RESULT;
        return;
    }
    if (parse_nag(text, &out->nags[0])) {
        out->kind = WORD_MARKS;
        return;
    }
    dashes = strspn(text, "-") >= 2 && !strchr(text, '+');
    take_marks(out);
    if ((dashes && !*text) || strcmp(text, "Z0") == 0 || strcmp(text, "@@@@") == 0)
        out->kind = WORD_NULL_MOVE;
    else if (!*text)
        out->kind = WORD_MARKS;
}
