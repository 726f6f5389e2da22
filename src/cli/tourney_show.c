/* `zchess tourney show`, `standings`, `pairings` and `export`. */
#include "tourney.h"

#include "input.h"
#include "output.h"

#include <limits.h>
#include <stdio.h>

static enum status with_stage(struct call *call, enum status (*show)(struct call *, struct stage *))
{
    struct stage stage = {0};
    int number = 0;
    enum status status =
        input_number("--stage", call->option[OPTION_STAGE], 1, INT_MAX, &number, &call->fault);

    if (status == STATUS_OK)
        status = call_check(call, tourney_load(call->club, call->words[0], number, &stage));
    if (status == STATUS_OK)
        status = show(call, &stage);
    stage_free(&stage);
    return status;
}

static enum status check_begun(struct call *call, const struct stage *stage)
{
    if (stage_has_begun(stage))
        return STATUS_OK;
    return fault_set(&call->fault, STATUS_REFUSED, "%s has not started yet", stage->section.name);
}

static void print_and_free(struct buf *text)
{
    output_lines("", buf_text(text));
    buf_free(text);
}

static json_t *score_json(int64_t score)
{
    return score % EVENT_POINT ? json_real((double)score / EVENT_POINT)
                               : json_integer(score / EVENT_POINT);
}

json_t *tourney_meeting_json(const struct stage *stage, const struct meeting *meeting)
{
    return json_pack("{s:i, s:s, s:s?, s:s?}", "round", meeting->round, "white",
                     stage_name_of(stage, meeting->player[WHITE]), "black",
                     stage_name_of(stage, meeting->player[BLACK]), "bye",
                     meeting->bye ? outing_words(meeting->bye) : NULL);
}

json_t *tourney_champions_json(const struct stage *stage)
{
    json_t *names = json_array();

    for (size_t i = 0; i < stage->players.count; i++) {
        if (stage_placing_of(stage, &stage->players.rows[i])->place == 1)
            json_array_append_new(names, json_string(stage->players.rows[i].name));
    }
    return names;
}

static json_t *summary_json(const struct stage *stage)
{
    const struct tourney *tourney = &stage->tourney;
    json_t *rules = json_object();
    json_t *directors = json_array();
    json_t *forbidden = json_array();

    for (const struct rule_row *row = tourney_rule_rows; row->key; row++) {
        struct buf value = {0};

        tourney_add_rule(&value, &tourney->rules, row);
        json_object_set_new(rules, row->key, json_string(buf_text(&value)));
        buf_free(&value);
    }
    for (size_t i = 0; i < stage->marks.count; i++) {
        const struct mark *mark = &stage->marks.rows[i];

        if (mark->other)
            json_array_append_new(forbidden, json_pack("[s, s]", mark->name, mark->other_name));
        else
            json_array_append_new(directors, json_string(mark->name));
    }
    return json_pack("{s:s, s:s, s:i, s:i, s:i, s:i, s:o, s:o, s:o, s:o}", "section",
                     stage->section.name, "status",
                     tourney->finished ? "finished"
                     : tourney->round  ? "playing"
                                       : "entries",
                     "stage", tourney->stage, "round", tourney->round, "players",
                     (int)stage->players.count, "unfinished", (int)stage_unfinished(stage),
                     "champions", tourney->finished ? tourney_champions_json(stage) : json_array(),
                     "rules", rules, "directors", directors, "forbidden", forbidden);
}

static enum status show_summary(struct call *call, struct stage *stage)
{
    struct buf text = {0};

    if (call->option[OPTION_JSON]) {
        output_json(summary_json(stage));
        return STATUS_OK;
    }
    cross_add_state(&text, stage);
    buf_add_char(&text, '\n');
    for (const struct rule_row *row = tourney_rule_rows; row->key; row++) {
        buf_printf(&text, "%s = ", row->key);
        tourney_add_rule(&text, &stage->tourney.rules, row);
        buf_add_char(&text, '\n');
    }
    for (size_t i = 0; i < stage->marks.count; i++) {
        const struct mark *mark = &stage->marks.rows[i];

        if (mark->other)
            buf_printf(&text, "Forbidden pair: %s and %s\n", mark->name, mark->other_name);
        else
            buf_printf(&text, "Director: %s\n", mark->name);
    }
    print_and_free(&text);
    return STATUS_OK;
}

enum status run_tourney_show(struct call *call)
{
    return with_stage(call, show_summary);
}

/* An entry has a zeroed placing. */
static json_t *placing_json(const struct competitor *player, const struct placing *placing)
{
    return json_pack("{s:o, s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:i, s:i, s:b}", "group",
                     player->group ? json_integer(player->group) : json_null(), "rank",
                     placing->place ? json_integer(placing->place) : json_null(), "name",
                     player->name, "points", score_json(placing->points), "sonneborn_berger",
                     score_json(placing->figure[TIEBREAK_SONNEBORN_BERGER]), "buchholz",
                     score_json(placing->figure[TIEBREAK_BUCHHOLZ]), "buchholz_cut1",
                     score_json(placing->figure[TIEBREAK_BUCHHOLZ_CUT1]), "wins",
                     score_json(placing->figure[TIEBREAK_WINS]), "direct_encounter",
                     placing->tie ? score_json(placing->figure[TIEBREAK_DIRECT_ENCOUNTER])
                                  : json_null(),
                     "rating", player->rating, "unfinished", placing->pending, "withdrawn",
                     competitor_has_left(player));
}

