#include "league_line.h"

#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/rules/arbiter.h"

#include <stdlib.h>
#include <string.h>

struct league_span step_events(const struct league_pairing *pairing, const struct step *step,
                               enum league_verb verb)
{
    return league_events_naming(&pairing->events, verb, step->event->id);
}

static int plies_undone(const struct league_event *grant, const struct history *history)
{
    return arbiter_takeback_plies(history, side_other((enum side)grant->side));
}

void step_make(const struct step *step, struct history *history)
{
    if (step->event->verb == VERB_MOVE) {
        history_push(history, step->move);
        return;
    }
    for (int plies = plies_undone(step->event, history); plies > 0; plies--)
        history_pop(history);
}

static size_t *line_to(const struct steps *steps, size_t index)
{
    size_t *line = memory_new(steps->rows[index].depth + 1, sizeof *line);

    for (; index > 0; index = steps->rows[index].parent)
        line[steps->rows[index].depth] = index;
    return line;
}

/* Only exact UCI will do, since versions may differ in what else they take. */
static bool try_move(struct step *step)
{
    struct move_list legal;
    char uci[UCI_BYTES];

    if (step->event->side != step->position.turn)
        return false;
    legal_moves(&step->position, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        if (strcmp(uci_write(&step->position, legal.moves[i], uci), step->event->move) == 0) {
            step->move = legal.moves[i];
            position_play(&step->position, step->move);
            return true;
        }
    }
    return false;
}

/* A take-back undoes two moves at most, so only those are played again. */
static bool try_grant(const struct steps *steps, struct step *step)
{
    size_t back[3] = {steps->rows[step->parent].reached_by};
    struct history history;
    int known = 0;
    int plies;

    for (; known < 2 && back[known] > 0; known++)
        back[known + 1] = steps->rows[steps->rows[back[known]].parent].reached_by;
    history_init(&history, &steps->rows[back[known]].position);
    while (known > 0)
        history_push(&history, steps->rows[back[--known]].move);
    plies = plies_undone(step->event, &history);
    history_free(&history);
    step->reached_by = back[plies];
    step->position = steps->rows[step->reached_by].position;
    return plies > 0;
}

static void add_step(struct steps *steps, struct step step)
{
    steps->rows = memory_grow(steps->rows, steps->count, sizeof step);
    steps->rows[steps->count++] = step;
}

static void add_children(const struct league_pairing *pairing, struct steps *steps, size_t index)
{
    const struct step parent = steps->rows[index];
    const struct league_span undos = step_events(pairing, &parent, VERB_UNDO);
    const struct league_span kinds[] = {step_events(pairing, &parent, VERB_MOVE),
                                        step_events(pairing, &parent, VERB_GRANT)};
    bool asked[SIDE_COUNT] = {false, false};

    for (size_t i = 0; i < undos.count; i++)
        asked[undos.rows[i]->side] |= league_speaks_for_side(pairing, undos.rows[i]);
    for (const struct league_span *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        for (size_t i = 0; i < kind->count; i++) {
            const struct league_event *event = kind->rows[i];
            struct step step = {event, index, parent.depth + 1, parent.position,
                                .reached_by = steps->count};

            if (league_speaks_for_side(pairing, event) &&
                (event->verb == VERB_MOVE
                     ? try_move(&step)
                     : asked[side_other((enum side)event->side)] && try_grant(steps, &step)))
                add_step(steps, step);
        }
    }
}

/* No board can make a line longer by more than one step without the other. */
static bool is_better_tip(const struct step *one, const struct step *other)
{
    if (one->depth != other->depth)
        return one->depth > other->depth;
    if (one->event->verb != other->event->verb)
        return one->event->verb == VERB_MOVE;
    if (one->event->when != other->event->when)
        return one->event->when < other->event->when;
    return strcmp(one->event->id, other->event->id) < 0;
}

void steps_build(const struct league_pairing *pairing, struct steps *out)
{
    struct step first = {.event = pairing->join};
    size_t tip = 0;

    *out = (struct steps){0};
    league_offer_start(pairing->offer, &first.position);
    add_step(out, first);
    for (size_t i = 0; i < out->count; i++) {
        add_children(pairing, out, i);
        if (is_better_tip(&out->rows[i], &out->rows[tip]))
            tip = i;
    }
    out->line = line_to(out, tip);
    out->depth = out->rows[tip].depth;
}

void steps_free(struct steps *steps)
{
    free(steps->line);
    free(steps->rows);
}
