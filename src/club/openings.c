#include "zchess/club/openings.h"

#include "internal.h"
#include "zchess/base/file.h"

#include <stdlib.h>

struct opening club_opening(struct club *club, const struct history *history, int ply)
{
    if (!club->openings) {
        char *path = home_resolve(club->home, club->home->config.openings_file);
        struct buf text = {0};
        struct fault missing;

        if (file_read(path, OPENINGS_FILE_LIMIT, &text, &missing) != STATUS_OK)
            buf_cut(&text, 0);
        club->openings = openings_read(buf_text(&text), text.len);
        buf_free(&text);
        free(path);
    }
    return openings_find(club->openings, history, ply);
}
