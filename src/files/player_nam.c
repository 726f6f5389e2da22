#include "zchess/files/player_nam.h"

#include "zchess/base/checksum.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/base/section.h"
#include "zchess/rules/rating.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SUM_BYTES = 9, /* eight hex digits and a tab */
    APPEND_TRIES = 3,
};

static void encode_line(struct buf *out, const char *list, const struct member *member)
{
    struct buf line = {0};

    buf_printf(&line, "%s\t%lld\t%lld\t%lld\t%d\t%d\t%d\t%d\t", list, (long long)member->id,
               (long long)member->tag, (long long)member->revision, member->rating,
               member->score.wins, member->score.losses, member->score.draws);
    buf_printf(&line, "%lld\t%lld\t%lld\t%lld\t%d\t%s%s%s%s\t%s\t%s", (long long)member->game,
               (long long)member->game_at, (long long)member->last_on, (long long)member->security,
               member->display, member->deleted ? "D" : "", member->banned ? "B" : "",
               member->name_cut ? "C" : "", member->skip_opening ? "S" : "",
               text_is_printable(member->host_user) ? member->host_user : "", member->name);
    buf_printf(out, "%08x\t%s\n", checksum_crc32(line.data, line.len), line.data);
    buf_free(&line);
}

void nam_encode(struct buf *out, const char *list, const struct members *members)
{
    for (size_t i = 0; i < members->count; i++)
        encode_line(out, list, &members->rows[i]);
}

struct columns {
    char *rest;
    bool bad;
};

static const char *take_text(struct columns *columns)
{
    const char *text = strsep(&columns->rest, "\t");

    columns->bad |= !text;
    return text ? text : "";
}

static int64_t take_number(struct columns *columns, int64_t least, int64_t most)
{
    int64_t number;

    if (text_to_number(take_text(columns), &number) && number >= least && number <= most)
        return number;
    columns->bad = true;
    return 0;
}

static void take_figures(struct columns *columns, struct member *out)
{
    /* Far from overflow, also after many more changes. */
    const int64_t most_serial = INT64_MAX / 2;
    const int most_games = INT32_MAX / 4;
    const char *flags;

    out->id = take_number(columns, 1, INT32_MAX);
    out->tag = take_number(columns, 0, INT64_MAX);
    out->revision = take_number(columns, 0, most_serial);
    out->rating = (int)take_number(columns, 0, RATING_CEILING);
    columns->bad |= out->rating > 0 && out->rating < RATING_FLOOR;
    out->score.wins = (int)take_number(columns, -most_games, most_games);
    out->score.losses = (int)take_number(columns, -most_games, most_games);
    out->score.draws = (int)take_number(columns, -most_games, most_games);
    out->game = take_number(columns, 0, most_serial);
    out->game_at = take_number(columns, INT64_MIN, INT64_MAX);
    out->last_on = take_number(columns, INT64_MIN, INT64_MAX);
    out->security = take_number(columns, INT64_MIN, INT64_MAX);
    out->display = (enum display)take_number(columns, 0, DISPLAY_READER);
    flags = take_text(columns);
    out->deleted = strchr(flags, 'D');
    out->banned = strchr(flags, 'B');
    out->name_cut = strchr(flags, 'C');
    out->skip_opening = strchr(flags, 'S');
}

static bool has_right_sum(const char *line)
{
    size_t len = strlen(line);
    char *end;

    return len > SUM_BYTES &&
           strtoul(line, &end, 16) == checksum_crc32(line + SUM_BYTES, len - SUM_BYTES) &&
           end == line + SUM_BYTES - 1;
}

static bool add_line(char *line, size_t number, struct nam *out)
{
    struct columns columns = {.rest = line + SUM_BYTES};
    struct member member = {.line = number};
    const char *own_list;
    const char *host_user;
    const char *name;

    if (!has_right_sum(line))
        return false;
    own_list = take_text(&columns);
    take_figures(&columns, &member);
    host_user = take_text(&columns);
    name = take_text(&columns);
    if (columns.bad || !*name || text_length(name) > NAME_CHARS ||
        !text_is_utf8(name, strlen(name)) || !text_is_printable(name))
        return false;
    if (!*out->list)
        text_copy(out->list, sizeof out->list, own_list);
    if (strcmp(out->list, own_list) != 0) {
        out->strays++;
        return true;
    }
    member.name = memory_copy_text(name);
    member.host_user = memory_copy_text(host_user);
    *members_add(&out->members) = member;
    return true;
}

