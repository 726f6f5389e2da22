#include "zchess/club/openings.h"

#include "internal.h"
#include "zchess/base/file.h"
#include "zchess/base/log.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

struct opening club_opening(struct club *club, const struct history *history, int ply)
{
    if (!club->openings) {
        char *path = home_resolve(club->home, club->home->config.openings_file);
        struct buf text = {0};
        struct fault fault;

        if (file_read(path, OPENINGS_FILE_LIMIT, &text, &fault) != STATUS_OK) {
            buf_cut(&text, 0);
            if (*club->home->config.openings_file && file_exists(path))
                log_write(club->home->path, "", "no opening names: %s", fault.text);
        }
        club->openings = openings_read(buf_text(&text), text.len);
        buf_free(&text);
        free(path);
        memory_give_back();
    }
    return openings_find(club->openings, history, ply);
}
