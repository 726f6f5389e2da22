/* The number of the latest record that the journal could not take. It is kept in the name of an
 * empty file, which even a full disk has room for. */
#include "record.h"

#include "zchess/base/prefix.h"
#include "zchess/base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MISSED "JOURNAL.MISSED."

static char *note_path(const char *folder, int64_t number)
{
    struct buf path = {0};

    buf_printf(&path, "%s/" MISSED "%lld", folder, (long long)number);
    return buf_take(&path);
}

int64_t journal_missed(const char *folder)
{
    DIR *dir = opendir(folder);
    int64_t latest = 0;

    if (!dir)
        return 0;
    for (const struct dirent *entry; (entry = readdir(dir));) {
        int64_t number;

        if (has_prefix(entry->d_name, MISSED) &&
            text_to_number(entry->d_name + strlen(MISSED), &number) && number > latest)
            latest = number;
    }
    closedir(dir);
    return latest;
}

void journal_forget_missed(const char *folder, int64_t number)
{
    char *path = note_path(folder, number);

    unlink(path);
    free(path);
}

void journal_note_missed(const struct store *store, int64_t number)
{
    char *earlier = note_path(store->folder, journal_missed(store->folder));
    char *path = note_path(store->folder, number);
    int fd = rename(earlier, path) == 0 ? -1 : create_like_database(store, path, O_RDONLY);

    if (fd >= 0)
        close(fd);
    free(path);
    free(earlier);
}