static void print_standings_json(const struct stage *stage)
{
    size_t count = 0;

    for (size_t i = 0; !stage_has_begun(stage) && i < stage->players.count; i++)
        output_json_item(count++, placing_json(&stage->players.rows[i], &(struct placing){0}));
    for (int i = 0; i < stage->group_count; i++) {
        const struct group *group = &stage->groups[i];

        for (int row = 0; row < group->placings.count; row++) {
            const struct placing *placing = &group->placings.rows[row];

            if (placing->place)
                output_json_item(count++, placing_json(&group->players[placing->player], placing));
        }
    }
    output_json_end(count);
}

static json_t *terms_json(const struct group *group, int player, enum tiebreak tiebreak)
{
    struct tiebreak_term terms[EVENT_MAX_ROUNDS];
    int count = standings_terms(&group->event, &group->placings, player, tiebreak, terms);
    json_t *list = json_array();

    for (const struct tiebreak_term *term = terms; term < terms + count; term++)
        json_array_append_new(
            list, json_pack("{s:i, s:s?, s:s, s:o, s:b}", "round", term->round, "opponent",
                            term->opponent == NOBODY ? NULL : group->players[term->opponent].name,
                            "outcome", outing_words(term->kind), "value", score_json(term->value),
                            "cut", term->cut));
    return list;
}

static json_t *working_json(const struct stage *stage, const struct competitor *player)
{
    const struct placing *placing = stage_placing_of(stage, player);
    json_t *object = placing_json(player, placing);
    json_t *terms = json_object();

    for (int i = 0; i < stage->order.count; i++)
        json_object_set_new(
            terms, tiebreak_key(stage->order.list[i]),
            terms_json(stage_group_of(stage, player), placing->player, stage->order.list[i]));
    json_object_set_new(object, "terms", terms);
    return object;
}

static enum status show_working(struct call *call, struct stage *stage)
{
    const struct competitor *player;
    struct buf text = {0};
    int64_t id;
    enum status status = check_begun(call, stage);

    if (status == STATUS_OK)
        status = tourney_player(call, call->words[1], &id);
    if (status != STATUS_OK)
        return status;
    player = competitors_find(&stage->players, id);
    if (!player)
        return fault_set(&call->fault, STATUS_REFUSED, "%s is not in stage %d of %s",
                         call->words[1], stage->number, stage->section.name);
    if (call->option[OPTION_JSON]) {
        output_json(working_json(stage, player));
        return STATUS_OK;
    }
    cross_add_working(&text, stage, player);
    print_and_free(&text);
    return STATUS_OK;
}

static enum status show_standings(struct call *call, struct stage *stage)
{
    struct buf text = {0};

    if (call->option[OPTION_JSON]) {
        print_standings_json(stage);
        return STATUS_OK;
    }
    cross_add_text(&text, stage);
    print_and_free(&text);
    return STATUS_OK;
}

enum status run_tourney_standings(struct call *call)
{
    return with_stage(call, call->count > 1 ? show_working : show_standings);
}

static json_t *pairing_json(const struct stage *stage, const struct meeting *meeting)
{
    json_t *object = tourney_meeting_json(stage, meeting);

    json_object_set_new(object, "game", meeting->game ? json_integer(meeting->game) : json_null());
    json_object_set_new(object, "result",
                        meeting->game ? json_string(stage_result_of(stage, meeting)) : json_null());
    return object;
}

static enum status show_pairings(struct call *call, struct stage *stage)
{
    bool json = call->option[OPTION_JSON];
    struct buf text = {0};
    size_t count = 0;
    int round = 0;
    enum status status = input_number("--round", call->option[OPTION_ROUND], 1, EVENT_MAX_ROUNDS,
                                      &round, &call->fault);

    if (status != STATUS_OK)
        return status;
    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (round && meeting->round != round)
            continue;
        if (json) {
            output_json_item(count++, pairing_json(stage, meeting));
        } else {
            cross_add_record(&text, stage, meeting);
            buf_add_char(&text, '\n');
        }
    }
    if (json)
        output_json_end(count);
    else if (text.len == 0)
        output_message("nobody is paired yet");
    print_and_free(&text);
    return STATUS_OK;
}

enum status run_tourney_pairings(struct call *call)
{
    return with_stage(call, show_pairings);
}

static enum status export_stage(struct call *call, struct stage *stage)
{
    /* In the order of enum cross_format. */
    static const char *const formats[] = {"trf", "csv", "html", NULL};
    struct buf file = {0};
    int format = 0;
    enum status status =
        input_choice("--format", call->option[OPTION_FORMAT], formats, &format, &call->fault);

    if (status == STATUS_OK)
        status = check_begun(call, stage);
    if (status != STATUS_OK)
        return status;
    cross_export(&file, stage, (enum cross_format)format);
    if (call->option[OPTION_JSON])
        output_json(json_pack("{s:s, s:s}", "format", formats[format], "text", buf_text(&file)));
    else
        fwrite(file.data, 1, file.len, stdout);
    buf_free(&file);
    return STATUS_OK;
}

enum status run_tourney_export(struct call *call)
{
    return with_stage(call, export_stage);
}
