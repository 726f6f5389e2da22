#include "zchess/files/cross.h"

#include "zchess/base/markup.h"
#include "zchess/base/memory.h"
#include "zchess/rules/trf.h"

#include <stdlib.h>
#include <string.h>

enum {
    TEXT_COLUMNS = 78
};

static void add_wrapped(struct buf *out, const char *text)
{
    while (*text) {
        const char *line = text;

        buf_add(out, line, text_wrap(line, TEXT_COLUMNS, &text));
        buf_add_char(out, '\n');
    }
}

static bool names_the_row(const struct cross_column *column)
{
    return column->kind == CROSS_ROW || column->kind == CROSS_NAME;
}

static int width_with_gap(const struct cross_column *column)
{
    return CROSS_GAP + column->width;
}

/* Numbers the part of the table that each column goes in, from 1, or 0 for all parts. Returns how
 * many there are. A table that is too wide has its standings first and its results below. */
static int divide(const struct cross *cross, int *part)
{
    int room = TEXT_COLUMNS + 1;
    int needed = 0;
    int parts = 0;

    for (size_t i = 0; i < cross->count; i++) {
        part[i] = !names_the_row(&cross->columns[i]);
        needed += part[i] ? width_with_gap(&cross->columns[i]) : 0;
        room -= part[i] ? 0 : width_with_gap(&cross->columns[i]);
    }
    if (needed <= room)
        return 1;
    for (int results = 0; results <= 1; results++) {
        int left = 0;

        for (size_t i = 0; i < cross->count; i++) {
            const struct cross_column *column = &cross->columns[i];

            if (!part[i] || (column->kind == CROSS_RESULT) != results)
                continue;
            if (width_with_gap(column) > left) {
                parts++;
                left = room;
            }
            part[i] = parts;
            left -= width_with_gap(column);
        }
    }
    return parts;
}

static void add_text_part(struct buf *out, const struct cross *cross, const int *part, int wanted)
{
    for (int row = 0; row < cross->rows; row++) {
        for (size_t i = 0; i < cross->count; i++) {
            if (part[i] == 0 || part[i] == wanted)
                cross_add_cell(out, &cross->columns[i], row);
        }
        buf_add_char(out, '\n');
    }
}

static void add_text_group(struct buf *out, const struct stage *stage, const struct group *group)
{
    struct cross cross;
    int *part;
    int parts;

    cross_make(stage, group, &cross);
    part = memory_new(cross.count, sizeof *part);
    parts = divide(&cross, part);
    buf_add_char(out, '\n');
    cross_add_group_title(out, stage, group);
    for (int wanted = 1; wanted <= parts; wanted++) {
        buf_add_char(out, '\n');
        add_text_part(out, &cross, part, wanted);
    }
    free(part);
    cross_free(&cross);
}

void cross_add_text(struct buf *out, const struct stage *stage)
{
    struct buf state = {0};

    cross_add_state(&state, stage);
    add_wrapped(out, buf_text(&state));
    buf_free(&state);
    for (size_t i = 0; !stage_has_begun(stage) && i < stage->players.count; i++)
        buf_printf(out, "%4zu  %4d  %s\n", i + 1, stage->players.rows[i].rating,
                   stage->players.rows[i].name);
    for (int i = 0; i < stage->group_count; i++)
        add_text_group(out, stage, &stage->groups[i]);
    if (stage_has_begun(stage)) {
        buf_add_char(out, '\n');
        add_wrapped(out, cross_legend(stage));
    }
}

/* A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe leads.
 */
static void add_csv_text(struct buf *out, const char *text)
{
    buf_add_text(out, *text && strchr("=+-@", *text) ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            buf_add_char(out, '"');
        buf_add_char(out, *text);
    }
    buf_add_char(out, '"');
}

static void add_csv_row(struct buf *out, const struct stage *stage, const struct group *group,
                        int row, int rounds)
{
    const struct placing *placing = &group->placings.rows[row];
    const struct competitor *player = &group->players[placing->player];

    buf_printf(out, "%d,%d,", player->group, row + 1);
    if (placing->place)
        buf_printf(out, "%d", placing->place);
    buf_add_char(out, ',');
    add_csv_text(out, player->name);
    buf_printf(out, ",%d,%s", player->rating, SCORE_TEXT(placing->points));
    for (int i = 0; i < stage->order.count; i++)
        buf_printf(out, ",%s", SCORE_TEXT(placing->figure[stage->order.list[i]]));
    for (int round = 1; round <= rounds; round++) {
        buf_add_char(out, ',');
        cross_add_round(out, group, placing->player, round);
    }
    buf_add_text(out, "\r\n");
}

