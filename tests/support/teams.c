#include "teams.h"

#include "zchess/base/memory.h"

void teams_form(struct club_fixture *f)
{
    static const char *const names[] = {"Di", "Ed", "Fay"};
    int64_t id;

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_ok(f, club_add_player(f->club, names[i], &f->open, 1400));
    assert_ok(
        f, club_open_consultation(f->club, ADA, &f->open, COLOUR_WHITE, "Knights", "Rooks", &id));
    fixture_load(f, id);
    for (int64_t player = BO; player <= ED; player++)
        assert_ok(f, club_join_team(f->club, &f->match, player,
                                    player == BO || player == ED ? BLACK : WHITE));
}

void teams_start(struct club_fixture *f)
{
    teams_form(f);
    assert_ok(f, club_start_consultation(f->club, &f->match, ADA));
    for (int64_t player = ADA; player <= FAY; player++)
        fixture_telegrams(f, player);
}

enum club_result teams_vote(struct club_fixture *f, int64_t player, const char *move)
{
    return club_vote(f->club, &f->match, player, MOTION_MOVE, fixture_move(f, move));
}

enum club_result teams_move_to(struct club_fixture *f, int64_t player, enum motion motion)
{
    return club_vote(f->club, &f->match, player, motion, (struct move){0});
}
