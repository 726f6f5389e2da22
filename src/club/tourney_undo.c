/* Taking back the start of a round or a stage. */
#include "directing.h"

/* The last round before `limit` that has a game. */
static int last_round_before(const struct stage *stage, int limit)
{
    int round = 0;

    for (size_t i = 0; i < stage->meetings.count && stage->meetings.rows[i].round < limit; i++) {
        if (stage->meetings.rows[i].game)
            round = stage->meetings.rows[i].round;
    }
    return round;
}

static enum club_result check_unmoved(struct deed *deed, int first_round)
{
    const struct stage *stage = &deed->stage;

    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting->round >= first_round && meeting->ply > 0)
            return club_refuse(deed->club, CLUB_REFUSED,
                               "It cannot be undone: play has begun in game %lld (%s - %s).",
                               (long long)meeting->game,
                               stage_name_of(stage, meeting->player[WHITE]),
                               stage_name_of(stage, meeting->player[BLACK]));
    }
    return CLUB_OK;
}

/* A bye that was asked for stands, for when the round is paired again. */
static void strike_rounds(struct deed *deed, int first_round)
{
    const struct stage *stage = &deed->stage;

    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting->round >= first_round && meeting->game) {
            deed_strike(deed, meeting, "The director took this pairing back.");
        } else if (meeting->round >= first_round && meeting->bye == OUTING_PAIRING_BYE) {
            store_drop_meeting(deed->club->store, stage->tourney.id, stage->number, meeting);
            deed_telegram(deed, meeting->player[WHITE], "Round %d is taken back, with your bye.",
                          meeting->round);
        }
    }
}

/* Back to the end of the stage before, or to the entries. */
static void unmake_stage(struct deed *deed)
{
    struct store *store = deed->club->store;
    struct stage *stage = &deed->stage;

    for (size_t i = 0; i < stage->players.count; i++) {
        struct competitor player = stage->players.rows[i];

        player.group = 0;
        player.number = (int)i + 1;
        if (stage->number > 1 || competitor_has_left(&player))
            store_drop_competitor(store, stage->tourney.id, stage->number, player.player);
        else
            store_put_competitor(store, stage->tourney.id, stage->number, &player);
    }
    if (stage->number > 1) {
        stage->tourney.stage--;
        stage->tourney.round = 1;
        deed_reload(deed);
        stage->tourney.round = stage_rounds(stage);
    }
}

static enum club_result undo(struct deed *deed)
{
    struct stage *stage = &deed->stage;
    bool whole_stage = !stage_is_swiss(stage) && !stage->section.clock_seconds;
    int round = whole_stage ? 1 : stage->tourney.round;
    enum club_result result;

    if (!stage_has_begun(stage))
        return club_refuse(deed->club, CLUB_REFUSED, "Nothing has started yet.");
    if (stage->tourney.finished) {
        stage->tourney.finished = false;
        return deed_done(deed, "Reopened the tournament.");
    }
    result = check_unmoved(deed, round);
    if (result != CLUB_OK)
        return result;
    strike_rounds(deed, round);
    deed_done(deed, "Took back %s %d.", whole_stage ? "stage" : "round",
              whole_stage ? stage->number : round);
    stage->tourney.round = stage_is_swiss(stage) ? round - 1 : last_round_before(stage, round);
    if (stage->tourney.round == 0)
        unmake_stage(deed);
    return CLUB_OK;
}

enum club_result tourney_undo(struct agent *agent)
{
    return deed_run(agent, 0, undo, NULL);
}
