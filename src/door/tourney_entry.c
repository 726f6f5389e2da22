/* A player in a tournament: entering, withdrawing, asking for a bye, and coming to the board. */
#include "office.h"
#include "tourney_screens.h"
#include "zchess/club/clocks.h"

#include <stdlib.h>

static const struct competitor *own_entry(const struct office *office)
{
    const struct competitor *own =
        competitors_find(&office->stage.players, office->visit->player.id);

    return own && !own->withdrawn ? own : NULL;
}

static const struct meeting *own_coming_bye(const struct office *office)
{
    return meetings_find(&office->stage.meetings, office->visit->player.id,
                         office->stage.tourney.round + 1);
}

static void draw(void *context)
{
    struct office *office = context;
    const struct stage *stage = &office->stage;
    const struct meeting *bye;

    if (office->changes != office->ui->changes)
        office_load(office);
    page_begin(office->ui, "Tournament");
    office_draw_state(office);
    if (!own_entry(office))
        page_text(office->ui, STYLE_PLAIN, "You are not %s.",
                  stage_has_begun(stage) ? "playing in it" : "entered");
    else if (!stage_has_begun(stage))
        page_text(office->ui, STYLE_PLAIN,
                  "You are entered. A telegram will tell you when your games start.");
    else if (!stage->tourney.finished)
        page_text(office->ui, STYLE_PLAIN,
                  "You are playing. P and G at the main menu have your games.");
    bye = own_coming_bye(office);
    if (bye)
        page_text(office->ui, STYLE_PLAIN, "Round %d: %s.", bye->round, outing_words(bye->bye));
}

static int list_choices(const struct office *office, struct menu_item *items)
{
    const struct stage *stage = &office->stage;
    const struct tourney *tourney = &stage->tourney;
    bool playing = own_entry(office) && !tourney->finished;
    int count = 0;

    items[count++] = stage_has_begun(stage) ? (struct menu_item){'K', "Cross table"}
                                            : (struct menu_item){'K', "See who has entered"};
    if (!own_entry(office) && !stage_has_begun(stage))
        items[count++] = (struct menu_item){'J', "Enter"};
    if (playing && own_coming_bye(office))
        items[count++] = (struct menu_item){'P', "Play in the next round after all"};
    else if (playing && stage_is_swiss(stage) &&
             (!stage_has_begun(stage) || tourney->round < tourney->rules.rounds)) {
        items[count++] = (struct menu_item){'H', "Take a half-point bye in the next round"};
        items[count++] = (struct menu_item){'Z', "Miss the next round, for no points"};
    }
    if (playing)
        items[count++] = (struct menu_item){'W', "Withdraw"};
    return count;
}

static void withdraw(struct office *office)
{
    const struct backdrop backdrop = {
        .title = "Withdraw",
        .text = stage_has_begun(&office->stage)
                    ? "Your unfinished games in this tournament end at once, and may count as "
                      "losses. You cannot undo this."
                    : "You can enter again until the tournament starts."};

    if (ask_yes(office->ui, &backdrop, "Withdraw from the tournament?") == ANSWER_YES)
        office_report(office, tourney_withdraw(&office->agent, office->visit->player.id));
}

static void take_choice(struct office *office, char key)
{
    int64_t self = office->visit->player.id;

    if (key == 'K')
        cross_screen(office);
    else if (key == 'J')
        office_report(office, tourney_enter(&office->agent, self));
    else if (key == 'W')
        withdraw(office);
    else
        office_report(office, tourney_set_bye(&office->agent, self, 0,
                                              key == 'H'   ? OUTING_HALF_BYE
                                              : key == 'Z' ? OUTING_ABSENT
                                                           : OUTING_NONE));
}

void tourney_entry_screen(struct visit *visit)
{
    struct office office;
    bool open = office_open(&office, visit);

    if (open && !stage_has_begun(&office.stage) && !own_entry(&office))
        take_choice(&office, 'J');
    while (open) {
        struct menu_item items[5];
        int chosen = menu_choose(visit->ui, &(struct backdrop){.draw = draw, .context = &office},
                                 items, list_choices(&office, items), NULL);

        open = chosen != MENU_NOTHING;
        if (open)
            take_choice(&office, items[chosen].key);
    }
    office_close(&office);
}

int64_t tourney_unmet_game(struct visit *visit)
{
    struct games games;
    int64_t id = 0;

    visit_ok(visit, club_unfinished(visit->club, visit->player.id, &games));
    for (size_t i = 0; !id && i < games.count; i++) {
        if (clocks_state(&games.rows[i], club_instant(visit->club)) == CLOCKS_NOT_MET)
            id = games.rows[i].id;
    }
    free(games.rows);
    return id;
}
