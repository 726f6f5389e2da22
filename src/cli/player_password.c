/* `zchess player password`. */
#include "output.h"
#include "run.h"
#include "secret.h"

#include <string.h>

enum status run_player_password(struct call *call)
{
    char password[SECRET_BYTES];
    struct player player;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK)
        status = secret_read_new(password, &call->fault);
    if (status == STATUS_OK)
        status = call_check(call, club_set_password(call->club, player.id, password));
    if (status == STATUS_OK)
        output_result(call->option[OPTION_JSON], json_pack("{s:s}", "name", player.name),
                      "%s has a new password.", player.name);
    explicit_bzero(password, sizeof password);
    return status;
}
