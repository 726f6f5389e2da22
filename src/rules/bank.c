#include "zchess/rules/bank.h"

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t seconds_of(int64_t days)
{
    return days * DAY_SECONDS;
}

struct bank bank_of(const struct section *section)
{
    int64_t start = seconds_of(section->bank_days);

    if (section->bank_days == 0 || section->clock_seconds > 0)
        return (struct bank){0};
    return (struct bank){
        section->bank_days, section->bank_moves, section->bank_increment_days, {start, start}};
}

int64_t bank_left_seconds(const struct game *game, enum side side, int64_t now)
{
    int64_t runs_from = larger(larger(now, game->turn_at), game->leave_until[side]);

    if (game->status != GAME_ACTIVE || game->awaited != game->seat[side].player)
        return game->bank.left_seconds[side];
    return larger(game_deadline(game, 0) - runs_from, 0);
}

static int moves_made(const struct game *game, enum side side)
{
    return (game->ply + (game_position(game).turn != side)) / SIDE_COUNT;
}

/* The moves that the side must make before it gets more days; 0 if it never does. */
static int moves_to_go(const struct game *game, enum side side)
{
    return game->bank.moves > 0 ? game->bank.moves - moves_made(game, side) % game->bank.moves : 0;
}

static int64_t earned_seconds(const struct game *game, enum side side)
{
    const struct bank *bank = &game->bank;
    int64_t made = moves_made(game, side);
    int64_t periods = bank->moves > 0 ? made / bank->moves : 0;

    return seconds_of(periods * bank->days + made * bank->increment_days);
}

void bank_follow(struct game *game, const struct game *before, int64_t now)
{
    if (!game_has_bank(game) || game->ply == before->ply)
        return;
    for (enum side side = WHITE; side <= BLACK; side++) {
        int64_t change = earned_seconds(game, side) - earned_seconds(before, side);

        game->bank.left_seconds[side] =
            larger(bank_left_seconds(before, side, now) + change, BANK_LEAST_SECONDS);
    }
}

void bank_add_control(struct buf *out, const struct bank *bank)
{
    if (bank->moves > 0)
        buf_printf(out, "%d move%s in ", bank->moves, text_plural(bank->moves));
    buf_printf(out, "%d day%s%s", bank->days, text_plural(bank->days),
               bank->moves > 0 ? "" : " each");
    if (bank->increment_days > 0)
        buf_printf(out, ", plus %d day%s a move", bank->increment_days,
                   text_plural(bank->increment_days));
}

void bank_add_left(struct buf *out, const struct game *game, enum side side, int64_t now)
{
    int moves = moves_to_go(game, side);
    char span[TIME_BYTES];

    buf_add_text(out, clock_format_span(bank_left_seconds(game, side, now), span));
    if (moves > 0)
        buf_printf(out, " for %d move%s", moves, text_plural(moves));
}

void bank_add_both(struct buf *out, const struct game *game, int64_t now)
{
    for (enum side side = WHITE; side <= BLACK; side++) {
        buf_printf(out, "%s%s ", side == WHITE ? "" : ", ", side_name(side));
        bank_add_left(out, game, side, now);
    }
}

char *bank_format_tag(const struct bank *bank, char out[TIME_BYTES])
{
    char period[16] = "";
    char increment[16] = "";

    if (bank->moves > 0)
        text_format(period, sizeof period, "%d/", bank->moves);
    if (bank->increment_days > 0)
        text_format(increment, sizeof increment, "+%lld",
                    (long long)seconds_of(bank->increment_days));
    return text_format(out, TIME_BYTES, "%s%lld%s", period, (long long)seconds_of(bank->days),
                       increment);
}
