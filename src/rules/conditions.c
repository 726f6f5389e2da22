#include "zchess/rules/conditions.h"

#include "zchess/rules/arbiter.h"

#include <string.h>

enum {
    LEAST_PLIES = 2 /* an opponent's move and the reply */
};

void condition_play(const struct condition *line, struct history *history)
{
    for (int i = 0; i < line->plies; i++)
        history_push(history, line->moves[i]);
}

static enum status check_endings(const struct condition *line, const struct history *game,
                                 bool draw_claims, struct fault *fault)
{
    struct ending ending = {0};
    struct history tried;
    struct buf move = {0};

    history_copy(&tried, game);
    for (int i = 0; i < line->plies - 1 && ending.result == RESULT_NONE; i++) {
        buf_cut(&move, 0);
        san_add_numbered(&move, history_now(&tried), line->moves[i]);
        history_push(&tried, line->moves[i]);
        ending = arbiter_ending(&tried, draw_claims);
    }
    if (ending.result != RESULT_NONE)
        fault_set(fault, STATUS_REFUSED, "The game would end at %s (%s), so no move can follow it.",
                  move.data, game_reason_name(ending.reason));
    buf_free(&move);
    history_free(&tried);
    return ending.result == RESULT_NONE ? STATUS_OK : STATUS_REFUSED;
}

bool condition_is_whole(const struct condition *line, const struct position *from, enum side owner)
{
    return line->plies >= LEAST_PLIES && line->plies % SIDE_COUNT == (from->turn == owner);
}

enum status condition_check(const struct condition *line, const struct history *game,
                            enum side owner, bool draw_claims, struct fault *fault)
{
    if (!condition_is_whole(line, history_now(game), owner))
        return fault_set(fault, STATUS_REFUSED,
                         "A line must end with your reply to a move of %s's.",
                         side_name(side_other(owner)));
    return check_endings(line, game, draw_claims, fault);
}

static int plies_shared(const struct condition *a, const struct condition *b)
{
    int plies = 0;

    while (plies < a->plies && plies < b->plies && move_equal(a->moves[plies], b->moves[plies]))
        plies++;
    return plies;
}

/* Whether they part at a move that would be played for their owner, whose is the last of each. A
 * first move is never played for anyone. */
static bool contradict(const struct condition *a, const struct condition *b)
{
    int shared = plies_shared(a, b);

    return shared > 0 && shared < a->plies && shared < b->plies &&
           (a->plies - shared) % SIDE_COUNT == 1;
}

static enum status refuse_contradiction(const struct conditions *set, size_t index,
                                        const struct condition *line, const struct position *from,
                                        struct fault *fault)
{
    struct condition old = set->lines[index];
    struct buf text = {0};

    old.plies = plies_shared(&old, line) + 1;
    condition_add_text(&text, from, &old);
    fault_set(fault, STATUS_REFUSED, "Line %zu has another reply: %s. Remove that line first.",
              index + 1, text.data);
    buf_free(&text);
    return STATUS_REFUSED;
}

bool conditions_hold(const struct conditions *set, const struct condition *line)
{
    for (size_t i = 0; i < set->count; i++) {
        if (plies_shared(&set->lines[i], line) == line->plies)
            return true;
    }
    return false;
}

enum status conditions_add(struct conditions *set, const struct condition *line,
                           const struct position *from, struct fault *fault)
{
    size_t place = set->count;

    if (conditions_hold(set, line))
        return STATUS_OK;
    for (size_t i = 0; i < set->count; i++) {
        if (contradict(&set->lines[i], line))
            return refuse_contradiction(set, i, line, from, fault);
        if (plies_shared(&set->lines[i], line) == set->lines[i].plies)
            place = i;
    }
    if (place == CONDITIONS_MOST)
        return fault_set(fault, STATUS_REFUSED, "You may have up to %d lines in a game.",
                         CONDITIONS_MOST);
    set->count += place == set->count;
    set->lines[place] = *line;
    return STATUS_OK;
}

bool conditions_remove(struct conditions *set, const struct condition *line)
{
    for (size_t i = 0; i < set->count; i++) {
        struct condition *kept = &set->lines[i];

        if (kept->plies == line->plies && plies_shared(kept, line) == line->plies) {
            memmove(kept, kept + 1, (--set->count - i) * sizeof *kept);
            return true;
        }
    }
    return false;
}

/* Keeps the rest of each line that starts with `move`, if that is at least `least` plies. */
static void follow(struct conditions *set, struct move move, int least)
{
    size_t kept = 0;

    for (size_t i = 0; i < set->count; i++) {
        struct condition line = set->lines[i];

        if (!move_equal(line.moves[0], move) || --line.plies < least)
            continue;
        memmove(line.moves, line.moves + 1, (size_t)line.plies * sizeof *line.moves);
        set->lines[kept++] = line;
    }
    set->count = kept;
}

struct ending conditions_answer(struct conditions sets[SIDE_COUNT], struct history *history,
                                bool draw_claims)
{
    struct ending ending = {0};

    for (;;) {
        struct move last = history_move(history, history->plies - 1);
        enum side turn = history_now(history)->turn;
        bool stops = ending.result != RESULT_NONE || arbiter_claim(history).result != RESULT_NONE;

        follow(&sets[side_other(turn)], last, LEAST_PLIES);
        follow(&sets[turn], last, stops ? LEAST_PLIES : 1);
        if (stops || sets[turn].count == 0)
            return ending;
        history_push(history, sets[turn].lines[0].moves[0]);
        ending = arbiter_ending(history, draw_claims);
    }
}
