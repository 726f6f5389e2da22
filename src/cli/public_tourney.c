/* `zchess public tourney`. */
#include "public.h"

#include "input.h"
#include "tourney.h"

#include <limits.h>

static json_t *column_json(const struct cross *cross, const struct cross_column *column)
{
    static const char *const kinds[] = {
        [CROSS_ROW] = "row",       [CROSS_NAME] = "name",     [CROSS_RATING] = "rating",
        [CROSS_RESULT] = "result", [CROSS_POINTS] = "points", [CROSS_FIGURE] = "tiebreak",
        [CROSS_PLACE] = "place"};
    json_t *cells = json_array();

    for (int row = 1; row < cross->rows; row++)
        json_array_append_new(cells, json_string(column->cells[row]));
    return json_pack("{s:s, s:s, s:o}", "kind", kinds[column->kind], "heading", column->cells[0],
                     "cells", cells);
}

static json_t *table_json(const struct stage *stage, const struct group *group)
{
    json_t *columns = json_array();
    struct buf title = {0};
    struct cross cross;

    cross_make(stage, group, &cross);
    for (size_t i = 0; i < cross.count; i++)
        json_array_append_new(columns, column_json(&cross, &cross.columns[i]));
    cross_free(&cross);
    cross_add_group_title(&title, stage, group);
    return json_pack("{s:o, s:o}", "title", public_take_text(&title), "columns", columns);
}

static json_t *stage_json(const struct stage *stage)
{
    json_t *tables = json_array();
    json_t *entries = json_array();
    json_t *games = json_array();
    struct buf state = {0};

    for (int i = 0; i < stage->group_count; i++)
        json_array_append_new(tables, table_json(stage, &stage->groups[i]));
    for (size_t i = 0; !stage_has_begun(stage) && i < stage->players.count; i++)
        json_array_append_new(entries, json_pack("{s:s, s:i}", "name", stage->players.rows[i].name,
                                                 "rating", stage->players.rows[i].rating));
    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting->game)
            json_array_append_new(games,
                                  json_pack("{s:I, s:i, s:s?, s:s?, s:s}", "id",
                                            (json_int_t)meeting->game, "round", meeting->round,
                                            "white", stage_name_of(stage, meeting->player[WHITE]),
                                            "black", stage_name_of(stage, meeting->player[BLACK]),
                                            "result", stage_result_of(stage, meeting)));
    }
    cross_add_state(&state, stage);
    return json_pack("{s:s, s:s, s:i, s:i, s:o, s:s, s:o, s:o, s:o}", "section",
                     stage->section.name, "title", stage->section.title, "stage", stage->number,
                     "stages", stage->tourney.stage, "state", public_take_text(&state), "legend",
                     cross_legend(stage), "entries", entries, "tables", tables, "games", games);
}

static const char *first_tournament(const struct public_sections *sections)
{
    for (size_t i = 0; i < sections->count; i++) {
        if (sections->rows[i].kind == SECTION_TOURNAMENT)
            return sections->rows[i].name;
    }
    return NULL;
}

static enum status fill_tourney(struct call *call, const struct public_sections *sections,
                                json_t *document)
{
    const char *name = call->count > 0 ? call->words[0] : first_tournament(sections);
    const struct section *section = NULL;
    struct stage stage = {0};
    int number = 0;
    enum status status =
        input_number("--stage", call->option[OPTION_STAGE], 1, INT_MAX, &number, &call->fault);

    if (status == STATUS_OK && name)
        status = public_need_section(call, sections, name, &section);
    if (section)
        status = call_check(call, tourney_load(call->club, section->name, number, &stage));
    if (status == STATUS_OK)
        json_object_set_new(document, "tourney", section ? stage_json(&stage) : json_null());
    stage_free(&stage);
    return status;
}

enum status run_public_tourney(struct call *call)
{
    return public_print(call, fill_tourney);
}
