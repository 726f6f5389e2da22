#include "zchess/club/notebook.h"

#include "manners.h"

#include <string.h>

bool club_may_analyse(const struct game *game, int64_t player)
{
    return !game_is_timed(game) || game_has_ended(game) || !game_has_player(game, player);
}

static enum club_result check_open(struct club *club, const struct game *game, int64_t player)
{
    if (club_may_analyse(game, player))
        return CLUB_OK;
    return club_refuse(club, CLUB_REFUSED, "A game on the clock is analysed once it is over.");
}

int lines_shared_plies(const struct history *one, const struct history *other)
{
    int plies = 0;

    while (plies < one->plies && plies < other->plies &&
           strcmp(history_san(one, plies), history_san(other, plies)) == 0)
        plies++;
    return plies;
}

enum club_result club_notebook(struct club *club, const struct match *match, int64_t player,
                               struct notebook *out)
{
    enum club_result result = check_open(club, &match->game, player);

    *out = (struct notebook){0};
    if (result == CLUB_OK)
        *out = store_notebook(club->store, player, match->game.id, &match->history.start);
    return club_checked(club, result);
}

struct writing {
    int64_t player;
    int64_t game;
    const struct history *line;
    int plies;
    const char *text;
};

static enum club_result write_entry(struct club *club, void *context)
{
    const struct writing *writing = context;
    struct player player;
    enum club_result result = roster_get_active(club, writing->player, &player);

    if (result != CLUB_OK)
        return result;
    store_put_entry(club->store, writing->player, writing->game, writing->line, writing->plies,
                    writing->text);
    if (store_count_entries(club->store, writing->player, writing->game) > NOTEBOOK_ENTRIES)
        return club_refuse(club, CLUB_TOO_MANY_REMARKS,
                           "The limit is %d entries a game. /forget removes one.",
                           NOTEBOOK_ENTRIES);
    return CLUB_OK;
}

enum club_result club_write_notebook(struct club *club, const struct match *match, int64_t player,
                                     const struct history *line, int plies, const char *text)
{
    struct writing writing = {player, match->game.id, line, plies, NULL};
    enum club_result result = check_open(club, &match->game, player);
    struct buf clean = {0};

    if (text) {
        text_add_clean(&clean, text);
        writing.text = buf_text(&clean);
    }
    if (result == CLUB_OK && clean.len > 0)
        result = manners_check_length(club, clean.data, REMARK_CHARS);
    if (result == CLUB_OK && text &&
        plies - lines_shared_plies(line, &match->history) > NOTEBOOK_LINE_PLIES)
        result = club_refuse(club, CLUB_REFUSED,
                             "A saved line goes at most %d half-moves beyond the game.",
                             NOTEBOOK_LINE_PLIES);
    if (result == CLUB_OK)
        result = club_write(club, write_entry, &writing);
    buf_free(&clean);
    return result;
}
