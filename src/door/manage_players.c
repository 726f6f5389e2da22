/* The director's lists of people: players, forbidden pairs and directors. */
#include "office.h"

#include "zchess/base/memory.h"

static size_t load_players(void *context)
{
    struct office *office = context;

    office_load(office);
    return office->stage.players.count;
}

static struct style player_row(void *context, size_t index, struct buf *out)
{
    const struct office *office = context;
    const struct stage *stage = &office->stage;
    const struct competitor *player = &stage->players.rows[index];
    const struct meeting *bye =
        meetings_find(&stage->meetings, player->player, stage->tourney.round + 1);

    office_add_player(office, index, player, out);
    if (stage->group_count > 1)
        buf_printf(out, ", group %d", player->group);
    if (!competitor_can_play(player))
        buf_add_text(out, competitor_has_left(player) ? ", withdrawn" : ", banned");
    if (bye)
        buf_printf(out, ", %s in round %d", outing_words(bye->bye), bye->round);
    return competitor_can_play(player) ? STYLE_PLAIN : STYLE_QUIET;
}

static void give_bye(struct office *office, int64_t player, const struct backdrop *backdrop)
{
    static const struct menu_item items[] = {{'H', "Half a point"},
                                             {'F', "A full point"},
                                             {'Z', "No points"},
                                             {'N', "No bye after all"}};
    static const enum outing_kind byes[] = {OUTING_HALF_BYE, OUTING_FULL_BYE, OUTING_ABSENT,
                                            OUTING_NONE};
    int round = office->stage.tourney.round + 1;
    int chosen = menu_choose(office->ui, backdrop, items, COUNT_OF(items), NULL);
    char label[48];

    if (chosen != MENU_NOTHING &&
        office_ask_number(office, backdrop,
                          text_format(label, sizeof label, "Round (Enter for %d):", round), 1,
                          TOURNEY_MOST_ROUNDS, &round))
        office_report(office, tourney_set_bye(&office->agent, player, round, byes[chosen]));
}

static void replace(struct office *office, const struct competitor *player)
{
    char text[2 * NAME_BYTES + 128];
    struct player newcomer;

    if (!player_ask(office->visit, "The replacement", &newcomer))
        return;
    text_format(text, sizeof text,
                "%s takes the place of %s, whose unfinished games start afresh. In a group, the "
                "finished ones do too.",
                newcomer.name, player->name);
    if (ask_yes(office->ui, &(struct backdrop){"Replace a player", text, NULL, NULL},
                "Replace them?") == ANSWER_YES)
        office_report(office, tourney_replace(&office->agent, player->player, newcomer.id));
}

static void withdraw(struct office *office, int64_t player, const struct backdrop *backdrop)
{
    if (!stage_has_begun(&office->stage) ||
        ask_yes(office->ui, backdrop, "Withdraw them, ending their games?") == ANSWER_YES)
        office_report(office, tourney_withdraw(&office->agent, player));
}

static void manage_player(struct office *office, struct competitor player)
{
    const struct backdrop backdrop = {.title = "Player", .text = player.name};
    const struct menu_item items[] = {
        player.withdrawn ? (struct menu_item){'E', "Enter again"}
                         : (struct menu_item){'W', "Withdraw"},
        {'R', "Replace by another player"},
        {'B', "Bye"},
    };
    int chosen = menu_choose(office->ui, &backdrop, items,
                             (int)COUNT_OF(items) - !stage_is_swiss(&office->stage), NULL);
    int key = chosen == MENU_NOTHING ? 0 : items[chosen].key;

    if (key == 'E')
        office_report(office, tourney_enter(&office->agent, player.player));
    else if (key == 'W')
        withdraw(office, player.player, &backdrop);
    else if (key == 'R')
        replace(office, &player);
    else if (key == 'B')
        give_bye(office, player.player, &backdrop);
}

void manage_players_screen(struct office *office)
{
    struct list list = {.title = "Players",
                        .empty = "Nobody has entered yet.",
                        .choose = "change",
                        .label = "Number:",
                        .extra = {{"A", "add a player"}},
                        .context = office,
                        .load = load_players,
                        .row = player_row};
    enum list_outcome outcome;
    struct player player;

    while ((outcome = list_run(office->ui, &list)) != LIST_BACK) {
        if (outcome == LIST_CHOSEN)
            manage_player(office, office->stage.players.rows[list.selected]);
        else if (player_ask(office->visit, "Add a player", &player))
            office_report(office, tourney_enter(&office->agent, player.id));
    }
}

struct marking {
    struct office *office;
    bool pairs;
};

/* NULL beyond the last of its kind. */
static const struct mark *mark_at(const struct marking *marking, size_t index)
{
    const struct marks *marks = &marking->office->stage.marks;

    for (size_t i = 0; i < marks->count; i++) {
        if ((marks->rows[i].other != 0) == marking->pairs && index-- == 0)
            return &marks->rows[i];
    }
    return NULL;
}

static size_t load_marks(void *context)
{
    const struct marking *marking = context;
    size_t count = 0;

    office_load(marking->office);
    while (mark_at(marking, count))
        count++;
    return count;
}

static struct style mark_row(void *context, size_t index, struct buf *out)
{
    const struct marking *marking = context;
    const struct mark *mark = mark_at(marking, index);

    buf_printf(out, ui_reads(marking->office->ui) ? "%zu: %s%s%s" : "%4zu  %s%s%s", index + 1,
               mark->name, mark->other ? " and " : "", mark->other_name);
    return STYLE_PLAIN;
}

static void add_mark(struct office *office, bool pair)
{
    const struct competitors *players = &office->stage.players;
    struct player director;
    int64_t one;
    int64_t other;

    if (!pair && player_ask(office->visit, "Name a director", &director))
        office_report(office, tourney_appoint(&office->agent, director.id, true));
    if (pair && office_pick(office, "Keep this player", players, NULL, &one) &&
        office_pick(office, "From meeting this one", players, NULL, &other))
        office_report(office, tourney_forbid(&office->agent, one, other, true));
}

void manage_marks_screen(struct office *office, bool pairs)
{
    struct marking marking = {office, pairs};
    struct list list = {.title = pairs ? "Forbidden pairs" : "Directors",
                        .empty = pairs ? "Anyone may meet anyone." : "The sysop alone directs.",
                        .choose = "remove",
                        .label = "Number:",
                        .extra = {{"A", "add"}},
                        .context = &marking,
                        .load = load_marks,
                        .row = mark_row};
    enum list_outcome outcome;

    while ((outcome = list_run(office->ui, &list)) != LIST_BACK) {
        const struct mark *mark = mark_at(&marking, list.selected);

        if (outcome == LIST_KEY)
            add_mark(office, pairs);
        else if (pairs)
            office_report(office, tourney_forbid(&office->agent, mark->player, mark->other, false));
        else
            office_report(office, tourney_appoint(&office->agent, mark->player, false));
    }
}
