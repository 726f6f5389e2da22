#include "club_fixture.h"

#include "play.h"
#include "zchess/base/clock.h"
#include "zchess/base/memory.h"
#include "zchess/club/setup.h"
#include "zchess/rules/rating.h"

#include <time.h>

int64_t club_fixture_now;

int64_t club_fixture_clock(void)
{
    return club_fixture_now;
}

void club_fixture_pass_days(int days)
{
    club_fixture_now += (int64_t)days * DAY_SECONDS;
}

const char *fixture_make_home(struct scratch *scratch, const char *name)
{
    struct buf report = {0};
    struct config config;
    struct fault fault;

    config_init(&config);
    if (club_setup(scratch_path(scratch, name), &config, "/opt/my chess/zchess", &report, &fault) !=
        STATUS_OK)
        fail_msg("%s", fault.text);
    return scratch_keep(scratch, buf_take(&report));
}

struct club_fixture *fixture_open(struct scratch *scratch, const char *name)
{
    struct club_fixture *fixture = memory_new(1, sizeof *fixture);
    struct fault fault;

    fixture->scratch = scratch;
    if (home_load(&fixture->home, scratch_path(scratch, name), NULL, &fault) != STATUS_OK ||
        club_open(&fixture->home, club_fixture_clock, &fixture->club, &fault) != STATUS_OK)
        fail_msg("%s", fault.text);
    assert_ok(fixture, club_section(fixture->club, SECTION_DEFAULT, &fixture->open));
    return fixture;
}

void fixture_close(struct club_fixture *fixture)
{
    match_free(&fixture->match);
    club_close(fixture->club);
    home_free(&fixture->home);
    free(fixture);
}

int club_fixture_setup(void **state)
{
    static const char *const names[] = {"Ada", "Bo", "Cy"};
    struct scratch *scratch = scratch_new();
    struct club_fixture *fixture;

    club_fixture_now = mktime(&(struct tm){.tm_year = 140, .tm_mday = 10, .tm_hour = 12});
    fixture_make_home(scratch, "home");
    *state = fixture = fixture_open(scratch, "home");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_ok(fixture, club_add_player(fixture->club, names[i], &fixture->open, RATING_START));
    return 0;
}

int club_fixture_teardown(void **state)
{
    struct club_fixture *fixture = *state;
    struct scratch *scratch = fixture->scratch;

    fixture_close(fixture);
    scratch_free(scratch);
    return 0;
}

void fixture_check(const struct club_fixture *fixture, enum club_result result,
                   enum club_result wanted, const char *words, const char *file, int line)
{
    const char *explanation = club_explain(fixture->club, result);

    if (result != wanted)
        fail_msg("%s:%d: result %d instead of %d: %s", file, line, result, wanted, explanation);
    unit_check_part(explanation, words, true, file, line);
}

void fixture_set(struct club_fixture *fixture, const char *key, const char *value)
{
    struct fault fault;

    assert_int_equal(section_save(&fixture->home, SECTION_DEFAULT, key, value, &fault), STATUS_OK);
    assert_ok(fixture, club_section(fixture->club, SECTION_DEFAULT, &fixture->open));
}

void fixture_load(struct club_fixture *fixture, int64_t game)
{
    assert_ok(fixture, club_load_match(fixture->club, game, &fixture->match));
}

int64_t fixture_pair(struct club_fixture *fixture, int64_t white, int64_t black, const char *fen)
{
    struct position start = position_from(fen ? fen : FEN_START);
    int64_t id;

    assert_ok(fixture,
              club_pair(fixture->club, &fixture->open, white, black, fen ? &start : NULL, &id));
    fixture_load(fixture, id);
    return id;
}

enum club_result fixture_offer(struct club_fixture *fixture, int64_t player, int64_t opponent,
                               enum colour_choice colour)
{
    int64_t id;
    enum club_result result =
        club_offer_game(fixture->club, player, &fixture->open, opponent, colour, &id);

    if (result == CLUB_OK)
        fixture_load(fixture, id);
    return result;
}

struct move fixture_move(const struct club_fixture *fixture, const char *text)
{
    return move_in(history_now(&fixture->match.history), text, strcspn(text, " "));
}

void fixture_play(struct club_fixture *fixture, const char *moves)
{
    struct match *match = &fixture->match;

    for (; *moves; moves += strspn(moves, " ")) {
        assert_ok(fixture, club_move(fixture->club, match, match->game.awaited,
                                     fixture_move(fixture, moves), false));
        moves += strcspn(moves, " ");
    }
}

struct standing fixture_standing(struct club_fixture *fixture, int64_t player)
{
    struct standing standing;
    struct player found;

    assert_ok(fixture, club_get_player(fixture->club, player, &found));
    assert_ok(fixture, club_standing(fixture->club, &fixture->open, &found, &standing));
    return standing;
}

size_t fixture_waiting(struct club_fixture *fixture, int64_t player)
{
    struct games games;

    assert_ok(fixture, club_waiting(fixture->club, player, &games));
    free(games.rows);
    return games.count;
}

const char *fixture_telegrams(struct club_fixture *fixture, int64_t player)
{
    struct buf text = {0};
    struct remarks news;

    assert_ok(fixture, club_telegrams(fixture->club, player, false, &news));
    for (size_t i = 0; i < news.count; i++)
        buf_printf(&text, "%s\n", news.rows[i].text);
    if (news.count > 0)
        assert_ok(fixture,
                  club_mark_telegrams(fixture->club, player, news.rows[news.count - 1].id));
    remarks_free(&news);
    return scratch_keep(fixture->scratch, buf_take(&text));
}

const char *fixture_log(struct club_fixture *fixture)
{
    return scratch_read(fixture->scratch, "home/ZCHESS.LOG");
}
