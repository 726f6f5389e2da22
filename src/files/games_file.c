#include "zchess/files/games_file.h"

#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/chess/pgn.h"
#include "zchess/files/game_pgn.h"

#include <ctype.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OUR_START "[Event \"" GAME_PGN_EVENT " "
#define ID_START "[" GAME_PGN_ID_TAG " \""

enum {
    LOCK_WAIT_MS = 500,
};

static uint64_t digest(const char *id, size_t len)
{
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    uint64_t value;

    crypto_shorthash((unsigned char *)&value, (const unsigned char *)id, len, key);
    return value;
}

static int compare_ids(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;

    return (left > right) - (left < right);
}

static void note_ids(struct games_file *file, const char *at, const char *end)
{
    while ((at = memmem(at, (size_t)(end - at), ID_START, strlen(ID_START)))) {
        const char *id = at + strlen(ID_START);

        at = memchr(id, '"', (size_t)(end - id));
        if (!at)
            return;
        file->ids = memory_grow(file->ids, file->id_count, sizeof *file->ids);
        file->ids[file->id_count++] = digest(id, (size_t)(at - id));
    }
}

/* Blocks overlap, so that each tag is whole in one of them. */
static bool read_ids(struct games_file *file, off_t from, char *block)
{
    ssize_t got;

    do {
        got = pread(file->fd, block, GAMES_FILE_TAIL_BYTES, from);
        note_ids(file, block, block + (got > 0 ? got : 0));
        from += got - (off_t)(strlen(ID_START) + GAME_PGN_ID_BYTES);
    } while (got == GAMES_FILE_TAIL_BYTES);
    if (file->ids)
        qsort(file->ids, file->id_count, sizeof *file->ids, compare_ids);
    return got >= 0;
}

static bool has_result(const char *line, const char *end)
{
    for (const char *at = line; *line != '[' && at < end; at++) {
        enum pgn_result result;
        char word[9] = "";

        for (size_t len = 0; at < end && !isspace((unsigned char)*at); at++) {
            if (len < sizeof word - 1)
                word[len++] = *at;
        }
        if (pgn_result_from_text(word, &result))
            return true;
    }
    return false;
}

/* The length of the text without a last game of ours that has no result. */
static size_t without_torn_game(const char *text, size_t len)
{
    size_t kept = len;

    for (size_t end = len; end > 0;) {
        const char *newline = memrchr(text, '\n', end - 1);
        size_t start = newline ? (size_t)(newline + 1 - text) : 0;
        size_t compared = len - start < strlen(OUR_START) ? len - start : strlen(OUR_START);

        if (has_result(text + start, text + end))
            break;
        if (memcmp(text + start, OUR_START, compared) == 0)
            kept = start;
        if (len - kept >= strlen(OUR_START))
            break;
        end = start;
    }
    return kept;
}

/* Only a game of ours is cut off, and that one is still owed to the file. A power cut may also
 * leave zeros. Whatever else the file ends with, the next game starts after a blank line. */
static bool mend_tail(struct games_file *file, off_t from, char *tail)
{
    ssize_t got = pread(file->fd, tail, GAMES_FILE_TAIL_BYTES, from);
    size_t len = got > 0 ? (size_t)got : 0;
    size_t newlines = 0;

    while (len > 0 && (tail[len - 1] == '\0' || tail[len - 1] == '\x1A'))
        len--;
    len = without_torn_game(tail, len);
    if (got < 0 || (len < (size_t)got && ftruncate(file->fd, from + (off_t)len) != 0))
        return false;
    for (size_t i = len; i > 0 && (tail[i - 1] == '\n' || tail[i - 1] == '\r'); i--)
        newlines += tail[i - 1] == '\n';
    return len == 0 || newlines >= 2 || file_write_all(file->fd, "\n\n", 2 - newlines);
}

enum status games_file_open(struct games_file *file, const char *path, bool whole,
                            struct fault *fault)
{
    enum status status;
    char *block;
    off_t tail;

    *file = (struct games_file){.path = memory_copy_text(path)};
    status = file_open_to_add(path, 0664, LOCK_WAIT_MS, &file->fd, fault);
    if (status != STATUS_OK)
        return status;
    tail = lseek(file->fd, 0, SEEK_END) - GAMES_FILE_TAIL_BYTES + 1;
    tail = tail > 0 ? tail : 0;
    block = memory_new(GAMES_FILE_TAIL_BYTES, 1);
    if (!mend_tail(file, tail, block) || !read_ids(file, whole ? 0 : tail, block))
        status = fault_errno(fault, "add to", path);
    free(block);
    return status;
}

bool games_file_has(const struct games_file *file, const char *id)
{
    uint64_t wanted = digest(id, strlen(id));

    return file->ids && bsearch(&wanted, file->ids, file->id_count, sizeof wanted, compare_ids);
}

enum status games_file_add(struct games_file *file, const struct buf *games, struct fault *fault)
{
    return file_add(file->fd, file->path, games, fault);
}

void games_file_close(struct games_file *file)
{
    if (file->path && file->fd >= 0)
        close(file->fd);
    free(file->path);
    free(file->ids);
    *file = (struct games_file){0};
}
