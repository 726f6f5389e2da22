#include "zchess/rules/league_event.h"

#include "zchess/base/memory.h"
#include "zchess/rules/rating.h"

#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789ABCDEF"
#define HEAD_FIELDS "bwo"

static const struct {
    const char *word;
    const char *fields;
} verbs[] = {
    [VERB_PLAYER] = {"player", "nRk"}, [VERB_OFFER] = {"offer", "nrcvfBN"},
    [VERB_JOIN] = {"join", "tnrs"},    [VERB_SEAT] = {"seat", "ta"},
    [VERB_CLOSE] = {"close", "t"},     [VERB_MOVE] = {"move", "tasm"},
    [VERB_DRAW] = {"draw", "tas"},     [VERB_UNDO] = {"undo", "tas"},
    [VERB_GRANT] = {"grant", "tas"},   [VERB_DECLINE] = {"decline", "tas"},
    [VERB_END] = {"end", "tasuy"},     [VERB_RULE] = {"rule", "tku"},
    [VERB_EXTEND] = {"extend", "tae"}, [VERB_SAY] = {"say", "ts12"},
};

static const char *const sides[] = {"white", "black", "lot"};
static const char *const variants[] = {"standard", "chess960"};
static const char *const results[] = {"*", "1-0", "0-1", "1/2-1/2"};
static const char *const reasons[] = {
    [REASON_RESIGNATION] = "resignation", [REASON_FORFEIT] = "forfeit",
    [REASON_AGREEMENT] = "agreement",     [REASON_DEAD_POSITION] = "dead",
    [REASON_REPETITION] = "repetition",   [REASON_MOVE_RULE] = "fifty",
};

enum field_kind {
    FIELD_TEXT, /* `least` to `most` bytes */
    FIELD_NUMBER,
    FIELD_CHOICE, /* the place of a word, up to `most` */
};

#define AT(field) offsetof(struct league_event, field)
#define LARGEST INT64_C(999999999999999)

static const struct field {
    char letter;
    enum field_kind kind;
    size_t offset;
    int64_t least;
    int64_t most;
    const char *const *choices;
} fields[] = {
    {'b', FIELD_TEXT, AT(board), 1, BOARD_ID_BYTES - 1, NULL},
    {'w', FIELD_NUMBER, AT(when), 0, LARGEST, NULL},
    {'o', FIELD_TEXT, AT(nonce), 1, LEAGUE_ID_CHARS, NULL},
    {'t', FIELD_TEXT, AT(topic), LEAGUE_ID_CHARS, LEAGUE_ID_CHARS, NULL},
    {'a', FIELD_TEXT, AT(ref), LEAGUE_ID_CHARS, LEAGUE_ID_CHARS, NULL},
    {'s', FIELD_CHOICE, AT(side), 0, BLACK, sides},
    {'c', FIELD_CHOICE, AT(side), 0, LEAGUE_BY_LOT, sides},
    {'n', FIELD_TEXT, AT(name), 1, NAME_BYTES - 1, NULL},
    {'r', FIELD_NUMBER, AT(rating), RATING_FLOOR, RATING_CEILING, NULL},
    {'R', FIELD_NUMBER, AT(rating), 0, RATING_CEILING, NULL},
    {'k', FIELD_NUMBER, AT(count), 0, LARGEST, NULL},
    {'e', FIELD_NUMBER, AT(count), 1, LEAGUE_MOST_SECONDS, NULL},
    {'v', FIELD_CHOICE, AT(chess960), 0, 1, variants},
    {'f', FIELD_TEXT, AT(fen), 1, FEN_BYTES - 1, NULL},
    {'B', FIELD_TEXT, AT(to_board), 0, BOARD_ID_BYTES - 1, NULL},
    {'N', FIELD_TEXT, AT(to_name), 0, NAME_BYTES - 1, NULL},
    {'m', FIELD_TEXT, AT(move), 4, 5, NULL},
    {'u', FIELD_CHOICE, AT(result), 0, RESULT_DRAW, results},
    {'y', FIELD_CHOICE, AT(reason), 0, REASON_MOVE_RULE, reasons},
    {'1', FIELD_TEXT, AT(box[WHITE]), 1, LEAGUE_EVENT_LIMIT, NULL},
    {'2', FIELD_TEXT, AT(box[BLACK]), 1, LEAGUE_EVENT_LIMIT, NULL},
};

