/* The rules that a director chooses, as keys and values. */
#include "directing.h"

#include "zchess/base/memory.h"
#include "zchess/base/value.h"

#include <stddef.h>
#include <strings.h>

#define AT(field) offsetof(struct tourney_rules, field)
#define CHOICES(...)                 \
    .choices = (const char *const[]) \
    {                                \
        __VA_ARGS__, NULL            \
    }

const struct rule_row tourney_rule_rows[] = {
    {"system", "Groups or a Swiss", AT(system), CHOICES("groups", "swiss"), .fixed = true},
    {"cycles", "Groups: games against each opponent", AT(cycles), .least = 1, .most = 2,
     .fixed = true},
    {"advance", "Groups: how many of each go on", AT(advance), .least = 1,
     .most = GROUP_MOST_PLAYERS},
    {"rounds", "Swiss: rounds, or 0 for enough", AT(rounds), .most = TOURNEY_MOST_ROUNDS},
    {"bye", "Swiss: points for the odd one out", AT(half_bye), CHOICES("1", "0.5"), .fixed = true},
    {"half_byes", "Swiss: half-point byes a player may take", AT(requests),
     .most = TOURNEY_MOST_ROUNDS},
    {"tiebreaks", "Tie-breaks, in order", AT(tiebreaks), .most = 0},
    {"automatic", "MAINT starts each next step", AT(automatic), CHOICES("no", "yes")},
    {.key = NULL},
};

void tourney_add_rule(struct buf *out, const struct tourney_rules *rules,
                      const struct rule_row *row)
{
    const int *value = (const void *)((const char *)rules + row->offset);
    struct tiebreak_order order = tourney_tiebreaks(rules);

    if (row->choices)
        buf_add_text(out, row->choices[*value]);
    else if (row->most)
        buf_printf(out, "%d", *value);
    else
        tiebreak_order_write(&order, out);
}

void tourney_add_rule_values(struct buf *out, const struct rule_row *row)
{
    if (row->choices) {
        buf_printf(out, "%s or %s.", row->choices[0], row->choices[1]);
    } else if (row->most) {
        buf_printf(out, "%d to %d.", row->least, row->most);
    } else {
        for (enum tiebreak kind = 0; kind < TIEBREAK_KINDS; kind++)
            buf_printf(out, "%s (%s), ", tiebreak_key(kind), tiebreak_title(kind));
        buf_add_text(out, "with commas between; or default.");
    }
}

static enum status read_tiebreaks(struct tourney_rules *rules, const char *text,
                                  struct fault *fault)
{
    struct tiebreak_order order;
    struct buf keys = {0};
    enum status status = STATUS_OK;

    if (strcasecmp(text, "default") != 0) {
        status = tiebreak_order_parse(text, tourney_event_system(rules), &order, fault);
        if (status == STATUS_OK)
            tiebreak_order_write(&order, &keys);
    }
    text_copy(rules->tiebreaks, sizeof rules->tiebreaks, buf_text(&keys));
    buf_free(&keys);
    return status;
}

static enum status find_rule(const char *key, const struct rule_row **out, struct fault *fault)
{
    const char *keys[COUNT_OF(tourney_rule_rows)];
    int found = 0;
    enum status status;

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        keys[i] = tourney_rule_rows[i].key;
    status = value_choice("the rule", key, keys, &found, fault);
    *out = &tourney_rule_rows[found];
    return status;
}

static enum status read_rule(struct tourney *tourney, const struct rule_row *row, const char *text,
                             struct fault *fault)
{
    int *value = (void *)((char *)&tourney->rules + row->offset);
    /* A Swiss cannot have fewer rounds than it has played. */
    bool counts_rounds = row->offset == AT(rounds) && tourney->rules.system == SYSTEM_SWISS;

    if (row->fixed && tourney->round > 0)
        return fault_set(fault, STATUS_REFUSED, "%s cannot change once the tournament has started",
                         row->key);
    if (row->choices)
        return value_choice(row->key, text, row->choices, value, fault);
    if (row->most)
        return value_number(row->key, text, counts_rounds ? tourney->round : row->least, row->most,
                            value, fault);
    return read_tiebreaks(&tourney->rules, text, fault);
}

static enum club_result change_rule(struct club *club, struct tourney *tourney, const char *key,
                                    const char *value, const struct rule_row **row)
{
    struct fault fault;
    enum status status = find_rule(key, row, &fault);

    if (status == STATUS_OK)
        status = read_rule(tourney, *row, value, &fault);
    return club_pass_on(club, status, CLUB_REFUSED, &fault);
}

enum club_result tourney_read_system(struct club *club, struct tourney *tourney, const char *value)
{
    const struct rule_row *row;

    return change_rule(club, tourney, "system", value, &row);
}

static enum club_result set(struct deed *deed)
{
    const char *const *words = deed->argument;
    struct tourney *tourney = &deed->stage.tourney;
    const struct rule_row *row;
    struct buf value = {0};
    enum club_result result = tourney_check_open(deed->club, &deed->stage);

    if (result == CLUB_OK)
        result = change_rule(deed->club, tourney, words[0], words[1], &row);
    if (result != CLUB_OK)
        return result;
    tourney_add_rule(&value, &tourney->rules, row);
    deed_done(deed, "Set %s to %s.", row->key, buf_text(&value));
    buf_free(&value);
    return CLUB_OK;
}

enum club_result tourney_set(struct agent *agent, const char *key, const char *value)
{
    return deed_run(agent, 0, set, (const char *const[]){key, value});
}
