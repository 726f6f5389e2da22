/* A tournament's games and byes, round by round, and a director's rulings on them. */
#include "office.h"

#include "game_words.h"
#include "zchess/base/memory.h"
#include "zchess/club/play.h"

struct rounds {
    struct office *office;
    struct list list;
};

static size_t load(void *context)
{
    struct rounds *rounds = context;
    const struct stage *stage = &rounds->office->stage;

    office_load(rounds->office);
    rounds->list.extra[0] = (struct hint){stage->tourney.stage > 1 ? "S" : NULL, "stage"};
    return stage->meetings.count;
}

static void intro(void *context)
{
    const struct rounds *rounds = context;

    office_draw_state(rounds->office);
    page_gap(rounds->office->ui);
}

static int name_width(const struct rounds *rounds)
{
    return (page_width(rounds->office->ui) - 34) / 2;
}

static void header(void *context, struct buf *out)
{
    buf_add_text(out, "    #  Round  ");
    screen_add_fitted(out, "White", name_width(context) + 1);
    screen_add_fitted(out, "Black", name_width(context) + 1);
    buf_add_text(out, "Result       Game");
}

static struct style row(void *context, size_t index, struct buf *out)
{
    const struct rounds *rounds = context;
    const struct stage *stage = &rounds->office->stage;
    const struct meeting *meeting = &stage->meetings.rows[index];

    if (ui_reads(rounds->office->ui)) {
        buf_printf(out, "%zu: ", index + 1);
        cross_add_record(out, stage, meeting);
    } else {
        buf_printf(out, "%5zu  %5d  ", index + 1, meeting->round);
        for (enum side side = WHITE; side <= BLACK; side++) {
            const char *name = stage_name_of(stage, meeting->player[side]);

            screen_add_fitted(out, name ? name : outing_words(meeting->bye), name_width(rounds));
            buf_add_char(out, ' ');
        }
        if (meeting->game)
            buf_printf(out, "%-10s %6lld", stage_result_words(stage, meeting),
                       (long long)meeting->game);
    }
    return meeting->unfinished ? STYLE_STRONG : STYLE_PLAIN;
}

void manage_extend(struct office *office, int64_t game)
{
    const struct backdrop backdrop = {
        .title = "More time",
        .text = game ? "The days are added to the deadline of the present move."
                     : "The days are added to the present move of every unfinished game."};
    int days = 0;

    if (office_ask_number(office, &backdrop, "Days:", 1, EXTEND_MOST_DAYS, &days))
        office_report(office, tourney_extend(&office->agent, game, days));
}

static void rule_on(struct office *office, const struct game *game)
{
    /* First the verdicts, in their order. */
    static const struct menu_item items[] = {
        {'1', "White wins, 1-0"}, {'0', "Black wins, 0-1"},     {'=', "Draw, 1/2-1/2"},
        {'W', "White forfeits"},  {'B', "Black forfeits"},      {'F', "Both forfeit"},
        {'V', "View the game"},   {'E', "Extend the deadline"},
    };
    bool ended = game_has_ended(game);
    struct buf text = {0};
    struct backdrop backdrop = {.title = ended ? "Correct a result" : "Rule on a game"};
    char question[128];
    int chosen;

    buf_printf(&text, "Game %lld: %s has White and %s has Black. ", (long long)game->id,
               game->seat[WHITE].name, game->seat[BLACK].name);
    if (ended)
        club_add_ending(&text, game);
    else
        buf_printf(&text, "%s is to play move %d.",
                   game->seat[game_side_of(game, game->awaited)].name, game_move_number(game));
    backdrop.text = buf_text(&text);
    chosen = menu_choose(office->ui, &backdrop, items, (int)COUNT_OF(items) - ended, NULL);
    if (chosen > VERDICT_BOTH_FORFEIT && items[chosen].key == 'V')
        board_open_game(office->visit, game->id, BOARD_TO_VIEW);
    else if (chosen > VERDICT_BOTH_FORFEIT)
        manage_extend(office, game->id);
    else if (chosen != MENU_NOTHING && ask_yes(office->ui, &backdrop,
                                               text_format(question, sizeof question, "%s?",
                                                           items[chosen].label)) == ANSWER_YES)
        office_report(office, tourney_rule(&office->agent, game, (enum verdict)chosen));
    buf_free(&text);
}

static void open_meeting(struct office *office, int64_t game)
{
    struct match match = {0};

    if (!game)
        ui_refuse(office->ui, "A bye has no game.");
    else if (!office->directing)
        board_open_game(office->visit, game, BOARD_TO_PLAY);
    else if (visit_ok(office->visit, club_load_match(office->visit->club, game, &match)))
        rule_on(office, &match.game);
    match_free(&match);
}

/* The first game that is unfinished, or else the first of the latest round. */
static size_t first_of_interest(const struct stage *stage)
{
    size_t first = 0;

    for (size_t i = 0; i < stage->meetings.count; i++) {
        const struct meeting *meeting = &stage->meetings.rows[i];

        if (meeting->unfinished)
            return i;
        if (meeting->game && meeting->round > stage->meetings.rows[first].round)
            first = i;
    }
    return first;
}

void rounds_screen(struct office *office)
{
    struct rounds rounds = {
        .office = office,
        .list = {.title = "Games and results",
                 .empty = "Nobody is paired yet.",
                 .choose = office->directing ? "rule on it" : "open",
                 .label = "Number:",
                 .context = &rounds,
                 .load = load,
                 .intro = intro,
                 .header = header,
                 .row = row,
                 .selected = first_of_interest(&office->stage)},
    };
    enum list_outcome outcome;

    while ((outcome = list_run(office->ui, &rounds.list)) != LIST_BACK) {
        if (outcome == LIST_CHOSEN)
            open_meeting(office, office->stage.meetings.rows[rounds.list.selected].game);
        else
            office_turn_stage(office);
    }
}
