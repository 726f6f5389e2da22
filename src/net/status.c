/* How each link is doing. */
#include "run.h"

#include "zchess/base/clock.h"
#include "zchess/base/memory.h"

#include <stdlib.h>

static int64_t quiet_since(const struct league_board *board)
{
    return board->heard_at > board->since ? board->heard_at : board->since;
}

struct link_status link_status_of(const struct share *share, const struct league_board *board)
{
    const struct league *league = &share->league;
    struct link_status status = {.board = *board};

    text_copy(status.section, sizeof status.section, league->section);
    if (board->kind != BOARD_LINKED || !board->id)
        return status;
    status.backlog = store_log_length(club_store(league->club), league->id) - board->acked;
    status.silent = club_now(league->club) - quiet_since(board) >
                    (int64_t)share->links.silent_days * DAY_SECONDS;
    return status;
}

void net_add_silence(struct buf *out, const struct link_status *status, int64_t now)
{
    char span[TIME_BYTES];

    buf_printf(out, "The board %s has sent nothing for %s in %s.", status->board.name,
               status->section, clock_format_span(now - quiet_since(&status->board), span));
    if (!status->board.watches)
        buf_add_text(out, " Nobody forfeits meanwhile; `zchess game adjudicate` can end a game.");
}

static void add_row(struct net_status *out, const struct share *share, struct league_board board)
{
    out->rows = memory_grow(out->rows, out->count, sizeof *out->rows);
    out->rows[out->count++] = link_status_of(share, &board);
}

/* NET.CFG may have been edited since the last run. */
static void add_share(struct net_status *out, const struct share *share)
{
    const struct league *league = &share->league;

    for (size_t i = 0; i < share->links.count; i++) {
        const struct link *link = &share->links.rows[i];
        const struct league_board *known = league_board(league, link->id);
        struct league_board board = known ? *known : (struct league_board){0};

        text_copy(board.name, sizeof board.name, link->id);
        text_copy(board.key, sizeof board.key, link->key);
        board.kind = *link->inbox ? BOARD_LINKED : BOARD_RELAYED;
        board.watches = link->watch_only;
        add_row(out, share, board);
    }
    for (size_t i = 1; share->links.count > 0 && i < league->boards.count; i++) {
        struct league_board board = league->boards.rows[i];

        board.kind = BOARD_INTRODUCED;
        if (!links_find(&share->links, board.name))
            add_row(out, share, board);
    }
}

enum status net_status(struct club *club, struct net_status *out, struct fault *fault)
{
    struct section_names names = section_list(club_home(club));
    enum status status = STATUS_OK;

    *out = (struct net_status){0};
    for (size_t i = 0; status == STATUS_OK && i < names.count; i++) {
        struct share share = {0};

        status = share_load(club, names.name[i], &share, NULL, fault);
        if (status == STATUS_OK)
            add_share(out, &share);
        share_free(&share);
    }
    free(names.name);
    return status == STATUS_OK ? store_check(club_store(club), fault) : status;
}
