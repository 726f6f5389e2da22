/* The sysop, who also directs the tournament. */
#include "actor.h"

#include "zchess/base/file.h"
#include "zchess/club/plan.h"
#include "zchess/club/play.h"
#include "zchess/club/recovery.h"
#include "zchess/club/roster.h"

#include <stdlib.h>

enum {
    DEEDS = 15
};

static void step_tourney(struct actor *actor)
{
    struct agent agent = {.club = actor->club, .section = TOURNEY_SECTION};
    struct plan plan;

    if (actor_ok(actor, plan_propose(&agent, &(struct plan_wish){0}, &plan)))
        actor_ok(actor, plan_carry_out(&agent, &plan));
    plan_free(&plan);
}

static enum club_result give_ruling(struct actor *actor)
{
    struct agent agent = {.club = actor->club, .section = TOURNEY_SECTION};

    if (actor->match.game.place.stage)
        return tourney_rule(&agent, &actor->match.game,
                            (enum verdict)actor_draw(actor, VERDICT_BOTH_FORFEIT + 1));
    return club_adjudicate(actor->club, &actor->match,
                           (enum game_result)actor_draw(actor, RESULT_DRAW + 1));
}

/* In any game, so most rulings are corrections. */
static void rule(struct actor *actor)
{
    bool corrects;

    if (!actor_pick_game(actor, (struct game_filter){0}))
        return;
    corrects = game_has_ended(&actor->match.game);
    if (corrects)
        witness_note(FACT_TRIED_RULING, &actor->match.game, 0);
    if (actor_ok(actor, give_ruling(actor)) && corrects)
        witness_count(FEAT_CORRECTION);
}

static void extend(struct actor *actor)
{
    int64_t count;

    actor_ok(actor, club_extend_all(actor->club, 1, &count));
}

static void edit_rating(struct actor *actor)
{
    struct record_edit edit = {1300 + actor_draw(actor, 600),
                               {RECORD_KEEP, RECORD_KEEP, RECORD_KEEP}};
    struct section section;

    if (actor_ok(actor, club_section(actor->club, SECTION_DEFAULT, &section)))
        actor_ok(actor, club_edit_record(actor->club, actor_any_player(actor), &section, edit));
}

static void back_up(struct actor *actor)
{
    char *path = path_join(actor->home->path, "copy.db");
    struct fault fault;

    if (club_backup(actor->club, path, &fault) == STATUS_OK)
        witness_count(FEAT_BACKUP);
    else if (!mishap_struck())
        actor_complain("No backup: %s", fault.text);
    free(path);
}

void director_run(struct actor *actor)
{
    static const struct deed deeds[] = {
        {4, step_tourney}, {10, rule}, {1, extend}, {2, edit_rating}, {1, back_up}, {0},
    };

    mishap_arm(actor->mishap);
    actor_do_deeds(actor, deeds, DEEDS);
}