/* Damage may put any byte anywhere, so it spoils one line and never ends the file. */
static void read_lines(FILE *file, struct nam *out)
{
    char line[NAM_LINE_BYTES + 1];
    size_t number = 1;
    size_t len = 0;
    int before = 0;

    for (int byte = 0; byte != EOF; before = byte) {
        char *text;

        byte = getc_unlocked(file);
        if (byte != EOF && byte != '\n' && byte != '\r') {
            if (len < NAM_LINE_BYTES && byte != '\x1a')
                line[len++] = (char)(byte ? byte : '?');
            continue;
        }
        line[len] = '\0';
        text = text_trim(line + (strncmp(line, UTF8_MARK, 3) == 0 ? strlen(UTF8_MARK) : 0));
        if (*text && !add_line(text, number, out) && out->damaged++ == 0)
            out->first_damaged = number;
        number += byte != '\n' || before != '\r';
        len = 0;
    }
}

enum status nam_read(const char *path, const char *list, struct nam *out, struct fault *fault)
{
    enum status status = STATUS_OK;
    struct stat info;
    FILE *file;

    *out = (struct nam){0};
    if (stat(path, &info) != 0)
        return errno == ENOENT ? STATUS_OK : fault_errno(fault, "read", path);
    if (!S_ISREG(info.st_mode))
        return fault_set(fault, STATUS_REFUSED, "%s is not a regular file", path);
    file = fopen(path, "re");
    if (!file)
        return fault_errno(fault, "read", path);
    text_copy(out->list, sizeof out->list, list ? list : "");
    read_lines(file, out);
    if (ferror(file))
        status = fault_errno(fault, "read", path);
    fclose(file);
    return status;
}

/* `lines` starts with a line end, which is written only after a line that a full disk cut short. */
static bool append_to(int fd, const struct buf *lines, struct stat *info)
{
    char last = '\n';
    size_t skip;

    if (fstat(fd, info) != 0 || (info->st_size > 0 && pread(fd, &last, 1, info->st_size - 1) < 0))
        return false;
    skip = last == '\n';
    errno = ENOSPC; /* what a short write means */
    return write(fd, lines->data + skip, lines->len - skip) == (ssize_t)(lines->len - skip);
}

/* Lines that land in a file which has just been replaced are written again. */
static enum status append_lines(const char *path, const struct buf *lines, struct fault *fault)
{
    const int flags = O_RDWR | O_APPEND | O_CLOEXEC | O_NONBLOCK | O_NOCTTY;
    enum status status = STATUS_OK;
    bool landed = false;

    for (int try = 0; status == STATUS_OK && !landed && try < APPEND_TRIES; try++) {
        int fd = open(path, flags);
        struct stat written;
        struct stat named;

        if (fd < 0 && errno == ENOENT)
            fd = file_create_shared(path, flags);
        if (fd < 0 && errno == EEXIST)
            continue;
        if (fd < 0 || !append_to(fd, lines, &written))
            status = fault_errno(fault, "append to", path);
        else
            landed = stat(path, &named) == 0 && named.st_ino == written.st_ino;
        if (fd >= 0)
            close(fd);
    }
    return status;
}

enum status nam_append(const char *folder, const char *list, const struct members *members,
                       struct fault *fault)
{
    char *path = path_find(folder, NAM_FILE);
    struct buf lines = {0};
    enum status status;

    buf_add_char(&lines, '\n');
    nam_encode(&lines, list, members);
    status = append_lines(path, &lines, fault);
    buf_free(&lines);
    free(path);
    return status;
}

enum status nam_reset(const char *path, int64_t size, const struct buf *lines, struct fault *fault)
{
    int old = open(path, O_RDONLY | O_CLOEXEC);
    enum status status = file_replace(path, buf_text(lines), lines->len, PLAYER_FILE_MODE, fault);
    struct buf later = {0};
    char block[4096];

    buf_add_char(&later, '\n');
    for (ssize_t got; old >= 0 && (got = pread(old, block, sizeof block, size)) > 0; size += got)
        buf_add(&later, block, (size_t)got);
    if (status == STATUS_OK && later.len > 1)
        status = append_lines(path, &later, fault);
    if (old >= 0)
        close(old);
    buf_free(&later);
    return status;
}
