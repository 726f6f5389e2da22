/* `zchess game message` and `note`. */
#include "game_report.h"
#include "input.h"
#include "run.h"
#include "zchess/club/talk.h"

static enum status say(struct call *call, enum remark_kind kind)
{
    struct match *match = &call->match;
    const struct player *author = &call->actor;
    struct buf text = {0};
    enum status status = input_text(call->words[1], &text, &call->fault);

    if (status == STATUS_OK && kind == REMARK_MESSAGE)
        status =
            game_report(call, club_send_message(call->club, match, author->id, buf_text(&text)),
                        "%s sent a message.", author->name);
    else if (status == STATUS_OK)
        status = game_report(
            call, club_add_note(call->club, match, author->id, match->game.ply, buf_text(&text)),
            "%s added a note.", author->name);
    buf_free(&text);
    return status;
}

enum status run_game_message(struct call *call)
{
    return say(call, REMARK_MESSAGE);
}

enum status run_game_note(struct call *call)
{
    return say(call, REMARK_NOTE);
}
