/* ?: help for the door. */
#include "look_screens.h"
#include "pager.h"
#include "screens.h"
#include "zchess/base/embedded.h"

void help_screen(struct visit *visit)
{
    struct showing own = {"Help", .last_prompt = "Press ? for the door's own help, or any key."};
    struct pager pager = {.title = "Help"};
    struct buf keys = {0};

    if (own_screen_show(visit, OWN_HELP, &own) && !key_is(own.key, '?'))
        return;
    buf_add_text(&keys, "# The main menu\n");
    main_menu_add_help(&keys);
    pager_add_document(&pager, keys.data);
    pager_add_gap(&pager);
    pager_add_document(&pager, embedded_find("setup/screens/help.txt")->text);
    pager_add_gap(&pager);
    pager_add_document(&pager, embedded_find("setup/screens/board-help.txt")->text);
    pager_run(visit->ui, &pager);
    pager_free(&pager);
    buf_free(&keys);
}
