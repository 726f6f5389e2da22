#include "office.h"

#include "zchess/base/value.h"

bool office_open(struct office *office, struct visit *visit)
{
    *office = (struct office){
        .visit = visit,
        .ui = visit->ui,
        .agent = {.club = visit->club, .section = visit->section.name, .player = &visit->player},
    };
    if (visit->section.kind == SECTION_TOURNAMENT)
        return office_load(office);
    ui_refuse(visit->ui,
              "That is for tournaments. S switches to a TOURN section, if there is one.");
    return false;
}

void office_close(struct office *office)
{
    stage_free(&office->stage);
}

bool office_load(struct office *office)
{
    struct agent *agent = &office->agent;
    struct stage fresh;
    bool loaded =
        visit_ok(office->visit, tourney_load(agent->club, agent->section, office->number, &fresh));

    office->changes = office->ui->changes;
    stage_free(loaded ? &office->stage : &fresh);
    if (loaded)
        office->stage = fresh;
    return loaded;
}

bool office_report(struct office *office, enum club_result result)
{
    if (visit_ok(office->visit, result))
        ui_tell(office->ui, "%s", office->agent.deed);
    office_load(office);
    return result == CLUB_OK;
}

void office_draw_state(const struct office *office)
{
    struct buf state = {0};

    cross_add_state(&state, &office->stage);
    page_text(office->ui, STYLE_STRONG, "%s", buf_text(&state));
    buf_free(&state);
}

void office_turn_stage(struct office *office)
{
    office->number = office->stage.number - 1;
    office_load(office);
}

bool office_ask_number(struct office *office, const struct backdrop *backdrop, const char *label,
                       int least, int most, int *number)
{
    struct field field = {.limit = 6};
    bool answered = false;

    while (!answered && ask_text(office->ui, backdrop, label, &field)) {
        struct fault fault;

        answered = (field_is_empty(&field) && *number >= least) ||
                   value_number("It", field_text(&field), least, most, number, &fault) == STATUS_OK;
        if (!answered)
            ui_refuse(office->ui, "%s.", fault.text);
        field_set(&field, "");
    }
    field_free(&field);
    return answered;
}

void office_add_player(const struct office *office, size_t index, const struct competitor *player,
                       struct buf *out)
{
    if (ui_reads(office->ui))
        buf_printf(out, "%zu: %s, rated %d", index + 1, player->name, player->rating);
    else
        buf_printf(out, "%4zu  %4d  %s", index + 1, player->rating, player->name);
}

struct picking {
    const struct office *office;
    const struct competitors *players;
    const char *nobody;
};

static size_t count_choices(void *context)
{
    const struct picking *picking = context;

    return picking->players->count + (picking->nobody != NULL);
}

static struct style choice_row(void *context, size_t index, struct buf *out)
{
    const struct picking *picking = context;

    if (index < picking->players->count)
        office_add_player(picking->office, index, &picking->players->rows[index], out);
    else
        buf_printf(out, ui_reads(picking->office->ui) ? "%zu: %s" : "%4zu        %s", index + 1,
                   picking->nobody);
    return STYLE_PLAIN;
}

bool office_pick(struct office *office, const char *title, const struct competitors *players,
                 const char *nobody, int64_t *player)
{
    struct list list = {.title = title,
                        .empty = "Nobody is entered.",
                        .choose = "choose",
                        .label = "Number:",
                        .context = &(struct picking){office, players, nobody},
                        .load = count_choices,
                        .row = choice_row};

    if (list_run(office->ui, &list) != LIST_CHOSEN)
        return false;
    *player = list.selected < players->count ? players->rows[list.selected].player : 0;
    return true;
}
