#include "tourney_fixture.h"

#include "zchess/base/memory.h"

#define SECTION "TOURN1"

int tourney_fixture_setup(void **state)
{
    static const char *const names[] = {"Di", "Ed", "Flo", "Gus", "Hal"};
    struct tourney_fixture *t = memory_new(1, sizeof *t);
    struct club_fixture *f;

    club_fixture_setup(state);
    t->f = f = *state;
    *state = t;
    t->sysop = (struct agent){.club = f->club, .section = SECTION};
    scratch_write(f->scratch, "home/sections/" SECTION "/section.cfg", "");
    for (int id = ADA; id <= HAL; id++) {
        const struct record_edit edit = {1950 - 50 * id, {RECORD_KEEP, RECORD_KEEP, RECORD_KEEP}};

        assert_ok(f, id < DI ? club_edit_record(f->club, id, &f->open, edit)
                             : club_add_player(f->club, names[id - DI], &f->open, edit.rating));
    }
    return 0;
}

int tourney_fixture_teardown(void **state)
{
    struct tourney_fixture *t = *state;

    plan_free(&t->plan);
    stage_free(&t->stage);
    *state = t->f;
    free(t);
    return club_fixture_teardown(state);
}

struct agent *tourney_as(struct tourney_fixture *t, int64_t player, int64_t security)
{
    assert_ok(t->f, club_get_player(t->f->club, player, &t->player));
    t->player.security = security;
    t->caller = (struct agent){.club = t->f->club, .section = SECTION, .player = &t->player};
    return &t->caller;
}

void tourney_enter_first(struct tourney_fixture *t, int count)
{
    for (int id = 1; id <= count; id++)
        assert_ok(t->f, tourney_enter(&t->sysop, id));
}

void tourney_enter_swiss(struct tourney_fixture *t, int count, const char *rounds)
{
    assert_ok(t->f, tourney_set(&t->sysop, "system", "swiss"));
    assert_ok(t->f, tourney_set(&t->sysop, "rounds", rounds));
    tourney_enter_first(t, count);
}

void tourney_use_clocks(struct tourney_fixture *t)
{
    scratch_write(t->f->scratch, "home/sections/" SECTION "/section.cfg", "clock_seconds = 300\n");
}

enum club_result tourney_propose(struct tourney_fixture *t, struct plan_wish wish)
{
    plan_free(&t->plan);
    return plan_propose(&t->sysop, &wish, &t->plan);
}

const char *tourney_step(struct tourney_fixture *t, struct plan_wish wish)
{
    assert_ok(t->f, tourney_propose(t, wish));
    assert_ok(t->f, plan_carry_out(&t->sysop, &t->plan));
    return tourney_plan_text(t);
}

const char *tourney_plan_text(struct tourney_fixture *t)
{
    const struct plan *plan = &t->plan;
    struct buf text = {0};

    for (size_t i = 0; plan->kind == PLAN_GROUPS && i < plan->players.count; i++)
        buf_printf(&text, "%s%s%d", i ? " " : "",
                   i && plan->players.rows[i].number == 1 ? "| " : "",
                   (int)plan->players.rows[i].player);
    for (size_t i = 0; i < plan->boards.count; i++)
        buf_printf(&text, "%s%d-%d", i ? " " : "", (int)plan->boards.rows[i].player[WHITE],
                   (int)plan->boards.rows[i].player[BLACK]);
    if (plan->kind == PLAN_FINISH)
        plan_add_summary(&text, plan);
    return scratch_keep(t->f->scratch, buf_take(&text));
}

const struct stage *tourney_now(struct tourney_fixture *t)
{
    stage_free(&t->stage);
    assert_ok(t->f, tourney_load(t->f->club, SECTION, 0, &t->stage));
    return &t->stage;
}

struct placing tourney_placing(struct tourney_fixture *t, int64_t player)
{
    const struct competitor *found = competitors_find(&tourney_now(t)->players, player);

    assert_non_null(found);
    return *stage_placing_of(&t->stage, found);
}

const struct game *tourney_game(struct tourney_fixture *t, int64_t white, int64_t black)
{
    const struct meetings *meetings = &tourney_now(t)->meetings;
    int64_t game = 0;

    for (size_t i = 0; i < meetings->count; i++) {
        if (meetings->rows[i].player[WHITE] == white && meetings->rows[i].player[BLACK] == black)
            game = meetings->rows[i].game;
    }
    fixture_load(t->f, game);
    return &t->f->match.game;
}

void tourney_decide(struct tourney_fixture *t, int64_t white, int64_t black, enum verdict verdict)
{
    const struct game *game = tourney_game(t, white, black);

    assert_ok(t->f, tourney_rule(&t->sysop, game, verdict));
    fixture_load(t->f, game->id);
}

void tourney_decide_all(struct tourney_fixture *t, bool drawn)
{
    const struct meetings *meetings = &tourney_now(t)->meetings;

    for (size_t i = 0; i < meetings->count; i++) {
        const struct meeting *meeting = &meetings->rows[i];
        enum verdict verdict = meeting->player[WHITE] < meeting->player[BLACK] ? VERDICT_WHITE_WINS
                                                                               : VERDICT_BLACK_WINS;

        if (!meeting->unfinished)
            continue;
        fixture_load(t->f, meeting->game);
        assert_ok(t->f, tourney_rule(&t->sysop, &t->f->match.game, drawn ? VERDICT_DRAW : verdict));
    }
}

const char *tourney_cross_file(struct tourney_fixture *t)
{
    const char *file = scratch_read(t->f->scratch, "home/sections/" SECTION "/" CROSS_FILE);
    struct buf text = {0};

    for (; *file; file++) {
        if (file[0] != ' ' || file[1] != ' ')
            buf_add_char(&text, *file);
    }
    return scratch_keep(t->f->scratch, buf_take(&text));
}
