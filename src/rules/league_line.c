#include "league_line.h"

#include "zchess/base/memory.h"
#include "zchess/chess/legal.h"
#include "zchess/rules/arbiter.h"

#include <stdlib.h>
#include <string.h>

bool step_has(const struct league_pairing *pairing, const struct step *step,
              const struct league_event *event, enum league_verb verb)
{
    return event->verb == verb && strcmp(event->ref, step->event->id) == 0 &&
           league_speaks_for_side(pairing, event);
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

static bool was_asked(const struct league_pairing *pairing, const struct step *step,
                      int64_t granter)
{
    for (size_t i = 0; i < pairing->events.count; i++) {
        const struct league_event *event = &pairing->events.rows[i];

        if (step_has(pairing, step, event, VERB_UNDO) && event->side != granter)
            return true;
    }
    return false;
}

static bool try_grant(const struct league_pairing *pairing, const struct steps *steps,
                      struct step *step)
{
    struct history history;
    size_t *line;
    int plies;

    if (!was_asked(pairing, &steps->rows[step->parent], step->event->side))
        return false;
    line = line_to(steps, step->parent);
    history_init(&history, &steps->rows[0].position);
    for (size_t depth = 1; depth < step->depth; depth++)
        step_make(&steps->rows[line[depth]], &history);
    plies = plies_undone(step->event, &history);
    step->position = *history_position(&history, history.plies - plies);
    history_free(&history);
    free(line);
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

    for (size_t i = 0; i < pairing->events.count; i++) {
        const struct league_event *event = &pairing->events.rows[i];
        struct step step;

        if (!step_has(pairing, &parent, event, VERB_MOVE) &&
            !step_has(pairing, &parent, event, VERB_GRANT))
            continue;
        step = (struct step){event, index, parent.depth + 1, .position = parent.position};
        if (event->verb == VERB_MOVE ? try_move(&step) : try_grant(pairing, steps, &step))
            add_step(steps, step);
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
