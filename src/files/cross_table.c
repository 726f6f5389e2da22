#include "zchess/files/cross.h"

#include "zchess/base/memory.h"

#include <stdlib.h>

static const char marks[OUTING_KINDS] = {
    [OUTING_NONE] = 'Z',        [OUTING_PENDING] = '.',      [OUTING_WIN] = '1',
    [OUTING_DRAW] = '=',        [OUTING_LOSS] = '0',         [OUTING_FORFEIT_WIN] = '+',
    [OUTING_PAIRING_BYE] = 'U', [OUTING_FORFEIT_LOSS] = '-', [OUTING_FULL_BYE] = 'F',
    [OUTING_HALF_BYE] = 'H',    [OUTING_ABSENT] = 'Z',
};

const char *cross_legend(const struct stage *stage)
{
    if (stage_is_swiss(stage))
        return "5w1: won with White against row 5; = draw, 0 loss, + - forfeit, . to play. "
               "Byes: U odd one out, H half point, F full point, Z absent.";
    return "1 win, = draw, 0 loss, + - forfeit, . to play, x does not count.";
}

static const struct placing *placing_of(const struct group *group, int player)
{
    return standings_of(&group->placings, player);
}

static char mark_of(const struct group *group, int player, struct outing outing)
{
    const struct entrant *players = group->event.players;

    if (outing.opponent == NOBODY || group->event.system == EVENT_SWISS)
        return marks[outing.kind];
    if (!placing_of(group, player)->place || !placing_of(group, outing.opponent)->place)
        return 'x';
    if (outing.kind == OUTING_PENDING && players[player].withdrawn)
        return marks[OUTING_FORFEIT_LOSS];
    if (outing.kind == OUTING_PENDING && players[outing.opponent].withdrawn)
        return marks[OUTING_FORFEIT_WIN];
    return marks[outing.kind];
}

void cross_add_round(struct buf *out, const struct group *group, int player, int round)
{
    struct outing outing = event_outing(&group->event, player, round);

    if (outing.opponent != NOBODY)
        buf_printf(out, "%td%c", placing_of(group, outing.opponent) - group->placings.rows + 1,
                   outing.colour == WHITE ? 'w' : 'b');
    if (outing.kind != OUTING_NONE)
        buf_add_char(out, mark_of(group, player, outing));
}

static void add_results_against(struct buf *out, const struct group *group, int player,
                                int opponent)
{
    if (player == opponent)
        buf_add_char(out, '#');
    for (int round = 1; round <= group->event.rounds; round++) {
        struct outing outing = event_outing(&group->event, player, round);

        if (outing.opponent == opponent)
            buf_add_char(out, mark_of(group, player, outing));
    }
}

/* `which` is the round, the opponent's row from 1, or the tie-break. */
static void add_value(struct buf *out, const struct group *group, int row, enum cross_kind kind,
                      int which)
{
    const struct placing *placing = &group->placings.rows[row - 1];
    const struct competitor *player = &group->players[placing->player];

    if (kind == CROSS_ROW)
        buf_printf(out, "%d", row);
    else if (kind == CROSS_NAME)
        buf_printf(out, "%s%s", player->name, competitor_has_left(player) ? " (left)" : "");
    else if (kind == CROSS_RATING)
        buf_printf(out, "%d", player->rating);
    else if (kind == CROSS_RESULT && group->event.system == EVENT_SWISS)
        cross_add_round(out, group, placing->player, which);
    else if (kind == CROSS_RESULT)
        add_results_against(out, group, placing->player, group->placings.rows[which - 1].player);
    else if (!placing->place ||
             (kind == CROSS_FIGURE && which == TIEBREAK_DIRECT_ENCOUNTER && !placing->tie))
        buf_add_char(out, '-');
    else if (kind == CROSS_PLACE)
        buf_printf(out, "%s%d", placing->shared ? "=" : "", placing->place);
    else
        buf_add_text(out,
                     SCORE_TEXT(kind == CROSS_POINTS ? placing->points : placing->figure[which]));
}

static void add_column(struct cross *cross, const struct group *group, enum cross_kind kind,
                       int which, const char *heading)
{
    struct cross_column column = {kind, 0, memory_new((size_t)cross->rows, sizeof(char *))};

    for (int row = 0; row < cross->rows; row++) {
        struct buf cell = {0};

        if (row == 0)
            buf_add_text(&cell, heading);
        else
            add_value(&cell, group, row, kind, which);
        column.cells[row] = buf_take(&cell);
        if (text_width(column.cells[row]) > column.width)
            column.width = text_width(column.cells[row]);
    }
    if (kind == CROSS_RESULT && column.width < 2)
        column.width = 2;
    cross->columns = memory_grow(cross->columns, cross->count, sizeof *cross->columns);
    cross->columns[cross->count++] = column;
}

void cross_make(const struct stage *stage, const struct group *group, struct cross *out)
{
    bool swiss = stage_is_swiss(stage);
    int results = swiss ? stage->tourney.round : group->event.player_count;
    char heading[16];

    *out = (struct cross){.rows = group->placings.count + 1};
    add_column(out, group, CROSS_ROW, 0, "#");
    add_column(out, group, CROSS_NAME, 0, "Player");
    add_column(out, group, CROSS_RATING, 0, "Rating");
    for (int i = 1; i <= results; i++)
        add_column(out, group, CROSS_RESULT, i,
                   text_format(heading, sizeof heading, "%s%d", swiss ? "R" : "", i));
    add_column(out, group, CROSS_POINTS, 0, "Pts");
    for (int i = 0; i < stage->order.count; i++)
        add_column(out, group, CROSS_FIGURE, (int)stage->order.list[i],
                   tiebreak_heading(stage->order.list[i]));
    add_column(out, group, CROSS_PLACE, 0, "Place");
}

void cross_free(struct cross *cross)
{
    for (size_t i = 0; i < cross->count; i++) {
        for (int row = 0; row < cross->rows; row++)
            free(cross->columns[i].cells[row]);
        free(cross->columns[i].cells);
    }
    free(cross->columns);
    *cross = (struct cross){0};
}

void cross_add_cell(struct buf *out, const struct cross_column *column, int row)
{
    const char *cell = column->cells[row];
    int blanks = column->width - text_width(cell);

    if (column->kind == CROSS_NAME)
        buf_printf(out, "%*s%s%*s", CROSS_GAP, "", cell, blanks, "");
    else
        buf_printf(out, "%*s%s", blanks + CROSS_GAP, "", cell);
}