static const struct field *field_for(char letter)
{
    const struct field *field = fields;

    while (field->letter != letter)
        field++;
    return field;
}

bool league_is_board_id(const char *text)
{
    size_t len = strlen(text += *text == '-');

    return len > 0 && len <= BOARD_ID_CHARS &&
           strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == len;
}

/* In place. False for a broken escape, or one that gives a control character. */
static bool unescape(char *word)
{
    char *out = word;

    for (const char *at = strcmp(word, "-") == 0 ? "" : word; *at; at++) {
        long byte = (unsigned char)*at;

        if (*at == '%') {
            if (strspn(at + 1, HEX_DIGITS) < 2)
                return false;
            byte = strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        if (byte < ' ')
            return false;
        *out++ = (char)byte;
    }
    *out = '\0';
    return true;
}

static bool read_field(const struct field *field, char *word, struct league_event *out)
{
    void *place = (char *)out + field->offset;
    int64_t number = 0;

    if (field->kind == FIELD_TEXT) {
        if (!unescape(word))
            return false;
        *(const char **)place = word;
        number = (int64_t)strlen(word);
    } else if (field->kind == FIELD_NUMBER) {
        if (word[strspn(word, "0123456789")] || !text_to_number(word, &number))
            return false;
        *(int64_t *)place = number;
    } else {
        while (number <= field->most &&
               !(field->choices[number] && strcmp(field->choices[number], word) == 0))
            number++;
        *(int64_t *)place = number;
    }
    return number >= field->least && number <= field->most;
}

static bool read_fields(const char *letters, char **rest, struct league_event *out)
{
    for (; *letters; letters++) {
        char *word = strsep(rest, " ");

        if (!word || !*word || !read_field(field_for(*letters), word, out))
            return false;
    }
    return true;
}

bool league_event_read(const char *text, size_t len, struct league_event *out)
{
    struct buf words = {0};
    const char *verb;
    char *rest;

    *out = (struct league_event){0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].kind == FIELD_TEXT)
            *(const char **)(void *)((char *)out + fields[i].offset) = "";
    }
    for (size_t i = 0; i < len; i++) {
        if (i >= LEAGUE_EVENT_LIMIT || text[i] < ' ' || text[i] > '~')
            return false;
    }
    buf_add(&words, text, len);
    rest = out->words = buf_take(&words);
    if (!read_fields(HEAD_FIELDS, &rest, out) || !league_is_board_id(out->board) ||
        !(verb = strsep(&rest, " ")))
        return false;
    for (size_t i = VERB_PLAYER; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].word, verb) == 0 && read_fields(verbs[i].fields, &rest, out))
            out->verb = (enum league_verb)i;
    }
    return true;
}

static void add_escaped(struct buf *out, const char *text)
{
    bool lone_dash = text && strcmp(text, "-") == 0;

    if (!text || !*text)
        buf_add_char(out, '-');
    for (; text && *text; text++) {
        if (*text <= ' ' || *text > '~' || *text == '%' || lone_dash)
            buf_printf(out, "%%%02X", (unsigned char)*text);
        else
            buf_add_char(out, *text);
    }
}

/* Each with a blank after it. */
static void write_fields(const char *letters, const struct league_event *event, struct buf *out)
{
    for (; *letters; letters++) {
        const struct field *field = field_for(*letters);
        const void *place = (const char *)event + field->offset;

        if (field->kind == FIELD_TEXT)
            add_escaped(out, *(const char *const *)place);
        else if (field->kind == FIELD_NUMBER)
            buf_printf(out, "%lld", (long long)*(const int64_t *)place);
        else
            buf_add_text(out, field->choices[*(const int64_t *)place]);
        buf_add_char(out, ' ');
    }
}

void league_event_write(const struct league_event *event, struct buf *out)
{
    write_fields(HEAD_FIELDS, event, out);
    buf_printf(out, "%s ", verbs[event->verb].word);
    write_fields(verbs[event->verb].fields, event, out);
    buf_cut(out, out->len - 1);
}

void league_event_free(struct league_event *event)
{
    free(event->words);
    event->words = NULL;
}
