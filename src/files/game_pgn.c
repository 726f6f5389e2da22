#include "zchess/files/game_pgn.h"

#include "zchess/base/clock.h"
#include "zchess/rules/bank.h"

static void tag_count(struct pgn_game *out, const char *name, int count)
{
    char text[16];

    if (count > 0)
        pgn_set_tag(out, name, text_format(text, sizeof text, "%d", count));
}

static void tag_seat(struct pgn_game *out, const struct seat *seat, enum side side)
{
    char name[16];

    if (!seat->player)
        return;
    pgn_set_tag(out, side_name(side), seat->name);
    tag_count(out, text_format(name, sizeof name, "%sElo", side_name(side)), seat->rating);
}

void game_pgn_build(const struct game *game, const struct history *history,
                    const struct remarks *notes, const char *site, struct pgn_game *out)
{
    char date[TIME_BYTES];
    char event[64];

    pgn_init(out, history);
    pgn_result_from_text(game_result_name(game->ending.result), &out->result);
    pgn_set_tag(out, "Event",
                text_format(event, sizeof event, GAME_PGN_EVENT " %s", game->section));
    pgn_set_tag(out, "Site", *site ? site : "?");
    if (game->started_at)
        pgn_set_tag(out, "Date", clock_format(game->started_at, CLOCK_PGN_DATE, date));
    pgn_set_tag(out, "Round", "-");
    tag_seat(out, &game->seat[WHITE], WHITE);
    tag_seat(out, &game->seat[BLACK], BLACK);
    tag_count(out, "Round", game->place.round);
    tag_count(out, "Stage", game->place.stage);
    tag_count(out, "Section", game->place.group);
    for (size_t i = 0; i < notes->count; i++) {
        struct buf comment = {0};

        buf_printf(&comment, "%s: %s", notes->rows[i].author_name, notes->rows[i].text);
        pgn_add_comment(out, notes->rows[i].ply, comment.data);
        buf_free(&comment);
    }
}

char *game_pgn_id(const struct game *game, const char *home_uid, char out[GAME_PGN_ID_BYTES])
{
    /* The time is there because a restored database gives out its latest ids again. */
    return text_format(out, GAME_PGN_ID_BYTES, "%.8s-%lld-%llx", home_uid, (long long)game->id,
                       (unsigned long long)game->created_at);
}

static const char *termination(const struct game *game)
{
    if (game->status != GAME_FINISHED)
        return game->status == GAME_CANCELLED ? "abandoned" : "unterminated";
    if (game->ending.reason == REASON_TIME || game->ending.reason == REASON_FORFEIT)
        return "time forfeit";
    return game->ending.reason == REASON_ADJUDICATION ? "adjudication" : "normal";
}

void game_pgn_complete(struct pgn_game *pgn, const struct game *game, const char *home_uid,
                       int max_days)
{
    const struct time_control *control = &game->clocks.control;
    char value[GAME_PGN_ID_BYTES] = "-";

    if (game_is_timed(game) && control->increment_seconds > 0)
        text_format(value, sizeof value, "%d+%d", control->seconds, control->increment_seconds);
    else if (game_is_timed(game))
        text_format(value, sizeof value, "%d", control->seconds);
    else if (game_has_bank(game))
        bank_format_tag(&game->bank, value);
    else if (max_days > 0)
        text_format(value, sizeof value, "1/%lld", (long long)max_days * DAY_SECONDS);
    pgn_set_tag(pgn, "TimeControl", value);
    pgn_set_tag(pgn, "Termination", termination(game));
    if (game->ended_at)
        pgn_set_tag(pgn, "EndDate", clock_format(game->ended_at, CLOCK_PGN_DATE, value));
    pgn_set_tag(pgn, GAME_PGN_ID_TAG, game_pgn_id(game, home_uid, value));
}
