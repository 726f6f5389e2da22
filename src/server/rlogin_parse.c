#include "rlogin.h"

#include "zchess/base/memory.h"

#include <ctype.h>
#include <string.h>

#define SETTING "rlogin_boards in " CONFIG_FILE

/* Then rows, columns and two sizes in pixels, each in two bytes. */
#define SIZE_MARK "\xFF\xFFss"

enum {
    SIZE_MARK_BYTES = sizeof SIZE_MARK - 1,
    SIZE_BYTES = SIZE_MARK_BYTES + 8,
};

static enum status parse_board(const char *word, struct calling_board *out, struct fault *fault)
{
    size_t len = 0;

    for (; len < BOARD_TAG_CHARS && isalnum((unsigned char)word[len]); len++)
        out->tag[len] = (char)toupper((unsigned char)word[len]);
    if (len == 0 || word[len] != '=')
        return fault_set(fault, STATUS_REFUSED,
                         SETTING
                         " needs TAG=ADDRESS, with a tag of up to %d letters and digits, not '%s'",
                         BOARD_TAG_CHARS, TEXT_START(word, 60));
    return network_parse(SETTING, word + len + 1, &out->from, fault);
}

/* People write "TAG = ADDRESS" too. */
static void close_up_equals_signs(const char *list, struct buf *out)
{
    for (const char *at = list; *at; at++) {
        bool blank = *at == ' ' || *at == '\t';

        if (!blank ||
            (at[strspn(at, " \t")] != '=' && !(out->len && out->data[out->len - 1] == '=')))
            buf_add_char(out, *at);
    }
}

enum status calling_boards_parse(const char *list, struct calling_boards *out, struct fault *fault)
{
    char word[2 * ADDRESS_BYTES];
    enum status status = STATUS_OK;
    struct buf closed = {0};

    close_up_equals_signs(list, &closed);
    list = buf_text(&closed);
    while (status == STATUS_OK && list_next_word(&list, word, sizeof word)) {
        out->rows = memory_grow(out->rows, out->count, sizeof *out->rows);
        status = parse_board(word, &out->rows[out->count++], fault);
    }
    buf_free(&closed);
    if (status == STATUS_OK && out->count == 0)
        return fault_set(fault, STATUS_REFUSED,
                         "rlogin takes a caller's name on trust, so " SETTING
                         " must say who may call");
    return status;
}

const struct calling_board *calling_boards_find(const struct calling_boards *boards,
                                                const struct address *peer)
{
    for (size_t i = 0; i < boards->count; i++) {
        if (network_holds(&boards->rows[i].from, peer))
            return &boards->rows[i];
    }
    return NULL;
}

/* A NUL, then three fields. The first may be a password, and is never looked at. */
enum rlogin_result rlogin_parse(const char *bytes, size_t len, struct rlogin_greeting *out)
{
    const char *fields[3];
    size_t at = 1;

    if (len == 0)
        return RLOGIN_PARTIAL;
    if (bytes[0] != '\0')
        return RLOGIN_BAD;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        size_t field_len = strnlen(bytes + at, len - at);

        if (field_len >= RLOGIN_FIELD_BYTES)
            return RLOGIN_BAD;
        if (at + field_len == len)
            return RLOGIN_PARTIAL;
        fields[i] = bytes + at;
        at += field_len + 1;
    }
    *out = (struct rlogin_greeting){fields[1], fields[2], at};
    return RLOGIN_WHOLE;
}

static int two_bytes(const char *at)
{
    return (unsigned char)at[0] << 8 | (unsigned char)at[1];
}

/* Less than the whole mark is typing, or a transfer that ended in 0xFF would hang. */
struct rlogin_piece rlogin_next_piece(const char *bytes, size_t len)
{
    const char *mark = memmem(bytes, len, SIZE_MARK, SIZE_MARK_BYTES);

    if (mark != bytes)
        return (struct rlogin_piece){.len = mark ? (size_t)(mark - bytes) : len};
    if (len < SIZE_BYTES)
        return (struct rlogin_piece){.len = 0};
    return (struct rlogin_piece){.len = SIZE_BYTES,
                                 .is_size = true,
                                 .rows = two_bytes(bytes + SIZE_MARK_BYTES),
                                 .columns = two_bytes(bytes + SIZE_MARK_BYTES + 2)};
}
