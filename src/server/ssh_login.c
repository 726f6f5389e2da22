/* Who is let in over SSH. `zchess auth` judges every password and key. */
#include "ssh_call.h"

#include "launch.h"

#include <string.h>

#define MESSAGE_LEAD "zchess: "

/* The client shows it among its prompts. */
static void say(struct ssh_call *call, const char *text)
{
    ssh_string banner = ssh_string_from_char(text);

    if (banner)
        ssh_send_issue_banner(call->session, banner);
    ssh_string_free(banner);
}

static void greet(struct ssh_call *call)
{
    const struct config *config = &call->connection->server->home.config;
    struct buf text = {0};

    if (call->greeted)
        return;
    call->greeted = true;
    buf_printf(&text, "%s: your user name is your player name.\r\n", config->bbs_name);
    if (config->sign_up)
        buf_add_text(&text, "To sign up, call as the user " CALLER_NEW ".\r\n");
    if (config->guests)
        buf_add_text(&text, "To watch, call as the user " CALLER_GUEST ".\r\n");
    say(call, text.data);
    buf_free(&text);
}

/* A client answers a denial before it notices the hang-up, so it is left no password to ask for. */
static int turn_away(struct ssh_call *call, const char *words)
{
    struct buf line = {0};

    if (!call->parting) {
        call->parting = words;
        buf_printf(&line, "%s\r\n", words);
        say(call, line.data);
        ssh_set_auth_methods(call->session, SSH_AUTH_METHOD_PUBLICKEY);
    }
    buf_free(&line);
    return SSH_AUTH_DENIED;
}

/* Lets in the users who need prove nothing, and starts every other kind of try too. */
static int try_nothing(ssh_session session, const char *user, void *context)
{
    struct ssh_call *call = context;
    bool guest =
        call->connection->server->home.config.guests && strcasecmp(user, CALLER_GUEST) == 0;

    (void)session;
    if (call->refusal || call->parting)
        return turn_away(call, call->refusal);
    call->request.name = guest ? CALLER_GUEST : NULL;
    call->logged_in = guest || strcasecmp(user, CALLER_NEW) == 0;
    if (!call->logged_in)
        greet(call);
    return call->logged_in ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

/* The reason for a refusal is added to `why`. `proof` may be NULL. */
static bool ask_zchess(const struct ssh_call *call, const char *const *words, const char *secret,
                       char proof[PROOF_BYTES], struct buf *why)
{
    struct buf answer = {0};
    enum status status = launch_command(call->connection->server, words, secret, &answer, why);

    if (status == STATUS_OK && proof)
        text_format(proof, PROOF_BYTES, "%.*s", (int)strcspn(buf_text(&answer), "\n"),
                    buf_text(&answer));
    if (status != STATUS_OK && status != STATUS_REFUSED) {
        connection_log(call->connection, "cannot check a login: %s", buf_text(why));
        buf_cut(why, 0);
        buf_add_text(why, "The server cannot check logins just now.\n");
    }
    buf_free(&answer);
    return status == STATUS_OK;
}

static int try_password(ssh_session session, const char *user, const char *password, void *context)
{
    struct ssh_call *call = context;
    struct address household = address_household(&call->connection->peer);
    char address[ADDRESS_BYTES];
    const char *const words[] = {"auth", "--", user, address_text(&household, address), NULL};
    struct buf why = {0};

    if (try_nothing(session, user, call) != SSH_AUTH_SUCCESS && !call->parting) {
        call->logged_in = ask_zchess(call, words, password, call->proof, &why);
        if (!call->logged_in) {
            const char *lead = strstr(buf_text(&why), MESSAGE_LEAD);

            say(call, lead ? lead + strlen(MESSAGE_LEAD) : buf_text(&why));
            if (++call->passwords == SSH_MOST_PASSWORDS)
                turn_away(call, "Too many wrong passwords.");
        }
    }
    buf_free(&why);
    return call->logged_in ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

static bool key_is_known(struct ssh_call *call, const char *user, ssh_key key, bool is_proven)
{
    const char *const words[] = {"auth", "--key", "--", user, NULL};
    const char *type = ssh_key_type_to_char(ssh_key_type(key));
    struct buf line = {0};
    struct buf why = {0};
    char *encoded = NULL;
    bool known = type && ssh_pki_export_pubkey_base64(key, &encoded) == SSH_OK;

    if (known) {
        buf_printf(&line, "%s %s\n", type, encoded);
        known = ask_zchess(call, words, line.data, is_proven ? call->proof : NULL, &why);
    }
    ssh_string_free_char(encoded);
    buf_free(&why);
    buf_free(&line);
    return known;
}

/* A client first asks whether a key would do, and then signs with it. */
static int try_key(ssh_session session, const char *user, ssh_key key, char signature,
                   void *context)
{
    struct ssh_call *call = context;
    bool is_proven = signature == SSH_PUBLICKEY_STATE_VALID;
    bool known;

    (void)session;
    if (call->refusal || call->parting)
        return turn_away(call, call->refusal);
    if (++call->keys > SSH_MOST_KEYS)
        return turn_away(call, "Too many keys were tried.");
    if (!is_proven && signature != SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_DENIED;
    known = key_is_known(call, user, key, is_proven);
    call->logged_in = known && is_proven;
    return known ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

void ssh_offer_login(struct ssh_call *call)
{
    call->callbacks.auth_none_function = try_nothing;
    call->callbacks.auth_password_function = try_password;
    call->callbacks.auth_pubkey_function = try_key;
    ssh_set_auth_methods(call->session, SSH_AUTH_METHOD_PASSWORD | SSH_AUTH_METHOD_PUBLICKEY);
}
