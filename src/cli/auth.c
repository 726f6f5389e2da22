/* `zchess auth` and `zchess player keys`. */
#include "input.h"
#include "output.h"
#include "player_commands.h"
#include "secret.h"
#include "zchess/club/served.h"
#include "zchess/club/ssh_keys.h"

#include <string.h>

static enum status check_key(struct call *call, const struct player *player)
{
    struct buf line = {0};
    enum status status = input_text("-", &line, &call->fault);

    if (status == STATUS_OK)
        status = call_check(call, club_check_ssh_key(call->club, player->id, buf_text(&line)));
    buf_free(&line);
    return status;
}

static enum status check_password(struct call *call, const struct player *player)
{
    char password[SECRET_BYTES];
    enum status status = secret_read(password, &call->fault);

    if (status == STATUS_OK)
        status = call_check(call, club_check_password(call->club, player->id, password));
    explicit_bzero(password, sizeof password);
    return status;
}

enum status run_auth(struct call *call)
{
    char proof[PROOF_BYTES];
    struct player player;
    enum status status = call_check(call, club_find_account(call->club, call->words[0], &player));

    club_set_address(call->club, call->count > 1 ? call->words[1] : "");
    if (status == STATUS_OK)
        status =
            call->option[OPTION_KEY] ? check_key(call, &player) : check_password(call, &player);
    if (status == STATUS_OK)
        output_line("%s", player_proof(&player, proof));
    return status;
}

static enum status change_keys(struct call *call, const struct player *player)
{
    const char *word = call->count > 1 ? call->words[1] : NULL;
    struct buf line = {0};
    enum status status;

    if (call->option[OPTION_REMOVE])
        return call_check(call, club_remove_ssh_keys(call->club, player->id, word));
    if (!word)
        return STATUS_OK;
    status = input_text(word, &line, &call->fault);
    if (status == STATUS_OK)
        status = call_check(call, club_add_ssh_key(call->club, player->id, buf_text(&line)));
    buf_free(&line);
    return status;
}

static void print_keys(const struct player *player, const struct ssh_keys *keys, bool json)
{
    for (size_t i = 0; i < keys->count; i++) {
        const struct ssh_key *key = &keys->row[i];

        if (json)
            output_json_item(i, json_pack("{s:s, s:s, s:s}", "fingerprint", key->fingerprint,
                                          "type", key->type, "comment", key->comment));
        else
            output_line("%s %s%s%s", key->fingerprint, key->type, *key->comment ? " " : "",
                        key->comment);
    }
    if (json)
        output_json_end(keys->count);
    else if (keys->count == 0)
        output_line("%s has no SSH keys.", player->name);
}

enum status run_player_keys(struct call *call)
{
    struct ssh_keys keys;
    struct player player;
    enum status status = call_find_player(call, call->words[0], &player);

    if (status == STATUS_OK)
        status = change_keys(call, &player);
    if (status == STATUS_OK)
        status = call_check(call, club_ssh_keys(call->club, player.id, &keys));
    if (status == STATUS_OK)
        print_keys(&player, &keys, call->option[OPTION_JSON]);
    return status;
}
