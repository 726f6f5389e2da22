/* The folder of packets that could not be used. */
#include "run.h"

#include "zchess/base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PLACES = 200
};

static char *place_path(const char *folder, int place, const char *ending)
{
    char name[16];

    return path_join(folder, text_format(name, sizeof name, "BAD%05d%s", place, ending));
}

/* A free one, or else the one that was filled longest ago. */
static int choose_place(const char *folder)
{
    struct timespec oldest = {0};
    int chosen = 0;

    for (int place = 1; place <= PLACES; place++) {
        char *path = place_path(folder, place, ".TXT");
        struct stat info;
        bool taken = stat(path, &info) == 0;

        free(path);
        if (!taken)
            return place;
        if (!chosen || info.st_mtim.tv_sec < oldest.tv_sec ||
            (info.st_mtim.tv_sec == oldest.tv_sec && info.st_mtim.tv_nsec < oldest.tv_nsec)) {
            oldest = info.st_mtim;
            chosen = place;
        }
    }
    return chosen;
}

/* From another file system, a file beyond the limit leaves only its beginning. */
static enum status move(const char *from, const char *to, struct fault *fault)
{
    struct buf bytes = {0};
    enum status status;

    if (rename(from, to) == 0)
        return STATUS_OK;
    if (errno != EXDEV)
        return fault_errno(fault, "set aside", from);
    status = file_read(from, PACKET_LIMIT, &bytes, fault);
    if (status != STATUS_SYSTEM)
        status = file_replace(to, bytes.data, bytes.len, 0660, fault);
    if (status == STATUS_OK && unlink(from) != 0)
        status = fault_errno(fault, "remove", from);
    buf_free(&bytes);
    return status;
}

void aside_move(struct run *run, const char *path, const char *reason)
{
    char *folder = home_resolve(club_home(run->club), NET_ASIDE_FOLDER);
    int place = choose_place(folder);
    char *packet = place_path(folder, place, PACKET_ENDING);
    char *note = place_path(folder, place, ".TXT");
    struct buf text = {0};
    struct fault fault;
    enum status status = folder_make(folder, 02770, &fault);

    buf_printf(&text, "%s\n", reason);
    if (status == STATUS_OK)
        status = file_replace(note, text.data, text.len, 0660, &fault);
    if (status == STATUS_OK)
        status = move(path, packet, &fault);
    run->report->set_aside += run_ok(run, status, &fault);
    buf_free(&text);
    free(note);
    free(packet);
    free(folder);
}
