#include "zchess/files/player_exports.h"

#include "zchess/base/checksum.h"
#include "zchess/base/file.h"
#include "zchess/base/memory.h"
#include "zchess/files/player_nam.h"
#include "zchess/files/player_record.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The checksums of PLAYERS.DAT and then the stamps, in hex, one a line. */
#define INDEX_FILE "INDEX"

enum {
    INDEX_LIMIT = 1024
};

bool player_file_holds(const char *path, const struct buf *bytes)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    char block[16384];
    size_t same = 0;
    ssize_t got;

    if (fd < 0)
        return false;
    while ((got = read(fd, block, sizeof block)) > 0 && (size_t)got <= bytes->len - same &&
           memcmp(block, bytes->data + same, (size_t)got) == 0)
        same += (size_t)got;
    close(fd);
    return got == 0 && same == bytes->len;
}

enum status player_file_put(const char *path, const struct buf *bytes, struct fault *fault)
{
    if (player_file_holds(path, bytes))
        return STATUS_OK;
    return file_replace(path, buf_text(bytes), bytes->len, PLAYER_FILE_MODE, fault);
}

enum status player_file_keep(const char *path, bool dry_run, char **copy, struct fault *fault)
{
    const char *ending = strrchr(path, '.');
    struct buf bytes = {0};
    struct buf name = {0};
    enum status status = file_read(path, PLAYER_FILE_LIMIT, &bytes, fault);
    int number = 0;

    do {
        buf_cut(&name, 0);
        buf_printf(&name, "%.*s-%d%s", (int)(ending - path), path, ++number, ending);
    } while (file_exists(name.data) && !player_file_holds(name.data, &bytes));
    if (status == STATUS_OK && !dry_run)
        status = player_file_put(name.data, &bytes, fault);
    *copy = buf_take(&name);
    buf_free(&bytes);
    return status;
}

static char *path_of(const char *folder, const char *name)
{
    struct buf path = {0};

    buf_printf(&path, "%s/" EXPORTS_FOLDER "/%s", folder, name);
    return buf_take(&path);
}

static char *path_of_export(const char *folder, uint32_t stamp)
{
    char name[16];

    return path_of(folder, text_format(name, sizeof name, "%08x", stamp));
}

enum status exports_lock(const char *folder, bool dry_run, int *lock, struct fault *fault)
{
    char *path = path_join(folder, EXPORTS_FOLDER);
    enum status status = dry_run ? STATUS_OK : folder_make(path, 02770, fault);

    *lock = -1;
    if (status == STATUS_OK && folder_exists(path)) {
        *lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (*lock < 0 || flock(*lock, LOCK_EX) != 0)
            status = fault_errno(fault, "lock", path);
    }
    free(path);
    return status;
}

static bool take_hex(const char **text, uint32_t *out)
{
    const char *start = *text;
    char *end;

    *out = (uint32_t)strtoul(start, &end, 16);
    *text = end;
    return end != start;
}

enum status exports_read(const char *folder, struct exports *out, struct fault *fault)
{
    char *path = path_of(folder, INDEX_FILE);
    struct buf text = {0};
    enum status status = file_read(path, INDEX_LIMIT, &text, fault);
    const char *at = buf_text(&text);

    *out = (struct exports){0};
    out->any = take_hex(&at, &out->dat[0]) && take_hex(&at, &out->dat[1]);
    while (out->txt_count < EXPORTS_KEPT && take_hex(&at, &out->txt[out->txt_count]))
        out->txt_count++;
    buf_free(&text);
    free(path);
    return status == STATUS_SYSTEM ? status : STATUS_OK;
}

static void remove_unlisted(const char *folder, const char *index)
{
    char *path = path_of(folder, "");
    DIR *dir = opendir(path);

    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        if (strcmp(entry->d_name, INDEX_FILE) != 0 && !strstr(index, entry->d_name))
            unlinkat(dirfd(dir), entry->d_name, 0);
    }
    if (dir)
        closedir(dir);
    free(path);
}

enum status exports_write(const char *folder, const struct exports *exports, struct fault *fault)
{
    char *path = path_of(folder, INDEX_FILE);
    struct buf text = {0};
    enum status status;

    buf_printf(&text, "%08x\n%08x\n", exports->dat[0], exports->dat[1]);
    for (size_t i = 0; i < exports->txt_count; i++)
        buf_printf(&text, "%08x\n", exports->txt[i]);
    status = player_file_put(path, &text, fault);
    if (status == STATUS_OK)
        remove_unlisted(folder, text.data);
    buf_free(&text);
    free(path);
    return status;
}

static void put_first(struct exports *exports, uint32_t stamp)
{
    size_t at = 0;

    while (at < exports->txt_count && at < EXPORTS_KEPT - 1 && exports->txt[at] != stamp)
        at++;
    exports->txt_count += at == exports->txt_count;
    memmove(exports->txt + 1, exports->txt, at * sizeof *exports->txt);
    exports->txt[0] = stamp;
}

enum status exports_add(const char *folder, const char *list, const struct members *members,
                        bool dry_run, struct exports *exports, struct fault *fault)
{
    struct buf lines = {0};
    enum status status;
    char *path;

    nam_encode(&lines, list, members);
    put_first(exports, checksum_crc32(buf_text(&lines), lines.len));
    path = path_of_export(folder, exports->txt[0]);
    status = dry_run ? STATUS_OK : player_file_put(path, &lines, fault);
    free(path);
    buf_free(&lines);
    return status;
}

enum status exports_load(const char *folder, uint32_t stamp, struct members *out,
                         struct fault *fault)
{
    char *path = path_of_export(folder, stamp);
    struct nam nam;
    enum status status = nam_read(path, NULL, &nam, fault);

    if (status == STATUS_OK && (nam.damaged || !file_exists(path)))
        status = fault_set(fault, STATUS_REFUSED, "%s is missing or damaged", path);
    if (status != STATUS_OK)
        members_free(&nam.members);
    *out = nam.members;
    free(path);
    return status;
}
