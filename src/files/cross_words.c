#include "zchess/files/cross.h"

void cross_add_champions(struct buf *out, const struct stage *stage)
{
    size_t count = 0;

    for (size_t i = 0; i < stage->players.count; i++)
        count += stage_placing_of(stage, &stage->players.rows[i])->place == 1;
    for (size_t i = 0, named = 0; named < count; i++) {
        if (stage_placing_of(stage, &stage->players.rows[i])->place != 1)
            continue;
        named++;
        buf_printf(out, "%s%s",
                   named == 1      ? ""
                   : named < count ? ", "
                                   : " and ",
                   stage->players.rows[i].name);
    }
    buf_add_text(out, count == 0   ? "There is no champion."
                      : count == 1 ? " is the champion."
                                   : " share the title.");
}

static void add_entries(struct buf *out, const struct stage *stage)
{
    const struct tourney_rules *rules = &stage->tourney.rules;

    buf_printf(out, "Entries are open for %s: %zu so far.",
               stage_is_swiss(stage) ? "a Swiss"
               : rules->cycles == 1  ? "single round-robin groups"
                                     : "double round-robin groups",
               stage->players.count);
}

void cross_add_state(struct buf *out, const struct stage *stage)
{
    size_t unfinished = stage_unfinished(stage);
    int round = stage->tourney.round;

    if (!stage_has_begun(stage)) {
        add_entries(out, stage);
    } else if (stage->number < stage->tourney.stage) {
        buf_printf(out, "Stage %d is over.", stage->number);
    } else if (stage->tourney.finished) {
        buf_add_text(out, "The tournament is over. ");
        cross_add_champions(out, stage);
    } else {
        if (stage_is_swiss(stage))
            buf_printf(out, "Round %d of %d", round, stage_rounds(stage));
        else if (round < stage_rounds(stage))
            buf_printf(out, "Stage %d, round %d of %d", stage->number, round, stage_rounds(stage));
        else
            buf_printf(out, "Stage %d", stage->number);
        if (unfinished)
            buf_printf(out, ": %zu game%s unfinished.", unfinished,
                       unfinished == 1 ? " is" : "s are");
        else
            buf_add_text(out, ": all games have ended.");
    }
}

void cross_add_group_title(struct buf *out, const struct stage *stage, const struct group *group)
{
    if (stage_is_swiss(stage))
        buf_add_text(out, "Swiss");
    else
        buf_printf(out, "Stage %d, group %td", stage->number, group - stage->groups + 1);
}

void cross_add_meeting(struct buf *out, const struct competitors *players,
                       const struct meeting *meeting)
{
    const char *white = competitors_find(players, meeting->player[WHITE])->name;

    if (meeting->player[BLACK])
        buf_printf(out, "%s - %s", white, competitors_find(players, meeting->player[BLACK])->name);
    else
        buf_printf(out, "%s: %s", white, outing_words(meeting->bye));
}

static void add_round(struct buf *out, const struct group *group, int round, enum outing_kind kind,
                      int opponent)
{
    buf_printf(out, "Round %d, %s", round, outing_words(kind));
    if (opponent != NOBODY)
        buf_printf(out, " against %s", group->players[opponent].name);
}

static void add_term(struct buf *out, const struct group *group, enum tiebreak tiebreak,
                     const struct tiebreak_term *term)
{
    add_round(out, group, term->round, term->kind, term->opponent);
    buf_add_text(out, ": ");
    if (tiebreak == TIEBREAK_SONNEBORN_BERGER)
        buf_printf(out, "%s x %s = ", SCORE_TEXT(term->earned), SCORE_TEXT(term->worth));
    buf_add_text(out, SCORE_TEXT(term->value));
    if (term->basis != BASIS_RESULT)
        buf_printf(out, " (%s)", term_basis_words(term->basis));
    buf_add_text(out, term->cut ? ", left out\n" : "\n");
}

static void add_figure(struct buf *out, const struct group *group, const struct placing *placing,
                       enum tiebreak tiebreak)
{
    struct tiebreak_term terms[EVENT_MAX_ROUNDS];
    int count = standings_terms(&group->event, &group->placings, placing->player, tiebreak, terms);

    if (tiebreak == TIEBREAK_DIRECT_ENCOUNTER && !placing->tie) {
        buf_printf(out, "\n# %s: not needed\n", tiebreak_title(tiebreak));
        return;
    }
    buf_printf(out, "\n# %s: %s\n", tiebreak_title(tiebreak),
               SCORE_TEXT(placing->figure[tiebreak]));
    for (int i = 0; i < count; i++) {
        if (terms[i].value || terms[i].basis != BASIS_RESULT ||
            tiebreak == TIEBREAK_DIRECT_ENCOUNTER)
            add_term(out, group, tiebreak, &terms[i]);
    }
}

void cross_add_record(struct buf *out, const struct stage *stage, const struct meeting *meeting)
{
    buf_printf(out, "Round %d, ", meeting->round);
    cross_add_meeting(out, &stage->players, meeting);
    if (meeting->game)
        buf_printf(out, ": %s (game %lld)", stage_result_words(stage, meeting),
                   (long long)meeting->game);
}

void cross_add_placing(struct buf *out, const struct stage *stage, const struct competitor *player)
{
    const struct placing *placing = stage_placing_of(stage, player);

    if (placing->place)
        buf_printf(out, "%s: %s point%s, %splace %d%s", player->name, SCORE_TEXT(placing->points),
                   placing->points == EVENT_POINT ? "" : "s", placing->shared ? "shares " : "",
                   placing->place, competitor_has_left(player) ? ", has left" : "");
    else
        buf_printf(out, "%s left with under half of the games played, so none counts",
                   player->name);
}

void cross_add_working(struct buf *out, const struct stage *stage, const struct competitor *player)
{
    const struct placing *placing = stage_placing_of(stage, player);

    buf_add_text(out, "# ");
    cross_add_placing(out, stage, player);
    buf_add_char(out, '\n');
    for (size_t i = 0; i < stage->meetings.count; i++) {
        if (!meeting_has_player(&stage->meetings.rows[i], player->player))
            continue;
        cross_add_record(out, stage, &stage->meetings.rows[i]);
        buf_add_char(out, '\n');
    }
    for (int i = 0; placing->place && i < stage->order.count; i++)
        add_figure(out, stage_group_of(stage, player), placing, stage->order.list[i]);
}
