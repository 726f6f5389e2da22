#include "handout.h"

#include "zchess/base/file.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    OPEN_FOLDERS = 8,
};

char *handout_open(struct fault *fault)
{
    const char *parent = getenv("TMPDIR");
    char *folder = path_join(parent && *parent == '/' ? parent : "/tmp", "zchess-XXXXXX");

    if (mkdtemp(folder))
        return folder;
    fault_errno(fault, "make", folder);
    free(folder);
    return NULL;
}

/* Not file_replace: these files are not worth a wait for the disk. */
enum status handout_add(const char *folder, const char *name, const char *bytes, size_t len,
                        struct fault *fault)
{
    char *path = path_join(folder, name);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    enum status status =
        fd >= 0 && file_write_all(fd, bytes, len) ? STATUS_OK : fault_errno(fault, "write", path);

    if (fd >= 0)
        close(fd);
    free(path);
    return status;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void handout_close(char *folder)
{
    if (folder)
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(folder);
}
