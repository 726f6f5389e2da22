#include "account.h"

#include "menu_item.h"
#include "served.h"
#include "zchess/club/roster.h"
#include "zchess/club/ssh_keys.h"

/* Whoever finds a terminal left logged in must not get a way back. */
static bool confirm(struct visit *visit, const struct backdrop *backdrop)
{
    struct field password = {.limit = PASSWORD_MOST_CHARS, .secret = true};
    /* The sysop may have set the first password during this visit. */
    bool loaded = visit_ok(visit, club_get_player(visit->club, visit->player.id, &visit->player));
    /* A BBS, or local.sh, has vouched for the caller, who may be here because they forgot it. */
    bool confirmed =
        loaded && (visit->drop || visit->options->local || !visit->player.password_hash[0] ||
                   (ask_text(visit->ui, backdrop, "Present password:", &password) &&
                    visit_ok(visit, club_check_password(visit->club, visit->player.id,
                                                        field_text(&password)))));

    field_free(&password);
    return confirmed;
}

static void change_password(struct visit *visit)
{
    const struct backdrop backdrop = {
        .title = "Password", .text = "A password lets you log in as this player without the BBS."};
    struct field password = {.limit = PASSWORD_MOST_CHARS, .secret = true};

    if (confirm(visit, &backdrop) && ask_new_password(visit->ui, &backdrop, &password) &&
        visit_ok(visit, club_set_password(visit->club, visit->player.id, field_text(&password))) &&
        visit_ok(visit, club_get_player(visit->club, visit->player.id, &visit->player))) {
        served_report(visit, &visit->player);
        ui_tell(visit->ui, "Your password is set.");
    }
    field_free(&password);
}

static void add_key(struct visit *visit)
{
    const struct backdrop backdrop = {
        .title = "Add an SSH key",
        .text = "Paste the one line of your public key, such as that in ~/.ssh/id_ed25519.pub. "
                "ssh-keygen makes one."};
    struct field line = {.limit = SSH_KEY_LINE_CHARS};
    bool asking = confirm(visit, &backdrop);

    while (asking && ask_text(visit->ui, &backdrop, "Key:", &line) && !field_is_empty(&line)) {
        asking =
            !visit_ok(visit, club_add_ssh_key(visit->club, visit->player.id, field_text(&line)));
        if (!asking)
            ui_tell(visit->ui, "The key is added.");
        field_set(&line, "");
    }
    field_free(&line);
}

static void remove_key(struct visit *visit, const struct ssh_key *key)
{
    char text[sizeof *key + 8];
    const struct backdrop backdrop = {.title = "Remove an SSH key",
                                      .text = text_format(text, sizeof text, "%s %s\n%s", key->type,
                                                          key->comment, key->fingerprint)};

    if (ask_yes(visit->ui, &backdrop, "Remove this key?") == ANSWER_YES &&
        visit_ok(visit, club_remove_ssh_keys(visit->club, visit->player.id, key->fingerprint)))
        ui_tell(visit->ui, "The key is removed.");
}

static void manage_keys(struct visit *visit)
{
    const struct backdrop backdrop = {
        .title = "SSH keys",
        .text = "With one of these keys, and your name as the user, ssh needs no password."};
    struct menu_item items[1 + SSH_KEYS_MOST] = {{'A', "Add a key"}};
    struct ssh_keys keys;
    int chosen = 0;

    while (chosen != MENU_NOTHING &&
           visit_ok(visit, club_ssh_keys(visit->club, visit->player.id, &keys))) {
        for (size_t i = 0; i < keys.count; i++)
            items[1 + i] = menu_item((char)('1' + i), "Remove %.19s %s", keys.row[i].fingerprint,
                                     TEXT_START(keys.row[i].comment, 40));
        chosen = menu_choose(visit->ui, &backdrop, items, 1 + (int)keys.count, NULL);
        if (chosen == 0)
            add_key(visit);
        else if (chosen != MENU_NOTHING)
            remove_key(visit, &keys.row[chosen - 1]);
    }
}

int account_items(struct visit *visit, struct menu_item out[ACCOUNT_MOST_ITEMS])
{
    struct ssh_keys keys;

    /* Only their own board can let these in. */
    if (visit->caller && visit->caller->tag[0])
        return 0;
    out[0] = menu_item('P', "Password: %s", visit->player.password_hash[0] ? "set" : "none");
    if ((!visit->caller && !visit->config->ssh_listen[0]) ||
        !visit_ok(visit, club_ssh_keys(visit->club, visit->player.id, &keys)))
        return 1;
    out[1] = menu_item('K', "SSH keys: %zu", keys.count);
    return 2;
}

bool account_run(struct visit *visit, char key)
{
    if (key == 'P')
        change_password(visit);
    else if (key == 'K')
        manage_keys(visit);
    return key == 'P' || key == 'K';
}
