/* How a shared game stands: its offers, and which of the endings that crossed is the one. */
#include "league_line.h"

#include "zchess/chess/legal.h"

#include <string.h>

struct judging {
    const struct league_pairing *pairing;
    struct steps steps;
    struct league_verdict *verdict;
    const struct league_event *offer[SIDE_COUNT]; /* of a draw, that stands */
    size_t last_step[SIDE_COUNT];                 /* the depth of each side's */
    size_t weight;                                /* of the verdict's ending */
};

/* The ending furthest along wins, then the higher rank, then one that the side to move loses. */
static void consider(struct judging *judging, const struct step *step, struct ending ending)
{
    static const size_t ranks[] = {
        [REASON_FORFEIT] = 1,    [REASON_DEAD_POSITION] = 2, [REASON_MOVE_RULE] = 3,
        [REASON_REPETITION] = 4, [REASON_AGREEMENT] = 5,     [REASON_RESIGNATION] = 6,
        [REASON_STALEMATE] = 7,  [REASON_CHECKMATE] = 7,
    };
    size_t weight = (step->depth * 8 + ranks[ending.reason]) * 2 +
                    (ending.result == game_win_for(side_other(step->position.turn)));

    if (weight > judging->weight) {
        judging->weight = weight;
        judging->verdict->ending = ending;
    }
}

/* Of a draw or a take-back. */
static bool is_unanswered(const struct league_pairing *pairing, const struct league_event *offer)
{
    const struct league_span noes = league_events_naming(&pairing->events, VERB_DECLINE, offer->id);

    for (size_t i = 0; i < noes.count; i++) {
        if (noes.rows[i]->side != offer->side && league_speaks_for_side(pairing, noes.rows[i]))
            return false;
    }
    return league_speaks_for_side(pairing, offer);
}

static void note_offers(struct judging *judging, const struct step *step)
{
    const struct league_pairing *pairing = judging->pairing;
    const struct league_span draws = step_events(pairing, step, VERB_DRAW);
    const struct league_span undos = step_events(pairing, step, VERB_UNDO);

    for (size_t i = 0; i < draws.count; i++) {
        if (is_unanswered(pairing, draws.rows[i]))
            judging->offer[draws.rows[i]->side] = draws.rows[i];
    }
    for (size_t i = 0; step->depth == judging->steps.depth && i < undos.count; i++) {
        if (is_unanswered(pairing, undos.rows[i]))
            judging->verdict->takeback_request = undos.rows[i];
    }
    if (judging->offer[WHITE] && judging->offer[BLACK])
        consider(judging, step, (struct ending){RESULT_DRAW, REASON_AGREEMENT});
}

/* Only a resignation holds off the game's line, or after its own side has played on. */
static bool ending_holds(const struct judging *judging, const struct step *step,
                         const struct league_event *end, bool on_line)
{
    enum side side = (enum side)end->side;
    bool lost = end->result == game_win_for(side_other(side));

    if (end->reason == REASON_RESIGNATION)
        return lost;
    if (!on_line || judging->last_step[side] > step->depth)
        return false;
    if (end->reason == REASON_FORFEIT)
        return step->depth == judging->steps.depth && side == step->position.turn &&
               (lost || end->result == RESULT_DRAW);
    if (end->result != RESULT_DRAW)
        return false;
    if (end->reason == REASON_AGREEMENT)
        return judging->offer[side_other(side)];
    if (end->reason == REASON_REPETITION)
        return history_claims(&judging->verdict->history).threefold;
    return end->reason == REASON_DEAD_POSITION ||
           history_claims(&judging->verdict->history).fifty_moves;
}

static void note_endings(struct judging *judging, const struct step *step, bool on_line)
{
    const struct league_pairing *pairing = judging->pairing;
    const struct league_span ends = step_events(pairing, step, VERB_END);

    for (size_t i = 0; i < ends.count; i++) {
        const struct league_event *event = ends.rows[i];

        if (league_speaks_for_side(pairing, event) && ending_holds(judging, step, event, on_line))
            consider(
                judging, step,
                (struct ending){(enum game_result)event->result, (enum game_reason)event->reason});
    }
}

static void walk_line(struct judging *judging)
{
    const struct steps *steps = &judging->steps;

    for (size_t depth = 1; depth <= steps->depth; depth++)
        judging->last_step[steps->rows[steps->line[depth]].event->side] = depth;
    for (size_t depth = 0; depth <= steps->depth; depth++) {
        const struct step *step = &steps->rows[steps->line[depth]];

        if (depth > 0) {
            step_make(step, &judging->verdict->history);
            judging->offer[side_other((enum side)step->event->side)] = NULL;
        }
        if (step->event->verb == VERB_GRANT)
            judging->offer[step->event->side] = NULL;
        note_offers(judging, step);
        note_endings(judging, step, true);
    }
}

/* These two alone, since they are the ones that every version must see alike. */
static void note_mate(struct judging *judging, const struct step *tip)
{
    if (legal_count(&tip->position) > 0)
        return;
    consider(judging, tip,
             position_in_check(&tip->position)
                 ? (struct ending){game_win_for(side_other(tip->position.turn)), REASON_CHECKMATE}
                 : (struct ending){RESULT_DRAW, REASON_STALEMATE});
}

/* The one made in knowledge of the most others, then the offering board's. */
static const struct league_event *find_ruling(const struct league_pairing *pairing)
{
    const struct league_event *ruling = NULL;
    int64_t heaviest = -1;

    for (size_t i = 0; i < pairing->events.count; i++) {
        const struct league_event *event = &pairing->events.rows[i];
        int64_t weight = event->count * 2 + (strcmp(event->board, pairing->offer->board) == 0);

        if (event->verb == VERB_RULE && league_is_party(pairing, event->board) &&
            weight > heaviest) {
            heaviest = weight;
            ruling = event;
        }
    }
    return ruling;
}

static void conclude(struct league_verdict *out)
{
    if (out->ruling)
        out->ending = (struct ending){(enum game_result)out->ruling->result,
                                      out->ruling->result ? REASON_ADJUDICATION : REASON_NONE};
    out->status = out->ending.result ? GAME_FINISHED : out->ruling ? GAME_CANCELLED : GAME_ACTIVE;
    if (out->status != GAME_ACTIVE)
        out->draw_offer = out->takeback_request = NULL;
}

void league_judge(const struct league_pairing *pairing, struct league_verdict *out)
{
    struct judging judging = {.pairing = pairing, .verdict = out};
    struct steps *steps = &judging.steps;
    const struct step *tip;

    steps_build(pairing, steps);
    tip = &steps->rows[steps->line[steps->depth]];
    *out = (struct league_verdict){.tip = tip->event->id, .ruling = find_ruling(pairing)};
    history_init(&out->history, &steps->rows[0].position);
    walk_line(&judging);
    for (size_t i = 0; i < steps->count; i++) {
        if (steps->line[steps->rows[i].depth] != i)
            note_endings(&judging, &steps->rows[i], false);
    }
    note_mate(&judging, tip);
    out->draw_offer = judging.offer[WHITE] ? judging.offer[WHITE] : judging.offer[BLACK];
    conclude(out);
    steps_free(steps);
}