static void add_csv(struct buf *out, const struct stage *stage)
{
    int rounds = stage_is_swiss(stage) ? stage->tourney.round : stage_rounds(stage);

    buf_add_text(out, "group,row,rank,name,rating,points");
    for (int i = 0; i < stage->order.count; i++)
        buf_printf(out, ",%s", tiebreak_key(stage->order.list[i]));
    for (int round = 1; round <= rounds; round++)
        buf_printf(out, ",round %d", round);
    buf_add_text(out, "\r\n");
    for (int i = 0; i < stage->group_count; i++) {
        for (int row = 0; row < stage->groups[i].placings.count; row++)
            add_csv_row(out, stage, &stage->groups[i], row, rounds);
    }
}

static void add_element(struct buf *out, const char *tag, const char *text)
{
    buf_printf(out, "<%s>", tag);
    markup_add_text(out, text);
    buf_printf(out, "</%s>", tag);
}

static void add_html_group(struct buf *out, const struct stage *stage, const struct group *group)
{
    struct buf title = {0};
    struct cross cross;

    cross_make(stage, group, &cross);
    cross_add_group_title(&title, stage, group);
    add_element(out, "h2", buf_text(&title));
    buf_add_text(out, "\n<div><table>\n");
    for (int row = 0; row < cross.rows; row++) {
        buf_add_text(out, "<tr>");
        for (size_t i = 0; i < cross.count; i++)
            add_element(out, row == 0 ? "th" : "td", cross.columns[i].cells[row]);
        buf_add_text(out, "</tr>\n");
    }
    buf_add_text(out, "</table></div>\n");
    cross_free(&cross);
    buf_free(&title);
}

static void add_html(struct buf *out, const struct stage *stage)
{
    struct buf state = {0};

    markup_begin_page(out, stage->section.title,
                      "body{font-family:sans-serif;margin:1em}div{overflow-x:auto}"
                      "table{border-collapse:collapse}th{background:#dde}"
                      "td,th{border:1px solid #99a;padding:.2em .6em;text-align:center;"
                      "white-space:nowrap}td:nth-child(2){text-align:left}");
    add_element(out, "h1", stage->section.title);
    cross_add_state(&state, stage);
    add_element(out, "p", buf_text(&state));
    buf_add_char(out, '\n');
    for (int i = 0; i < stage->group_count; i++)
        add_html_group(out, stage, &stage->groups[i]);
    add_element(out, "p", cross_legend(stage));
    markup_end_page(out);
    buf_free(&state);
}

static void merge_group(struct event *all, struct placings *placings, const struct group *group)
{
    int first = all->player_count;

    for (int i = 0; i < group->event.player_count; i++) {
        const struct entrant *player = &group->event.players[i];
        struct placing *placing = &placings->rows[placings->count++];

        event_add_player(all, player->name, player->rating);
        all->players[first + i].withdrawn = player->withdrawn;
        for (int round = 1; round <= player->outing_count; round++) {
            struct outing outing = event_outing(&group->event, i, round);

            outing.opponent += outing.opponent == NOBODY ? 0 : first;
            *event_entry(all, first + i, round) = outing;
        }
        *placing = group->placings.rows[i];
        placing->player += first;
    }
}

/* A file holds one event, so the groups' players are numbered on from one group to the next. */
static void add_groups_trf(struct buf *out, const struct stage *stage)
{
    struct placings placings = {memory_new(stage->players.count, sizeof *placings.rows), 0};
    struct event all;

    event_init(&all, EVENT_ROUND_ROBIN, stage_rounds(stage));
    text_copy(all.name, sizeof all.name, stage->section.title);
    for (int i = 0; i < stage->group_count; i++)
        merge_group(&all, &placings, &stage->groups[i]);
    trf_write(&all, &placings, out);
    event_free(&all);
    free(placings.rows);
}

void cross_export(struct buf *out, struct stage *stage, enum cross_format format)
{
    if (format == CROSS_CSV) {
        add_csv(out, stage);
    } else if (format == CROSS_HTML) {
        add_html(out, stage);
    } else if (!stage_is_swiss(stage)) {
        add_groups_trf(out, stage);
    } else {
        if (!stage->tourney.finished && stage->tourney.round < stage_rounds(stage))
            stage_enter_coming_round(stage);
        trf_write(&stage->groups[0].event, &stage->groups[0].placings, out);
    }
}
