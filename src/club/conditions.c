/* Keeping and removing conditional lines. These are not acts, since an act wakes the opponent. */
#include "zchess/club/conditions.h"

#include "internal.h"
#include "zchess/store/conditions.h"

enum club_result club_may_prepare(const struct match *match, int64_t player)
{
    enum club_result result = player ? act_check_playing(&match->game, player) : CLUB_NOT_YOUR_GAME;

    return result == CLUB_OK && game_is_timed(&match->game) ? CLUB_NO_CONDITIONS : result;
}

enum club_result club_conditions(struct club *club, const struct match *match, int64_t player,
                                 struct conditions *out)
{
    enum club_result result = club_may_prepare(match, player);

    out->count = 0;
    if (result == CLUB_OK)
        store_get_conditions(club->store, &match->game, game_side_of(&match->game, player), out);
    return club_checked(club, result);
}

struct edit {
    const struct match *seen;
    int64_t player;
    const struct condition *line;
    enum club_result (*change)(struct club *, const struct edit *, struct conditions *);
};

static enum club_result run_edit(struct club *club, void *context)
{
    const struct edit *edit = context;
    const struct game *seen = &edit->seen->game;
    struct conditions set;
    struct player player;
    struct game game;
    enum club_result result = roster_get_active(club, edit->player, &player);

    if (result != CLUB_OK)
        return result;
    if (!store_get_game(club->store, club->home_id, seen->id, &game) || game_moved_on(&game, seen))
        return CLUB_STALE;
    result = club_conditions(club, edit->seen, edit->player, &set);
    if (result == CLUB_OK)
        result = edit->change(club, edit, &set);
    if (result == CLUB_OK)
        store_put_conditions(club->store, &game, game_side_of(&game, edit->player), &set);
    return result;
}

static enum club_result add(struct club *club, const struct edit *edit, struct conditions *set)
{
    struct fault fault;
    enum status status = conditions_add(set, edit->line, history_now(&edit->seen->history), &fault);

    return club_pass_on(club, status, CLUB_REFUSED, &fault);
}

enum club_result club_add_condition(struct club *club, const struct match *match, int64_t player,
                                    const struct condition *line)
{
    enum club_result result = club_may_prepare(match, player);
    struct fault fault;

    if (result != CLUB_OK)
        return result;
    if (condition_check(line, &match->history, game_side_of(&match->game, player),
                        match->section.draw_claims, &fault) != STATUS_OK)
        return club_refuse(club, CLUB_REFUSED, "%s", fault.text);
    return club_write(club, run_edit, &(struct edit){match, player, line, add});
}

static enum club_result take_out(struct club *club, const struct edit *edit, struct conditions *set)
{
    if (!edit->line)
        set->count = 0;
    else if (!conditions_remove(set, edit->line))
        return club_refuse(club, CLUB_REFUSED, "That line is no longer there.");
    return CLUB_OK;
}

enum club_result club_remove_condition(struct club *club, const struct match *match, int64_t player,
                                       const struct condition *line)
{
    return club_write(club, run_edit, &(struct edit){match, player, line, take_out});
}

void club_add_answers(struct buf *out, const struct history *history, int ply)
{
    struct condition answers;
    struct fault fault;

    if (history->plies <= ply || condition_take(history, ply, &answers, &fault) != STATUS_OK)
        return;
    buf_add_text(out, " It was answered at once: ");
    condition_add_text(out, history_position(history, ply), &answers);
    buf_add_char(out, '.');
}
