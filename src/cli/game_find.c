/* `zchess game find`. */
#include "archive.h"
#include "game_list.h"
#include "input.h"
#include "zchess/club/archive.h"

#include <stdlib.h>

enum status run_game_find(struct call *call)
{
    const char *const *option = call->option;
    struct search search = {.player = option[OPTION_PLAYER],
                            .opening = option[OPTION_OPENING],
                            .moves = option[OPTION_MOVES]};
    struct position position;
    struct section section;
    struct ids found = {0};
    enum status status =
        input_position(option[OPTION_FEN], option[OPTION_CHESS960], &position, &call->fault);

    search.position = option[OPTION_FEN] ? &position : NULL;
    if (status == STATUS_OK && option[OPTION_SECTION]) {
        status = call_section(call, &section);
        search.section = section.name;
    }
    if (status == STATUS_OK)
        status = call_check(call, club_find_games(call->club, &search, &found));
    if (status == STATUS_OK)
        status = game_list_print(call, &found);
    free(found.id);
    return status;
}
