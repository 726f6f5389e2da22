/* &: the player's options. */
#include "account.h"
#include "look_screens.h"
#include "menu_item.h"
#include "screens.h"
#include "zchess/base/memory.h"

#include <string.h>

static const struct {
    enum display display;
    struct menu_item item;
} displays[] = {
    {DISPLAY_DETECT, {'D', "Detect"}},
    {DISPLAY_AS_BBS, {'B', "As on the BBS, asking the terminal nothing"}},
    {DISPLAY_CP437, {'A', "ANSI colour, CP437"}},
    {DISPLAY_UTF8, {'U', "ANSI colour, UTF-8"}},
    {DISPLAY_RIP_154, {'R', "RIP 1.54 graphics"}},
    {DISPLAY_RIP_200, {'2', "RIP 2.00 graphics"}},
    {DISPLAY_ASCII, {'P', "Plain ASCII"}},
    {DISPLAY_READER, {'S', "Screen reader"}},
};

static int display_row(enum display display)
{
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        if (displays[i].display == display)
            return (int)i;
    }
    return 0;
}

static void choose_display(struct visit *visit, struct options *options)
{
    const struct backdrop backdrop = {
        .title = "Display",
        .text = "Most BBS terminals want CP437, and so does a BBS that translates for "
                "you. If the board looks wrong, come back here with & and D. RIP has finer pieces "
                "once you have its icons, from D at the main menu."};
    struct menu_item items[COUNT_OF(displays)];
    int chosen;

    for (size_t i = 0; i < COUNT_OF(displays); i++)
        items[i] = displays[i].item;
    chosen = menu_choose(visit->ui, &backdrop, items, COUNT_OF(items), NULL);
    if (chosen != MENU_NOTHING)
        options->display = displays[chosen].display;
}

static void change(struct visit *visit, char key)
{
    struct options options = visit->player.options;

    if (key == 'D')
        choose_display(visit, &options);
    options.compact_board ^= key == 'B';
    options.mouse ^= key == 'M';
    options.skip_opening ^= key == 'O';
    if (visit->ui->leaving ||
        !visit_ok(visit, club_set_options(visit->club, visit->player.id, &options)))
        return;
    visit->display_chosen |= options.display != visit->player.options.display;
    visit->player.options = options;
    visit_apply_options(visit);
}

void options_screen(struct visit *visit)
{
    int selected = MENU_NOTHING;
    int chosen = 0;

    while (chosen != MENU_NOTHING) {
        const struct options *options = &visit->player.options;
        const struct menu_item general[] = {
            menu_item('D', "Display: %s", displays[display_row(options->display)].item.label),
            menu_item('B', "Board: %s", options->compact_board ? "compact" : "large"),
            menu_item('M', "Mouse: %s", options->mouse ? "on" : "off"),
            menu_item('O', "Opening screen: %s", options->skip_opening ? "skipped" : "shown"),
            menu_item('L', "Look: colours and pieces"),
            menu_item('N', "Notices by mail or push"),
        };
        struct menu_item items[COUNT_OF(general) + ACCOUNT_MOST_ITEMS];
        int count = (int)COUNT_OF(general) + account_items(visit, items + COUNT_OF(general));

        memcpy(items, general, sizeof general);
        chosen = menu_choose(
            visit->ui, &(struct backdrop){.title = "Options", .text = "A change is saved at once."},
            items, count, &selected);
        if (chosen != MENU_NOTHING && items[chosen].key == 'L')
            look_screen(visit);
        else if (chosen != MENU_NOTHING && items[chosen].key == 'N')
            notices_screen(visit);
        else if (chosen != MENU_NOTHING && !account_run(visit, items[chosen].key))
            change(visit, items[chosen].key);
    }
}
