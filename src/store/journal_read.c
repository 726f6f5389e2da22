/* Reading the journal's records, a line at a time. */
#include "record.h"

#include "zchess/base/checksum.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    SUM_FIELD_BYTES = 9, /* a tab and eight digits */
    TAIL_BYTES = 256 * 1024,
};

struct journal_reader journal_open(const char *folder)
{
    struct journal_reader reader = {.path = path_join(folder, JOURNAL_FILE)};
    struct stat info;

    /* Nothing is ever written to one that is not a regular file. */
    if (stat(reader.path, &info) != 0)
        reader.error = errno == ENOENT ? 0 : errno;
    else if (S_ISREG(info.st_mode) && !(reader.file = fopen(reader.path, "re")))
        reader.error = errno;
    return reader;
}

static bool take_number(char **text, int base, int64_t *out)
{
    char *end;

    *out = strtoll(*text, &end, base);
    if (end == *text || *end != '\t' || *out < 0 || *out > INT64_MAX / 2)
        return false;
    *text = end + 1;
    return true;
}

static bool parse(char *text, size_t len, struct record *out)
{
    char *sum;

    if (len <= SUM_FIELD_BYTES)
        return false;
    len -= SUM_FIELD_BYTES;
    sum = text + len + 1;
    out->place.sum = checksum_crc32(text, len);
    if (text[len] != '\t' || strtoll(sum, NULL, 16) != out->place.sum)
        return false;
    text[len] = '\0';
    out->changes = text;
    return take_number(&out->changes, 10, &out->place.number) &&
           take_number(&out->changes, 16, &out->place.database) &&
           take_number(&out->changes, 16, &out->previous_sum) &&
           take_number(&out->changes, 10, &out->at) && take_number(&out->changes, 10, &out->format);
}

bool journal_next(struct journal_reader *reader, struct record *out)
{
    while (reader->file) {
        ssize_t len;

        reader->line_start = reader->line_end;
        len = getline(&reader->text, &reader->room, reader->file);
        if (len < 0) {
            reader->error = feof(reader->file) ? 0 : errno;
            break;
        }
        reader->line_end += len;
        reader->line++;
        while (len > 0 && (reader->text[len - 1] == '\n' || reader->text[len - 1] == '\r'))
            len--;
        if (len == 0)
            continue;
        reader->torn = !parse(reader->text, (size_t)len, out);
        if (!reader->torn)
            return true;
    }
    return false;
}

enum status journal_close(struct journal_reader *reader, struct fault *fault)
{
    enum status status;

    errno = reader->error;
    status = reader->error ? fault_errno(fault, "read", reader->path) : STATUS_OK;
    if (reader->file)
        fclose(reader->file);
    free(reader->text);
    free(reader->path);
    return status;
}

struct journal_place journal_last(const char *folder)
{
    struct journal_reader reader = journal_open(folder);
    struct journal_place last = {0};
    struct record record;

    /* This fails in a shorter file, which is then read from its start. */
    if (reader.file)
        fseeko(reader.file, -TAIL_BYTES, SEEK_END);
    while (journal_next(&reader, &record))
        last = record.place;
    journal_close(&reader, &(struct fault){0});
    return last;
}

/* Only rewinds that no later one reaches behind are kept, so their numbers rise. */
static void note_rewind(struct journal_survey *survey, struct journal_rewind rewind)
{
    while (survey->rewind_count > 0 &&
           survey->rewinds[survey->rewind_count - 1].number >= rewind.number)
        survey->rewind_count--;
    survey->rewinds =
        memory_resize(survey->rewinds, survey->rewind_count + 1, sizeof *survey->rewinds);
    survey->rewinds[survey->rewind_count++] = rewind;
}

enum status journal_survey(const char *folder, struct journal_survey *out, struct fault *fault)
{
    struct journal_reader reader = journal_open(folder);
    struct record record;
    int64_t format = 0;

    *out = (struct journal_survey){.missed = journal_missed(folder)};
    while (journal_next(&reader, &record)) {
        if (record.place.database != out->last.database) {
            note_rewind(out, (struct journal_rewind){reader.line, 0});
            out->first = record.place.number;
            format = 0;
        } else if (record.place.number <= out->last.number) {
            note_rewind(out, (struct journal_rewind){reader.line, record.place.number});
            out->first = record.place.number < out->first ? record.place.number : out->first;
        }
        out->last = record.place;
        format = record.format > format ? record.format : format;
    }
    out->torn = reader.torn;
    if (journal_close(&reader, fault) != STATUS_OK)
        return STATUS_SYSTEM;
    if (format > schema_latest())
        return fault_set(fault, STATUS_SYSTEM, "a newer ZCHESS wrote %s/" JOURNAL_FILE, folder);
    return STATUS_OK;
}

void journal_survey_free(struct journal_survey *survey)
{
    free(survey->rewinds);
    *survey = (struct journal_survey){0};
}
