#include "zchess/rules/clocks.h"

enum {
    EXPECTED_MOVES = 40
};

enum clocks_state clocks_state(const struct game *game, struct instant now)
{
    const struct clocks *clocks = &game->clocks;

    if (game->status != GAME_ACTIVE)
        return CLOCKS_OFF;
    return clocks->state == CLOCKS_RUNNING && clocks->since.boot != now.boot ? CLOCKS_ADJOURNED
                                                                             : clocks->state;
}

bool clocks_are_held(const struct game *game, struct instant now)
{
    enum clocks_state state = clocks_state(game, now);

    return state == CLOCKS_NOT_MET || state == CLOCKS_ADJOURNED;
}

bool clocks_are_live(const struct game *game, struct instant now)
{
    enum clocks_state state = clocks_state(game, now);

    return state == CLOCKS_FIRST_MOVES || state == CLOCKS_RUNNING;
}

static int64_t counting_from_ms(const struct clocks *clocks)
{
    return clocks->since.ms + (int64_t)clocks->control.delay_seconds * 1000;
}

int64_t clocks_left_ms(const struct game *game, enum side side, struct instant now)
{
    int64_t left = game->clocks.left_ms[side];
    int64_t used = now.ms - counting_from_ms(&game->clocks);

    if (clocks_state(game, now) != CLOCKS_RUNNING || game->seat[side].player != game->awaited ||
        used < 0)
        return left;
    return used < left ? left - used : 0;
}

int64_t clocks_due_ms(const struct game *game, struct instant now)
{
    const struct clocks *clocks = &game->clocks;

    if (!clocks_are_live(game, now))
        return CLOCKS_NEVER;
    if (clocks->state == CLOCKS_RUNNING)
        return counting_from_ms(clocks) + clocks->left_ms[game_side_of(game, game->awaited)];
    if (clocks->since.boot != now.boot)
        return -CLOCKS_NEVER;
    return clocks->since.ms + (game->creator ? FIRST_MOVE_MS : PAIRED_FIRST_MOVE_MS);
}

bool clocks_have_run_out(const struct game *game, struct instant now)
{
    return now.ms >= clocks_due_ms(game, now);
}

void clocks_begin(struct game *game, struct instant now)
{
    if (!game_is_timed(game))
        return;
    game->clocks.state = game->place.round > 0 ? CLOCKS_NOT_MET : CLOCKS_FIRST_MOVES;
    game->clocks.since = now;
}

bool clocks_is_waiting(const struct game *game, int64_t player, struct instant now)
{
    const struct clocks *clocks = &game->clocks;

    return clocks_are_held(game, now) && clocks->present == player &&
           clocks->since.boot == now.boot && now.ms - clocks->since.ms < MEETING_MS;
}

void clocks_attend(struct game *game, int64_t player, struct instant now)
{
    struct clocks *clocks = &game->clocks;
    bool met = clocks_is_waiting(game, game_opponent(game, player)->player, now);

    if (!clocks_are_held(game, now))
        return;
    clocks->state = met ? CLOCKS_RUNNING : clocks_state(game, now);
    clocks->present = met ? 0 : player;
    clocks->since = now;
}

void clocks_follow(struct game *game, const struct game *before, struct instant arrived,
                   struct instant now)
{
    struct clocks *clocks = &game->clocks;
    enum side mover = game_side_of(before, before->awaited);

    if (clocks_state(before, now) == CLOCKS_OFF || !game_moved_on(game, before))
        return;
    clocks->left_ms[mover] = clocks_left_ms(before, mover, arrived);
    if (game->ply > before->ply) {
        clocks->left_ms[mover] += (int64_t)clocks->control.increment_seconds * 1000;
        clocks_attend(game, before->awaited, now);
    }
    if (!clocks_are_live(before, now))
        return;
    clocks->since = now;
    if (game->ply >= SIDE_COUNT)
        clocks->state = CLOCKS_RUNNING;
}

int64_t clocks_span_ms(const struct time_control *control, int64_t both_left_ms)
{
    int64_t a_move_ms = (int64_t)(control->increment_seconds + control->delay_seconds) * 1000;

    return both_left_ms + a_move_ms * EXPECTED_MOVES * SIDE_COUNT;
}

char *clocks_format(int64_t left_ms, bool tenths, char out[TIME_BYTES])
{
    long long seconds = left_ms / 1000;

    if (seconds >= HOUR_SECONDS)
        return text_format(out, TIME_BYTES, "%lld:%02lld:%02lld", seconds / HOUR_SECONDS,
                           seconds / MINUTE_SECONDS % 60, seconds % MINUTE_SECONDS);
    if (tenths && left_ms < TENTHS_UNDER_MS)
        return text_format(out, TIME_BYTES, "0:%02lld.%d", seconds, (int)(left_ms / 100 % 10));
    return text_format(out, TIME_BYTES, "%lld:%02lld", seconds / MINUTE_SECONDS,
                       seconds % MINUTE_SECONDS);
}

void clocks_add_spoken(struct buf *out, int64_t left_ms)
{
    int64_t minutes = left_ms / 1000 / MINUTE_SECONDS;
    int64_t seconds = left_ms / 1000 % MINUTE_SECONDS;

    if (minutes > 0)
        buf_printf(out, "%lld minute%s%s", (long long)minutes, text_plural(minutes),
                   seconds > 0 ? " " : "");
    if (seconds > 0 || minutes == 0)
        buf_printf(out, "%lld second%s", (long long)seconds, text_plural(seconds));
}

void clocks_add_control(struct buf *out, const struct time_control *control)
{
    clocks_add_spoken(out, (int64_t)control->seconds * 1000);
    buf_add_text(out, " each");
    if (control->increment_seconds > 0) {
        buf_add_text(out, ", plus ");
        clocks_add_spoken(out, (int64_t)control->increment_seconds * 1000);
        buf_add_text(out, " a move");
    }
    if (control->delay_seconds > 0) {
        buf_add_text(out, ", with a delay of ");
        clocks_add_spoken(out, (int64_t)control->delay_seconds * 1000);
    }
}

struct time_control clocks_control_of(const struct section *section)
{
    if (section->clock_seconds == 0)
        return (struct time_control){0};
    return (struct time_control){section->clock_seconds, section->increment_seconds,
                                 section->delay_seconds};
}
