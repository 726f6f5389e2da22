#include "postal.h"

#include "zchess/rules/bank.h"

enum club_result postal_prepare(struct club_fixture *fixture, int64_t player, const char *moves)
{
    struct condition line;
    struct fault fault;

    if (condition_read(history_now(&fixture->match.history), moves, strlen(moves), &line, &fault) !=
        STATUS_OK)
        fail_msg("%s", fault.text);
    return club_add_condition(fixture->club, &fixture->match, player, &line);
}

const char *postal_lines(struct club_fixture *fixture, int64_t player)
{
    struct conditions kept;
    struct buf text = {0};

    assert_ok(fixture, club_conditions(fixture->club, &fixture->match, player, &kept));
    for (size_t i = 0; i < kept.count; i++) {
        condition_add_text(&text, history_now(&fixture->match.history), &kept.lines[i]);
        buf_add_char(&text, '\n');
    }
    return scratch_keep(fixture->scratch, buf_take(&text));
}

const char *postal_moves(struct club_fixture *fixture)
{
    const struct history *history = &fixture->match.history;
    struct condition moves;
    struct buf text = {0};
    struct fault fault;

    assert_int_equal(condition_take(history, 0, &moves, &fault), STATUS_OK);
    condition_add_text(&text, &history->start, &moves);
    return scratch_keep(fixture->scratch, buf_take(&text));
}

void postal_set_bank(struct club_fixture *fixture, const char *days, const char *moves,
                     const char *increment_days)
{
    fixture_set(fixture, "bank_days", days);
    fixture_set(fixture, "bank_moves", moves);
    fixture_set(fixture, "bank_increment_days", increment_days);
}

static const struct game *reload(struct club_fixture *fixture)
{
    fixture_load(fixture, fixture->match.game.id);
    return &fixture->match.game;
}

static int nearest_day(int64_t seconds)
{
    return (int)((seconds + (seconds < 0 ? -DAY_SECONDS : DAY_SECONDS) / 2) / DAY_SECONDS);
}

int postal_bank_days(struct club_fixture *fixture, enum side side)
{
    return nearest_day(bank_left_seconds(reload(fixture), side, club_fixture_now));
}

int postal_days_to_deadline(struct club_fixture *fixture)
{
    return nearest_day(game_deadline(reload(fixture), fixture->home.config.max_days) -
                       club_fixture_now);
}
