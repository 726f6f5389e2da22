/* PLAYERS.DAT: packed records, little-endian. */
#include "record_fields.h"

#include "zchess/base/cp437.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <string.h>

enum {
    NAME_FIELD_BYTES = RECORD_NAME_CHARS + 1,
    /* The manual's struct has two more spare bytes, before the user number. */
    LONG_RECORD_BYTES = RECORD_BYTES + 2,
};

static void encode_name(const char *name, char out[NAME_FIELD_BYTES])
{
    memset(out, 0, NAME_FIELD_BYTES);
    for (size_t at = strlen(text_copy(out, NAME_FIELD_BYTES, record_name_escape(name)));
         *name && at < RECORD_NAME_CHARS; at++) {
        uint32_t rune = text_next(&name);
        unsigned char byte;

        out[at] = (char)(cp437_from_rune(rune, &byte) ? byte : (unsigned char)ascii_nearest(rune));
    }
}

bool dat_same_name(const char *one, const char *other)
{
    char first[NAME_FIELD_BYTES];
    char second[NAME_FIELD_BYTES];

    encode_name(one, first);
    encode_name(other, second);
    return strcmp(first, second) == 0;
}

static void encode_number(struct buf *out, enum record_field field, int64_t value)
{
    size_t bytes = field_table[field].bytes;
    int64_t most = field == FIELD_SECURITY ? UINT32_MAX : (INT64_C(1) << (8 * bytes - 1)) - 1;

    if (value > most)
        value = field == FIELD_USER_NUMBER ? -1 : most;
    for (size_t i = 0; i < bytes; i++)
        buf_add_char(out, (char)((uint64_t)value >> 8 * i));
}

void dat_encode(struct buf *out, const struct members *members)
{
    for (size_t i = 0; i < members->count; i++) {
        struct record record = record_of(&members->rows[i], i);
        char name[NAME_FIELD_BYTES];

        encode_name(record.name, name);
        for (enum record_field field = 0; field < RECORD_FIELDS; field++) {
            if (field == FIELD_NAME)
                buf_add(out, name, sizeof name);
            else
                encode_number(out, field, record.value[field]);
        }
    }
}

static enum status decode_name(const unsigned char *at, struct record *record, struct fault *fault)
{
    struct buf name = {0};

    if (!memchr(at, '\0', NAME_FIELD_BYTES) || !*at)
        return fault_set(fault, STATUS_REFUSED, "the name %s", *at ? "has no end" : "is empty");
    for (; *at; at++)
        buf_add_rune(&name, cp437_to_rune(*at));
    record_read_name(record, name.data);
    buf_free(&name);
    return STATUS_OK;
}

static int64_t decode_number(const unsigned char *at, enum record_field field)
{
    /* The last of the three spares was scratch for 1.7's tournaments. */
    size_t bytes = field_table[field].bytes - (field == FIELD_SPARES);
    bool is_signed = field != FIELD_SECURITY && bytes > 1;
    int64_t value = 0;

    for (size_t i = 0; i < bytes; i++)
        value |= (int64_t)at[i] << 8 * i;
    return is_signed && at[bytes - 1] >= 0x80 ? value - (INT64_C(1) << 8 * bytes) : value;
}

static enum status decode_record(const unsigned char *at, size_t size, struct records *out,
                                 struct fault *fault)
{
    struct record *record = records_add(out);
    enum status status = STATUS_OK;

    for (enum record_field field = 0; status == STATUS_OK && field < RECORD_FIELDS; field++) {
        if (field == FIELD_USER_NUMBER && size == LONG_RECORD_BYTES) {
            if (field_check(FIELD_SPARE, at[0] | at[1], fault) != STATUS_OK)
                return STATUS_REFUSED;
            at += size - RECORD_BYTES;
        }
        if (field == FIELD_NAME) {
            status = decode_name(at, record, fault);
        } else {
            record->value[field] = decode_number(at, field);
            status = field_check(field, record->value[field], fault);
        }
        at += field_table[field].bytes;
    }
    if (status == STATUS_OK && record->value[FIELD_NUMBER] != (int64_t)out->count - 1)
        return fault_set(fault, STATUS_REFUSED, "its number is %lld",
                         (long long)record->value[FIELD_NUMBER]);
    return status;
}

/* After a refusal the last of `out` is the bad record. */
static enum status decode_file(const struct buf *bytes, size_t size, struct records *out,
                               struct fault *fault)
{
    const unsigned char *at = (const unsigned char *)buf_text(bytes);
    size_t left = bytes->len;

    for (; left >= size; at += size, left -= size) {
        if (decode_record(at, size, out, fault) != STATUS_OK)
            return STATUS_REFUSED;
    }
    /* DOS's COPY may have added an end-of-file mark. */
    if (left == 0 || (left == 1 && *at == 0x1A))
        return STATUS_OK;
    records_add(out);
    return fault_set(fault, STATUS_REFUSED, "it is cut short");
}

enum status dat_read(const char *path, struct records *out, struct fault *fault)
{
    static const size_t sizes[] = {RECORD_BYTES, LONG_RECORD_BYTES};
    struct buf bytes = {0};
    enum status status = file_read(path, PLAYER_FILE_LIMIT, &bytes, fault);
    bool undecided = status == STATUS_OK;
    size_t furthest = 0;

    *out = (struct records){0};
    for (size_t i = 0; undecided && i < COUNT_OF(sizes); i++) {
        struct fault why;

        records_free(out);
        status = decode_file(&bytes, sizes[i], out, &why);
        undecided = status != STATUS_OK;
        /* The fault is that of the size which fitted the most records. */
        if (undecided && out->count > furthest) {
            furthest = out->count;
            fault_set(fault, status, "%s record %zu, at byte %zu: %s", path, furthest - 1,
                      (furthest - 1) * sizes[i], why.text);
        }
    }
    buf_free(&bytes);
    return status;
}
